#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "outflank/board/sides.hpp"
#include "outflank/validate/verdict.hpp"

namespace outflank {

/// What a `Ledger` compares of a game. Making one is the slow part, and any thread may do it.
struct Fingerprint {
  /// 128 bits of hash: two different games among a billion share one with odds of 1 in 10^20.
  using Hash = std::array<std::uint64_t, 2>;

  explicit Fingerprint(const Record& record);

  /// Of the start and the moves, the same for all mirror images. None if there is nothing to
  /// compare.
  std::optional<Hash> play;
  std::uint32_t players = 0;          ///< 0 if neither is named.
  BySide<std::optional<Hash>> seats;  ///< Of each player in this round, if both are known.
};

/// Remembers the games that have passed, at about 60 bytes each, to compare later ones with them.
class Ledger {
public:
  /// Enters a game, and adds to its verdict what it has in common with earlier ones: it is their
  /// duplicate, other players made the same moves, or a player is in its round twice. Returns
  /// whether there was anything to add.
  bool compare(const Record& record, const Fingerprint& fingerprint, Verdict& verdict);

  /// `compare`, for one who asks only this.
  bool is_duplicate(const Record& record, const Fingerprint& fingerprint) {
    Verdict verdict;
    compare(record, fingerprint, verdict);
    return verdict.duplicate_of.has_value();
  }

private:
  struct Entry {
    std::uint32_t file;  ///< Its index in `files_`.
    std::int32_t game;
    std::int32_t line;  ///< 0 for none.
    std::uint32_t players;
  };
  struct FirstWord {
    std::size_t operator()(const Fingerprint::Hash& hash) const noexcept { return hash[0]; }
  };

  Origin origin_of(const Entry& entry) const;

  std::vector<std::string> files_;
  std::unordered_map<Fingerprint::Hash, Entry, FirstWord> first_of_kind_;
};

}  // namespace outflank
