#include "outflank/words/tallies.hpp"

#include <cstdlib>

#include "outflank/words/sentence.hpp"

namespace outflank::words {
namespace {

/// As "gains 4 discs" or "loses 1 disc".
std::string change_of(Language say, int discs) {
  return say(discs == 0  ? "breaks even"
             : discs > 0 ? "gains {n} {n:disc|discs}"
                         : "loses {n} {n:disc|discs}",
             {{"n", std::abs(discs)}});
}

}  // namespace

std::string tally_charge(Language say, const Mistake& mistake, const std::string& subject) {
  const Reason& reason = mistake.reason;
  std::string_view pattern = "{it} falls short in the count";
  if (reason.kind == Concept::move_order) pattern = "{it} plays the moves in the wrong order";
  if (reason.kind != Concept::edge) return say(pattern, {{"it", subject}});
  return say("{it} loses the fight for the {area:edge} edge",
             {{"it", subject}, {"area", reason.tallies.front().area}});
}

std::string tally_sentence(Language say, const Mistake& mistake, bool names_best) {
  constexpr std::size_t most_quoted = 6;
  const Tally& tally = mistake.reason.tallies.front();
  std::string_view pattern =
      names_best ? "In all, {side} ends with {n} {n:disc|discs}, against {best_n} after {best}"
                 : "{side} ends with {n} {n:disc|discs}";
  if (tally.what == Tally::Of::safe_moves) {
    pattern = names_best ? "After {line}, {side} has {n} safe {n:move|moves} to {other}'s {m}; "
                           "after {best_line}, it is {best_n} to {best_m}"
                         : "After {line}, {side} has {n} safe {n:move|moves} to {other}'s {m}";
  } else if (tally.what == Tally::Of::edge_discs) {
    pattern = names_best ? "After {move}, {side} ends with {n} {n:disc|discs} on the {area:edge} "
                           "edge, against {best_n} after {best}"
                         : "{side} ends with {n} {n:disc|discs} on the {area:edge} edge";
  } else if (tally.what == Tally::Of::region_discs) {
    pattern = "In that region, {side} {change} after {move}, and {best_change} after {best}";
  } else if (names_best && tally.played.moves.size() <= most_quoted) {
    pattern =
        "{side} ends with {n} {n:disc|discs} after {line}, and with {best_n} after {best_line}";
  }
  const Side side = mistake.before.side();
  return say(pattern, {{"side", side},
                       {"other", opposite(side)},
                       {"move", mistake.move()},
                       {"best", mistake.best},
                       {"line", turns_of(tally.played.moves)},
                       {"best_line", turns_of(tally.best.moves)},
                       {"area", tally.area},
                       {"change", change_of(say, tally.played.own)},
                       {"best_change", change_of(say, tally.best.own)},
                       {"n", tally.played.own},
                       {"m", tally.played.opposing},
                       {"best_n", tally.best.own},
                       {"best_m", tally.best.opposing}});
}

std::string corners_sentence(Language say, const Mistake& mistake) {
  const Tally& count = mistake.reason.tallies.front();
  const Side other = opposite(mistake.before.side());
  const auto corners = [&](const Tally::Count& line) {
    SquareSet taken;
    for (const Placement move : line.moves) {
      if (move.side == other) taken.insert(move.square);
    }
    return taken & mistake.before.rules().corners();
  };
  const SquareSet lost = corners(count.played);
  const SquareSet best_lost = corners(count.best);
  if (mistake.reason.kind != Concept::counting || lost.size() <= best_lost.size()) return "";
  return say(best_lost.empty() ? "{other} gets the {lost:corner|corners} {lost} after {move}, and none after {best}"
                               : "{other} gets the corners {lost} after {move}, and only {best_lost} after {best}",
             {{"other", other}, {"lost", lost}, {"best_lost", best_lost}, {"move", mistake.move()}, {"best", mistake.best}});
}

std::string haul_sentence(Language say, const Mistake& mistake, const Haul& haul) {
  const SquareSet more = haul.in_best - haul.in_played;
  const bool is_reply = mistake.reason.motif && haul.move.side != mistake.before.side();
  std::string_view pattern =
      "{side}'s {square} flips {n:#} {n:disc|discs} after {move}, against {best_n:#} after {best}";
  if (haul.move.square == mistake.move()) {
    pattern = "{move} flips {n:#} {n:disc|discs} now, but {best_n:#} if {best} comes first";
  } else if (haul.move.square == mistake.best) {
    pattern = "{best} flips {best_n:#} {best_n:disc|discs} now, but {n:#} if {move} comes first";
  } else if (is_reply && mistake.reason.motif->move == haul.move.square) {
    pattern = more.empty()                             ? "After {best}, {square} would flip only {best_n}"
              : (haul.in_played - haul.in_best).empty() ? "After {best}, {square} would flip {more} too"
                                                       : "After {best}, {square} would flip {best_n} instead";
  }
  return say(pattern, {{"side", haul.move.side},
                       {"square", haul.move.square},
                       {"move", mistake.move()},
                       {"best", mistake.best},
                       {"more", more},
                       {"n", haul.in_played},
                       {"best_n", haul.in_best}});
}

}  // namespace outflank::words
