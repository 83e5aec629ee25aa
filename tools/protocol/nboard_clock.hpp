#pragma once

#include <optional>
#include <string_view>

#include "outflank/board/sides.hpp"
#include "outflank/search/opponent.hpp"

namespace outflank::cli {

/// The two players' clocks, as a game in GGF and the moves after it imply them.
class NBoardClocks {
public:
  NBoardClocks() = default;
  /// Reads the clocks that `game` began with, and charges the times of its moves.
  explicit NBoardClocks(std::string_view game);

  /// `move` may end with the time that it took, as "F5/0.5/12.3" does. If not, that was `seconds`.
  void charge(Side side, std::string_view move, double seconds = 0);
  /// None in a game without a limit.
  const std::optional<Clock>& of(Side side) const { return clocks_[side]; }

private:
  BySide<std::optional<Clock>> clocks_;
};

}  // namespace outflank::cli
