#pragma once

#include <optional>
#include <vector>

#include "core/base/worker.hpp"
#include "core/network/beliefs.hpp"
#include "core/network/insight.hpp"

namespace bayeside {

// Keeps up with a consultation that is being edited: first the posteriors, and then why. What it found last stays until
// the next is ready, for as long as the nodes and states are the same.
class Reasoner : public Worker<bool> {
public:
  // Begins again if the answer may have changed, and finishes at once if there is little to do.
  void follow(const Consultation& consultation);
  // Tells whether more is left.
  bool work(double milliseconds);
  void resume();

  // Whether each is for the consultation as it is now.
  bool hasCurrentBeliefs() const { return stage_ > Stage::believing; }
  bool hasCurrentInsight() const { return stage_ == Stage::done; }

  // Null where there is none.
  const Beliefs* beliefs() const { return beliefs_ ? &*beliefs_ : nullptr; }
  const Insight* insight() const { return insight_ ? &*insight_ : nullptr; }
  // As they were before the findings last changed.
  const Beliefs* earlier() const { return earlier_ ? &*earlier_ : nullptr; }
  // Findings that cannot occur together.
  const std::vector<Observation>& conflict() const { return conflict_; }
  // That the beliefs, or else the insight, would take too much memory.
  const std::optional<Error>& error() const { return error_; }

private:
  enum class Stage : std::uint8_t { believing, explaining, done };

  Job<bool> reason(Consultation consultation);

  std::optional<Consultation> followed_;
  Stage stage_ = Stage::believing;
  std::optional<Beliefs> beliefs_;
  std::optional<Beliefs> earlier_;
  std::optional<Insight> insight_;
  std::vector<Observation> conflict_;
  std::optional<Error> error_;
};

} // namespace bayeside
