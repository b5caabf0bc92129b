#include "core/learning/deriver.hpp"

namespace bayeside {

void Deriver::follow(Task task) {
  if (task == task_) return;
  cancel();
  task_ = std::move(task);
  if (task_.cohort != finished_.cohort) {
    outcome_.reset();
    finished_ = {};
  }
  resume();
}

void Deriver::resume() {
  if (isWorking() || !task_.cohort || isCurrent()) return;
  begin(validate(task_.cohort->table(), task_.second ? &task_.second->table() : nullptr, task_.trial));
}

bool Deriver::work(double milliseconds) {
  if (auto outcome = advance(milliseconds)) {
    outcome_ = std::move(outcome);
    finished_ = task_;
  }
  return isWorking();
}

} // namespace bayeside
