#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/document/document.hpp"
#include "core/explain/appraisal.hpp"
#include "core/explain/reasoning.hpp"
#include "core/explain/weighing.hpp"
#include "core/explain/workup_answer.hpp"

namespace bayeside {

// A document, worked out for its view and as far as its link lets it be seen. It must not outlive the document.
struct Exhibit {
  View view = View::test;
  // The first test alone, or in Data the study's.
  Case subject;
  std::optional<Case> pinned = std::nullopt;
  // Each is there only in its own view.
  std::optional<Workup> workup = std::nullopt;
  std::optional<Weighing> weighing = std::nullopt;
  std::optional<Appraisal> appraisal = std::nullopt;
  std::optional<Reasoning> reasoning = std::nullopt;
  // Why the inputs give no answer.
  std::string problem{};
  // That One test shows only a part of the work-up.
  bool isPartOfWorkup = false;

  bool isConcealed() const { return subject.isConcealed(); }
};

// Without a reasoner that follows the document, a network is worked out to the end.
Exhibit exhibitOf(const Document& document, bool concealed = false, const Cohort* cohort = nullptr,
                  const std::shared_ptr<Reasoner>& follower = nullptr, const Deriver* deriver = nullptr);
Answer answerOf(const Exhibit& exhibit);
// Empty where there is none to show.
std::vector<Method> workingOf(const Exhibit& exhibit);
std::vector<std::string> inputLines(const Exhibit& exhibit);

} // namespace bayeside
