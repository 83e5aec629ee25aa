#include "outflank/analysis/causes/merits.hpp"

#include <fmt/core.h>

#include <array>

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/analysis/concepts/edges.hpp"
#include "outflank/analysis/concepts/mobility.hpp"
#include "outflank/analysis/concepts/regions.hpp"
#include "outflank/analysis/phrases.hpp"

namespace outflank::causes {
namespace {

using namespace phrases;
using Found = std::optional<Merit>;

/// One move of a line, seen from the side that makes it.
struct Turn {
  const ExpectedLine* line;
  int ply;
  const ExpectedLine* rival = nullptr;
  Position before = line->position(ply);
  Square move = line->square(ply);
  Position after = before.after(move);
  std::string_view other = name(after.side());
};

Found takes_corner(const Turn& turn) {
  if (!turn.before.rules().corners().contains(turn.move)) return std::nullopt;
  return Merit{Concept::corner, "takes the corner"};
}

Found forces_pass(const Turn& turn) {
  if (!turn.after.must_pass()) return std::nullopt;
  return Merit{Concept::forced_pass, fmt::format("makes {} pass", turn.other)};
}

Found wedges(const Turn& turn) {
  const auto edge = concepts::wedge(turn.before, turn.move);
  if (!edge) return std::nullopt;
  return Merit{Concept::wedge, fmt::format("wedges into the {} edge", edge->name)};
}

Found attacks_five(const Turn& turn) {
  const auto five = concepts::attacked_five(turn.before, turn.move);
  if (!five || !concepts::is_roomy(turn.before)) return std::nullopt;
  return Merit{Concept::unbalanced_edge,
               fmt::format("attacks the unbalanced {} edge", five->edge.name)};
}

Found wins_corner(const Turn& turn) {
  const SquareSet threatened =
      concepts::corner_moves(turn.after.after(Move::pass())) - concepts::corner_moves(turn.before);
  for (const Square corner : threatened) {
    if (turn.rival != nullptr && turn.rival->gains(turn.before.side(), corner)) return std::nullopt;
    if (turn.line->gains(turn.before.side(), corner))
      return Merit{Concept::corner, "wins the corner " + corner.name()};
  }
  if (threatened.empty()) return std::nullopt;
  return Merit{Concept::corner, "threatens " + the_corners(threatened)};
}

Found rules_diagonal(const Turn& turn) {
  const auto diagonal = concepts::seized_diagonal(turn.before, turn.move);
  if (!diagonal) return std::nullopt;
  return Merit{Concept::diagonal, "takes control of " + diagonal->name};
}

Found squeezes(const Turn& turn) {
  if (turn.after.legal_moves().empty() || !concepts::is_roomy(turn.before)) return std::nullopt;
  const SquareSet left = concepts::safe_moves(turn.after);
  if (!concepts::is_short_of_moves(turn.after)) return std::nullopt;
  return Merit{Concept::mobility, fmt::format("leaves {} {}", turn.other, few_safe_moves(left))};
}

Found ends_region(const Turn& turn) {
  const SquareSet region = concepts::region_of(turn.before, turn.move);
  const Side side = turn.before.side();
  if (region.size() % 2 == 0 || region.size() > most_listed || turn.line->last_in(region) != side ||
      (turn.rival != nullptr && turn.rival->last_in(region) == side))
    return std::nullopt;
  return Merit{Concept::parity, region.size() == 1
                                    ? "fills the last square of its region"
                                    : "secures the last move in the odd region " + names(region)};
}

Found is_quiet(const Turn& turn) {
  if (!concepts::is_roomy(turn.before) || !concepts::is_quiet(turn.before, turn.move))
    return std::nullopt;
  const SquareSet flipped = turn.before.flips(turn.move);
  return Merit{Concept::quiet, flipped.size() == 1
                                   ? "flips only the interior disc " + listed(flipped)
                                   : "flips only interior discs"};
}

Found takes_edge(const Turn& turn) {
  for (const concepts::Edge& edge : concepts::edges_of(turn.before.rules())) {
    if ((turn.before.flips(turn.move) & edge.squares()).size() > 1)
      return Merit{Concept::edge, fmt::format("captures the {} edge", edge.name)};
  }
  return std::nullopt;
}

Found takes_away_move(const Turn& turn) {
  if (!concepts::is_roomy(turn.before)) return std::nullopt;
  const Position unmoved = turn.before.after(Move::pass());
  SquareSet lost;
  for (const Square move : concepts::safe_moves(unmoved) - turn.after.legal_moves()) {
    if (move != turn.move && concepts::frontier_flips(unmoved, move).size() <= 1) lost.insert(move);
  }
  if (lost.empty() || lost.size() > 2) return std::nullopt;
  return Merit{Concept::access, fmt::format("takes away {}'s {}", turn.other, moves_to(lost)),
               false};
}

Found keeps_closed(const Turn& turn) {
  if (!concepts::is_roomy(turn.before) || squeezes(turn) ||
      !concepts::opened_moves(turn.before, turn.move).empty())
    return std::nullopt;
  return Merit{Concept::tempo, fmt::format("gives {} no new safe move", turn.other), false};
}

Found gains_stable_discs(const Turn& turn) {
  const int gain = concepts::made_stable(turn.before, turn.move).size();
  if (gain < 4) return std::nullopt;
  return Merit{Concept::stable_discs, fmt::format("gains {} stable discs", gain)};
}

Found flips_little(const Turn& turn) {
  const SquareSet flipped = turn.before.flips(turn.move);
  if (flipped.size() != 1 || !concepts::is_roomy(turn.before) || is_quiet(turn))
    return std::nullopt;
  return Merit{Concept::frontier, "flips only " + listed(flipped), false};
}

constexpr std::array by_weight = {
    takes_corner,       forces_pass,  wedges,       attacks_five,   wins_corner,
    rules_diagonal,     is_quiet,     squeezes,     ends_region,    takes_edge,
    gains_stable_discs, flips_little, keeps_closed, takes_away_move};

}  // namespace

std::optional<Merit> merits_of(const ExpectedLine& line, int ply, const ExpectedLine* rival) {
  if (line.before().rules().goal != Goal::most_discs) return std::nullopt;
  const Turn turn = {&line, ply, rival};
  Found first;
  for (const auto find : by_weight) {
    const Found merit = find(turn);
    if (!merit || (ply == 0 && rival != nullptr && find({rival, 0}))) continue;
    if (first)
      return Merit{first->kind, first->text + " and " + merit->text, first->is_weighty,
                   first->text};
    first = merit;
    // That one ends in a list, after which another "and" would not be understood.
    if (find == squeezes) break;
  }
  return first;
}

std::optional<Merit> merits_of_better(const Contrast& lines) {
  return merits_of(lines.best, 0, &lines.played);
}

std::string besides(const Contrast& lines) {
  const auto merit = merits_of_better(lines);
  return merit ? ", and " + merit->brief : "";
}

std::string keeps_out(const Contrast& lines, Square square) {
  const bool is_corner = lines.before().rules().corners().contains(square);
  const auto ply = lines.best.gains(lines.best.opponent(), square);
  return fmt::format("keeps {} out of {}{}", lines.opponent, square.name(),
                     ply && (is_corner || ply <= 5) ? " for now" : "");
}

std::string which(const std::optional<Merit>& merit) {
  return merit ? ", which " + merit->text : "";
}

}  // namespace outflank::causes
