#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "outflank/analysis/report.hpp"
#include "outflank/archive/tally.hpp"
#include "outflank/board/sides.hpp"
#include "outflank/records/player_choice.hpp"

namespace outflank {

/// The thirds of a whole game.
enum class Phase : std::uint8_t { opening, midgame, endgame };
inline constexpr std::array all_phases = {Phase::opening, Phase::midgame, Phase::endgame};
std::string_view name(Phase phase);

/// The discs lost in each of some games.
struct Leak {
  Mean discs;
  bool is_exact = true;
};

/// The costliest few of some mistakes.
struct Lapses {
  struct Example {
    Origin origin;
    std::string black;
    std::string white;
    std::string event;
    MoveReport move;  ///< It has a comparison and an explanation.

    Score loss() const { return move.comparison->loss(); }
  };

  int count = 0;
  int games = 0;          ///< In how many games they were made.
  int games_decided = 0;  ///< How many of them were the deciding move of their game.
  int discs = 0;
  bool is_exact = true;
  bool are_decisions_exact = true;  ///< Each of the deciding moves was solved.
  /// Of those mistakes that the player's peers often avoid: how many decided a game, and their
  /// discs.
  int avoidable_games_decided = 0;
  int avoidable_discs = 0;
  std::vector<Example> examples;  ///< The avoidable ones first, and of those the costliest.

  /// `moves` are all those of one game that belong here.
  void add(const Record& record, const GameReport& report,
           const std::vector<const MoveReport*>& moves);
};

struct PlayedOpening {
  std::string_view name;
  Side side;  ///< That the player had.

  friend auto operator<=>(const PlayedOpening&, const PlayedOpening&) = default;
};

/// What one player's games have in common. It does not grow with their number.
struct Habits {
  struct Colour {
    Results results;
    Leak leak;
  };

  Results results;
  bool has_ungraded_moves = false;  ///< Only the solved moves were searched, so only they count.
  human::Strength strength;
  std::array<Leak, all_phases.size()> by_phase;
  BySide<Colour> by_side;
  std::map<PlayedOpening, Results> by_opening;
  /// Every move that gave up a proved win, even if the opponent handed it back.
  Lapses wins_thrown_away;
  /// Mistakes and blunders, by the concept that explains them.
  std::map<std::optional<Concept>, Lapses> by_cause;

  void add(const Record& record, const GameReport& report, Side side);
  /// If the name fits both players of the game, both count.
  void add(const Record& record, const GameReport& report, const PlayerChoice& player) {
    for (const Side side : both_sides)
      if (player.includes(record.game, side)) add(record, report, side);
  }
  /// The most played first.
  std::vector<std::pair<PlayedOpening, Results>> ranked_openings() const;
  /// By the discs that could have been saved, and then by all. Mistakes without a concept come
  /// last.
  std::vector<std::pair<std::optional<Concept>, Lapses>> ranked_causes() const;
  /// The kind of avoidable mistake that decided most games, or else cost most, and what to do about
  /// it. It is empty if there is none.
  std::string main_habit(Language language = {}) const;
};

}  // namespace outflank
