#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace outflank {

/// A coroutine that makes values one at a time, on demand. An exception that it throws comes out of
/// `next` and ends it. What its reference parameters name must outlive it.
template <typename Value>
class Generator {
public:
  struct promise_type {
    std::optional<Value> value;
    std::exception_ptr failure;

    Generator get_return_object() { return Generator(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(Value&& made) {
      value = std::move(made);
      return {};
    }
    void return_void() noexcept {}
    void unhandled_exception() noexcept { failure = std::current_exception(); }
  };

  Generator(Generator&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Generator& operator=(Generator&&) = delete;
  ~Generator() {
    if (handle_) handle_.destroy();
  }

  /// Nothing, once all values are made.
  std::optional<Value> next() {
    if (!handle_.done()) handle_.resume();
    promise_type& promise = handle_.promise();
    if (promise.failure) std::rethrow_exception(std::exchange(promise.failure, {}));
    return std::exchange(promise.value, std::nullopt);
  }

private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Generator(Handle handle) : handle_(handle) {}

  Handle handle_;
};

}  // namespace outflank
