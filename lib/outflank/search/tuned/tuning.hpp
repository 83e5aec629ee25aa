#pragma once
#include <array>
#include <cstdlib>
#include "outflank/search/tuned/board.hpp"
namespace outflank::tuned {
inline int knob(const char* n, int d) {
  const char* v = std::getenv(n);
  return v ? std::atoi(v) : d;
}
#define KNOB(n, d) inline const int n = knob(#n, d)
#ifndef LISTED
#define LISTED 6
#endif
inline constexpr int listed_from = LISTED;
KNOB(local_from, 7);
KNOB(local_bits, 13);
KNOB(patterns_from, 9);
KNOB(deep_from, 13);
KNOB(selective_from, 11);
KNOB(etc_from, 14);
KNOB(split_from, 14);
KNOB(look_from, 17);
KNOB(look_step, 2);
KNOB(look_gain, 16);
KNOB(look_below, 12);
KNOB(stab0, 0);
KNOB(stab1, 2);
KNOB(pass1_from, 17);
KNOB(pass2_from, 22);
KNOB(pass3_from, 26);
KNOB(margin1, 32);
KNOB(margin2, 64);
KNOB(margin3, 96);
KNOB(probe_from, 14);
KNOB(probe_step, 6);
KNOB(guess_off, 12);
KNOB(mpc_t, 20);
KNOB(hopeless, 99);
}  // namespace outflank::tuned
