#pragma once

#include <memory>
#include <optional>

#include "core/base/worker.hpp"
#include "core/learning/validation.hpp"
#include "core/study/cohort.hpp"

namespace bayeside {

// Keeps up with a trial that is being edited. What it found last stays until the next is ready, for as long as the
// derivation file is the same.
class Deriver : public Worker<Expected<Validation>> {
public:
  struct Task {
    std::shared_ptr<const Cohort> cohort{};
    // Null unless the trial validates on it.
    std::shared_ptr<const Cohort> second{};
    Trial trial{};
    bool operator==(const Task&) const = default;
  };

  // Begins again if the task has changed. Without a cohort it lets go of everything.
  void follow(Task task);
  // Tells whether more is left.
  bool work(double milliseconds);
  void resume();

  const Task& task() const { return task_; }
  // That the outcome is the task's.
  bool isCurrent() const { return outcome_ && finished_ == task_; }
  // Null before the first one.
  const Expected<Validation>* outcome() const { return outcome_ ? &*outcome_ : nullptr; }
  // The task that gave it.
  const Task& finished() const { return finished_; }

private:
  Task task_;
  Task finished_;
  std::optional<Expected<Validation>> outcome_;
};

} // namespace bayeside
