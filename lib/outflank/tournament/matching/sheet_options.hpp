#pragma once

// What speaks for and against a score sheet's being a pairing.

#include <cstdint>
#include <optional>
#include <vector>

#include "outflank/records/game.hpp"
#include "outflank/tournament/matching/days.hpp"
#include "outflank/tournament/matching/matching.hpp"
#include "outflank/tournament/matching/pairing_index.hpp"

namespace outflank {

/// What one sheet says of its game.
struct SheetFacts {
  const Record* record;
  /// The entrants whom each name fits, in order. Empty if it is missing, or fits none.
  BySide<std::vector<std::size_t>> players;
  std::optional<int> round;
  Days days;
  Result score;  ///< By the moves if they reach the end, and otherwise as written.
  bool is_legal;
  bool is_of_other_event = false;  ///< Only all the sheets together can show that.

  SheetFacts(const Record& sheet, Roster& roster);
  bool has_both_names() const { return !players.black.empty() && !players.white.empty(); }
  bool has_no_name() const { return players.black.empty() && players.white.empty(); }
};

struct SheetOption {
  Seating seating;
  int against;  ///< The less, the likelier.
  bool has_same_discs;
  bool has_same_round;
  bool has_other_date;
  std::pair<std::size_t, std::size_t> people;  ///< The two entrants, the lower place first.
};

/// How far an option may be believed.
enum class Support : std::uint8_t {
  none,
  score,  ///< Only the score says who played, so a person has to confirm it.
  names   ///< The names do, maybe with the round.
};

/// Finds and judges the pairings that sheets may be.
class SheetOptions {
public:
  SheetOptions(const EventResults& results, const Roster& roster);

  SheetOption weigh(const SheetFacts& sheet, Seating seating) const;
  /// The likeliest pairings with players whom the names fit, best first. `free` has only those that
  /// have not been taken.
  std::vector<SheetOption> all(const SheetFacts& sheet) { return find(sheet, false); }
  std::vector<SheetOption> free(const SheetFacts& sheet) { return find(sheet, true); }
  void take(std::size_t pairing) { index_.take(pairing); }

  /// `rivals` are `all` the options of the sheet.
  Support support(const SheetFacts& sheet, const SheetOption& option,
                  const std::vector<SheetOption>& rivals) const;

private:
  std::vector<SheetOption> find(const SheetFacts& sheet, bool only_free);
  Support support_by_one_name(const SheetFacts& sheet, const SheetOption& option) const;

  const EventResults& results_;
  const Roster& roster_;
  PairingIndex index_;
  std::vector<Days> days_;  ///< Of each pairing.
};

}  // namespace outflank
