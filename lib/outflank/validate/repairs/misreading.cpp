#include "outflank/validate/repairs/misreading.hpp"

#include <fmt/format.h>

#include <array>
#include <string_view>

#include "outflank/records/notation/orientation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/result_check.hpp"

namespace outflank {
namespace {

/// Fewer moves than this may well be legal by chance.
constexpr int convincing_length = 4;

/// In the order of `symmetries`, which undo them.
constexpr std::array<std::string_view, symmetries.size()> ways_of_copying = {
    "",
    "mirrored left to right",
    "mirrored top to bottom",
    "turned upside down",
    "mirrored along the diagonal from a1",
    "turned a quarter",
    "turned a quarter",
    "mirrored along the other diagonal"};

bool is_convincing(const Replay& played) {
  return !played.illegal && played.length() >= convincing_length;
}

}  // namespace

std::optional<Reorientation> find_reorientation(const Game& game) {
  for (std::size_t i = 1; i < symmetries.size(); ++i) {
    Line moves = turned(game.moves, symmetries[i], game.start.rules().size);
    const Replay played = replay(game.start, moves);
    if (!is_convincing(played)) continue;
    if (!game.has_usual_start())
      return {{std::move(moves),
               fmt::format("the moves were copied with the board {}", ways_of_copying[i])}};

    // Mirroring the usual start, turning it a quarter and exchanging its colours are all the same.
    const bool white_began = played.end().is_over() &&
                             check_result(game.result, played.end()) == ResultFit::colours_swapped;
    return {{std::move(moves),
             white_began ? "the colours are swapped: White has the first move and Black's score"
                         : "the board was copied mirrored or turned a quarter, or set up with its "
                           "colours swapped"}};
  }
  return std::nullopt;
}

std::optional<Rules> find_other_rules(const Game& game) {
  if (!game.has_usual_start()) return std::nullopt;
  for (const Opening opening : {Opening::fixed, Opening::free}) {
    for (std::uint8_t size = 4; size <= max_board_size; size += 2) {
      const Rules rules = {size, game.start.rules().goal, opening};
      if (is_convincing(replay(Position(rules), game.moves))) return rules;
    }
  }
  return std::nullopt;
}

}  // namespace outflank
