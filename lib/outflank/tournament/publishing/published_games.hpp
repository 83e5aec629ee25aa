#pragma once

// The games of an event as they are handed out.

#include <cstdint>
#include <string_view>
#include <vector>

#include "outflank/tournament/cross_check.hpp"

namespace outflank {

/// Whether a faulty sheet's preferred repair may be used before a person has confirmed it. It is
/// only a guess, and a comment says so. Where that comment cannot go, the sheet must be left out.
enum class Guesses : std::uint8_t { left_out, marked };

/// `marked` for a format of games that keeps the comment on a game, and otherwise `left_out`.
Guesses guesses_in_format(std::string_view format);

struct PublishedGame {
  std::size_t pairing;
  Record record;  ///< With the event, date, round and official names.
};

/// One for each pairing whose sheet is legal, and is known to be its own. A comment has the
/// official result if the moves give another.
std::vector<PublishedGame> published_games(const EventResults& results, const CrossCheck& check,
                                           Guesses guesses);

}  // namespace outflank
