#include "outflank/puzzles/generator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "outflank/board/symmetry.hpp"
#include "outflank/search/move_model.hpp"

namespace outflank {
namespace {

/// Sees one reply, and goes astray about as often as a club player.
constexpr MoveModel human_like = {.plies = 1, .temperature = 1.5, .random_share = 0.01};
constexpr int human_like_effort = 60;
constexpr int estimate_effort = 200;

/// Returns false if the score is out of range.
bool assess(GeneratedPosition& made, Range wanted, Solver& solver, int& effort) {
  const Position& position = made.position;
  if (const Budget budget = Budget::quick(position.rules()); !budget.solves(position)) {
    effort += estimate_effort;
    made.value = solver.search(position, {budget}).value;
  } else {
    effort += solving_effort(position);
    // Outside this window, the exact score is of no interest.
    const Score score = solver.score(position, {(wanted.least - 1) & ~1, (wanted.most + 2) & ~1});
    made.value = {{score, score}, score};
  }
  return wanted.contains(made.value->score);
}

}  // namespace

void check_wish(const Wish& wish) {
  const int start = Position(wish.rules).empty_count();
  const Range empties = wish.empties.value_or(Range{0, 0});
  if (empties.most > start)
    throw std::invalid_argument(
        fmt::format("a game on this board has 0 to {} empty squares", start));
  if (wish.mobility && wish.mobility->least > empties.most)
    throw std::invalid_argument("a side cannot have more moves than there are empty squares");
  const int widest = wish.rules.square_count();
  if (wish.score && (wish.score->least > widest || wish.score->most < -widest))
    throw std::invalid_argument(
        fmt::format("a score on this board lies between -{0} and {0}", widest));
}

Attempt attempt(const Wish& wish, std::uint64_t number, Solver& solver) {
  Random random(wish.seed, number);
  const Range range = wish.empties.value_or(Range{0, 0});
  const int empties = range.least + random.below(range.most - range.least + 1);
  GeneratedPosition made{Position(wish.rules)};
  Position& position = made.position;
  while (position.empty_count() > empties && !position.is_over()) {
    made.moves.emplace_back(wish.play == Play::random
                                ? random.pick(position.legal_moves())
                                : draw_move(position, human_like, random, solver));
    position = position.after(made.moves.back()).after_forced_pass();
  }

  Attempt result{.effort = wish.play == Play::random ? 1 : human_like_effort};
  const bool has_arrived = !wish.empties || position.empty_count() == 0 || !position.is_over();
  if (has_arrived && position.side() == wish.side.value_or(position.side()) &&
      (!wish.mobility || wish.mobility->contains(position.legal_moves().size())) &&
      (!wish.score || assess(made, *wish.score, solver, result.effort)))
    result.made = std::move(made);
  return result;
}

int solving_effort(const Position& position) {
  const int doublings = position.empty_count() - Budget::quick(position.rules()).exact_empties + 9;
  return 1 << std::clamp(doublings, 0, 9);
}

bool Sieve::admit(const Position& position) {
  const bool is_new = seen_.insert(canonical(position)).second;
  if (is_new) fruitless_effort_ = 0;
  return is_new;
}

}  // namespace outflank
