#pragma once

#include <memory>
#include <optional>

#include "core/diagnosis/strategy.hpp"

namespace bayeside {

// Keeps up with a scenario that is being edited. The last finished strategy stays until the next one is ready.
class Planner {
public:
  // Begins again if the scenario has changed, and finishes at once if there is little to do.
  void follow(const Scenario& scenario);
  // Settles up to this many more combinations of results.
  void advance(std::size_t states);

  bool isWorking() const { return pending_ != nullptr; }
  // While isWorking(), it is for an earlier scenario.
  const Strategy* latest() const { return latest_.get(); }
  const std::optional<Error>& error() const { return error_; }

private:
  std::optional<Scenario> followed_;
  std::unique_ptr<Strategy> pending_;
  std::unique_ptr<Strategy> latest_;
  std::optional<Error> error_;
};

} // namespace bayeside
