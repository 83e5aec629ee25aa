#pragma once

// The official results of an event: who played whom, and with what score.

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "outflank/board/sides.hpp"
#include "outflank/records/result.hpp"

namespace outflank {

struct Entrant {
  std::optional<int> id;  ///< The federation's number.
  std::string name;       ///< The family name first. Empty if the results have none.
  std::string country;
  std::optional<double> stated_points;  ///< As the results' own table has them.
  /// The rounds without an opponent. None if the results cannot say.
  std::optional<int> byes;

  /// The name, or else as "player 101".
  std::string label() const;
};

struct Pairing {
  int line = 0;
  std::optional<int> round;
  std::string stage;  ///< For a game outside the numbered rounds, such as "Final".
  /// Places among the entrants. Without `has_colours`, the one who is named first stands as Black.
  BySide<std::size_t> players;
  bool has_colours = false;
  Result result;  ///< Empty for a game that has not been played.

  /// As "round 3" or "Final"; empty if the results do not say.
  std::string when() const;
};

/// Something wrong with one line of a file.
struct LineProblem {
  int line;
  std::string text;
  bool is_fault = true;  ///< The line was not used. Otherwise it only has an oddity.
};

struct EventResults {
  std::string name;
  std::string country;
  std::string date;  ///< That of the first day, as "2023.02.18" if it is understood.
  std::optional<double> brightwell_coefficient;
  std::vector<Entrant> entrants;
  std::vector<Pairing> pairings;
  std::vector<LineProblem> problems;

  /// As "round 3, Ann - Bo".
  std::string describe(const Pairing& pairing) const;
};

/// No results file, list of players, aliases or decisions may be longer.
inline constexpr std::size_t max_event_file_bytes = std::size_t{16} << 20;

/// The text of such a file, in UTF-8. Without an `encoding` that is guessed. Throws
/// std::runtime_error, with the file's name, if it cannot be read.
std::string read_event_file(const std::filesystem::path& file, const std::string& encoding = "");

/// Reads an .ELO report, PAPP's work file or a spreadsheet's CSV, whichever `text` is.
EventResults parse_results(std::string_view text);

/// Gives names to the entrants who lack them, from the text of PAPP's list of players.
void name_entrants(EventResults& results, std::string_view players_list);

}  // namespace outflank
