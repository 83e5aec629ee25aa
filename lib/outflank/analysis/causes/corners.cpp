// Causes that are about a corner.

#include "outflank/analysis/concepts/corners.hpp"

#include <fmt/core.h>

#include "outflank/analysis/causes/candidate.hpp"
#include "outflank/analysis/causes/merits.hpp"
#include "outflank/analysis/concepts/access.hpp"
#include "outflank/analysis/concepts/edges.hpp"
#include "outflank/analysis/concepts/mobility.hpp"
#include "outflank/analysis/phrases.hpp"

namespace outflank::causes {
namespace {

/// A corner that is opened later than `soon` is too remote to blame on one move, unless that is its
/// X-square.
constexpr int soon = 3;
constexpr int foreseeable = 9;

/// What is left of the loss if the corner is `side`'s from the start?
WhatIf settled(const Contrast& lines, Square corner, Side side) {
  Change change;
  (side == lines.played.mover() ? change.to_mover : change.to_opponent) = {corner};
  return {change, change};
}

/// The two edges that meet at `corner`; no squares if the lines stop too early to count them.
SquareSet edges_at(const Contrast& lines, Square corner) {
  SquareSet squares;
  for (const concepts::Edge& edge : concepts::edges_of(lines.before().rules())) {
    if (edge.squares().contains(corner) && lines.is_complete()) squares |= edge.squares();
  }
  return squares;
}

/// The ply whose move lets `side` into `corner`: the first, or else the last before its turn at
/// `taken`. None if it could play there all along.
std::optional<int> opening_ply(const ExpectedLine& line, Side side, Square corner, int taken) {
  const auto is_open = [&](int ply) {
    return line.position_for(side, ply).try_move(corner).has_value();
  };
  if (!is_open(0) && is_open(1)) return 0;
  for (int ply = taken - 1; ply >= 0; --ply) {
    if (!is_open(ply)) return ply;
  }
  return std::nullopt;
}

/// The discs that the move at `ply` gets on the diagonal of `corner`, if that is the way into it.
SquareSet diagonal_cut(const ExpectedLine& line, int ply, Square corner) {
  const SquareSet diagonal = concepts::diagonal_from(line.before().rules(), corner).squares;
  const bool is_the_way =
      !(line.position_for(line.side(ply), ply + 1).flips(corner) & diagonal).empty();
  return is_the_way ? line.changed_by(ply) & diagonal : SquareSet();
}

/// As "White can take a8 at once" or "White's c6 threatens a8, and Black cannot stop that".
std::string how_gained(const ExpectedLine& line, Square corner, int opened) {
  const std::string_view side = name(line.opponent());
  if (opened == 0) return fmt::format("{} can take {} at once", side, corner.name());
  const SquareSet cut = diagonal_cut(line, opened, corner);
  if (line.side(opened) != line.opponent()) {
    return fmt::format("{}{} has no safe move, and {} lets {} in", line.lead_in(opened),
                       name(line.mover()), line.square(opened).name(), side);
  }
  return fmt::format("{}{} {}threatens {}, and {} cannot stop that", line.lead_in(opened),
                     line.told(opened, opened + 1),
                     cut.empty() ? "" : "gets a disc onto the diagonal and ", corner.name(),
                     name(line.mover()));
}

void loses_corner(const Contrast& lines, Square corner, Candidates& found) {
  const ExpectedLine& played = lines.played;
  const auto taken = played.gains(played.opponent(), corner);
  if (!taken ||
      lines.best.gains(played.opponent(), corner).value_or(max_squares) <= *taken + foreseeable)
    return;
  const auto opened = opening_ply(played, played.opponent(), corner, *taken);
  if (!opened ||
      opened > (concepts::x_square(lines.before(), played.move()) == corner ? foreseeable : soon))
    return;

  const Position& before = lines.before();
  const auto x_square = concepts::flipped_x_square(before, played.move(), corner);
  Concept kind = Concept::gives_corner;
  std::string idea;
  if (concepts::x_square(before, played.move()) == corner) {
    kind = Concept::x_square;
    idea = "this X-square gives up the corner " + corner.name();
  } else if (concepts::c_square(before, played.move()) == corner) {
    kind = Concept::c_square;
    idea = "this C-square gives up the corner " + corner.name();
  } else if (x_square) {
    idea = fmt::format("it flips the X-square {}, which gives up the corner {}", x_square->name(),
                       corner.name());
  } else if (opened == 0) {
    const SquareSet path = played.changed_by(0) & before.after(played.move()).flips(corner);
    const SquareSet flipped = path - SquareSet{played.move()};
    idea = fmt::format("it opens the corner {} to {}{}", corner.name(), lines.opponent,
                       flipped.empty() ? "" : ", by flipping " + phrases::listed(flipped));
  } else if (opened == 1 && played.side(1) == played.opponent() &&
             !played.position(2).try_move(corner)) {
    idea = fmt::format("it lets {} win the corner {}", lines.opponent, corner.name());
  } else {
    return;  // A later move gives the corner away.
  }
  // Nor is this move to blame for what the mover later chooses freely.
  if (opened > 0 && played.side(*opened) == played.mover() &&
      (kind != Concept::x_square || !concepts::safe_moves(played.position(*opened)).empty()))
    return;

  const bool gets_it =
      lines.best.gains(played.mover(), corner).value_or(max_squares) <= foreseeable;
  const std::string remedy = gets_it
                                 ? fmt::format("lets {} get {} instead", lines.mover, corner.name())
                             : lines.best.position_for(played.opponent(), 1).try_move(corner)
                                 ? fmt::format("offers {} too, but then {} does best to leave it",
                                               corner.name(), lines.opponent)
                                 : keeps_out(lines, corner);
  SquareSet price;
  for (const Square other : concepts::empty_corners(before) - SquareSet{corner}) {
    if (lines.best.gains(played.opponent(), other).value_or(max_squares) <= 1 &&
        !played.position(1).try_move(other))
      price.insert(other);
  }
  Marks marks = {.discs = x_square ? SquareSet{*x_square} : SquareSet(),
                 .moves = played.placements(1, *opened + 1)};
  marks.moves.push_back({played.opponent(), corner});
  found.push_back({kind,
                   Rank::corner,
                   {idea, how_gained(played, corner, *opened),
                    remedy + (!price.empty() ? ", at the price of " + phrases::listed(price)
                              : gets_it      ? ""
                                             : besides(lines)),
                    marks},
                   {settled(lines, corner, played.opponent()), Playout{edges_at(lines, corner)},
                    WhatIf{.played = {.barred = {corner}}}},

                   *taken == 1 && gets_it ? Source::both : Source::played});
}

void ignores_threat(const Contrast& lines, Square corner, Candidates& found) {
  const Side opponent = lines.played.opponent();
  const Position threat = lines.played.position_for(opponent, 0);
  if (!threat.try_move(corner) || !lines.played.position_for(opponent, 1).try_move(corner) ||
      lines.best.position_for(opponent, 1).try_move(corner) ||
      !lines.played.gains(opponent, corner))
    return;
  const SquareSet anchors = concepts::anchors(threat, corner) & lines.best.changed_by(0);
  found.push_back(
      {Concept::gives_corner,
       Rank::corner,
       {fmt::format("it ignores {}'s threat to take the corner {}", lines.opponent, corner.name()),
        "",
        fmt::format("flips {}, which cuts {} off from {}", phrases::listed(anchors), lines.opponent,
                    corner.name()),
        {.discs = anchors, .moves = {{opponent, corner}}}},
       {settled(lines, corner, opponent), WhatIf{.best = {.to_opponent = anchors}},
        WhatIf{.played = {.barred = {corner}}}},
       Source::best});
}

void passes_up_corner(const Contrast& lines, Candidates& found) {
  const ExpectedLine& played = lines.played;
  const Square corner = lines.best.move();
  if (played.gains(played.mover(), corner) || !lines.alternate(1)) return;
  const bool is_lost = played.gains(played.opponent(), corner).has_value();
  const bool is_cut_off = played.length() > 1 && !played.position(2).try_move(corner);
  const std::string evidence =
      played.ply_of(corner) == 1 ? fmt::format("{} takes it at once", lines.opponent)
      : is_cut_off
          ? fmt::format("After {}, {} can no longer play there", played.told(1, 2), lines.mover)
      : is_lost ? fmt::format("In the end it goes to {}", lines.opponent)
                : "";
  const auto merit = merits_of_better(lines);

  found.push_back({Concept::corner,
                   Rank::corner,
                   {"it passes up the corner " + corner.name(),
                    evidence,
                    merit ? merit->text : "takes it",
                    {.moves = played.placements(1, is_cut_off ? 2 : 1)}},
                   {WhatIf{.played = {.to_mover = {corner}}}, Playout{edges_at(lines, corner)}},
                   Source::best});
}

void misses_corner(const Contrast& lines, Square corner, Candidates& found) {
  const ExpectedLine& best = lines.best;
  const auto taken = best.gains(best.mover(), corner);
  if (!taken || lines.played.gains(best.mover(), corner)) return;
  const auto opened = opening_ply(best, best.mover(), corner, *taken);
  if (!opened || opened > 2 || best.side(*opened) != best.mover()) return;

  const SquareSet cut = opened == 0 ? diagonal_cut(best, 0, corner) : SquareSet();
  const bool cuts = !cut.empty();
  const auto edge = concepts::wedge(lines.before(), best.move());
  std::string remedy = edge   ? fmt::format("wedges into the {} edge, and ", edge->name)
                       : cuts ? fmt::format("puts a {} disc on the diagonal, and ", lines.mover)
                              : "";
  remedy += opened == 0 ? fmt::format("{} cannot stop {} from taking {}", lines.opponent,
                                      lines.mover, corner.name())
                        : fmt::format("after {}, {} can take {}", best.told(1, *opened + 1),
                                      lines.mover, corner.name());
  if (!edge && !cuts) remedy = "wins it: " + remedy;
  Marks marks = {.discs = cut};
  marks.moves.push_back({best.mover(), corner});
  found.push_back({edge ? Concept::wedge : Concept::corner,
                   Rank::corner,
                   {"it misses a way to win the corner " + corner.name(), "", remedy, marks},
                   {settled(lines, corner, best.mover()), Playout{edges_at(lines, corner)}},
                   Source::best});
}

}  // namespace

void propose_corners(const Contrast& lines, Candidates& found) {
  for (const Square corner : concepts::empty_corners(lines.before())) {
    if (corner == lines.played.move()) continue;
    if (corner == lines.best.move()) {
      passes_up_corner(lines, found);
    } else {
      loses_corner(lines, corner, found);
      ignores_threat(lines, corner, found);
      misses_corner(lines, corner, found);
    }
  }
}

}  // namespace outflank::causes
