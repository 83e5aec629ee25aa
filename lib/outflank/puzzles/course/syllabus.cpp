#include "outflank/puzzles/course/syllabus.hpp"

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/analysis/concepts/edges.hpp"
#include "outflank/analysis/concepts/mobility.hpp"

namespace outflank {
namespace {

template <auto holds>
SquareSet moves_that(const Position& position) {
  SquareSet moves;
  for (const Square move : position.legal_moves()) {
    if (holds(position, move)) moves.insert(move);
  }
  return moves;
}

bool opens_corner(const Position& position, Square move) {
  return !concepts::opened_corners(position, move).empty();
}

bool opens_corner_by_flips(const Position& position, Square move) {
  return !concepts::x_square(position, move) && !concepts::c_square(position, move) &&
         opens_corner(position, move);
}

bool opens_corner_by_x_square(const Position& position, Square move) {
  return concepts::x_square(position, move) && opens_corner(position, move);
}

bool is_x_square(const Position& position, Square move) {
  return concepts::x_square(position, move).has_value();
}

bool is_c_square(const Position& position, Square move) {
  return concepts::c_square(position, move).has_value();
}

/// Such a move is not wrong for a reason that an earlier lesson has taught.
bool looks_safe(const Position& position, Square move) {
  return concepts::safe_moves(position).contains(move) && !is_c_square(position, move) &&
         concepts::corner_moves(position).empty();
}

bool flips_much_frontier(const Position& position, Square move) {
  return concepts::frontier_flips(position, move).size() >= 3 && looks_safe(position, move);
}

bool opens_moves(const Position& position, Square move) {
  return concepts::opened_moves(position, move).size() >= 2 && looks_safe(position, move);
}

bool leaves_gap(const Position& position, Square move) {
  return concepts::odd_gap(position, move).size() == 1;
}

bool is_on_edge(const Position& position, Square move) {
  return concepts::edge_through(move, position.rules()) && looks_safe(position, move);
}

constexpr Range early = {34, 48};
constexpr Range middle = {22, 42};

constexpr auto plans = std::to_array<LessonPlan>({
    {"corners",
     {{{"corner", "corner", early, 5},
       {"choice", "deny-corner", middle, 5, moves_that<opens_corner_by_flips>},
       {.kind = "corner",
        .theme = "win-corner",
        .empties = middle,
        .most_difficulty = 10,
        .corner_moves = 2}}}},
    {"x-and-c-squares",
     {{{"choice", "avoid-x-square", early, 5, moves_that<opens_corner_by_x_square>},
       {"choice", "avoid-x-square", middle, 10, moves_that<is_x_square>},
       {"choice", "avoid-c-square", middle, 10, moves_that<is_c_square>}}}},
    {"stable-discs",
     {{{"choice", "stable-discs", middle, 10},
       {"choice", "stable-discs", middle, 20},
       {"choice", "stable-discs", {13, 17}, 20}}}},
    {"mobility",
     {{{"choice", "mobility", middle, 25, moves_that<opens_moves>},
       {"choice", "squeeze", middle, 15, moves_that<looks_safe>},
       {"choice", "access", middle, 20, moves_that<looks_safe>}}}},
    {"quiet-moves",
     {{{"choice", "quiet", early, 10, moves_that<flips_much_frontier>},
       {"choice", "frontier", early, 15, moves_that<flips_much_frontier>},
       {"midgame", "quiet", middle, 30}}}},
    {"edges-and-wedges",
     {{{.kind = "corner",
        .theme = "wedge",
        .empties = middle,
        .most_difficulty = 15,
        .corner_moves = 2},
       {"choice", "edge-defence", middle, 25, moves_that<leaves_gap>},
       {"midgame", "edge-attack", middle, 35}}}},
    {"tempo",
     {{{"choice", "tempo", early, 20, moves_that<is_on_edge>},
       {"choice", "tempo", middle, 30, moves_that<is_on_edge>},
       {"midgame", "tempo", middle, 45}}}},
    {"parity",
     {{{"win", "parity", {5, 5}, 15},
       {"win", "parity", {6, 7}, 25},
       {"win", "parity", {8, 9}, 35}}}},
    {"traps",
     {{{"choice", "stoner-trap", {21, 40}, 100, moves_that<looks_safe>},
       {"choice", "unbalanced-edge", {21, 36}, 100, moves_that<looks_safe>},
       {"win", "swindle", {4, 8}, 60}}}},
    {"counting",
     {{{"win", "counting", {3, 3}, 100},
       {"win", "counting", {4, 4}, 100},
       {"win", "counting", {5, 6}, 100}}}},
});

}  // namespace

std::span<const LessonPlan> syllabus() {
  return plans;
}

}  // namespace outflank
