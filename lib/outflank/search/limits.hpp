#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <exception>
#include <optional>

namespace outflank {

/// Thrown by work that was told to stop, and has no partial answer to give.
struct Interrupted : std::exception {
  const char* what() const noexcept override { return "the work was interrupted"; }
};

/// When a search should give up. By default, never.
struct Limits {
  std::optional<std::chrono::steady_clock::time_point> deadline;
  const std::atomic<bool>* stop = nullptr;  ///< May be set from any thread, or a signal handler.

  /// The deadline that lies so many seconds ahead.
  static std::chrono::steady_clock::time_point in(double seconds) {
    constexpr double furthest = 1e9;  // The clock would overflow soon after.
    return std::chrono::steady_clock::now() + std::chrono::microseconds(static_cast<std::int64_t>(
                                                  std::clamp(seconds, 0.0, furthest) * 1e6));
  }

  bool reached() const {
    return (stop != nullptr && stop->load(std::memory_order_relaxed)) ||
           (deadline && std::chrono::steady_clock::now() >= *deadline);
  }
};

}  // namespace outflank
