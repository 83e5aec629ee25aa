#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "outflank/board/sides.hpp"
#include "outflank/records/game.hpp"

namespace outflank {

/// Hashes by which a game can be known again, without being kept. Any thread may make them.
struct Fingerprint {
  /// 128 bits of hash: two different games among a billion share one with odds of 1 in 10^20.
  using Hash = std::array<std::uint64_t, 2>;

  explicit Fingerprint(const Record& record);

  /// Of the start and the moves, the same for all mirror images. None if there is nothing to
  /// compare.
  std::optional<Hash> play;
  std::uint32_t players = 0;  ///< Of both; 0 if neither is named. Checkpoints have it too.
  BySide<std::uint16_t> each_player = {};  ///< 0 for one who is not named.
  BySide<std::optional<Hash>> seats;       ///< Of each player in this round, if both are known.
  BySide<std::string> name_keys;

  /// Fewer moves may well be the same in two games of the same players.
  static constexpr std::size_t opening_moves = 20;
  /// Of the players and those first moves. None if the game is shorter.
  std::optional<std::uint64_t> opening;
  std::string sequel;  ///< A byte for each move after them.
};

}  // namespace outflank
