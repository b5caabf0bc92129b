#pragma once

#include <memory>
#include <utility>

namespace bayeside {

// A value that its copies share, so that a step of undo holds only what has changed.
template <typename T> class Shared {
public:
  Shared(T value = {}) : value_(std::make_shared<T>(std::move(value))) {} // NOLINT(*-explicit-*)

  const T& operator*() const { return *value_; }
  const T* operator->() const { return value_.get(); }
  // Copies it first, if another holds it too.
  T& edit() {
    if (value_.use_count() > 1) value_ = std::make_shared<T>(*value_);
    return *value_;
  }
  bool operator==(const Shared& other) const { return value_ == other.value_ || *value_ == *other.value_; }

private:
  std::shared_ptr<T> value_;
};

} // namespace bayeside
