#pragma once

// The ideas of the game, as data. Nothing here judges a move, or puts anything into words.

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "outflank/board/move.hpp"
#include "outflank/board/rules.hpp"

namespace outflank {

/// A topic that a player can study. Notes and causes are sorted by it.
enum class Concept : std::uint8_t {
  x_square,
  c_square,
  corner,
  gives_corner,
  mobility,
  quiet,
  wall,
  edge,
  unbalanced_edge,
  gap,
  wedge,
  parity,
  forced_pass,
  swindle,
  access,
  poison,
  key_square,
  frontier,
  free_move,
  tempo,
  diagonal,
  stoner_trap,
  move_order,
  stable_discs,
  wipe_out,
  burden,   ///< Under anti.
  counting  // It stays last, for `concept_count`.
};
inline constexpr std::size_t concept_count = static_cast<std::size_t>(Concept::counting) + 1;
std::string_view name(Concept kind);

/// Something that one move does. Each has one detector, whose comment defines it.
enum class Idea : std::uint8_t {
  // corners.cpp
  x_square,
  c_square,
  takes_corner,
  leaves_corner,
  opens_corner,
  threatens_corner,
  cuts_diagonal,
  forces_corner,
  gets_corner,
  diagonal,
  // edges.cpp
  unbalances_edge,
  attacks_unbalanced_edge,
  gap,
  wedge,
  corner_exchange,
  captures_edge,
  stable_discs,
  tempo,
  stoner_trap,
  // access.cpp
  takes_square,
  opens_square,
  denies_square,
  keeps_out,
  gains_square,
  loses_square,
  poison,
  free_move,
  saves_move,
  postpones,
  answers,
  sets_up,
  // mobility.cpp
  quiet,
  nearly_quiet,
  cuts_centre,
  frontier,
  opens_moves,
  builds_wall,
  breaks_wall,
  squeeze,
  frees_opponent,
  runs_out,
  // endings.cpp
  odd_region,
  even_region,
  last_in_region,
  shuts_out,
  swindle,
  forces_pass,
  last_move,
  keeps_discs,
  wipe_out  // It stays last, for `idea_count`.
};
inline constexpr int idea_count = static_cast<int>(Idea::wipe_out) + 1;
/// The ideas that speak for a move, the weightiest first.
inline constexpr auto merits_by_weight = [] {
  using enum Idea;
  return std::array{wipe_out,      takes_corner, forces_pass,
                    stoner_trap,   wedge,        attacks_unbalanced_edge,
                    forces_corner, swindle,      captures_edge,
                    diagonal,      stable_discs, threatens_corner,
                    shuts_out,     quiet,        squeeze,
                    tempo,         nearly_quiet};
}();
std::string_view name(Idea idea);
Concept concept_of(Idea idea);

/// A move, and who makes it.
struct Placement {
  Side side;
  Square square;

  friend bool operator==(Placement, Placement) = default;
};

/// An idea as it stands on one board.
struct Motif {
  Idea idea;
  Side side;          ///< Who makes the move that shows it.
  Square move;        ///< That move.
  SquareSet squares;  ///< The empty squares at stake, such as a corner or the moves that are left.
  SquareSet discs;    ///< The discs whose flipping matters.
  SquareSet area;     ///< The edge, diagonal, region or wall.
  Line lead;          ///< The turns before the move, from the position that is being discussed.
  std::vector<Placement> sequel;  ///< The later moves that show it.
  bool is_expected = false;       ///< It rests on a line that stops before the end of the game.

  friend bool operator==(const Motif&, const Motif&) = default;
};

}  // namespace outflank
