#include "outflank/search/midgame/midgame_table.hpp"

#include <algorithm>
#include <cstring>

namespace outflank::tuned {

MidgameTable::MidgameTable(std::size_t max_bytes)
    : bucket_count_(std::bit_floor(std::max<std::size_t>(max_bytes / sizeof(Bucket), 1))),
      memory_(bucket_count_ * sizeof(Bucket)) {}

void MidgameTable::new_generation() {
  if (++age_ != 0) return;
  std::memset(memory_.data(), 0, bucket_count_ * sizeof(Bucket));
  age_ = oldest_valid_ = 1;
}

void MidgameTable::clear() {
  new_generation();
  oldest_valid_ = age_;
}

}  // namespace outflank::tuned
