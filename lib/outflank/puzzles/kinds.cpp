#include "outflank/puzzles/kinds.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "outflank/motifs/detect.hpp"
#include "outflank/motifs/terms.hpp"
#include "outflank/puzzles/mining/best_move.hpp"
#include "outflank/puzzles/reasons.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

std::optional<Task> task_if(bool is_posed, const Position& position, int target) {
  return is_posed ? std::optional(Task{position, "", target}) : std::nullopt;
}

Exchange ends_at_once(const Task& /*task*/, Square move, Solver& /*solver*/) {
  return {{move}};
}

bool is_an_answer(const Task& task, Square move, Solver& /*solver*/) {
  return task.answers.contains(move);
}

/// Plays `move` and then the defence that `reply` chooses, until `next` can be taken up.
Exchange play_until_next_turn(Task next, Square move, const auto& reply) {
  const Side solver = next.position.side();
  Exchange exchange{{move}};
  Position& position = next.position = next.position.after(move);
  while (!position.is_over() && (position.side() != solver || position.must_pass())) {
    exchange.line.push_back(position.must_pass() ? Move::pass() : reply(position));
    position = position.after(exchange.line.back());
  }
  if (!position.is_over()) exchange.next = next;
  return exchange;
}

/// The kinds whose goal is a final score. They differ only in their target.
namespace by_score {

std::optional<Task> win(const Position& position, const PuzzleRules&, Solver& solver) {
  return task_if(solver.reaches(position, 2), position, 2);
}

std::optional<Task> draw(const Position& position, const PuzzleRules&, Solver& solver) {
  return task_if(solver.score(position, {-2, 2}) == 0, position, 0);
}

std::optional<Task> best(const Position& position, const PuzzleRules&, Solver& solver) {
  return task_if(true, position, solver.score(position));
}

bool keeps(const Task& task, Square move, Solver& solver) {
  return !solver.reaches(task.position.after(move), 2 - task.target);
}

Exchange answer(const Task& task, Square move, Solver& solver) {
  return play_until_next_turn(
      task, move, [&](const Position& at) { return solver.first_best_move(at, solver.score(at)); });
}

Line punish(const Task& task, Square move, Solver& solver) {
  const Position next = task.position.after(move);
  return joined({move}, solver.first_best_line(next, solver.score(next)));
}

constexpr PuzzleKind::Play play = {keeps, answer, punish, reasons::by_score, true};

}  // namespace by_score

/// A race for a corner. The target is the moves that are left to take one in.
namespace corner {

bool can_force(const Position& position, Side side, int moves) {
  return motifs::can_force(position, side, position.rules().corners(), moves);
}

/// The fewest moves in which it can, or one more than `most` if that is not enough.
int moves_needed(const Position& position, Side side, int most) {
  int moves = 1;
  while (moves <= most && !can_force(position, side, moves)) ++moves;
  return moves;
}

/// The reply after which a corner takes longest, and of those one that opens the fewest.
Square toughest_reply(const Position& position, int most) {
  std::pair toughest = {std::pair(0, 0), position.legal_moves().front()};
  for (const Square reply : position.legal_moves()) {
    const Position next = position.after(reply);
    const std::pair toughness = {moves_needed(next, opposite(position.side()), most),
                                 -motifs::corner_moves(next).size()};
    if (toughness > toughest.first) toughest = {toughness, reply};
  }
  return toughest.second;
}

std::optional<Task> pose(const Position& position, const PuzzleRules& rules, Solver&) {
  const int moves = moves_needed(position, position.side(), rules.corner_moves.most);
  return task_if(rules.corner_moves.contains(moves), position, moves);
}

bool keeps(const Task& task, Square move, Solver&) {
  return task.position.rules().corners().contains(move) ||
         can_force(task.position.after(move), task.position.side(), task.target - 1);
}

Exchange answer(const Task& task, Square move, Solver&) {
  if (task.position.rules().corners().contains(move)) return {{move}};
  const int left = task.target - 1;
  return play_until_next_turn({task.position, task.kind, left}, move,
                              [&](const Position& at) { return Move(toughest_reply(at, left)); });
}

Line punish(const Task& task, Square move, Solver&) {
  const Position next = task.position.after(move);
  if (next.legal_moves().empty() || task.target == 1) return {move};
  return {move, toughest_reply(next, task.target - 1)};
}

constexpr PuzzleKind::Play play = {keeps, answer, punish, reasons::corner};

}  // namespace corner

/// One move that gives no corner away.
namespace safe {

std::optional<Task> pose(const Position& position, const PuzzleRules&, Solver&) {
  return task_if(motifs::corner_moves(position).empty(), position, 0);
}

bool keeps(const Task& task, Square move, Solver&) {
  return motifs::corner_moves(task.position.after(move)).empty();
}

Line punish(const Task& task, Square move, Solver&) {
  return {move, motifs::corner_moves(task.position.after(move)).front()};
}

constexpr PuzzleKind::Play play = {keeps, ends_at_once, punish, reasons::safe};

}  // namespace safe

/// One move that is far better than its rivals.
namespace by_value {

/// The end of an estimated line rests on little, and is too far off to teach anything.
constexpr std::size_t most_shown_plies = 6;
/// The most discs that a reply may cost, to be shown in place of the best.
constexpr double cost_of_haste = 6;

Line punish(const Task& task, Square move, Solver& solver) {
  const Line line = best_move::value_of(task.position, move, solver).line;
  // A search is in no hurry to take a corner that it is sure of, but a pupil should see it fall.
  const auto opened = motifs::detect(Idea::opens_corner, {task.position, move});
  const Position after = task.position.after(move);
  if (opened && task.position.rules().goal == Goal::most_discs) {
    const auto worth = [&](Square reply) {
      return best_move::value_of(after, reply, solver).valuation.estimate;
    };
    if (worth(opened->squares.front()) >= worth(line.at(1).square()) - cost_of_haste)
      return {move, opened->squares.front()};
  }
  return first_plies(line, most_shown_plies);
}

constexpr PuzzleKind::Play play = {is_an_answer, ends_at_once, punish, reasons::by_value};

}  // namespace by_value

/// A move of a repertoire. No position poses one by itself; opening_puzzles.hpp makes them.
namespace opening {

std::optional<Task> pose(const Position&, const PuzzleRules&, Solver&) {
  return std::nullopt;
}

constexpr PuzzleKind::Play play = {is_an_answer, ends_at_once,
                                   [](const Task&, Square move, Solver&) { return Line{move}; },
                                   reasons::opening};

}  // namespace opening

constexpr PuzzleKind::Traits of_best_move = {.asks_for_best_move = true};

constexpr auto all_kinds = std::to_array<PuzzleKind>({
    {"win", words::Aim::win, "counting", by_score::win, by_score::play},
    {"draw", words::Aim::draw, "counting", by_score::draw, by_score::play},
    {"best",
     words::Aim::best_score,
     "counting",
     by_score::best,
     by_score::play,
     {.needs_margin = true}},
    {"corner",
     words::Aim::corner,
     "win-corner",
     corner::pose,
     corner::play,
     {.counts_moves = true, .suits_anti = false}},
    {"safe",
     words::Aim::no_corner_given,
     "deny-corner",
     safe::pose,
     safe::play,
     {.suits_anti = false}},
    {"midgame", words::Aim::best_move, "counting", best_move::pose_midgame, by_value::play,
     of_best_move},
    {"choice", words::Aim::choice, "counting", best_move::pose_choice, by_value::play,
     of_best_move},
    {"opening", words::Aim::repertoire, "opening", opening::pose, opening::play},
});

}  // namespace

std::vector<std::string> puzzle_kind_names() {
  std::vector<std::string> all(all_kinds.size());
  std::ranges::transform(all_kinds, all.begin(), &PuzzleKind::name);
  return all;
}

const PuzzleKind& puzzle_kind(std::string_view name) {
  const auto found = std::ranges::find(all_kinds, name, &PuzzleKind::name);
  if (found == all_kinds.end())
    throw std::invalid_argument("there is no kind of puzzle called " + in_quotes(name));
  return *found;
}

}  // namespace outflank
