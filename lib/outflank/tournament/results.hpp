#pragma once

// The official results of an event: who played whom, with what score, and any table of standings.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/board/sides.hpp"
#include "outflank/records/result.hpp"

namespace outflank {

/// Results are read only for the standard board.
inline constexpr int event_discs = 64;

/// 1, 0.5 or 0: what `side` gets for a game with that `outcome` for Black.
constexpr double points_for(Side side, Outcome outcome) {
  return 0.5 + 0.5 * sign_of(side) * static_cast<int>(outcome);
}

/// What a player gets for a round without an opponent. The default is PAPP's.
struct ByeScore {
  double points = 1;
  double discs = 40;

  /// A bye that is worth the points which that many discs would earn in a game.
  static ByeScore of_discs(double discs);
};

struct Bye {
  std::optional<int> round;
  std::optional<ByeScore> score;  ///< None for that of the event's byes in general.
};

struct Entrant {
  std::optional<int> id;  ///< The federation's number.
  std::string name;       ///< The family name first. Empty if the results have none.
  std::string country;
  std::vector<Bye> byes;
  std::optional<bool> has_withdrawn;  ///< None if the results do not say.

  bool is_unknown() const { return !id && name.empty(); }
  /// The name, or else as "player 101".
  std::string label() const;
};

struct Pairing {
  int line = 0;  ///< 0 in a file whose lines mean nothing.
  std::optional<int> round;
  std::string stage;  ///< For a game outside the numbered rounds, such as "Final".
  /// Places among the entrants. Without `has_colours`, the one who is named first stands as Black.
  BySide<std::size_t> players;
  bool has_colours = false;
  Result result;  ///< Empty for a game that is still to be played, or that both have forfeited.
  bool is_forfeit = false;   ///< The game was not played. Without a winner, both have lost it.
  bool is_play_off = false;  ///< It is no part of the rounds from which the standings come.
  /// Black's, if it is such as 32.5, which PAPP allows. The `result` then has only the winner.
  std::optional<double> fractional_discs;
  std::string date;  ///< Only where the games have dates of their own.

  bool is_decided() const { return result.outcome || is_forfeit; }
  /// 1, 0.5 or 0. The game must be decided.
  double points(Side side) const;
  std::optional<double> discs(Side side) const;
  /// As "round 3" or "Final"; empty if the results do not say.
  std::string when() const;
};

/// One player in the table of standings that a results file has.
struct TableLine {
  std::size_t entrant;
  double points;
  std::optional<double> discs;
  std::optional<double> tie_break;
  /// The player is one of several without an id, whose games cannot be told apart.
  bool has_games_in_doubt = false;
};

/// Something wrong with one line of a file.
struct LineProblem {
  int line;  ///< 0 in a file whose lines mean nothing.
  std::string text;
  bool is_fault = true;  ///< The line was not used. Otherwise it only has an oddity.
};

/// The program that ran the event. Each has its own usual tie-break.
enum class PairingProgram : std::uint8_t { unknown, papp, flipthedisc };

struct EventResults {
  std::string name;
  std::string country;
  std::string date;       ///< That of the first day, as "2023.02.18" if it is understood.
  std::string last_date;  ///< The same for the last day. Empty if the results do not say.
  PairingProgram program = PairingProgram::unknown;
  std::optional<double> brightwell_coefficient;
  /// None for an .ELO file, which lists no byes: they are known only by the points in its table.
  std::optional<ByeScore> bye_score;
  /// In PAPP's work file, the round that is being played. Its results do not count yet.
  std::optional<int> open_round;
  bool has_moves = false;  ///< The file is also one of games, as flipthedisc's JSON is.
  std::vector<Entrant> entrants;
  std::vector<Pairing> pairings;
  std::vector<TableLine> table;  ///< In the file's order. Empty if it states no points.
  std::vector<LineProblem> problems;

  bool is_papp_work_file() const { return open_round.has_value(); }
  std::ptrdiff_t count_nameless() const { return std::ranges::count(entrants, "", &Entrant::name); }
  /// As "round 3, Ann - Bo".
  std::string describe(const Pairing& pairing) const;
};

/// Reads an .ELO report, PAPP's work file, flipthedisc's JSON or a spreadsheet's CSV, whichever
/// `text` is.
EventResults parse_results(std::string_view text);

/// Gives names to the entrants who lack them, from the text of PAPP's list of players.
void name_entrants(EventResults& results, std::string_view players_list);

/// The score of a bye as the text of PAPP's settings, papp.cfg, has it. None if it has none for a
/// game of 64 discs.
std::optional<ByeScore> papp_bye_score(std::string_view settings);

}  // namespace outflank
