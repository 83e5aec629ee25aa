#include "outflank/puzzles/kinds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

std::optional<int> target_if(bool is_posed, int target) {
  return is_posed ? std::optional(target) : std::nullopt;
}

std::string rest_of(const Refutation& refutation) {
  return names(Line(refutation.line.begin() + 1, refutation.line.end()));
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

std::optional<int> win(const Position& position, const PuzzleRules&, Solver& solver) {
  return target_if(solver.reaches(position, 2), 2);
}

std::optional<int> draw(const Position& position, const PuzzleRules&, Solver& solver) {
  return target_if(solver.score(position, {-2, 2}) == 0, 0);
}

std::optional<int> best(const Position& position, const PuzzleRules&, Solver& solver) {
  return solver.score(position);
}

bool keeps(const Task& task, Square move, Solver& solver) {
  return !solver.reaches(task.position.after(move), 2 - task.target);
}

Exchange answer(const Task& task, Square move, Solver& solver) {
  return play_until_next_turn(
      task, move, [&](const Position& at) { return solver.first_best_move(at, solver.score(at)); });
}

Refutation punish(const Task& task, Square move, Solver& solver) {
  const Position next = task.position.after(move);
  const Score score = solver.score(next);
  Refutation refutation{solver.first_best_line(next, score), -score};
  refutation.line.insert(refutation.line.begin(), move);
  return refutation;
}

std::string why_not(const Refutation& refutation) {
  const Score score = refutation.score.value_or(0);
  const std::string result =
      score == 0 ? "only draws"
                 : fmt::format("{} by {}", score > 0 ? "only wins" : "loses", std::abs(score));
  return refutation.line.size() == 1 ? result : result + ": " + rest_of(refutation);
}

constexpr PuzzleKind::Play play = {keeps, answer, punish, why_not, true};

}  // namespace by_score

/// A race for a corner. The target is the moves that are left to take one in.
namespace corner {

/// Whether `side` can take a corner with one of its next `moves` moves, whatever the defence.
bool can_force(const Position& position, Side side, int moves) {
  if (moves == 0) return false;
  const SquareSet choices = position.legal_moves();
  if (choices.empty())
    return !position.is_over() && can_force(position.after(Move::pass()), side, moves);
  const bool attacks = position.side() == side;
  if (attacks && !(choices & position.rules().corners()).empty()) return true;
  if (attacks && moves == 1) return false;
  for (const Square move : choices) {
    if (can_force(position.after(move), side, attacks ? moves - 1 : moves) == attacks)
      return attacks;
  }
  return !attacks;
}

/// The fewest moves in which it can, or one more than `most` if that is not enough.
int moves_needed(const Position& position, Side side, int most) {
  int moves = 1;
  while (moves <= most && !can_force(position, side, moves)) ++moves;
  return moves;
}

/// The reply after which a corner takes longest.
Square toughest_reply(const Position& position, int most) {
  std::pair longest = {0, position.legal_moves().front()};
  for (const Square reply : position.legal_moves()) {
    const int needed = moves_needed(position.after(reply), opposite(position.side()), most);
    if (needed > longest.first) longest = {needed, reply};
  }
  return longest.second;
}

std::optional<int> target(const Position& position, const PuzzleRules& rules, Solver&) {
  const int moves = moves_needed(position, position.side(), rules.corner_moves.most);
  return target_if(rules.corner_moves.contains(moves), moves);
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

Refutation punish(const Task& task, Square move, Solver&) {
  const Position next = task.position.after(move);
  if (next.legal_moves().empty() || task.target == 1) return {{move}};
  return {{move, toughest_reply(next, task.target - 1)}};
}

std::string why_not(const Refutation& refutation) {
  return refutation.line.size() == 1 ? "gets no corner in time"
                                     : "is met by " + rest_of(refutation);
}

constexpr PuzzleKind::Play play = {keeps, answer, punish, why_not};

}  // namespace corner

/// One move that gives no corner away.
namespace safe {

std::optional<int> target(const Position& position, const PuzzleRules&, Solver&) {
  return target_if(concepts::corner_moves(position).empty(), 0);
}

bool keeps(const Task& task, Square move, Solver&) {
  return concepts::corner_moves(task.position.after(move)).empty();
}

Refutation punish(const Task& task, Square move, Solver&) {
  return {{move, concepts::corner_moves(task.position.after(move)).front()}};
}

constexpr PuzzleKind::Play play = {
    keeps, [](const Task&, Square move, Solver&) { return Exchange{{move}}; }, punish,
    [](const Refutation& refutation) { return "gives away the corner " + rest_of(refutation); }};

}  // namespace safe

/// A move of a repertoire. No position poses one by itself; opening_puzzles.hpp makes them.
namespace opening {

std::optional<int> target(const Position&, const PuzzleRules&, Solver&) {
  return std::nullopt;
}

constexpr PuzzleKind::Play play = {
    [](const Task& task, Square move, Solver&) { return task.answers.contains(move); },
    [](const Task&, Square move, Solver&) { return Exchange{{move}}; },
    [](const Task&, Square move, Solver&) { return Refutation{{move}}; },
    [](const Refutation&) { return std::string("is not in your repertoire"); }};

}  // namespace opening

constexpr std::array kinds = {
    PuzzleKind{"win", "win", by_score::win, by_score::play},
    PuzzleKind{"draw", "draw", by_score::draw, by_score::play},
    PuzzleKind{
        "best", "get the best score", by_score::best, by_score::play, {.needs_margin = true}},
    PuzzleKind{"corner",
               "take a corner",
               corner::target,
               corner::play,
               {.counts_moves = true, .needs_exact_scores = false, .suits_anti = false}},
    PuzzleKind{"safe", "give no corner away", safe::target, safe::play, {.suits_anti = false}},
    PuzzleKind{"opening",
               "keep to the repertoire",
               opening::target,
               opening::play,
               {.needs_exact_scores = false}}};

}  // namespace

std::vector<std::string> puzzle_kind_names() {
  std::vector<std::string> all(kinds.size());
  std::ranges::transform(kinds, all.begin(), &PuzzleKind::name);
  return all;
}

const PuzzleKind& puzzle_kind(std::string_view name) {
  const auto* found = std::ranges::find(kinds, name, &PuzzleKind::name);
  if (found == kinds.end())
    throw std::invalid_argument("there is no kind of puzzle called " + in_quotes(name));
  return *found;
}

}  // namespace outflank
