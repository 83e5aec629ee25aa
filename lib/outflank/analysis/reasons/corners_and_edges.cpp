#include <fmt/core.h>

#include <algorithm>

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/analysis/concepts/edges.hpp"
#include "outflank/analysis/phrases.hpp"
#include "outflank/analysis/reasons/reason.hpp"

namespace outflank::reasons {
namespace {

/// A corner is blamed on a move if it falls by this ply, or by the later one if the move bears on
/// it.
constexpr int soon = 5;
constexpr int foreseeable = 7;
/// An edge explains a loss if it changes hands by this many discs, and they are half of the loss.
constexpr int notable_edge_swing = 4;

/// The corners that the mover gains in `line`, less those that the opponent does.
int corner_balance(const ExpectedLine& line) {
  int balance = 0;
  for (const Square corner : concepts::empty_corners(line.before()))
    balance +=
        (line.gains(line.mover(), corner) ? 1 : 0) - (line.gains(line.opponent(), corner) ? 1 : 0);
  return balance;
}

bool costs_corners(const Contrast& lines) {
  return corner_balance(lines.played) < corner_balance(lines.best);
}

/// The corner that `side` gains first in `line` and not at all in `other`, among those wanted.
template <typename Wanted>
std::optional<std::pair<int, Square>> first_corner(Side side, const ExpectedLine& line,
                                                   const ExpectedLine& other, Wanted is_wanted) {
  std::optional<std::pair<int, Square>> first;
  for (const Square corner : concepts::empty_corners(line.before())) {
    const auto ply = line.gains(side, corner);
    if (ply && !other.gains(side, corner) && is_wanted(*ply, corner) &&
        (!first || *ply < first->first))
      first = {*ply, corner};
  }
  return first;
}

/// As "White takes h1 at once" or "after b6 c7 White can take a8".
std::string how_gained(const ExpectedLine& line, int ply, Square corner) {
  const std::string gain = fmt::format("{} {} {}", name(line.side(ply)),
                                       line.ply_of(corner) ? "takes" : "can take", corner.name());
  return ply == 1 ? gain + " at once" : fmt::format("after {} {}", line.text(1, ply), gain);
}

/// How the played move bears on `corner`, as the start of a sentence.
std::optional<std::pair<Concept, std::string>> bearing(const Contrast& lines, Square corner) {
  const Position& before = lines.before();
  const Square move = lines.played.move();
  if (concepts::x_square(before, move) == corner)
    return {{Concept::x_square, "it is an X-square, and "}};
  if (concepts::c_square(before, move) == corner)
    return {{Concept::c_square, "it is a C-square, and "}};
  if (const auto square = concepts::flipped_x_square(before, move, corner))
    return {{Concept::gives_corner, fmt::format("it flips the X-square {}, and ", square->name())}};
  if (concepts::opened_corners(before, move).contains(corner))
    return {{Concept::gives_corner, "it opens a corner, and "}};
  return std::nullopt;
}

Found allows_wedge(const Contrast& lines) {
  const ExpectedLine& played = lines.played;
  if (played.length() < 2 || played.side(1) != played.opponent()) return std::nullopt;
  const Square square = played.square(1);
  const auto edge = concepts::wedge(played.position(1), square);
  if (!edge || !edge->squares().contains(played.move())) return std::nullopt;
  const auto won = first_corner(played.opponent(), played, lines.best, [&](int, Square corner) {
    return edge->squares().contains(corner);
  });
  if (!won || !costs_corners(lines)) return std::nullopt;
  return Reason{Concept::wedge,
                fmt::format("{} wedges in at {}, and then gets the corner {}", lines.opponent(),
                            square.name(), won->second.name()),
                fmt::format("keeps {} out of {}", lines.opponent(), won->second.name())};
}

Found loses_corner(const Contrast& lines) {
  const auto lost = first_corner(
      lines.played.opponent(), lines.played, lines.best,
      [&](int ply, Square corner) { return ply <= (bearing(lines, corner) ? foreseeable : soon); });
  if (!lost || !costs_corners(lines) || lost->second == lines.best.move()) return std::nullopt;
  const auto [ply, corner] = *lost;
  const auto [kind, lead_in] =
      bearing(lines, corner).value_or(std::pair(Concept::gives_corner, ""));
  return Reason{kind, lead_in + how_gained(lines.played, ply, corner),
                lines.best.gains(lines.best.mover(), corner)
                    ? fmt::format("gets {} for {} instead", corner.name(), lines.mover())
                    : fmt::format("keeps {} out of that corner", lines.opponent())};
}

Found misses_corner(const Contrast& lines) {
  const auto missed = first_corner(lines.best.mover(), lines.best, lines.played,
                                   [](int ply, Square) { return ply <= soon; });
  if (!missed || !costs_corners(lines)) return std::nullopt;
  const auto [ply, corner] = *missed;
  const std::string fate = lines.played.gains(lines.played.opponent(), corner)
                               ? fmt::format(", which goes to {}", lines.opponent())
                               : "";
  if (ply == 0)
    return Reason{Concept::corner, fmt::format("it passes up the corner {}{}", corner.name(), fate),
                  "takes it"};
  const bool is_wedge = concepts::wedge(lines.before(), lines.best.move()).has_value();
  return Reason{is_wedge ? Concept::wedge : Concept::corner,
                fmt::format("it misses a way to the corner {}{}", corner.name(), fate),
                fmt::format("{}gets it after {}", is_wedge ? "wedges in and " : "",
                            lines.best.text(1, std::max(ply, 2)))};
}

Found exposes_five(const Contrast& lines) {
  const auto five = concepts::made_five(lines.before(), lines.played.move());
  if (!five) return std::nullopt;
  const auto ply = lines.played.ply_of(five->weak_spot);
  const auto attacks = [&](const ExpectedLine& line) {
    const auto at = line.ply_of(five->weak_spot);
    return at && line.side(*at) == line.opponent() &&
           concepts::attacked_five(line.position(*at), five->weak_spot);
  };
  if (ply > soon || !attacks(lines.played) || attacks(lines.best)) return std::nullopt;
  return Reason{Concept::unbalanced_edge,
                fmt::format("it leaves the {} edge unbalanced, and {} attacks it from {}",
                            five->edge.name, lines.opponent(), five->weak_spot.name()),
                "avoids that attack"};
}

/// Under anti, where a corner is a burden.
Found takes_on_corner(const Contrast& lines) {
  for (const Square corner : concepts::empty_corners(lines.before())) {
    const Side mover = lines.played.mover();
    const auto ply = lines.played.ply_of(corner);
    if (lines.played.taker(corner) != mover || lines.best.taker(corner) == mover || ply > soon ||
        corner_balance(lines.played) <= corner_balance(lines.best))
      continue;
    return Reason{Concept::corner,
                  ply == 0 ? "it takes a corner, which can never be given back"
                           : fmt::format("after {} {} has nothing better than the corner {}",
                                         lines.played.text(1, *ply), lines.mover(), corner.name()),
                  fmt::format("keeps {} out of {}", lines.mover(), corner.name())};
  }
  return std::nullopt;
}

Found loses_edge(const Contrast& lines) {
  if (!lines.is_complete()) return std::nullopt;
  const Rules& rules = lines.before().rules();
  // The side whose discs count against the mover.
  const Side side = rules.goal == Goal::most_discs ? lines.played.opponent() : lines.played.mover();
  const auto held = [&](const ExpectedLine& line, const concepts::Edge& edge) {
    return (line.end().discs(side) & edge.squares()).size();
  };
  const auto swing = [&](const concepts::Edge& edge) {
    return held(lines.played, edge) - held(lines.best, edge);
  };
  int total = 0;
  for (const concepts::Edge& edge : concepts::edges_of(rules)) total += swing(edge);
  const concepts::Edge edge = std::ranges::max(concepts::edges_of(rules), {}, swing);
  // A disc that changes hands moves the margin by two.
  if (std::min(swing(edge), total) < notable_edge_swing || 4 * swing(edge) < lines.loss)
    return std::nullopt;
  return Reason{
      Concept::edge,
      fmt::format("after {} and best play {} ends with {} discs on the {} edge",
                  lines.played.text(1, 2), name(side), held(lines.played, edge), edge.name),
      fmt::format("leaves {} {} there", name(side), phrases::some(held(lines.best, edge), "disc"))};
}

}  // namespace

std::vector<Finder> corner_and_edge_finders() {
  return {{10, allows_wedge}, {10, takes_on_corner, Goal::fewest_discs},
          {20, loses_corner}, {30, misses_corner},
          {60, exposes_five}, {130, loses_edge, std::nullopt}};
}

}  // namespace outflank::reasons
