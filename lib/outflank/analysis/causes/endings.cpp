// Causes that are about who gets the last moves, and need both lines to the end of the game.

#include <fmt/core.h>

#include "outflank/analysis/causes/candidate.hpp"
#include "outflank/analysis/causes/merits.hpp"
#include "outflank/analysis/concepts/regions.hpp"

namespace outflank::causes {
namespace {

/// A swindle or pass later than this ply is too remote to blame on one move.
constexpr int near_ply = 5;
/// With more empties, or in a larger region, who moves last is not what a player counts.
constexpr int countable_empties = 12;
constexpr int countable_region = 7;

/// The squares of `region`, and the discs that the moves there flip in either line.
SquareSet at_stake(const Contrast& lines, SquareSet region) {
  SquareSet area = region;
  for (const ExpectedLine* line : {&lines.played, &lines.best}) {
    for (const Square square : region) {
      if (const auto ply = line->ply_of(square)) area |= line->changed_by(*ply);
    }
  }
  return area;
}

void swindles(const Contrast& lines, Candidates& found) {
  for (const bool is_missed : {false, true}) {
    const ExpectedLine& line = is_missed ? lines.best : lines.played;
    const ExpectedLine& other = is_missed ? lines.played : lines.best;
    const Side side = is_missed ? line.mover() : line.opponent();
    for (int ply = 0; ply <= near_ply - 2 && ply < line.length(); ++ply) {
      const auto second = line.side(ply) == side ? concepts::swindle(line, ply) : std::nullopt;
      if (!second) continue;
      const Square first = line.square(ply);
      const auto has_both = [=](const ExpectedLine& each) {
        return each.taker(first) == side && each.taker(*second) == side;
      };
      if (has_both(other)) continue;
      const std::string swindle = fmt::format(
          "{}{} plays {} and later {} too, as {} cannot answer there", line.lead_in(ply),
          name(side), first.name(), second->name(), name(opposite(side)));
      const Marks marks = {.area = {first, *second}, .moves = {{side, first}, {side, *second}}};
      found.push_back(
          {Concept::swindle,
           Rank::trap,
           is_missed
               ? Account{"it misses a swindle, two moves in one pair of squares", "",
                         "gets both: " + swindle, marks}
               : Account{fmt::format("it allows a swindle, two {} moves in one pair of squares",
                                     lines.opponent),
                         swindle, "avoids the swindle" + besides(lines), marks},
           {Playout{at_stake(lines, marks.area),
                    [=](const ExpectedLine& each) { return has_both(each) != is_missed; }}}});
    }
  }
}

void loses_region(const Contrast& lines, Candidates& found) {
  const ExpectedLine& played = lines.played;
  for (const SquareSet region : concepts::regions(lines.before())) {
    const auto loses_last_move = [=](const ExpectedLine& line) {
      return line.last_in(region) == line.opponent();
    };
    if (region.size() > countable_region || !loses_last_move(played) ||
        lines.best.last_in(region) != played.mover())
      continue;
    const bool is_entered = region.contains(played.move());
    const bool is_missed = region.contains(lines.best.move());
    // A region that stays open to the mover is lost by a later choice, not by this move.
    const bool is_ceded = lines.alternate(2) && (region.contains(played.square(1)) ||
                                                 !played.position(2).try_move(lines.best.move()));
    if (!is_entered && !(is_missed && is_ceded)) continue;
    const bool is_even = region.size() % 2 == 0;
    const int last = played.last_ply_in(region).value();
    const std::string place = region.size() == 1 ? "on the lone square" : "in the region";
    found.push_back(
        {Concept::parity,
         Rank::last_move,
         {is_entered && is_even && !is_missed
              ? fmt::format("it opens the even region {}, so {} gets the last move there, at {}",
                            names(region), lines.opponent, played.square(last).name())
              : fmt::format("{} gets the last move {} {}", lines.opponent, place, names(region)),
          "",
          region.size() == 1 && is_missed ? "fills it first"
          : is_missed && !is_entered && !is_even
              ? fmt::format("enters that odd region first, so that {} moves last there",
                            lines.mover)
              : fmt::format("keeps the last move in that region for {}", lines.mover),
          {.area = region, .moves = {played.placement(last)}}},
         {Playout{at_stake(lines, region), loses_last_move}}});
  }
}

void passes(const Contrast& lines, Candidates& found) {
  const Side mover = lines.played.mover();
  const SquareSet board = lines.before().rules().squares();
  if (lines.played.moves_by(mover) >= lines.best.moves_by(mover)) return;
  if (const auto ply = lines.played.first_pass(mover);
      ply && ply <= near_ply && !lines.best.first_pass(mover)) {
    found.push_back(
        {Concept::forced_pass,
         Rank::last_move,
         {fmt::format("{} runs out of moves", lines.mover),
          fmt::format("{}{} has to pass, and {} plays {} as well", lines.played.lead_in(*ply),
                      lines.mover, lines.opponent, lines.played.square(*ply).name()),
          fmt::format("leaves {} a move at every turn", lines.mover),
          {.moves = lines.played.placements(1, *ply + 1)}},
         {Playout{board,
                  [=](const ExpectedLine& line) { return line.first_pass(mover).has_value(); }}}});
  }
  const Side opponent = opposite(mover);
  if (const auto ply = lines.best.first_pass(opponent);
      ply && ply <= near_ply && !lines.played.first_pass(opponent)) {
    found.push_back(
        {Concept::forced_pass,
         Rank::last_move,
         {"it misses an extra move",
          "",
          fmt::format("runs {} out of moves: {}{} has to pass, and {} plays {} as well",
                      lines.opponent, lines.best.lead_in(*ply), lines.opponent, lines.mover,
                      lines.best.square(*ply).name()),
          {.moves = lines.best.placements(1, *ply + 1)}},
         {Playout{board, [=](const ExpectedLine& line) { return !line.first_pass(opponent); }}}});
  }
}

void loses_last_move(const Contrast& lines, Candidates& found) {
  const auto ends_with_opponent = [](const ExpectedLine& line) {
    return line.side(line.length() - 1) == line.opponent();
  };
  if (lines.before().empty_count() > countable_empties || !ends_with_opponent(lines.played) ||
      ends_with_opponent(lines.best))
    return;
  const int last = lines.played.length() - 1;
  const SquareSet last_squares = {lines.played.square(last),
                                  lines.best.square(lines.best.length() - 1)};
  found.push_back({Concept::parity,
                   Rank::several_moves,
                   {fmt::format("{} gets the last move of the game, at {}", lines.opponent,
                                lines.played.square(last).name()),
                    "",
                    fmt::format("keeps the last move for {}", lines.mover),
                    {.moves = {lines.played.placement(last)}}},
                   {Playout{at_stake(lines, last_squares), ends_with_opponent}}});
}

}  // namespace

void propose_endings(const Contrast& lines, Candidates& found) {
  if (!lines.is_complete()) return;
  for (const auto propose : {swindles, loses_region, passes, loses_last_move})
    propose(lines, found);
}

}  // namespace outflank::causes
