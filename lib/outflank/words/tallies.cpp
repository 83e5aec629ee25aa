#include "outflank/words/tallies.hpp"

#include <algorithm>
#include <cstdlib>

#include "outflank/words/sentence.hpp"

namespace outflank::words {
namespace {

/// The moves to the end of a game are quoted if there are no more than this.
constexpr std::size_t most_quoted = 6;

/// As "gains 4 discs" or "loses 1 disc".
std::string change_of(Language say, int discs) {
  return say(discs == 0  ? "breaks even"
             : discs > 0 ? "gains {n} {n:disc|discs}"
                         : "drops {n} {n:disc|discs}",
             {{"n", std::abs(discs)}});
}

/// As "Black g7, White h8 and Black h7".
std::string moves_text(Language say, const Tally::Count& count) {
  std::vector<std::string> moves;
  for (const Placement move : count.moves)
    moves.push_back(say("{side} {square}", {{"side", move.side}, {"square", move.square}}));
  return listed(say, moves);
}

/// As "h8 and g7", in the order of play.
std::string squares_text(Language say, const Tally::Count& count) {
  std::vector<std::string> squares;
  for (const Placement move : count.moves) squares.push_back(move.square.name());
  return listed(say, squares);
}

/// Fills in a pattern about the first tally.
std::string with_tally(Language say, std::string_view pattern, const Mistake& mistake) {
  const Tally& tally = mistake.reason.tallies.front();
  const Side side = mistake.before.side();
  return say(pattern, {{"side", side},
                       {"other", opposite(side)},
                       {"move", mistake.move()},
                       {"best", mistake.best},
                       {"line", turns_of(tally.played.moves)},
                       {"best_line", turns_of(tally.best.moves)},
                       {"moves", moves_text(say, tally.played)},
                       {"best_moves", moves_text(say, tally.best)},
                       {"squares", squares_text(say, tally.played)},
                       {"best_squares", squares_text(say, tally.best)},
                       {"area", tally.area},
                       {"change", change_of(say, tally.played.own)},
                       {"best_change", change_of(say, tally.best.own)},
                       {"n", tally.played.own},
                       {"m", tally.played.opposing},
                       {"best_n", tally.best.own},
                       {"best_m", tally.best.opposing}});
}

/// The count is too long to quote, and is told by its main quarter.
bool is_by_quarter(const Reason& reason) {
  return reason.tallies.size() > 1 && reason.tallies.front().played.moves.size() > most_quoted;
}

std::string quarter_sentence(Language say, const Mistake& mistake, Voice voice) {
  const Tally& all = mistake.reason.tallies.front();
  const Tally& quarter = mistake.reason.tallies.at(1);
  return say(voice == Voice::club
                 ? "In the quarter of {corner}, {side} ends with {n} {n:disc|discs}, against "
                   "{best_n} after {best}; in those of {others}, with {rest} against {best_rest}"
                 : "Near {corner}, {side} ends with {n} {n:disc|discs}, against {best_n} after "
                   "{best}",
             {{"corner", mistake.before.rules().corners() & quarter.area},
              {"others", mistake.before.rules().corners() - quarter.area},
              {"side", mistake.before.side()},
              {"best", mistake.best},
              {"n", quarter.played.own},
              {"best_n", quarter.best.own},
              {"rest", all.played.own - quarter.played.own},
              {"best_rest", all.best.own - quarter.best.own}});
}

/// The turns that lead to a move. Of a long line, only the first is named.
std::string lead_text(Language say, const Line& lead) {
  return lead.size() <= most_quoted
             ? say("{line}", {{"line", lead}})
             : say("{move} and the play that follows", {{"move", lead.front().name()}});
}

/// The discs do not add up to the loss without the empty squares. Empty if the board is full.
std::string early_end_sentence(Language say, Square first, const Tally::Count& count) {
  if (count.empties == 0) return "";
  return say(count.winner
                 ? "After {move}, {n} {n:square stays|squares stay} empty, to {side}'s credit"
                 : "After {move}, {n} {n:square stays|squares stay} empty",
             {{"move", first}, {"n", count.empties}, {"side", count.winner.value_or(Side::black)}});
}

SquareSet squares_of(const Tally::Count& count, Side side) {
  SquareSet squares;
  for (const Placement move : count.moves) {
    if (move.side == side) squares.insert(move.square);
  }
  return squares;
}

}  // namespace

std::string tally_charge(Language say, const Mistake& mistake, const std::string& subject) {
  const Reason& reason = mistake.reason;
  const SquareSet area = reason.tallies.empty() ? SquareSet() : reason.tallies.front().area;
  std::string_view pattern = "{it} falls short in the count";
  if (mistake.before.rules().goal == Goal::fewest_discs) pattern = "{it} does worse in the count";
  if (reason.kind == Concept::move_order) pattern = "{it} plays the moves in the wrong order";
  if (reason.kind == Concept::parity) {
    pattern = area.empty() ? "{it} costs {side} the last move of the game"
                           : "{it} costs {side} a move in the region {area:bare}";
  }
  if (reason.kind == Concept::edge) pattern = "{it} loses the fight for the {area:edge} edge";
  return say(pattern, {{"it", subject}, {"side", mistake.before.side()}, {"area", area}});
}

std::string exchange_sentence(Language say, const Mistake& mistake) {
  if (!is_by_quarter(mistake.reason)) return "";
  const Tally& quarter = mistake.reason.tallies.at(1);
  const Side side = mistake.before.side();
  const SquareSet lost =
      squares_of(quarter.played, opposite(side)) & squares_of(quarter.best, side);
  const SquareSet won = squares_of(quarter.played, side) & squares_of(quarter.best, opposite(side));
  if ((lost - SquareSet{mistake.best}).empty()) return "";
  return say(won.empty()
                 ? "{other} gets {lost}, which {side} gets after {best}"
                 : "{other} gets {lost}, and {side} gets {won}; after {best} it is the reverse",
             {{"side", side},
              {"other", opposite(side)},
              {"lost", lost},
              {"won", won},
              {"best", mistake.best}});
}

std::string tally_sentence(Language say, const Mistake& mistake, Voice voice) {
  if (is_by_quarter(mistake.reason)) return quarter_sentence(say, mistake, voice);
  const Tally& tally = mistake.reason.tallies.front();
  std::string_view pattern =
      "{side} ends with {n} {n:disc|discs} after {line}, and with {best_n} after {best_line}";
  if (tally.what == Tally::Of::safe_moves) {
    pattern =
        "After {line}, {side} has {n} safe {n:move|moves} to {other}'s {m}; after {best_line}, it "
        "is {best_n} to {best_m}";
  } else if (tally.what == Tally::Of::edge_discs) {
    pattern =
        "After {move}, {side} ends with {n} {n:disc|discs} on the {area:edge} edge, against "
        "{best_n} after {best}";
  } else if (tally.what == Tally::Of::region_discs) {
    pattern = "In that region, {side} {change} after {move}, and {best_change} after {best}";
  } else if (tally.what == Tally::Of::region_moves) {
    pattern = "Play there goes {moves}; after {best}, it goes {best_moves}";
  } else if (tally.what == Tally::Of::last_moves) {
    pattern =
        "{other} finishes with {squares}, and {side} {change}; after {best}, {side} finishes with "
        "{best_squares} and {best_change}";
  } else if (tally.played.moves.size() > most_quoted) {
    pattern = "In all, {side} ends with {n} {n:disc|discs}, against {best_n} after {best}";
  }
  return with_tally(say, pattern, mistake);
}

std::vector<std::string> early_end_sentences(Language say, const Mistake& mistake) {
  const Tally& tally = mistake.reason.tallies.front();
  if (tally.what != Tally::Of::final_discs) return {};
  return {early_end_sentence(say, mistake.move(), tally.played),
          early_end_sentence(say, mistake.best, tally.best)};
}

std::string outcome_sentence(Language say, const Mistake& mistake) {
  const Tally::Of what = mistake.reason.tallies.front().what;
  std::string_view pattern = "{side} ends with {n} {n:disc|discs}";
  if (what == Tally::Of::safe_moves) {
    pattern = "After {line}, {side} has {n} safe {n:move|moves} to {other}'s {m}";
  } else if (what == Tally::Of::edge_discs) {
    pattern = "{side} ends with {n} {n:disc|discs} on the {area:edge} edge";
  } else if (what == Tally::Of::region_moves) {
    pattern = "Play there goes {moves}";
  } else if (what == Tally::Of::last_moves) {
    pattern = "{other} finishes with {squares}, and {side} {change}";
  }
  return with_tally(say, pattern, mistake);
}

std::string haul_sentence(Language say, const Mistake& mistake, const Haul& haul) {
  const SquareSet more = haul.in_best - haul.in_played;
  std::string_view pattern = "After {best_lead}, {side}'s {square} would flip {best_n} instead";
  if (haul.move.square == mistake.move()) {
    pattern = "{move} flips {n:#} {n:disc|discs} now, but {best_n:#} after {best_lead}";
  } else if (haul.move.square == mistake.best) {
    pattern = "{best} flips {best_n:#} {best_n:disc|discs} now, but {n:#} after {lead}";
  } else if (more.empty()) {
    pattern = 2 * haul.in_best.size() < haul.in_played.size()
                  ? "After {best_lead}, {side}'s {square} would flip only {best_n}"
                  : "After {best_lead}, {side}'s {square} would not flip {fewer:or}";
  } else if ((haul.in_played - haul.in_best).empty()) {
    pattern = "After {best_lead}, {side}'s {square} would flip {more} too";
  }
  return say(pattern, {{"side", haul.move.side},
                       {"square", haul.move.square},
                       {"move", mistake.move()},
                       {"best", mistake.best},
                       {"lead", lead_text(say, haul.played_lead)},
                       {"best_lead", lead_text(say, haul.best_lead)},
                       {"more", more},
                       {"fewer", haul.in_played - haul.in_best},
                       {"n", haul.in_played},
                       {"best_n", haul.in_best}});
}

}  // namespace outflank::words
