#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <string_view>

#include "outflank/search/limits.hpp"

namespace outflank::cli {

/// The lines to and from a board or match runner.
class Channel {
public:
  virtual ~Channel() = default;

  /// Nothing at the end of input.
  virtual std::optional<std::string> receive() = 0;
  virtual void send(std::string_view line) = 0;

  /// They are reached when a command has to be answered at once.
  Limits limits() const { return {.stop = &stop_}; }

protected:
  std::atomic<bool> stop_ = false;  ///< While set, searches give up.
};

}  // namespace outflank::cli
