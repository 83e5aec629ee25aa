#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>

#include "outflank/search/kernels/board.hpp"
#include "outflank/system/huge_pages.hpp"

namespace outflank::tuned {

/// What searches have found out about a board.
struct TableEntry {
  /// Proved. These never expire, so the table is never cleared.
  std::int8_t lower = -max_score;
  std::int8_t upper = max_score;
  /// From a selective search with this `confidence`; of use only to one that is no more cautious.
  std::int8_t likely_lower = -max_score;
  std::int8_t likely_upper = max_score;
  std::uint8_t confidence = 0;

  std::uint8_t move = no_square;
  std::uint8_t empties = 0;
  std::uint8_t age = 0;
};

/// What stands for `board` in the table. Under anti that is the complement of each side's discs.
/// Both complements hold the empty squares, so this is no board, and the goals can share a table.
constexpr Board table_key(Goal goal, Board board) {
  const Bits inverted = goal == Goal::most_discs ? 0 : ~Bits{0};
  return {board.player ^ inverted, board.opponent ^ inverted};
}

/// The transposition table that all threads share. It holds whole boards, so a hit is never false.
class SharedTable {
public:
  explicit SharedTable(std::size_t max_bytes);

  /// Announces a search from `empties`. The table grows to suit the largest search yet, so that
  /// small ones stay in the processor's cache and never touch the rest of its memory.
  void prepare(int empties);

  [[gnu::always_inline]] void prefetch(Board board) const { __builtin_prefetch(&bucket_of(board)); }

  TableEntry find(Board board) const {
    for (Slot& slot : bucket_of(board)) {
      if (const auto known = slot.read(board)) return *known;
    }
    return {};
  }

  /// Replaces what is known of `board`. If another thread is writing there, this is dropped.
  void store(Board board, TableEntry known) {
    known.age = age_.load(std::memory_order_relaxed);
    slot_for(board).write(board, known);
  }

private:
  /// Guarded by a sequence counter, which is odd during a write.
  class Slot {
  public:
    /// During a write this may be a mixture of two boards, which `read` does not accept.
    Board board() { return {load(player_), load(opponent_)}; }
    bool holds(Board board) { return this->board() == board; }

    std::optional<TableEntry> read(Board board) {
      const std::uint64_t before = load(sequence_);
      if (!holds(board)) return std::nullopt;
      const std::uint64_t entry = load(entry_);
      if (before % 2 != 0 || load(sequence_) != before) return std::nullopt;
      return std::bit_cast<TableEntry>(entry);
    }

    void write(Board board, TableEntry known) {
      std::uint64_t before = load(sequence_) & ~std::uint64_t{1};
      if (!std::atomic_ref(sequence_).compare_exchange_strong(before, before + 1)) return;
      save(player_, board.player);
      save(opponent_, board.opponent);
      save(entry_, std::bit_cast<std::uint64_t>(known));
      save(sequence_, before + 2);
    }

    /// Deep results are dear, but count for less as newer searches begin.
    int worth(std::uint8_t now) {
      const auto known = std::bit_cast<TableEntry>(load(entry_));
      return known.empties == 0 ? -256 : known.empties - static_cast<std::uint8_t>(now - known.age);
    }

  private:
    static std::uint64_t load(std::uint64_t& word) {
      return std::atomic_ref(word).load(std::memory_order_acquire);
    }
    static void save(std::uint64_t& word, std::uint64_t value) {
      std::atomic_ref(word).store(value, std::memory_order_release);
    }

    std::uint64_t sequence_;
    std::uint64_t player_;
    std::uint64_t opponent_;
    std::uint64_t entry_;
  };
  using Bucket = std::array<Slot, 2>;

  Bucket& bucket_of(Board board) const {
    return static_cast<Bucket*>(
        memory_.data())[board.hash() >> (64 - index_bits_.load(std::memory_order_relaxed))];
  }

  /// The slot that holds `board`, or else the one in its bucket that is worth less.
  Slot& slot_for(Board board) const {
    const std::uint8_t now = age_.load(std::memory_order_relaxed);
    auto& [first, second] = bucket_of(board);
    const bool use_first =
        first.holds(board) || (!second.holds(board) && first.worth(now) <= second.worth(now));
    return use_first ? first : second;
  }

  /// Keeps the entries, since another thread may be deep in a search. That thread need not wait.
  void grow_to(int index_bits);

  int max_index_bits_;
  HugePages memory_;
  std::atomic<int> index_bits_;
  std::atomic<std::uint8_t> age_ = 0;
  std::mutex growth_;
};

}  // namespace outflank::tuned
