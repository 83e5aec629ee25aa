#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

#include "outflank/search/limits.hpp"

namespace outflank::cli {

/// Lines from standard input and to standard output. It reads ahead on a thread of its own, so that
/// a command can stop the search that is under way.
class Channel {
public:
  /// A line that `is_urgent` stops the searches for all the lines before it.
  explicit Channel(bool (*is_urgent)(std::string_view line));

  /// Nothing at the end of input.
  std::optional<std::string> receive();
  static void send(std::string_view line);

  /// For a search that may take `seconds`.
  Limits limits(std::optional<double> seconds = {}) const;

private:
  void read_lines(const std::stop_token& closing);
  void deliver(std::string line);

  bool (*is_urgent_)(std::string_view);
  std::atomic<bool> stop_ = false;
  std::mutex mutex_;  ///< Guards the next three.
  std::condition_variable changed_;
  std::deque<std::string> lines_;
  bool has_ended_ = false;
  std::jthread reader_;
};

}  // namespace outflank::cli
