#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>

#include "outflank/search/exact/tuning.hpp"
#include "outflank/search/kernels/board.hpp"
#include "outflank/system/huge_pages.hpp"

namespace outflank::tuned {

/// One thread's transposition table, for boards near the end. The newest entry always wins.
///
/// A hit is never false. A slot holds the opponent's discs, and the bits of the hash that its index
/// does not give; for the same opposing discs, no two boards have the same hash.
class LocalTable {
  struct Slot {
    Bits opponent;
    std::uint64_t word;  ///< The low bits of the hash, then the move and half the bound.
  };
  static constexpr int entry_bits = 14;  ///< Seven for each part.
  static_assert(local_table_bits >= entry_bits, "the index must save the bits that an entry takes");

public:
  struct Entry {
    Score bound;  ///< Even, like every score.
    int move;     ///< One that reaches the bound; or `no_square`, and then it is an upper bound.

    bool answers(Score threshold) const { return (bound > threshold) == (move != no_square); }
  };

  /// Where the entry of one board belongs.
  class Place {
  public:
    std::optional<Entry> find() const {
      if (((slot_->opponent ^ key_.opponent) | (slot_->word ^ key_.word) >> entry_bits) != 0)
        return std::nullopt;
      return Entry{static_cast<std::int8_t>(slot_->word << 1),
                   static_cast<int>(slot_->word >> 7 & 127)};
    }
    void store(Entry entry) const {
      *slot_ = {key_.opponent, key_.word | entry.move << 7 | (entry.bound >> 1 & 127)};
    }
    // Unless it is inlined, GCC takes the call to have no effect, and drops it.
    [[gnu::always_inline]] void prefetch() const { __builtin_prefetch(slot_); }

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
            {board.opponent, hash << entry_bits}};
  }

  void clear() { std::memset(memory_.data(), 0, bytes); }

private:
  static constexpr std::size_t bytes = sizeof(Slot) << local_table_bits;
  HugePages memory_{bytes};
};

}  // namespace outflank::tuned
