#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "outflank/search/exact/tuning.hpp"
#include "outflank/search/huge_pages.hpp"
#include "outflank/search/kernels/board.hpp"

namespace outflank::tuned {

/// One thread's transposition table, for boards near the end. The newest entry always wins.
///
/// A hit is never false. A slot holds the opponent's discs, and the bits of the hash that its index
/// does not give; for the same opposing discs, no two boards have the same hash.
class LocalTable {
  struct Slot {
    Bits opponent;
    std::uint64_t word;  ///< The low bits of the hash, then the move in 7 bits and the bound in 8.
  };
  static_assert(local_table_bits >= 15, "the index must give as many bits as the entry takes");

public:
  struct Entry {
    Score bound;
    int move;  ///< One that reaches the bound; or `no_square`, and then it is an upper bound.

    bool answers(Score threshold) const { return (bound > threshold) == (move != no_square); }
  };

  /// Where the entry of one board belongs.
  class Place {
  public:
    std::optional<Entry> find() const {
      if (((slot_->opponent ^ key_.opponent) | (slot_->word ^ key_.word) >> 15) != 0)
        return std::nullopt;
      return Entry{static_cast<std::int8_t>(slot_->word), static_cast<int>(slot_->word >> 8 & 127)};
    }
    void store(Entry entry) const {
      *slot_ = {key_.opponent, key_.word | entry.move << 8 | (entry.bound & 255)};
    }

  private:
    friend LocalTable;
    Place(Slot* slot, Slot key) : slot_(slot), key_(key) {}

    Slot* slot_;
    Slot key_;
  };

  /// The opponent must have a disc.
  Place place_of(Board board) const {
    const std::uint64_t hash = board.hash();
    return {static_cast<Slot*>(memory_.data()) + (hash >> (64 - local_table_bits)),
            {board.opponent, hash << 15}};
  }

private:
  HugePages memory_{sizeof(Slot) << local_table_bits};
};

}  // namespace outflank::tuned
