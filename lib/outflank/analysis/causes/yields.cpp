// Causes that say where the discs go: an edge or another line of the board ends with the wrong
// side.

#include <fmt/core.h>

#include <algorithm>

#include "outflank/analysis/causes/candidate.hpp"
#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/analysis/concepts/edges.hpp"
#include "outflank/analysis/phrases.hpp"
#include "outflank/board/shapes.hpp"

namespace outflank::causes {
namespace {

/// With more empties, the end of an inner line is beyond a player's counting.
constexpr int inner_line_empties = 12;

/// A move later than this ply is too remote to blame on the first.
constexpr int latest_capture = 11;
/// A move that gains fewer discs on a line does not take it.
constexpr int least_capture = 3;

int held(const Position& position, Side side, SquareSet squares) {
  return (position.discs(side) & squares).size();
}

/// The ply of `side` that turns most of `squares` for good, and does not in the `other` line.
std::optional<int> capture_ply(const ExpectedLine& line, const ExpectedLine& other, Side side,
                               SquareSet squares) {
  std::optional<int> capture;
  SquareSet open = squares & line.end().discs(side);
  int most = 1;
  for (int ply = line.length() - 1; ply >= 0; --ply) {
    const int gained = (line.changed_by(ply) & open).size();
    open = open - line.changed_by(ply);
    const auto elsewhere = other.ply_of(line.square(ply));
    const bool comes_anyway = elsewhere && other.side(*elsewhere) == side &&
                              (other.changed_by(*elsewhere) & squares).size() >= gained;
    if (gained > most && !comes_anyway && ply <= latest_capture)
      std::tie(capture, most) = std::pair(ply, gained);
  }
  return capture;
}

void yields(const Contrast& lines, const concepts::Stretch& stretch, Concept kind,
            Candidates& found) {
  const bool is_anti = lines.before().rules().goal == Goal::fewest_discs;
  const Side mover = lines.played.mover();
  const int with_played = held(lines.played.end(), mover, stretch.squares);
  const int with_best = held(lines.best.end(), mover, stretch.squares);
  const int harm = is_anti ? with_played - with_best : with_best - with_played;
  // A disc that changes hands moves the margin by two.
  if (4 * harm < lines.loss || (harm < 2 && kind == Concept::edge)) return;

  const Side gainer = is_anti ? mover : opposite(mover);
  const auto lost_at = capture_ply(lines.played, lines.best, gainer, stretch.squares);
  const auto won_at = capture_ply(lines.best, lines.played, opposite(gainer), stretch.squares);
  const auto gained = [&](const ExpectedLine& line, std::optional<int> ply) {
    return ply ? (line.changed_by(*ply) & stretch.squares).size() : 0;
  };
  if (std::max(gained(lines.played, lost_at), gained(lines.best, won_at)) < least_capture) return;
  const auto capture = [&](const ExpectedLine& line, int ply) {
    return fmt::format("{}gains {} discs", ply > 1 ? "later " : "", gained(line, ply));
  };
  const std::string tally = fmt::format("{} ends with {} there instead of {}", lines.mover,
                                        phrases::some(with_best, "disc"), with_played);
  Account account = {.marks = {.area = stretch.squares}};
  if (is_anti) {
    account.idea = fmt::format("{} is left with the discs on {}", lines.mover, stretch.name);
    account.remedy = "avoids that: " + tally;
  } else if (won_at == 0 || !lost_at) {
    account.idea = fmt::format("it misses the chance to take {}", stretch.name);
    account.remedy = won_at == 0 ? fmt::format("{} along it, so {}", capture(lines.best, 0), tally)
                                 : fmt::format("prepares {}, which {} along it, so {}",
                                               lines.best.told(*won_at, *won_at + 1),
                                               capture(lines.best, *won_at), tally);
    if (won_at > 0) account.marks.moves = {lines.best.placement(*won_at)};
  } else {
    const Square square = lines.played.square(*lost_at);
    account.idea = fmt::format("it gives up {}", stretch.name);
    account.evidence = fmt::format("{} {} along it", lines.played.told(*lost_at, *lost_at + 1),
                                   capture(lines.played, *lost_at));
    account.remedy =
        fmt::format("{}, so {}",
                    square == lines.best.move() ? "takes that square first"
                    : lines.best.taker(square) == mover
                        ? fmt::format("lets {} play {} instead", lines.mover, square.name())
                        : "avoids that",
                    tally);
    account.marks.moves = {lines.played.placement(*lost_at)};
  }
  found.push_back({kind, Rank::yield, std::move(account), {Playout{stretch.squares}}});
}

/// Under anti, where a corner is a burden.
void takes_on_corner(const Contrast& lines, Candidates& found) {
  const Square corner = lines.played.move();
  if (!lines.before().rules().corners().contains(corner) ||
      lines.best.taker(corner) == lines.best.mover())
    return;
  found.push_back({Concept::corner,
                   Rank::corner,
                   {"it takes a corner, which can never be given back", "",
                    fmt::format("keeps {} out of {}", lines.mover, corner.name())},
                   {WhatIf{.played = {.to_opponent = {corner}}}}});
}

}  // namespace

void propose_yields(const Contrast& lines, Candidates& found) {
  const Rules& rules = lines.before().rules();
  if (rules.goal == Goal::fewest_discs) takes_on_corner(lines, found);
  if (!lines.is_complete()) return;
  // An edge that is only traded for another explains nothing.
  const SquareSet rim = rules.squares() - interior(rules);
  const Side mover = lines.played.mover();
  const int rim_loss = held(lines.best.end(), mover, rim) - held(lines.played.end(), mover, rim);
  const bool loses_rim = 4 * (rules.goal == Goal::most_discs ? rim_loss : -rim_loss) >= lines.loss;
  for (const concepts::Edge& edge : concepts::edges_of(rules))
    if (loses_rim)
      yields(lines, {fmt::format("the {} edge", edge.name), edge.squares()}, Concept::edge, found);
  if (lines.before().empty_count() > inner_line_empties) return;
  for (const concepts::Stretch& stretch : concepts::inner_lines(rules))
    yields(lines, stretch, Concept::stable_discs, found);
}

}  // namespace outflank::causes
