#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "outflank/play/levels.hpp"

namespace outflank::cli {

/// The lines to and from a board program.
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

/// Standard input and output. It reads ahead on a thread of its own, so that a line that
/// `is_urgent` can stop the searches for all the lines before it.
std::unique_ptr<Channel> standard_channel(bool (*is_urgent)(std::string_view line));

/// What a protocol works with.
struct Connection {
  Channel& channel;
  Rules rules;
  EngineDepth reach;
  Solver& solver;
  Book book;
  Random random = Random(1);   ///< For the choice among the book's moves, and a level's.
  std::optional<Level> level;  ///< If there is one, it chooses the engine's moves.
};

struct Protocol {
  bool (*is_urgent)(std::string_view line);
  /// Returns at "quit" or the end of input.
  void (*serve)(const Connection& connection);
};

extern const Protocol nboard;
extern const Protocol gtp;

}  // namespace outflank::cli
