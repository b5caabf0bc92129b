#include "core/learning/deriver.hpp"

namespace bayeside {

void Deriver::follow(Task task) {
  if (task == task_) return;
  job_.reset();
  task_ = std::move(task);
  if (task_.cohort != finished_.cohort) {
    outcome_.reset();
    finished_ = {};
  }
  resume();
}

void Deriver::resume() {
  constexpr double patientMilliseconds = 400;
  if (job_ || !task_.cohort || isCurrent()) return;
  patience_ = Deadline(patientMilliseconds);
  job_ = validate(task_.cohort->table(), task_.second ? &task_.second->table() : nullptr, task_.trial);
}

bool Deriver::work(double milliseconds) {
  if (!job_) return false;
  for (const Deadline deadline(milliseconds); job_->advance();)
    if (deadline.hasPassed()) return true;
  outcome_ = job_->finish();
  finished_ = task_;
  job_.reset();
  return false;
}

} // namespace bayeside
