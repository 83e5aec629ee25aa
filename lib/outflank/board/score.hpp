#pragma once

#include <cstdint>
#include <string_view>

namespace outflank {

/// A final margin in discs, positive when the side to move wins. The empty squares count for the
/// winner, so it is always even.
using Score = int;

enum class Outcome : std::int8_t { loss = -1, draw = 0, win = 1 };

constexpr Outcome outcome_of(Score score) {
  if (score == 0) return Outcome::draw;
  return score > 0 ? Outcome::win : Outcome::loss;
}

constexpr std::string_view name(Outcome outcome) {
  if (outcome == Outcome::draw) return "draw";
  return outcome == Outcome::win ? "win" : "loss";
}

}  // namespace outflank
