#include "outflank/puzzles/mining/generator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <unordered_set>

#include "outflank/board/symmetry.hpp"
#include "outflank/human/choice.hpp"
#include "outflank/openings/move_values.hpp"

namespace outflank {
namespace {

constexpr int club_rating = 1600;
constexpr int human_like_effort = 60;
constexpr int estimate_effort = 200;
/// After so much effort without a new find, a search gives up.
constexpr int most_fruitless_effort = 100'000;

/// Returns false if the score is out of range.
bool assess(GeneratedPosition& made, Range wanted, const std::optional<Book>& book, Solver& solver,
            int& effort) {
  const Position& position = made.position;
  if (const Budget budget = Budget::quick(position.rules()); !budget.solves(position)) {
    effort += estimate_effort;
    made.value = solver.search(position, {budget}).value;
    if (book && wanted.contains(made.value->score))
      made.value = value_moves(position, {}, *book, solver).front().value;
  } else {
    effort += solving_effort(position);
    // Outside this window, the exact score is of no interest.
    const Score score = solver.score(position, {(wanted.least - 1) & ~1, (wanted.most + 2) & ~1});
    made.value = {{score, score}, score};
  }
  return wanted.contains(made.value->score);
}

void check_options(const GeneratorOptions& options) {
  const int start = Position(options.rules).empty_count();
  const Range empties = options.empties.value_or(Range{0, 0});
  if (empties.most > start)
    throw std::invalid_argument(
        fmt::format("a game on this board has 0 to {} empty squares", start));
  if (options.mobility && options.mobility->least > empties.most)
    throw std::invalid_argument("a side cannot have more moves than there are empty squares");
  const int widest = options.rules.square_count();
  if (options.score && (options.score->least > widest || options.score->most < -widest))
    throw std::invalid_argument(
        fmt::format("a score on this board lies between -{0} and {0}", widest));
}

struct Attempt {
  std::optional<GeneratedPosition> made;  ///< None if the game did not meet the options.
  int effort = 1;
};

/// Plays one game. It depends only on the options and the `number`, so any thread may play any.
Attempt attempt(const GeneratorOptions& options, std::uint64_t number, Solver& solver) {
  Random random(options.seed, number);
  const Range range = options.empties.value_or(Range{0, 0});
  const int empties = range.least + random.below(range.most - range.least + 1);
  GeneratedPosition made = play_game(
      Position(options.rules), empties,
      options.play == Play::random ? std::nullopt : std::optional(club_rating), random, solver);
  const Position& position = made.position;

  Attempt result{.effort = options.play == Play::random ? 1 : human_like_effort};
  const bool has_arrived = !options.empties || position.empty_count() == 0 || !position.is_over();
  if (has_arrived && position.side() == options.side.value_or(position.side()) &&
      (!options.mobility || options.mobility->contains(position.legal_moves().size())) &&
      (!options.score || assess(made, *options.score, options.book, solver, result.effort)))
    result.made = std::move(made);
  return result;
}

}  // namespace

GeneratedPosition play_game(const Position& start, int empties, std::optional<int> rating,
                            Random& random, Solver& solver) {
  GeneratedPosition made{start};
  std::optional<Square> last_move;
  for (Position& position = made.position; position.empty_count() > empties && !position.is_over();
       position = position.after(made.moves.back()).after_forced_pass()) {
    const auto chances = [&] {
      return human::Choice(position, last_move, solver, human::Look::hasty).chances(*rating);
    };
    last_move = rating ? human::draw_move(chances(), random) : random.pick(position.legal_moves());
    made.moves.emplace_back(*last_move);
  }
  return made;
}

int solving_effort(const Position& position) {
  const int doublings = position.empty_count() - Budget::quick(position.rules()).exact_empties + 9;
  return 1 << std::clamp(doublings, 0, 9);
}

int search_generated_games(
    const GeneratorOptions& options, int count,
    const std::function<Candidate(GeneratedPosition&&, Solver&, CheckpointEntry&)>& process,
    const BatchOptions& batch) {
  check_options(options);
  int found = 0;
  int fruitless_effort = 0;
  const auto play = [&](std::uint64_t number, Solver& solver, CheckpointEntry& entry) -> Delivery {
    Attempt tried = attempt(options, number, solver);
    Candidate candidate = tried.made ? process(std::move(*tried.made), solver, entry) : Candidate();
    return [&, effort = tried.effort + candidate.effort, accept = std::move(candidate.accept)] {
      const bool is_new = accept && accept();
      found += is_new ? 1 : 0;
      fruitless_effort = is_new ? 0 : fruitless_effort + effort;
      if (batch.on_progress) batch.on_progress(static_cast<double>(found) / count);
      return found < count && fruitless_effort <= most_fruitless_effort;
    };
  };
  const bool is_quick = options.play == Play::random && !options.score;
  if (count > 0) for_each_number(batch, is_quick ? 64 : 1, play);
  return found;
}

int generate_positions(const GeneratorOptions& options, int count,
                       const Receiver<GeneratedPosition>& receive, const BatchOptions& batch) {
  std::unordered_set<Position> seen;
  const auto process = [&](GeneratedPosition&& made, Solver&, CheckpointEntry&) {
    const Position image = canonical(made.position);
    return Candidate{0, [&, image, made = std::move(made)]() mutable {
                       const bool is_new = seen.insert(image).second;
                       if (is_new) receive(std::move(made));
                       return is_new;
                     }};
  };
  return search_generated_games(options, count, process, batch);
}

}  // namespace outflank
