#include "outflank/search/exact/shared_table.hpp"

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
  // Growing loses entries, by moving their buckets, but can never yield a wrong one.
  const int wanted = std::min(empties - empties_per_table, max_index_bits_);
  int bits = index_bits_.load();
  while (bits < wanted && !index_bits_.compare_exchange_weak(bits, wanted)) {
  }
  // Only a search large enough to crowd the table makes the earlier ones old.
  if (empties - empties_per_table >= index_bits_.load() - 4) ++age_;
}

}  // namespace outflank::tuned
