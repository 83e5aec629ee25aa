#include "outflank/puzzles/mine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <stdexcept>
#include <unordered_set>
#include <utility>

#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/generator.hpp"
#include "outflank/puzzles/kinds.hpp"
#include "outflank/puzzles/opening_puzzles.hpp"

namespace outflank {
namespace {

/// From more empties than this, proving one puzzle takes many minutes.
constexpr int most_provable_empties = 28;

/// The difficulty of every puzzle depends on the weights.
constexpr ResultFormat<Deck> stored_puzzles = {
    [](const Deck& deck) { return !deck.empty(); },
    [](const Deck& deck) { return deck.empty() ? "" : pack_deck(deck); },
    [](const std::string& bytes) {
      return bytes.empty() ? Deck() : unpack_deck(bytes, "a result in the checkpoint");
    }};

bool any_kind(const MiningOptions& options, bool PuzzleKind::Traits::*trait, bool value) {
  return std::ranges::any_of(options.rules.kinds, [&](const std::string& kind) {
    return puzzle_kind(kind).traits.*trait == value;
  });
}

bool needs_exact_scores(const MiningOptions& options) {
  return options.only_mistakes || any_kind(options, &PuzzleKind::Traits::needs_exact_scores, true);
}

bool throws_result_away(const Position& position, Square move, Solver& solver) {
  constexpr Bounds outcomes = {-2, 2};
  return -solver.score(position.after(move), outcomes) < solver.score(position, outcomes);
}

/// All the puzzles of a legal game, in the order of play, before any filter.
Deck puzzles_in(const Game& game, const Replay& played, const MiningOptions& options,
                Solver& solver) {
  Deck puzzles;
  // Backward, so that each search finds the later positions in the table.
  for (int number = played.length(); number >= 0; --number) {
    const Position& position = played.positions[number];
    const auto move = number < played.length() ? std::optional(played.moves[number]) : std::nullopt;
    if (!options.empties.contains(position.empty_count()) ||
        !options.player.includes(game, position.side()) ||
        (options.only_mistakes && !(move && throws_result_away(position, *move, solver))))
      continue;
    auto puzzle = find_puzzle(position, options.rules, solver);
    if (!puzzle) continue;
    puzzle->source = {std::nullopt, game, move};
    puzzle->source.game.moves.assign(played.moves.begin(), played.moves.begin() + number);
    puzzles.push_back(std::move(*puzzle));
  }
  std::ranges::reverse(puzzles);
  return puzzles;
}

/// Lets through the puzzles that are wanted, each once, until there are enough.
class PuzzleSelector {
public:
  explicit PuzzleSelector(MiningOptions options) : options_(std::move(options)) {}

  /// Takes the puzzles of one game.
  Deck select(Deck found) {
    std::erase_if(found, [&](const Puzzle& puzzle) { return !options_.filter.accepts(puzzle); });
    if (options_.one_per_game && !found.empty()) found.erase(found.begin() + 1, found.end());
    std::erase_if(found, [&](const Puzzle& puzzle) {
      const bool is_wanted = !has_enough() && (!options_.unique || ids_.insert(puzzle.id()).second);
      count_ += is_wanted ? 1 : 0;
      return !is_wanted;
    });
    return found;
  }
  bool has_enough() const { return count_ >= options_.count.value_or(INT_MAX); }

private:
  MiningOptions options_;
  std::unordered_set<std::string> ids_;
  int count_ = 0;
};

}  // namespace

bool PuzzleFilter::accepts(const Puzzle& puzzle) const {
  return (themes.empty() || std::ranges::find_first_of(themes, puzzle.themes) != themes.end()) &&
         (bands.empty() || std::ranges::count(bands, band_of(puzzle.difficulty)) != 0) &&
         puzzle.difficulty >= difficulty.least && puzzle.difficulty <= difficulty.most;
}

void check_mining_options(const MiningOptions& options, const Rules& rules) {
  if (std::ranges::count(options.rules.kinds, opening_kind) != 0)
    throw std::invalid_argument(
        "opening puzzles are made from a whole repertoire, so they go with no other kind");
  if (any_kind(options, &PuzzleKind::Traits::suits_anti, false) && rules.goal == Goal::fewest_discs)
    throw std::invalid_argument(
        "in anti-Reversi a corner is not worth winning, so there are no puzzles about corners; "
        "choose the kind win, draw or best");
  if (options.empties.most > most_provable_empties && needs_exact_scores(options)) {
    throw std::invalid_argument(
        fmt::format("a position with more than {} empty squares takes too long to solve; ask for "
                    "fewer. Only corner puzzles may have more, and not as mistakes",
                    most_provable_empties));
  }
}

void mine_puzzles(GameReader& games, const MiningOptions& options,
                  const Receiver<MinedGame>& receive, const BatchOptions& batch) {
  check_mining_options(options);
  PuzzleSelector selector(options);
  const auto process = [&](Record&& record, Solver& solver, CheckpointEntry& entry) -> Delivery {
    Replay played = replay(record.game);
    // Where an estimate decides whether a puzzle is sound, even finding none depends on the
    // weights.
    if (any_kind(options, &PuzzleKind::Traits::needs_exact_scores, false))
      entry.forget_if_other_weights();
    const auto search = [&](const Deck&) {
      return puzzles_in(record.game, played, options, solver);
    };
    Deck found =
        record.fault || played.illegal ? Deck() : entry.recall_or_search(stored_puzzles, search);
    // A checkpoint is not asked for the origin, since the file may have moved.
    for (Puzzle& puzzle : found) puzzle.source.origin = record.origin;
    return [&, game = MinedGame{std::move(record), std::move(played), std::move(found)}]() mutable {
      game.puzzles = selector.select(std::move(game.puzzles));
      receive(std::move(game));
      return !selector.has_enough();
    };
  };
  for_each_record(games, batch, {process});
}

Deck mine_puzzles(GameReader&& games, const MiningOptions& options, const BatchOptions& batch) {
  Deck all;
  const auto add = [&](MinedGame&& game) { std::ranges::move(game.puzzles, back_inserter(all)); };
  mine_puzzles(games, options, add, batch);
  return all;
}

void generate_puzzles(const Rules& rules, std::uint64_t seed, const MiningOptions& options,
                      const Receiver<Puzzle>& receive, const BatchOptions& batch) {
  check_mining_options(options, rules);
  PuzzleSelector selector(options);
  const auto process = [&](GeneratedPosition&& made, Solver& solver, CheckpointEntry& entry) {
    const Game game = {Position(rules), std::move(made.moves)};
    MiningOptions at_the_end = options;
    at_the_end.empties = {made.position.empty_count(), made.position.empty_count()};
    entry.forget_if_other_weights();  // They play other games.
    Deck found = entry.recall_or_search(stored_puzzles, [&](const Deck&) {
      return puzzles_in(game, replay(game), at_the_end, solver);
    });
    return Candidate{needs_exact_scores(options) ? solving_effort(made.position) : 0,
                     [&, found = std::move(found)] {
                       Deck selected = selector.select(found);
                       if (!selected.empty()) receive(std::move(selected.front()));
                       return !selected.empty();
                     }};
  };
  search_generated_games(
      {.rules = rules, .empties = options.empties, .play = Play::human_like, .seed = seed},
      options.count.value_or(INT_MAX), process, batch);
}

Deck select_puzzles(Deck deck, const PuzzleFilter& filter, std::optional<int> count) {
  return PuzzleSelector({.filter = filter, .count = count}).select(std::move(deck));
}

Deck merge_decks(const std::vector<std::filesystem::path>& files, const PuzzleFilter& filter,
                 std::optional<int> count) {
  Deck all = files.empty() ? starter_deck() : Deck();
  for (const std::filesystem::path& file : files)
    std::ranges::move(load_deck(file), back_inserter(all));
  return select_puzzles(std::move(all), filter, count);
}

}  // namespace outflank
