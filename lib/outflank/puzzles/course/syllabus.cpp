#include "outflank/puzzles/course/syllabus.hpp"

#include "outflank/motifs/detect.hpp"
#include "outflank/motifs/terms.hpp"
#include "outflank/puzzles/course/course.hpp"

namespace outflank {
namespace {

using motifs::Turn;

template <bool (*holds)(const Turn&)>
SquareSet moves_that(const Position& position) {
  return position.legal_moves().where([&](Square move) { return holds({position, move}); });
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

bool makes_nothing_stable(const Turn& turn) {
  return motifs::made_stable(turn.before, turn.move).empty() && looks_safe(turn);
}

bool leaves_few_safe_moves(const Turn& turn) {
  return motifs::safe_moves(turn.after).size() <= 2 && looks_safe(turn);
}

bool leaves_many_safe_moves(const Turn& turn) {
  return motifs::safe_moves(turn.after).size() >= 4 && looks_safe(turn);
}

/// The same exercise, for positions in which the answer `holds`.
template <bool (*holds)(const Turn&)>
constexpr Exercise where(Exercise exercise) {
  exercise.answers = moves_that<holds>;
  return exercise;
}

constexpr Range early = {34, 48};
constexpr Range middle = {22, 42};

constexpr Exercise take_corner = where<show<Idea::takes_corner>>({"corner", "corner", early, 100});
constexpr Exercise shun_x_square = {"choice", "avoid-x-square", early, 15,
                                    moves_that<show<Idea::x_square, Idea::opens_corner>>};
constexpr Exercise make_stable = where<show<Idea::stable_discs>>(
    {"choice", "stable-discs", middle, 30, moves_that<makes_nothing_stable>});
constexpr Exercise cramp = where<leaves_few_safe_moves>(
    {"choice", "mobility", {18, 46}, 40, moves_that<leaves_many_safe_moves>});
constexpr Exercise play_quietly =
    where<show<Idea::quiet>>({"choice", "quiet", early, 25, moves_that<flips_much_frontier>});
constexpr Exercise wedge_in =
    where<show<Idea::wedge>>({"corner", "wedge", middle, 100, nullptr, 2});
constexpr Exercise count_three = {"win", "counting", {3, 3}, 30};

constexpr auto plans = std::to_array<LessonPlan>({
    {"corners",
     take_corner,
     &examples::corner,
     {{take_corner,
       {"choice", "deny-corner", middle, 15, moves_that<opens_corner_by_flips>},
       {"corner", "win-corner", middle, 100, nullptr, 2}}},
     shortcuts({Shortcut::corner})},
    {"x-and-c-squares",
     shun_x_square,
     &examples::x_square,
     {{shun_x_square,
       {"choice", "avoid-x-square", middle, 20, moves_that<show<Idea::x_square>>},
       {"choice", "avoid-c-square", middle, 20, moves_that<show<Idea::c_square>>}}},
     shortcuts({Shortcut::no_x_square, Shortcut::no_x_or_c_square})},
    {"stable-discs",
     make_stable,
     &examples::stable_discs,
     {{make_stable, make_stable,
       where<show<Idea::stable_discs>>(
           {"choice", "stable-discs", {13, 21}, 40, moves_that<makes_nothing_stable>})}}},
    {"mobility",
     cramp,
     &examples::mobility,
     {{cramp,
       {"choice", "mobility", middle, 35, moves_that<opens_moves>},
       {"choice", "access", middle, 35, moves_that<looks_safe>}}}},
    {"quiet-moves",
     play_quietly,
     &examples::quiet_move,
     {{play_quietly,
       {"choice", "frontier", early, 30, moves_that<flips_much_frontier>},
       where<show<Idea::quiet>>({"midgame", "quiet", middle, 45})}}},
    {"edges-and-wedges",
     wedge_in,
     &examples::wedge,
     {{wedge_in,
       {"choice", "edge-defence", middle, 35, moves_that<show<Idea::gap>>},
       {"midgame", "edge-attack", middle, 50}}}},
    {"tempo",
     where<show<Idea::tempo>>({"choice", "tempo", middle, 40, moves_that<opens_moves>}),
     &examples::tempo,
     {{where<show<Idea::tempo>>({"choice", "tempo", early, 35, moves_that<is_on_edge>}),
       {"choice", "tempo", middle, 45, moves_that<is_on_edge>},
       {"midgame", "tempo", middle, 60}}}},
    {"parity",
     {"win", "parity", {5, 5}, 100},
     &examples::parity,
     {{{"win", "parity", {5, 5}, 25},
       {"win", "parity", {6, 7}, 35},
       {"win", "parity", {8, 9}, 45}}}},
    {"traps",
     where<show<Idea::attacks_unbalanced_edge>>(
         {"choice", "unbalanced-edge", {15, 36}, 100, moves_that<looks_safe>}),
     &examples::trap,
     {{where<show<Idea::attacks_unbalanced_edge>>(
           {"choice", "unbalanced-edge", {15, 36}, 100, moves_that<looks_safe>}),
       {"win", "swindle", {4, 8}, 70},
       where<show<Idea::x_square, Idea::diagonal>>(
           {"choice", "stoner-trap", {21, 40}, 100, moves_that<looks_safe>})}},
     {},
     true},
    {"counting",
     count_three,
     &examples::counting,
     {{count_three, {"win", "counting", {4, 4}, 45}, {"win", "counting", {5, 6}, 60}}},
     {},
     true},
});

static_assert(plans.size() == lesson_count);

}  // namespace

std::span<const LessonPlan> syllabus() {
  return plans;
}

}  // namespace outflank
