#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "outflank/search/evaluation/value.hpp"
#include "outflank/system/huge_pages.hpp"

namespace outflank::tuned {

/// A well-mixed hash that stands in for the board. That will do for estimates, but not for proofs.
using Key = std::uint64_t;

inline Key key_of(Board board) {
  const auto mix = [](std::uint64_t word, std::uint64_t factor) {
    const auto product = static_cast<__uint128_t>(word) * factor;
    return static_cast<std::uint64_t>(product ^ product >> 64);
  };
  return mix(mix(board.player, 0x9e3779b97f4a7c15) ^ board.opponent, 0xc2b2ae3d27d4eb4f);
}

/// The transposition table of the midgame search. Threads may share it.
class MidgameTable {
public:
  struct Entry {
    std::int16_t lower = -infinity;
    std::int16_t upper = infinity;
    std::uint8_t depth = 0;
    std::uint8_t move = no_square;
    std::uint16_t age = 0;
  };

  explicit MidgameTable(std::size_t max_bytes);

  /// Begins a search that may use what earlier ones left, but may overwrite any of it.
  void new_generation();
  /// Begins a search that behaves just as with a new table. It takes almost no time.
  void clear();

  [[gnu::always_inline]] void prefetch(Key key) const { __builtin_prefetch(&bucket_of(key)); }

  Entry find(Key key) const {
    for (Slot& slot : bucket_of(key)) {
      if (const auto [owner, entry] = slot.read(); owner == key && entry.age >= oldest_valid_)
        return entry;
    }
    return {};
  }

  /// Replaces the entry of `key`, or else the shallower one in its bucket.
  void store(Key key, Entry entry) {
    const auto worth = [&](Slot& slot) {
      const auto [owner, held] = slot.read();
      if (held.age < oldest_valid_) return -1;
      return owner == key ? -2 : held.age == age_ ? held.depth : 0;
    };
    auto& [first, second] = bucket_of(key);
    entry.age = age_;
    (worth(first) <= worth(second) ? first : second).write(key, entry);
  }

  /// Threads that share a search leave for later the moves that another is searching (ABDADA).
  /// These marks are only advice, so one may overwrite another.
  bool is_busy(Key key) const {
    return busy_[key % busy_.size()].load(std::memory_order_relaxed) == key;
  }
  void set_busy(Key key, bool is_busy) {
    busy_[key % busy_.size()].store(is_busy ? key : 0, std::memory_order_relaxed);
  }

private:
  /// The key is stored mixed with the entry, so a slot torn between two writes matches no key.
  class Slot {
  public:
    std::pair<Key, Entry> read() {
      const std::uint64_t entry = std::atomic_ref(entry_).load(std::memory_order_relaxed);
      return {std::atomic_ref(check_).load(std::memory_order_relaxed) ^ entry,
              std::bit_cast<Entry>(entry)};
    }
    void write(Key key, Entry entry) {
      const auto word = std::bit_cast<std::uint64_t>(entry);
      std::atomic_ref(entry_).store(word, std::memory_order_relaxed);
      std::atomic_ref(check_).store(key ^ word, std::memory_order_relaxed);
    }

  private:
    std::uint64_t check_;
    std::uint64_t entry_;
  };
  using Bucket = std::array<Slot, 2>;

  Bucket& bucket_of(Key key) const {
    return static_cast<Bucket*>(memory_.data())[key & (bucket_count_ - 1)];
  }

  std::size_t bucket_count_;
  HugePages memory_;
  std::array<std::atomic<Key>, 512> busy_{};
  std::uint16_t age_ = 1;
  std::uint16_t oldest_valid_ = 1;
};

}  // namespace outflank::tuned
