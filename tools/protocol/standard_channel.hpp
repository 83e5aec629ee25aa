#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "protocol/channel.hpp"

namespace outflank::cli {

/// Standard input and output. It reads ahead on a thread of its own, so that a command can stop the
/// search that is under way.
class StandardChannel final : public Channel {
public:
  /// A line that `is_urgent` stops the searches for all the lines before it.
  explicit StandardChannel(bool (*is_urgent)(std::string_view line));

  std::optional<std::string> receive() override;
  void send(std::string_view line) override;

private:
  void read_lines(const std::stop_token& closing);
  void deliver(std::string line);

  bool (*is_urgent_)(std::string_view);
  std::mutex mutex_;  ///< Guards the next three.
  std::condition_variable changed_;
  std::deque<std::string> lines_;
  bool has_ended_ = false;
  std::jthread reader_;
};

}  // namespace outflank::cli
