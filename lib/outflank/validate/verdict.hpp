#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/records/game.hpp"
#include "outflank/validate/repair.hpp"

namespace outflank {

enum class Status : std::uint8_t { ok, unfinished, illegal, score_mismatch, unreadable };
inline constexpr std::array all_statuses = {Status::ok, Status::unfinished, Status::illegal,
                                            Status::score_mismatch, Status::unreadable};
std::string_view name(Status status);

/// An unfinished game is reported, but is no fault.
constexpr bool is_fault(Status status) {
  return status != Status::ok && status != Status::unfinished;
}

struct Verdict {
  Status status = Status::ok;
  std::optional<int> move;           ///< The number of the first illegal move.
  SquareSet legal;                   ///< The legal moves there.
  std::string message;               ///< Why the status is not ok.
  std::vector<std::string> remarks;  ///< Worth knowing, whatever the status.

  // `judge` leaves these to a `Ledger`, and to `find_repairs`.
  std::optional<Origin> duplicate_of;
  std::optional<std::vector<Repair>> repairs;
};

/// What can be said of a record by itself, without a search.
Verdict judge(const Record& record);

/// Re-solves the perfect-play score that a legal game has stored, and makes a difference a
/// mismatch.
void check_theoretical(const Game& game, Solver& solver, Verdict& verdict);

}  // namespace outflank
