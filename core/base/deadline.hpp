#pragma once

#include <chrono>

namespace bayeside {

// For work that is done in slices.
class Deadline {
public:
  explicit Deadline(double milliseconds) : milliseconds_(milliseconds) {}
  bool hasPassed() const {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start_).count() >=
           milliseconds_;
  }

private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double milliseconds_;
};

} // namespace bayeside
