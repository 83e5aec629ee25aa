#include "outflank/analysis/concepts.hpp"

#include <fmt/core.h>

namespace outflank::concepts {
namespace {

/// With fewer empties than this, everyone is short of moves.
constexpr int roomy_from = 12;
constexpr int notable_mobility_gap = 3;

Fact beside_empty_corner(const Position& before, std::optional<Square> corner,
                         std::string_view kind) {
  if (!corner || !before.empties().contains(*corner)) return std::nullopt;
  return fmt::format("{} beside the empty corner {}", kind, corner->name());
}

SquareSet corner_moves(const Position& position) {
  return position.legal_moves() & position.rules().corners();
}

/// As "a1", "a1 and h1" or "a1, h1 and a8".
std::string listed(SquareSet squares) {
  std::string text;
  for (const Square square : squares) {
    if (!text.empty()) text += square == squares.back() ? " and " : ", ";
    text += square.name();
  }
  return text;
}

std::string the_corners(SquareSet corners) {
  return fmt::format("the {} {}", corners.size() == 1 ? "corner" : "corners", listed(corners));
}

std::string_view opponent_name(const Position& before) {
  return name(opposite(before.side()));
}

}  // namespace

Fact x_square(const Position& before, Square move) {
  return beside_empty_corner(before, before.rules().corner_of_x_square(move), "X-square");
}

Fact c_square(const Position& before, Square move) {
  return beside_empty_corner(before, before.rules().corner_of_c_square(move), "C-square");
}

Fact takes_corner(const Position& before, Square move) {
  if (!before.rules().corners().contains(move)) return std::nullopt;
  return "takes the corner " + move.name();
}

Fact leaves_corner(const Position& before, Square move) {
  const SquareSet on_offer = corner_moves(before);
  if (on_offer.empty() || on_offer.contains(move)) return std::nullopt;
  return fmt::format("leaves {} untaken", the_corners(on_offer));
}

Fact gives_corner(const Position& before, Square move) {
  const SquareSet opened =
      corner_moves(before.after(move)) - corner_moves(before.after(Move::pass()));
  if (opened.empty()) return std::nullopt;
  return fmt::format("opens {} to {}", the_corners(opened), opponent_name(before));
}

Fact squeezes(const Position& before, Square move) {
  const SquareSet replies = before.after(move).legal_moves();
  if (before.empty_count() < roomy_from || before.is_placing() || replies.empty() ||
      replies.size() > 2)
    return std::nullopt;
  return fmt::format("leaves {} only {}", opponent_name(before), listed(replies));
}

Fact frees_opponent(const Position& before, Square move) {
  const auto replies_to = [&](Square square) { return before.after(square).legal_moves().size(); };
  Square tightest = move;
  for (const Square other : before.legal_moves()) {
    if (replies_to(other) < replies_to(tightest)) tightest = other;
  }
  if (replies_to(move) - replies_to(tightest) < notable_mobility_gap) return std::nullopt;
  return fmt::format("leaves {} {} moves, where {} leaves {}", opponent_name(before),
                     replies_to(move), tightest.name(), replies_to(tightest));
}

Fact forces_pass(const Position& before, Square move) {
  if (!before.after(move).must_pass()) return std::nullopt;
  return fmt::format("{} has to pass", opponent_name(before));
}

}  // namespace outflank::concepts
