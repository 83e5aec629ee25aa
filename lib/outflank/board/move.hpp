#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "outflank/board/square.hpp"

namespace outflank {

/// One turn: a disc placed on a square, or a pass.
class Move {
public:
  constexpr Move(Square square) : square_(square) {}  // NOLINT(*-explicit-*): a square is a move.
  static constexpr Move pass() { return {}; }

  constexpr bool is_pass() const { return !square_; }
  /// The move must not be a pass.
  constexpr Square square() const { return *square_; }
  std::string name() const { return square_ ? square_->name() : "pass"; }

  friend constexpr bool operator==(Move, Move) = default;

private:
  constexpr Move() = default;

  std::optional<Square> square_;
};

/// Consecutive turns.
using Line = std::vector<Move>;

/// The first `plies` turns of `line`, or all if it has fewer.
inline Line first_plies(const Line& line, std::size_t plies) {
  return {line.begin(), line.begin() + static_cast<std::ptrdiff_t>(std::min(plies, line.size()))};
}

inline Line joined(Line first, const Line& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline Line without_passes(Line line) {
  std::erase(line, Move::pass());
  return line;
}

/// The names of the moves, with a space between them.
inline std::string names(const Line& line) {
  std::string text;
  for (const Move move : line) text.append(text.empty() ? "" : " ").append(move.name());
  return text;
}

}  // namespace outflank
