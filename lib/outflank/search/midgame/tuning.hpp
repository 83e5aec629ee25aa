#pragma once

// The thresholds of the midgame search.

#include "outflank/search/evaluation/value.hpp"

namespace outflank::tuned::midgame {

inline constexpr int solved_past_depth = 6;
inline constexpr int most_solved_empties = 11;
inline constexpr int cache_bits = 15;
inline constexpr int table_from = 2;
inline constexpr int watched_from = 6;
inline constexpr int probe_from = 4;
inline constexpr int evaluation_tenths = 16;
inline constexpr int probe_tenths = 13;
inline constexpr int gate_tenths = 0;
inline constexpr int values_from = 3;
inline constexpr int look_from = 10;
inline constexpr int reply_weight = 16;
inline constexpr int gain_memory = 2;
inline constexpr int reduce_from = 4;
inline constexpr int reduce_after = 2;
inline constexpr int reduce_tenths = 5;
inline constexpr int reduce_more_tenths = 99;
inline constexpr int futile_tenths = 99;
inline constexpr int futile_after = 3;
inline constexpr int aspiration = 48;
inline constexpr int shared_from = 6;

}  // namespace outflank::tuned::midgame
