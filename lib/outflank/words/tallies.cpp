#include "outflank/words/tallies.hpp"

#include <algorithm>
#include <cstdlib>

#include "outflank/motifs/terms.hpp"
#include "outflank/words/sentence.hpp"

namespace outflank::words {
namespace {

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

/// As "gains 4 discs" or "loses 1 disc".
std::string change_of(int discs) {
  return say(discs == 0  ? "breaks even"
             : discs > 0 ? "gains {n} {n:disc|discs}"
                         : "loses {n} {n:disc|discs}",
             {{"n", std::abs(discs)}});
}

/// What the moves of both sides in one region come to for the mover, after each of the two moves.
std::string region_sentence(const Mistake& mistake, const Tally& tally, bool with_moves) {
  constexpr int most_listed = 4;
  const Side side = mistake.before.side();
  const SquareSet missed = taken_by(side, tally.best) - taken_by(side, tally.played);
  const std::string place =
      say(tally.area.size() <= most_listed ? "At {area}" : "Near {corner}",
          {{"area", tally.area}, {"corner", corner_near(tally.area, mistake.before.rules())}});
  return say(with_moves && !missed.empty() && missed != tally.area
                 ? "{place}, {side} {played} after {move}; after {best}, {side} gets {missed}, and "
                   "{better}"
                 : "{place}, {side} {played} after {move}, and {better} after {best}",
             {{"place", place},
              {"side", side},
              {"move", mistake.move()},
              {"best", mistake.best},
              {"missed", missed},
              {"played", change_of(tally.played.own)},
              {"better", change_of(tally.best.own)}});
}

/// The other regions taken together, so that the figures add up to the final count.
std::string rest_sentence(const Mistake& mistake, std::span<const Tally> regions) {
  SquareSet corners;
  int played = 0;
  int best = 0;
  for (const Tally& tally : regions) {
    corners.insert(corner_near(tally.area, mistake.before.rules()));
    played += tally.played.own;
    best += tally.best.own;
  }
  return say("Near {corners}, it is {n:+} against {best_n:+}",
             {{"corners", corners}, {"n", played}, {"best_n", best}});
}

std::string_view tally_pattern(const Tally& tally) {
  switch (tally.what) {
    case Tally::Of::safe_moves:
      return "After {line}, {side} has {n} safe {n:move|moves} to {other}'s {m}; after "
             "{best_line}, it is {best_n} to {best_m}";
    case Tally::Of::edge_discs:
      return "After {move}, {side} ends with {n} {n:disc|discs} on the {area:edge} edge, against "
             "{best_n} after {best}";
    case Tally::Of::region_discs:
    case Tally::Of::final_discs:
      break;
  }
  return "After {move}, {side} ends with {n} {n:disc|discs}, against {best_n} after {best}";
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

std::string tally_sentence(const Mistake& mistake) {
  const Tally& tally = mistake.reason.tallies.front();
  if (tally.what == Tally::Of::region_discs) return region_sentence(mistake, tally, true);
  const Side side = mistake.before.side();
  return say(tally_pattern(tally), {{"side", side},
                                    {"other", opposite(side)},
                                    {"move", mistake.move()},
                                    {"best", mistake.best},
                                    {"line", turns_of(tally.played.moves)},
                                    {"best_line", turns_of(tally.best.moves)},
                                    {"area", tally.area},
                                    {"corner", corner_near(tally.area, mistake.before.rules())},
                                    {"n", tally.played.own},
                                    {"m", tally.played.opposing},
                                    {"best_n", tally.best.own},
                                    {"best_m", tally.best.opposing}});
}

std::string played_tally_sentence(const Mistake& mistake) {
  const Tally& tally = mistake.reason.tallies.back();
  const Side side = mistake.before.side();
  const std::string_view pattern =
      tally.what == Tally::Of::safe_moves
          ? "After {line}, {side} has {n} safe {n:move|moves} to {other}'s {m}"
      : tally.what == Tally::Of::edge_discs
          ? "{side} ends with {n} {n:disc|discs} on the {area:edge} edge"
          : "{side} ends with {n} {n:disc|discs}";
  return say(pattern, {{"side", side},
                       {"other", opposite(side)},
                       {"line", turns_of(tally.played.moves)},
                       {"area", tally.area},
                       {"n", tally.played.own},
                       {"m", tally.played.opposing}});
}

std::vector<std::string> count_sentences(const Mistake& mistake, bool in_full) {
  const std::span<const Tally> regions =
      std::span(mistake.reason.tallies).first(mistake.reason.tallies.size() - 1);
  std::vector<std::string> sentences;
  if (!regions.empty()) sentences.push_back(region_sentence(mistake, regions.front(), in_full));
  if (regions.size() > 1) sentences.push_back(rest_sentence(mistake, regions.subspan(1)));
  if (const auto& haul = mistake.reason.haul; haul && in_full) {
    sentences.insert(sentences.begin() + (sentences.empty() ? 0 : 1),
                     say("{side}'s {square} flips {n} {n:disc|discs} after {move}, against "
                         "{best_n} after {best}",
                         {{"side", haul->move.side},
                          {"square", haul->move.square},
                          {"move", mistake.move()},
                          {"best", mistake.best},
                          {"n", haul->in_played},
                          {"best_n", haul->in_best}}));
  }
  return sentences;
}

std::string final_count_sentence(const Mistake& mistake) {
  constexpr std::size_t most_quoted = 8;
  const Tally& tally = mistake.reason.tallies.back();
  return say(
      tally.played.moves.size() <= most_quoted && mistake.reason.tallies.size() == 1
          ? "{side} ends with {n} {n:disc|discs} after {line}, and with {best_n} after {best_line}"
          : "In all, {side} ends with {n} {n:disc|discs}, against {best_n} after {best}",
      {{"side", mistake.before.side()},
       {"best", mistake.best},
       {"line", turns_of(tally.played.moves)},
       {"best_line", turns_of(tally.best.moves)},
       {"n", tally.played.own},
       {"best_n", tally.best.own}});
}

}  // namespace outflank::words
