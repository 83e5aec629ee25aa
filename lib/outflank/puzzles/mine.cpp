#include "outflank/puzzles/mine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <stdexcept>
#include <unordered_set>
#include <utility>

#include "outflank/board/symmetry.hpp"
#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/kinds.hpp"
#include "outflank/puzzles/mining/game_miner.hpp"
#include "outflank/puzzles/mining/generator.hpp"
#include "outflank/puzzles/mining/opening_puzzles.hpp"
#include "outflank/search/threads/with_solver.hpp"

namespace outflank {
namespace {

/// Of looking for a best move, in the units of `Candidate::effort`.
constexpr int best_move_effort = 60;

/// The most empties that a puzzle that is played out may have.
int most_played_out(const MiningOptions& options) {
  return any_kind(options.rules, [](const PuzzleKind& kind) { return kind.play.is_played_out; })
             ? std::min(options.empties.most, options.rules.most_played_out)
             : 0;
}

/// Lets through the puzzles that are wanted, each once, until there are enough.
class PuzzleSelector {
public:
  explicit PuzzleSelector(MiningOptions options) : options_(std::move(options)) {}

  /// Takes the puzzles of one game.
  Deck select(Deck found, PuzzleCondition furthest = PuzzleCondition::input) {
    furthest_ = std::max({furthest_, furthest, options_.filter.furthest(found)});
    std::erase_if(found, [&](const Puzzle& puzzle) { return !options_.filter.accepts(puzzle); });
    if (options_.one_per_game && !found.empty()) found.erase(found.begin() + 1, found.end());
    std::erase_if(found, [&](const Puzzle& puzzle) {
      const bool is_wanted = !has_enough() && ids_.insert(puzzle.id()).second &&
                             !(options_.refuses && options_.refuses(puzzle));
      count_ += is_wanted ? 1 : 0;
      return !is_wanted;
    });
    return found;
  }
  bool has_enough() const { return count_ >= options_.count.value_or(INT_MAX); }
  PuzzleCondition furthest() const { return furthest_; }

private:
  MiningOptions options_;
  std::unordered_set<std::string> ids_;
  int count_ = 0;
  PuzzleCondition furthest_ = PuzzleCondition::input;
};

}  // namespace

PuzzleCondition PuzzleFilter::first_unmet(const Puzzle& puzzle) const {
  const auto allows = [](const auto& list, const auto& value) {
    return list.empty() || std::ranges::count(list, value) != 0;
  };
  const bool has_theme = allows(themes, puzzle.theme()) ||
                         std::ranges::find_first_of(themes, puzzle.themes) != themes.end();
  if (!has_theme || !allows(main_themes, puzzle.theme())) return PuzzleCondition::theme;
  const double felt = puzzle.felt_difficulty();
  if (!allows(bands, band_of(felt)) || felt < difficulty.least || felt > difficulty.most)
    return PuzzleCondition::difficulty;
  if (!allows(levels, puzzle.level())) return PuzzleCondition::level;
  const auto is_excluded = [&](Symmetry turn) {
    return excluded.contains(turn(puzzle.position()));
  };
  return !excluded.empty() && std::ranges::any_of(symmetries, is_excluded)
             ? PuzzleCondition::exclusion
             : PuzzleCondition::all_met;
}

PuzzleCondition PuzzleFilter::furthest(const Deck& deck) const {
  PuzzleCondition last = PuzzleCondition::input;
  for (const Puzzle& puzzle : deck) last = std::max(last, first_unmet(puzzle));
  return last;
}

void check_mining_options(const MiningOptions& options, const Rules& rules) {
  if (std::ranges::count(options.rules.kinds, opening_kind) != 0)
    throw std::invalid_argument(
        "opening puzzles are made from a whole repertoire, so they go with no other kind");
  if (any_kind(options.rules, [&](const PuzzleKind& kind) { return !kind.suits(rules); }))
    throw std::invalid_argument(
        "in anti-Reversi a corner is not worth winning, so there are no puzzles about corners; "
        "choose the kind win, draw or best");
  if (most_played_out(options) > most_provable_empties) {
    throw std::invalid_argument(
        fmt::format("a position with more than {} empty squares takes too long to solve; ask for "
                    "fewer, or for a kind that is not played out, such as midgame",
                    most_provable_empties));
  }
}

PuzzleCondition mine_puzzles(GameReader& games, const MiningOptions& options,
                             const Receiver<MinedGame>& receive, const BatchOptions& batch) {
  check_mining_options(options);
  PuzzleSelector selector(options);
  const auto process = [&](Record&& record, Solver& solver, CheckpointEntry& entry) -> Delivery {
    Replay played = replay(record.game);
    GameMiner miner(record.game, played, options);
    Deck found = record.fault || played.illegal ? Deck() : miner.mine(solver, entry);
    // A checkpoint is not asked for the origin, since the file may have moved.
    for (Puzzle& puzzle : found) puzzle.source.origin = record.origin;
    return [&, furthest = miner.furthest(),
            game = MinedGame{std::move(record), std::move(played), std::move(found)}]() mutable {
      game.puzzles = selector.select(std::move(game.puzzles), furthest);
      receive(std::move(game));
      return !selector.has_enough();
    };
  };
  for_each_record(games, batch, {process});
  return selector.furthest();
}

Deck mine_puzzles(GameReader&& games, const MiningOptions& options, const BatchOptions& batch) {
  Deck all;
  const auto add = [&](MinedGame&& game) { std::ranges::move(game.puzzles, back_inserter(all)); };
  mine_puzzles(games, options, add, batch);
  return all;
}

PuzzleCondition generate_puzzles(const Rules& rules, std::uint64_t seed,
                                 const MiningOptions& options, const Receiver<Puzzle>& receive,
                                 const BatchOptions& batch) {
  check_mining_options(options, rules);
  PuzzleSelector selector(options);
  const auto process = [&](GeneratedPosition&& made, Solver& solver, CheckpointEntry& entry) {
    const Game game = {Position(rules), std::move(made.moves)};
    MiningOptions at_the_end = options;
    at_the_end.empties = {made.position.empty_count(), made.position.empty_count()};
    entry.forget_if_other_weights();  // They play other games.
    const Replay played = replay(game);
    GameMiner miner(game, played, at_the_end);
    Deck found = miner.mine(solver, entry);
    const bool is_solved = most_played_out(at_the_end) == made.position.empty_count();
    const int effort = (is_solved ? solving_effort(made.position) : 0) +
                       (asks_for_best_move(options.rules) ? best_move_effort : 0);
    return Candidate{effort, [&, furthest = miner.furthest(), found = std::move(found)] {
                       Deck selected = selector.select(found, furthest);
                       if (!selected.empty()) receive(std::move(selected.front()));
                       return !selected.empty();
                     }};
  };
  search_generated_games(
      {.rules = rules, .empties = options.empties, .play = Play::human_like, .seed = seed},
      options.count.value_or(INT_MAX), process, batch);
  return selector.furthest();
}

PuzzleCondition pick_puzzles(Deck deck, const MiningOptions& options,
                             const Receiver<Puzzle>& receive, const BatchOptions& batch) {
  if (const std::optional<int> rating = options.rules.pupil_rating)
    with_solver(batch.threads, batch.solver,
                [&](Solver& solver) { rate_for_pupil(deck, *rating, solver); });
  PuzzleSelector selector(
      {.filter = options.filter, .count = options.count, .refuses = options.refuses});
  deck = selector.select(std::move(deck));
  if (options.with_reasons) {
    with_solver(batch.threads, batch.solver, [&](Solver& solver) {
      solver.for_each(deck.size(), [&](std::size_t i, Solver& own) {
        add_reasons(deck[i], own, options.language);
      });
    });
  }
  for (Puzzle& puzzle : deck) receive(std::move(puzzle));
  return selector.furthest();
}

Deck select_puzzles(Deck deck, const PuzzleFilter& filter) {
  return PuzzleSelector({.filter = filter}).select(std::move(deck));
}

Deck merge_decks(const std::vector<std::filesystem::path>& files) {
  Deck all = files.empty() ? starter_deck() : Deck();
  for (const std::filesystem::path& file : files)
    std::ranges::move(load_deck(file), back_inserter(all));
  share_answers(all);
  return select_puzzles(std::move(all), {});
}

}  // namespace outflank
