#pragma once

#include <optional>
#include <utility>

#include "core/base/deadline.hpp"
#include "core/base/job.hpp"

namespace bayeside {

// What holds one job at a time, and runs it in slices between which the page answers.
template <typename T> class Worker {
public:
  bool isWorking() const { return job_.has_value(); }
  bool isTakingLong() const { return patience_.hasPassed(); }
  double progress() const { return job_ ? job_->progress() : 0; }
  // Drops the work in progress, until its input changes or it is asked to go on.
  void cancel() { job_.reset(); }

protected:
  void begin(Job<T> job) {
    constexpr double patientMilliseconds = 400;
    patience_ = Deadline(patientMilliseconds);
    job_ = std::move(job);
  }

  // The result, if the job ends in that time.
  std::optional<T> advance(double milliseconds) {
    if (!job_) return std::nullopt;
    for (const Deadline deadline(milliseconds); job_->advance();)
      if (deadline.hasPassed()) return std::nullopt;
    std::optional<T> result = job_->finish();
    job_.reset();
    return result;
  }

private:
  std::optional<Job<T>> job_;
  Deadline patience_{0};
};

} // namespace bayeside
