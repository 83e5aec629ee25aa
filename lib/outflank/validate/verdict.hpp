#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/records/game.hpp"

namespace outflank {

enum class Status : std::uint8_t { ok, unfinished, illegal, score_mismatch, unreadable };
inline constexpr std::array all_statuses = {Status::ok, Status::unfinished, Status::illegal,
                                            Status::score_mismatch, Status::unreadable};
std::string_view name(Status status);

/// An unfinished game is reported, but is no fault.
constexpr bool is_fault(Status status) {
  return status != Status::ok && status != Status::unfinished;
}

/// What the score sheet may have been meant to say.
struct Repair {
  Line moves;               ///< All legal.
  std::string description;  ///< As "moves 31 and 33 are exchanged".
  int edits = 0;
  bool fits_result = false;  ///< Nothing in the recorded result is against it.
  /// It fits the result, and no other game that does so is as few edits away.
  bool is_preferred = false;
  /// It is preferred, and stays the only one if the sheet has a second slip. `validate_games` sets
  /// this.
  bool is_unambiguous = false;
};

struct Verdict {
  Status status = Status::ok;
  std::optional<int> move;           ///< The number of the first illegal move.
  SquareSet legal;                   ///< The legal moves there.
  std::string message;               ///< Why the status is not ok.
  std::vector<std::string> remarks;  ///< Worth knowing, whatever the status.
  std::optional<Origin> duplicate_of;
  /// The likeliest few, best first; none unless they were asked for and the game needs one.
  std::optional<std::vector<Repair>> repairs;
  std::optional<Rules> legal_under;  ///< Other rules, under which an illegal game would be legal.
};

/// What can be said of a record by itself, without a search.
Verdict judge(const Record& record);

}  // namespace outflank
