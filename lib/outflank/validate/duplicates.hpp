#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "outflank/records/fingerprint.hpp"
#include "outflank/validate/origins.hpp"
#include "outflank/validate/verdict.hpp"

namespace outflank {

/// Remembers the games that have passed, at about 60 bytes each, to compare later ones with them.
class DuplicateFinder {
public:
  /// Enters a game, and adds to its verdict what it has in common with earlier ones: it is their
  /// duplicate, other players made the same moves, or a player is in its round twice.
  void compare(const Record& record, const Fingerprint& fingerprint, Verdict& verdict);

  /// Enters a game as `compare` does, and says whether it can be left out: it is a duplicate,
  /// names no player whom the earlier copies lack, and no other winner.
  bool adds_nothing(const Record& record, const Fingerprint& fingerprint);

private:
  struct Entry {
    Origins::Entry origin;
    BySide<std::uint16_t> players;
    std::optional<Outcome> outcome;  ///< Black's, as the record states it.
  };
  struct FirstWord {
    std::size_t operator()(const Fingerprint::Hash& hash) const noexcept { return hash[0]; }
  };

  Origins origins_;
  std::unordered_map<Fingerprint::Hash, Entry, FirstWord> first_of_kind_;
};

}  // namespace outflank
