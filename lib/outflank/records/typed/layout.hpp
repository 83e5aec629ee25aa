#pragma once

// Nothing marks the end of a transcript, so a line of moves may be a game or the rest of one.

#include <span>

#include "outflank/records/typed/passages.hpp"

namespace outflank {

enum class Joining : std::uint8_t { new_game, same_game, in_doubt };

/// Tells whether a line of moves goes on with the game above it. Most lines show that by
/// themselves. The others follow the rest of their file, and are in doubt if it shows both layouts
/// or neither.
class TextLayout {
public:
  /// `sample` is the start of the file. It is not looked at if the context names the layout.
  TextLayout(std::span<const Passage> sample, const ReadContext& context);

  /// `moves` have been played from `start`, and `next` is a passage of moves.
  Joining joining(const Position& start, const Line& moves, const Passage& next) const;

private:
  std::optional<Layout> chosen_;
  std::optional<Layout> shown_;  ///< By the sample.
};

}  // namespace outflank
