#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/explain/answer.hpp"
#include "core/network/reasoner.hpp"

namespace bayeside {

// A consultation, as far as it has been worked out. It must not outlive the consultation.
struct Reasoning {
  const Consultation* consultation;
  std::shared_ptr<const Reasoner> reasoner;

  const Network& network() const { return *consultation->network; }
  // Why there are no posteriors, or no insight, to show.
  std::optional<std::string> whyNoBeliefs() const;
  std::optional<std::string> whyNoInsight() const;
};

Answer answerOf(const Reasoning& reasoning);

// "yes 22%"
std::string stateChanceText(const std::string& state, const std::string& chance);

} // namespace bayeside
