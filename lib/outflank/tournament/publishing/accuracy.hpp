#pragma once

// How well each player of an event played.

#include <optional>
#include <vector>

#include "outflank/analysis/analyze.hpp"
#include "outflank/board/sides.hpp"
#include "outflank/tournament/cross_check.hpp"

namespace outflank {

/// Over a player's analysed games. Only what is said of the endgame is exact.
struct Accuracy {
  int games = 0;
  int graded_moves = 0;
  int good_moves = 0;  ///< Those that are graded good or best.
  int blunders = 0;
  int discs_lost = 0;
  int endgames = 0;  ///< The games in which the player has a solved move.
  int endgame_discs_lost = 0;

  void add(const Performance& game);
  /// These two need `graded_moves`.
  double loss_per_game() const { return static_cast<double>(discs_lost) / games; }
  double good_share() const { return static_cast<double>(good_moves) / graded_moves; }
  std::optional<double> endgame_loss_per_game() const {
    if (endgames == 0) return std::nullopt;
    return static_cast<double>(endgame_discs_lost) / endgames;
  }
};

/// The accuracy of an event's players, game by game.
class EventAccuracy {
public:
  /// `players` are places among the entrants.
  void add(BySide<std::size_t> players, const GameReport& report);
  /// None for a player without a graded move.
  std::optional<Accuracy> of(std::size_t entrant) const;

private:
  std::vector<Accuracy> by_entrant_;
};

/// The sound games of an event, analysed.
struct EventAnalysis {
  std::vector<std::size_t> pairings;
  std::vector<AnalyzedGame> games;  ///< One for each of those. None has an origin.
  EventAccuracy accuracy;
};

/// Analyses the `published_games`, without those whose moves are guesses.
EventAnalysis analyze_event(const EventResults& results, const CrossCheck& check,
                            const AnalysisOptions& options, const BatchOptions& batch = {});

}  // namespace outflank
