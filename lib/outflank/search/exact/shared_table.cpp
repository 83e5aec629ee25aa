#include "outflank/search/exact/shared_table.hpp"

#include <algorithm>
#include <span>

namespace outflank::tuned {
namespace {

constexpr int min_index_bits = 10;

/// A search from this many empties more than the index has bits about fills the table.
constexpr int empties_per_table = 4;

}  // namespace

SharedTable::SharedTable(std::size_t max_bytes)
    : max_index_bits_(std::max(min_index_bits,
                               static_cast<int>(std::bit_width(max_bytes / sizeof(Bucket))) - 1)),
      memory_(sizeof(Bucket) << max_index_bits_),
      index_bits_(min_index_bits) {}

void SharedTable::prepare(int empties) {
  const int wanted = std::min(empties - empties_per_table, max_index_bits_);
  if (wanted > index_bits_) grow_to(wanted);
  // Only a search large enough to crowd the table makes the earlier ones old.
  if (empties - empties_per_table >= index_bits_.load() - 4) ++age_;
}

void SharedTable::grow_to(int index_bits) {
  const std::lock_guard lock(growth_);
  if (index_bits <= index_bits_) return;  // Another thread has grown it meanwhile.
  const std::span old_buckets(static_cast<Bucket*>(memory_.data()),
                              std::size_t{1} << index_bits_.exchange(index_bits));
  // Entries only move up, so from the top down each finds its new bucket already vacated.
  for (std::size_t i = old_buckets.size(); i-- > 0;) {
    for (Slot& slot : old_buckets[i]) {
      const Board board = slot.board();
      const auto known = slot.read(board);
      if (!known || known->empties == 0) continue;
      slot.write({}, {});
      slot_for(board).write(board, *known);
    }
  }
}

}  // namespace outflank::tuned
