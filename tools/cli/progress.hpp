#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace outflank::cli {

/// A line on standard error that shows how far a long run has come, if that is a terminal.
class Progress {
public:
  Progress();
  ~Progress() { stop(); }

  /// From 0 to 1.
  void set_fraction(double fraction);
  void set_detail(std::string detail);

  /// Takes the line away for good.
  void stop();

  /// Runs `print` with the line out of the way. Calls from different threads take turns.
  void make_room(const std::function<void()>& print);

private:
  void draw_until_done();
  std::string line() const;
  void erase();

  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
  std::condition_variable finished_;
  std::optional<double> fraction_;
  std::chrono::steady_clock::time_point fraction_time_;
  std::string detail_;
  bool is_drawn_ = false;
  bool is_done_ = false;
  std::jthread painter_;
};

}  // namespace outflank::cli
