#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace bayeside {

// Long work, written straight through as a coroutine that yields its progress from 0 to 1. Whoever holds it decides
// when it goes on, and cancels it by letting go. What it takes by reference must outlive it.
template <typename T> class Job {
public:
  // NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static): the language's names.
  struct promise_type {
    std::optional<T> result;
    double progress = 0;
    // The job that it awaits, if any.
    void* inner = nullptr;
    bool (*advanceInner)(void*) = nullptr;

    Job get_return_object() { return Job(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(double share) {
      progress = share;
      return {};
    }
    void return_value(T value) { result = std::move(value); }
    void unhandled_exception() { std::terminate(); }
  };

  // Another job can await this one, and pauses whenever it does. That one's progress stands still meanwhile.
  bool await_ready() { return !advance(); }
  template <typename Promise> void await_suspend(std::coroutine_handle<Promise> outer) {
    outer.promise().inner = this;
    outer.promise().advanceInner = [](void* job) { return static_cast<Job*>(job)->advance(); };
  }
  T await_resume() { return finish(); }
  // NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)

  Job(Job&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Job& operator=(Job&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Job() {
    if (handle_) handle_.destroy();
  }

  // Works for a few milliseconds at most, and tells whether more is left.
  bool advance() {
    promise_type& promise = handle_.promise();
    if (promise.inner && promise.advanceInner(promise.inner)) return true;
    promise.inner = nullptr;
    if (!handle_.done()) handle_.resume();
    return !handle_.done();
  }
  double progress() const { return handle_.promise().progress; }

  // Does whatever is left. It gives its result once.
  T finish() {
    while (advance()) {
    }
    return std::move(*handle_.promise().result); // NOLINT(bugprone-unchecked-optional-access): it has returned.
  }

private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Job(Handle handle) : handle_(handle) {}

  Handle handle_;
};

} // namespace bayeside
