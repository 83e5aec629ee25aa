#include "outflank/records/replay.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace outflank {
namespace {

std::string cause(const Position& position, Move move) {
  const std::string_view side = name(position.side());
  if (move.is_pass()) return fmt::format("{} passes, but has a move", side);
  const Rules& rules = position.rules();
  const std::string played = fmt::format("{}'s {}", side, move.name());
  if (!rules.squares().contains(move.square())) {
    return fmt::format("{0} is off the {1}x{1} board", played, rules.size);
  }
  if (!position.empties().contains(move.square())) return played + " is on an occupied square";
  return played + (position.is_placing() ? " is outside the centre" : " flips no disc");
}

}  // namespace

std::string IllegalMove::describe() const {
  if (position.is_over()) return fmt::format("{} comes after the end of the game", move.name());
  return fmt::format("{} (legal: {})", cause(position, move), names(position.legal_moves()));
}

std::optional<Position> Replay::at_empties(int empties) const {
  const int number = std::max(0, positions.front().empty_count() - empties);
  return number <= length() ? std::optional(positions[number]) : std::nullopt;
}

Replay replay(const Position& start, const Line& moves) {
  Replay played;
  played.positions.reserve(moves.size() + 1);
  played.moves.reserve(moves.size());
  // A legal move proves that no pass was due, so the legal moves are sought only when one fails.
  Position position = start;
  for (const Move move : moves) {
    if (move.is_pass() && position.legal_moves().empty()) {
      position = position.after_forced_pass();
      continue;
    }
    std::optional<Position> next;
    if (!move.is_pass()) {
      next = position.try_move(move.square());
      if (!next && position.must_pass()) {
        position = position.after(Move::pass());
        next = position.try_move(move.square());
      }
    }
    if (!next) {
      played.illegal = {played.length() + 1, move, position};
      break;
    }
    played.positions.push_back(position);
    played.moves.push_back(move.square());
    position = *next;
  }
  played.positions.push_back(position.after_forced_pass());
  return played;
}

std::string transcript(const Line& moves) {
  std::string text;
  for (const Move move : moves) {
    if (!move.is_pass()) text += move.name();
  }
  return text;
}

}  // namespace outflank
