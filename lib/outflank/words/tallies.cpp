#include "outflank/words/tallies.hpp"

#include "outflank/motifs/terms.hpp"
#include "outflank/words/sentence.hpp"

namespace outflank::words {
namespace {

const Tally::Count& count_of(const Tally& tally, Half half) {
  return half == Half::best ? tally.best : tally.played;
}

SquareSet taken_by(Side side, const Tally::Count& count) {
  SquareSet taken;
  for (const Placement move : count.moves) {
    if (move.side == side) taken.insert(move.square);
  }
  return taken;
}

/// Players know a region by its corner.
Square corner_near(SquareSet region, const Rules& rules) {
  return region.empty() ? Square(0, 0)
                        : (motifs::quarter_of(region, rules) & rules.corners()).front();
}

/// What the mover plays in a region; or all its moves in order, if only that differs.
std::string moves_in(const Tally& tally, Half half, Side side) {
  const SquareSet taken = taken_by(side, count_of(tally, half));
  if (taken_by(side, tally.played) != taken_by(side, tally.best))
    return say(taken.empty() ? "getting no move" : "getting {taken}", {{"taken", taken}});
  Line order;
  for (const Placement move : count_of(tally, half).moves) order.emplace_back(move.square);
  return say("in the order {order}", {{"order", order}});
}

/// One line counted out over all regions. The last tally has the final discs.
std::string count_sentence(const Mistake& mistake, Half half, bool in_full) {
  const std::vector<Tally>& tallies = mistake.reason.tallies;
  const Side side = mistake.before.side();
  const bool is_best = half == Half::best;
  std::vector<std::string> parts;
  for (const Tally& tally : std::span(tallies).first(tallies.size() - 1)) {
    const bool has_moves = in_full && parts.empty() && tally.played.moves != tally.best.moves;
    parts.push_back(say(is_best
                            ? (has_moves ? "{n:+} ({moves})" : "{n:+}")
                            : (has_moves ? "{n:+} near {corner} ({moves})" : "{n:+} near {corner}"),
                        {{"n", count_of(tally, half).own},
                         {"moves", moves_in(tally, half, side)},
                         {"corner", corner_near(tally.area, mistake.before.rules())}}));
  }
  return say(is_best ? "{move} nets {parts}, ending with {n}"
                     : "{side} nets {parts}, ending with {n} {n:disc|discs}",
             {{"move", mistake.best},
              {"side", side},
              {"parts", listed(parts)},
              {"n", count_of(tallies.back(), half).own}});
}

std::string_view tally_pattern(const Reason& reason, Half half, bool has_moves) {
  constexpr std::size_t most_quoted = 8;
  const Tally& tally = reason.tallies.back();
  const bool is_best = half == Half::best;
  switch (tally.what) {
    case Tally::Of::safe_moves:
      return is_best ? "After {line}, {side} has {n} to {other}'s {m}"
                     : "After {line}, {side} has {n} safe {n:move|moves} to {other}'s {m}";
    case Tally::Of::edge_discs:
      return is_best ? "After {move}, {side} ends with {n} on that edge"
                     : "{side} ends with {n} {n:disc|discs} on the {area:edge} edge";
    case Tally::Of::region_discs:
      if (is_best) {
        return has_moves ? "After {move}, {side} gets {taken} in that region, and nets {n:+}"
                         : "After {move}, {side} nets {n:+} in that region";
      }
      if (reason.motif && reason.motif->area == tally.area) {
        return has_moves ? "There {side} gets {taken}, and nets {n:+} in discs"
                         : "There {side} gets no move, and nets {n:+} in discs";
      }
      return has_moves ? "Near {corner}, {side} gets {taken}, and nets {n:+} in discs"
                       : "Near {corner}, {side} gets no move, and nets {n:+} in discs";
    case Tally::Of::final_discs:
      break;
  }
  return tally.played.moves.size() <= most_quoted
             ? "After {line}, {side} ends with {n} {n:disc|discs}"
             : "After {move}, {side} ends with {n} {n:disc|discs}";
}

}  // namespace

std::string tally_charge(const Mistake& mistake, const std::string& subject) {
  const Tally& tally = mistake.reason.tallies.front();
  const bool is_anti = mistake.before.rules().goal == Goal::fewest_discs;
  const std::string_view pattern =
      tally.what == Tally::Of::safe_moves   ? "{it} costs {side} in the fight for safe moves"
      : tally.what != Tally::Of::edge_discs ? "{it} comes off worse in the count"
      : is_anti                             ? "{it} leaves {side} with the {area:edge} edge"
                                            : "{it} costs {side} discs on the {area:edge} edge";
  return say(pattern, {{"it", subject}, {"side", mistake.before.side()}, {"area", tally.area}});
}

std::string tally_sentence(const Mistake& mistake, Half half, Voice voice, bool in_full) {
  if (mistake.reason.tallies.size() > 1 && voice == Voice::club)
    return count_sentence(mistake, half, in_full);
  const Tally& tally = mistake.reason.tallies.back();
  const Tally::Count& count = count_of(tally, half);
  const Side side = mistake.before.side();
  const SquareSet taken = taken_by(side, count);
  return say(tally_pattern(mistake.reason, half, !taken.empty()),
             {{"side", side},
              {"other", opposite(side)},
              {"move", half == Half::best ? mistake.best : mistake.move()},
              {"line", turns_of(count.moves)},
              {"taken", taken},
              {"area", tally.area},
              {"corner", corner_near(tally.area, mistake.before.rules())},
              {"n", count.own},
              {"m", count.opposing}});
}

}  // namespace outflank::words
