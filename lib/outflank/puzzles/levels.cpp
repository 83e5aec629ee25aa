#include "outflank/puzzles/levels.hpp"

#include <algorithm>
#include <array>

#include "outflank/puzzles/kinds.hpp"
#include "outflank/puzzles/themes.hpp"

namespace outflank {
namespace {

// A beginner's puzzle is easy, has one plain idea, and a short answer.
constexpr double most_beginner_difficulty = 10;
constexpr std::size_t most_beginner_themes = 2;
constexpr Score least_beginner_lead = 10;
constexpr int most_beginner_plies = 5;
constexpr int most_beginner_corner_moves = 2;

constexpr double least_expert_difficulty = 30;

/// So early, all games are much alike.
constexpr int opening_moves = 6;

PuzzleRules rules_for(PuzzleLevel level, bool only_mistakes, const Rules& rules) {
  PuzzleRules wanted = {.kinds = {"win", "midgame"}, .most_played_out = 16};
  if (level == PuzzleLevel::club)
    wanted = {.kinds = {"win", "corner", "midgame"}, .most_played_out = 12};
  if (level == PuzzleLevel::beginner) {
    wanted = {.kinds = {"corner", "safe", "win", "midgame"},
              .margin = least_beginner_lead,
              .corner_moves = {1, most_beginner_corner_moves},
              .most_played_out = most_beginner_plies};
  }
  if (only_mistakes || level == PuzzleLevel::beginner) wanted.kinds.emplace_back("choice");
  std::erase_if(wanted.kinds,
                [&](const std::string& kind) { return !puzzle_kind(kind).suits(rules); });
  return wanted;
}

}  // namespace

std::string_view name(PuzzleLevel level) {
  constexpr std::array<std::string_view, all_puzzle_levels.size()> names = {"beginner", "club",
                                                                            "expert"};
  return names.at(static_cast<std::size_t>(level));
}

PuzzleLevel Puzzle::level() const {
  if (difficulty >= least_expert_difficulty) return PuzzleLevel::expert;
  const bool is_short = puzzle_kind(task.kind).traits.counts_moves
                            ? task.target <= most_beginner_corner_moves
                            : std::ssize(line) <= most_beginner_plies;
  const bool is_plain = themes.size() <= most_beginner_themes && is_basic_theme(theme());
  return difficulty < most_beginner_difficulty && is_short && is_plain ? PuzzleLevel::beginner
                                                                       : PuzzleLevel::club;
}

MiningOptions suitable_options(std::optional<PuzzleLevel> level,
                               const std::vector<std::string>& kinds, bool only_mistakes,
                               const Rules& rules) {
  MiningOptions options = {.rules = level ? rules_for(*level, only_mistakes, rules) : PuzzleRules(),
                           .only_mistakes = only_mistakes};
  if (!kinds.empty()) options.rules.kinds = kinds;
  const int most_empties = Position(rules).empty_count() - opening_moves;
  if (level) {
    options.empties = {3, most_empties};
    for (const PuzzleLevel each : all_puzzle_levels) {
      if (each == level || (only_mistakes && each < level)) options.filter.levels.push_back(each);
    }
  } else if (asks_for_best_move(options.rules)) {
    options.rules.most_played_out = options.empties.most;
    options.empties.most = most_empties;
    const int unsolved = Budget::quick(rules).exact_empties + 1;
    if (kinds == std::vector<std::string>{"midgame"} && unsolved < most_empties)
      options.empties.least = unsolved;
  }
  return options;
}

}  // namespace outflank
