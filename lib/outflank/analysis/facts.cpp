#include "outflank/analysis/facts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/analysis/concepts/edges.hpp"
#include "outflank/analysis/concepts/mobility.hpp"
#include "outflank/analysis/concepts/regions.hpp"
#include "outflank/analysis/phrases.hpp"

namespace outflank::facts {
namespace {

using namespace phrases;

constexpr int notable_mobility_gap = 3;

Fact beside(std::optional<Square> corner, std::string_view kind) {
  if (!corner) return std::nullopt;
  return fmt::format("{} beside the empty corner {}", kind, corner->name());
}

bool is_odd(SquareSet region) {
  return region.size() % 2 != 0;
}

}  // namespace

Fact x_square(const ExpectedLine& line) {
  if (line.before().is_placing()) return std::nullopt;
  return beside(concepts::x_square(line.before(), line.move()), "X-square");
}

Fact c_square(const ExpectedLine& line) {
  return beside(concepts::c_square(line.before(), line.move()), "C-square");
}

Fact takes_corner(const ExpectedLine& line) {
  if (!line.before().rules().corners().contains(line.move())) return std::nullopt;
  return "takes the corner " + line.move().name();
}

Fact leaves_corner(const ExpectedLine& line) {
  const SquareSet on_offer = concepts::corner_moves(line.before());
  if (on_offer.empty() || on_offer.contains(line.move())) return std::nullopt;
  return fmt::format("leaves {} untaken", the_corners(on_offer));
}

Fact gives_corner(const ExpectedLine& line) {
  const SquareSet opened = concepts::opened_corners(line.before(), line.move());
  if (opened.empty()) return std::nullopt;
  std::string text = fmt::format("opens {} to {}", the_corners(opened), name(line.opponent()));
  if (const auto square = concepts::flipped_x_square(line.before(), line.move(), opened.front()))
    text += " by flipping the X-square " + square->name();
  return text;
}

Fact squeezes(const ExpectedLine& line) {
  if (!concepts::is_roomy(line.before())) return std::nullopt;
  const SquareSet replies = line.before().after(line.move()).legal_moves();
  if (replies.empty() || replies.size() > 2) return std::nullopt;
  return fmt::format("leaves {} only {}", name(line.opponent()), listed(replies));
}

Fact frees_opponent(const ExpectedLine& line) {
  const auto replies_to = [&](Square move) {
    return line.before().after(move).legal_moves().size();
  };
  const int replies = replies_to(line.move());
  std::pair tightest = {replies, line.move()};
  for (const Square other : line.before().legal_moves())
    tightest = std::min(tightest, {replies_to(other), other});
  if (replies - tightest.first < notable_mobility_gap) return std::nullopt;
  return fmt::format("leaves {} {} moves, where {} leaves {}", name(line.opponent()), replies,
                     tightest.second.name(), tightest.first);
}

Fact is_quiet(const ExpectedLine& line) {
  if (!concepts::is_roomy(line.before()) || !concepts::is_quiet(line.before(), line.move()))
    return std::nullopt;
  return "is quiet: no flipped disc touches an empty square";
}

Fact builds_wall(const ExpectedLine& line) {
  const SquareSet wall = concepts::built_wall(line.before(), line.move());
  if (wall.empty() || !concepts::is_roomy(line.before())) return std::nullopt;
  return fmt::format("flips {} discs and builds a wall ({})",
                     line.before().flips(line.move()).size(), names(wall));
}

Fact makes_five(const ExpectedLine& line) {
  const auto five = concepts::made_five(line.before(), line.move());
  if (!five) return std::nullopt;
  return fmt::format("leaves the {} edge unbalanced", five->edge.name);
}

Fact attacks_five(const ExpectedLine& line) {
  const auto five = concepts::attacked_five(line.before(), line.move());
  if (!five) return std::nullopt;
  return fmt::format("attacks {}'s unbalanced {} edge", name(line.opponent()), five->edge.name);
}

Fact leaves_gap(const ExpectedLine& line) {
  const SquareSet gap = concepts::odd_gap(line.before(), line.move());
  if (gap.empty()) return std::nullopt;
  return fmt::format("leaves an odd gap ({}) between two {} discs", names(gap), name(line.mover()));
}

Fact wedges(const ExpectedLine& line) {
  const auto edge = concepts::wedge(line.before(), line.move());
  if (!edge) return std::nullopt;
  return fmt::format("wedges between {}'s discs on the {} edge", name(line.opponent()), edge->name);
}

Fact enters_odd_region(const ExpectedLine& line) {
  const SquareSet region = concepts::region_of(line.before(), line.move());
  if (!is_odd(region)) return std::nullopt;
  if (region.size() == 1) return "takes the last square of its region";
  return fmt::format("plays into an odd region of {} squares", region.size());
}

Fact opens_even_region(const ExpectedLine& line) {
  SquareSet own;
  SquareSet odd_moves;
  for (const SquareSet region : concepts::regions(line.before())) {
    if (region.contains(line.move())) own = region;
    if (is_odd(region)) odd_moves |= region & line.before().legal_moves();
  }
  if (own.empty() || is_odd(own) || odd_moves.empty()) return std::nullopt;
  return fmt::format("plays into an even region of {} squares, with an odd one open", own.size());
}

Fact forces_pass(const ExpectedLine& line) {
  if (line.side(1) != line.mover()) return std::nullopt;
  return fmt::format("{} has to pass", name(line.opponent()));
}

Fact swindles(const ExpectedLine& line) {
  const auto second = concepts::swindle(line);
  if (!second) return std::nullopt;
  return fmt::format("a swindle: {} cannot answer at {}, so {} gets both squares",
                     name(line.opponent()), second->name(), name(line.mover()));
}

}  // namespace outflank::facts
