#include "outflank/puzzles/mining/game_miner.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "outflank/analysis/grade.hpp"
#include "outflank/analysis/searches/compare.hpp"
#include "outflank/puzzles/kinds.hpp"
#include "outflank/puzzles/mining/posing.hpp"

namespace outflank {
namespace {

/// The difficulty of every puzzle depends on the weights.
constexpr ResultFormat<Deck> stored_puzzles = {
    [](const Deck& deck) { return !deck.empty(); },
    [](const Deck& deck) { return deck.empty() ? "" : pack_deck(deck); },
    [](const std::string& bytes) {
      return bytes.empty() ? Deck() : unpack_deck(bytes, "a result in the checkpoint");
    }};

bool estimates_mistakes(const MiningOptions& options) {
  return asks_for_best_move(options.rules) || options.empties.most > most_provable_empties;
}

bool is_mistake(const Position& position, Square move, const MiningOptions& options,
                Solver& solver) {
  if (estimates_mistakes(options)) {
    const Comparison played = compare(position, move, Budget::quick(position.rules()), solver);
    return loses_value(played) && (is_large_loss(played) || grade(played) >= Grade::mistake);
  }
  constexpr Bounds outcomes = {-2, 2};
  return -solver.score(position.after(move), outcomes) < solver.score(position, outcomes);
}

}  // namespace

Deck GameMiner::mine(Solver& solver, CheckpointEntry& entry) {
  // Where an estimate decides whether a puzzle is sound, even finding none depends on the
  // weights.
  if (any_kind(options_.rules, [](const PuzzleKind& kind) { return !kind.play.is_played_out; }))
    entry.forget_if_other_weights();
  std::vector<int> numbers;
  // Backward, so that each search finds the later positions in the table.
  for (int number = played_.length(); number >= 0; --number) {
    const Position& position = played_.positions[number];
    if (meets(PuzzleCondition::empties, options_.empties.contains(position.empty_count())) &&
        meets(PuzzleCondition::player, options_.player.includes(game_, position.side())))
      numbers.push_back(number);
  }
  bool is_recalled = true;
  Deck puzzles = entry.recall_or_search(stored_puzzles, [&](const Deck& /*earlier*/) {
    is_recalled = false;
    return puzzles_at(numbers, solver);
  });
  // A checkpoint does not say why it has no puzzle, and an earlier release described them less.
  if (is_recalled && !numbers.empty()) furthest_ = PuzzleCondition::kind;
  for (Puzzle& puzzle : puzzles) {
    if (is_recalled) describe(puzzle, options_.rules.pupil_rating, solver);
    if (options_.with_reasons && options_.filter.accepts(puzzle))
      add_reasons(puzzle, solver, options_.language);
  }
  return puzzles;
}

bool GameMiner::meets(PuzzleCondition condition, bool holds) {
  furthest_ = std::max(furthest_, condition);
  return holds;
}

Deck GameMiner::puzzles_at(const std::vector<int>& numbers, Solver& solver) {
  Deck puzzles;
  for (const int number : numbers) {
    if (auto puzzle = puzzle_at(number, solver)) puzzles.push_back(std::move(*puzzle));
  }
  std::ranges::reverse(puzzles);
  if (options_.only_mistakes && estimates_mistakes(options_)) {
    std::set<std::pair<Side, Square>> missed;
    std::erase_if(puzzles, [&](const Puzzle& puzzle) {
      return !missed.emplace(puzzle.position().side(), puzzle.solution()).second;
    });
  }
  return puzzles;
}

std::optional<Puzzle> GameMiner::puzzle_at(int number, Solver& solver) {
  const Position& position = played_.positions[number];
  const auto move = number < played_.length() ? std::optional(played_.moves[number]) : std::nullopt;
  PuzzleRules rules = options_.rules;
  if (options_.only_mistakes) {
    if (!meets(PuzzleCondition::mistake, move && is_mistake(position, *move, options_, solver)))
      return std::nullopt;
    rules.decoy = move;
  }
  furthest_ = std::max(furthest_, PuzzleCondition::kind);
  const auto is_wanted = [&](const Puzzle& puzzle) {
    if (estimates_mistakes(options_) && rules.decoy == puzzle.solution()) return false;
    // What is excluded may change between two runs with one checkpoint, so that is asked later.
    const PuzzleCondition unmet = options_.filter.first_unmet(puzzle);
    return unmet >= PuzzleCondition::exclusion || meets(unmet, false);
  };
  std::optional<Puzzle> puzzle = find_wanted_puzzle(position, rules, is_wanted, solver);
  if (puzzle) puzzle->source = source_at(game_, played_, number);
  return puzzle;
}

}  // namespace outflank
