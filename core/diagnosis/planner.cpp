#include "core/diagnosis/planner.hpp"

namespace bayeside {

void Planner::follow(const Scenario& scenario) {
  if (followed_ == scenario) return;
  followed_ = scenario;
  auto begun = Strategy::begin(scenario);
  error_ = begun ? std::nullopt : std::optional(begun.error());
  pending_ = begun ? std::move(*begun) : nullptr;
  if (!pending_) latest_.reset();
  // Three tests with two results each. A larger tree would change its shape on every frame of a drag.
  constexpr std::size_t fewStates = 27;
  if (pending_ && pending_->states() <= fewStates) advance(fewStates);
}

void Planner::advance(std::size_t states) {
  if (!pending_) return;
  pending_->advance(states);
  if (pending_->isDone()) latest_ = std::move(pending_);
}

} // namespace bayeside
