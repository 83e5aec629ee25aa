#pragma once

// The words for what people would play. All of it is an estimate, and says "about".

#include <optional>
#include <string>

#include "outflank/board/square.hpp"
#include "outflank/words/language.hpp"

namespace outflank::words {

/// Who is spoken of: players of some rating, or else tournament players.
using Peers = std::optional<int>;

/// How such players fare where a mistake was made.
struct Findability {
  Square played;
  double played_chance;
  SquareSet good;  ///< The best move, and those that lose little.
  double good_chance;
};
std::string findability_sentence(Language say, const Findability& findability, Peers peers);

/// For a fine move, which so small a share of them finds.
std::string rarity_sentence(Language say, double chance, Peers peers);

/// For the `move` after which that share of opponents goes wrong, most often by `error`.
std::string practical_chance_sentence(Language say, Square move, double chance, Square error,
                                      bool is_exact, Peers opponents);

}  // namespace outflank::words
