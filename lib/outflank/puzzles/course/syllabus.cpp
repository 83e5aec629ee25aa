#include "outflank/puzzles/course/syllabus.hpp"

#include "outflank/motifs/detect.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank {
namespace {

using motifs::Turn;

template <bool (*holds)(const Turn&)>
SquareSet moves_that(const Position& position) {
  SquareSet moves;
  for (const Square move : position.legal_moves()) {
    if (holds({position, move})) moves.insert(move);
  }
  return moves;
}

template <Idea... ideas>
bool show(const Turn& turn) {
  return (motifs::shows(ideas, turn) && ...);
}

bool opens_corner_by_flips(const Turn& turn) {
  return !show<Idea::x_square>(turn) && !show<Idea::c_square>(turn) &&
         show<Idea::opens_corner>(turn);
}

/// Such a move is not wrong for a reason that an earlier lesson has taught.
bool looks_safe(const Turn& turn) {
  return motifs::safe_moves(turn.before).contains(turn.move) && !show<Idea::c_square>(turn) &&
         motifs::corner_moves(turn.before).empty();
}

bool flips_much_frontier(const Turn& turn) {
  return motifs::frontier_flips(turn.before, turn.move).size() >= 3 && looks_safe(turn);
}

bool opens_moves(const Turn& turn) {
  return motifs::opened_moves(turn.before, turn.move).size() >= 2 && looks_safe(turn);
}

bool is_on_edge(const Turn& turn) {
  return !motifs::edge_through(turn.move, turn.rules()).empty() && looks_safe(turn);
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
     {{{"choice", "avoid-x-square", early, 5, moves_that<show<Idea::x_square, Idea::opens_corner>>},
       {"choice", "avoid-x-square", middle, 10, moves_that<show<Idea::x_square>>},
       {"choice", "avoid-c-square", middle, 10, moves_that<show<Idea::c_square>>}}}},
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
       {"choice", "edge-defence", middle, 25, moves_that<show<Idea::gap>>},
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
