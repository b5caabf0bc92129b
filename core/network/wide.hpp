#pragma once

#include <cmath>
#include <cstdint>

namespace bayeside {

// A probability that cannot underflow: a double times a power of 2^-256.
class Wide {
public:
  Wide() = default;
  explicit Wide(double value, std::int32_t steps = 0) : value_(value), steps_(steps) {
    for (; value_ != 0 && value_ < step; ++steps_) value_ /= step;
  }

  Wide operator*(Wide other) const { return Wide(value_ * other.value_, steps_ + other.steps_); }
  Wide& operator+=(Wide other) {
    if (other.value_ == 0) return *this;
    if (value_ == 0) return *this = other;
    const std::int32_t fewer = steps_ < other.steps_ ? steps_ : other.steps_;
    return *this = Wide(at(fewer) + other.at(fewer), fewer);
  }
  double operator/(Wide whole) const { return at(whole.steps_) / whole.value_; }
  friend double log(Wide wide) { return std::log(wide.value_) + (wide.steps_ * std::log(step)); }

private:
  static constexpr double step = 0x1p-256;

  double at(std::int32_t steps) const { return steps == steps_ ? value_ : std::ldexp(value_, 256 * (steps - steps_)); }

  // Left as they are by a bare `new`, so that a large array costs nothing until it is used.
  double value_;
  std::int32_t steps_;
};

} // namespace bayeside
