#include "outflank/words/tallies.hpp"

#include <algorithm>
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
                       {"area", tally.area},
                       {"change", change_of(say, tally.played.own)},
                       {"best_change", change_of(say, tally.best.own)},
                       {"n", tally.played.own},
                       {"m", tally.played.opposing},
                       {"best_n", tally.best.own},
                       {"best_m", tally.best.opposing}});
}

/// The tallies after the first, which are for the quarters. Players know a quarter by its corner.
std::string quarters_sentence(Language say, const Mistake& mistake) {
  std::vector<std::string> played;
  std::vector<std::string> best;
  for (const Tally& quarter : std::span(mistake.reason.tallies).subspan(1)) {
    played.push_back(std::to_string(quarter.played.own));
    best.push_back(std::to_string(quarter.best.own));
  }
  return say("Near {corners}, {side} ends with {counts} discs, against {best_counts} after {best}",
             {{"corners", mistake.before.rules().corners()},
              {"side", mistake.before.side()},
              {"counts", listed(say, played)},
              {"best_counts", listed(say, best)},
              {"best", mistake.best}});
}

}  // namespace

std::string tally_charge(Language say, const Mistake& mistake, const std::string& subject) {
  const Reason& reason = mistake.reason;
  std::string_view pattern = "{it} falls short in the count";
  if (reason.kind == Concept::move_order) pattern = "{it} plays the moves in the wrong order";
  if (reason.kind == Concept::mobility) pattern = "{it} does worse in the count of safe moves";
  if (reason.kind != Concept::edge) return say(pattern, {{"it", subject}});
  return say("{it} loses the fight for the {area:edge} edge",
             {{"it", subject}, {"area", reason.tallies.front().area}});
}

std::string tally_sentence(Language say, const Mistake& mistake, Voice voice) {
  constexpr std::size_t most_quoted = 6;
  const Reason& reason = mistake.reason;
  const Tally& tally = reason.tallies.front();
  const auto names_discs = [](const std::vector<Motif>& motifs) {
    return std::ranges::count(motifs, Idea::keeps_discs, &Motif::idea) > 0;
  };
  std::string_view pattern =
      "In all, {side} ends with {n} {n:disc|discs}, against {best_n} after {best}";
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
  } else if (tally.played.moves.size() <= most_quoted) {
    pattern =
        "{side} ends with {n} {n:disc|discs} after {line}, and with {best_n} after {best_line}";
  } else if (reason.tallies.size() > 1 && voice == Voice::club &&
             !(names_discs(reason.evidence) && names_discs(reason.remedy))) {
    // Unless the same few discs decide in both lines, the reader needs to see where they go.
    return quarters_sentence(say, mistake);
  }
  return with_tally(say, pattern, mistake);
}

std::string outcome_sentence(Language say, const Mistake& mistake) {
  const Tally::Of what = mistake.reason.tallies.front().what;
  std::string_view pattern = "{side} ends with {n} {n:disc|discs}";
  if (what == Tally::Of::safe_moves) {
    pattern = "After {line}, {side} has {n} safe {n:move|moves} to {other}'s {m}";
  } else if (what == Tally::Of::edge_discs) {
    pattern = "{side} ends with {n} {n:disc|discs} on the {area:edge} edge";
  }
  return with_tally(say, pattern, mistake);
}

std::string haul_sentence(Language say, const Mistake& mistake, const Haul& haul) {
  const SquareSet more = haul.in_best - haul.in_played;
  std::string_view pattern = "After {best}, {side}'s {square} would flip {best_n} instead";
  if (haul.move.square == mistake.move()) {
    pattern = "{move} flips {n:#} {n:disc|discs} now, but {best_n:#} if {best} comes first";
  } else if (haul.move.square == mistake.best) {
    pattern = "{best} flips {best_n:#} {best_n:disc|discs} now, but {n:#} if {move} comes first";
  } else if (more.empty()) {
    pattern = "After {best}, {side}'s {square} would flip only {best_n}";
  } else if ((haul.in_played - haul.in_best).empty()) {
    pattern = "After {best}, {side}'s {square} would flip {more} too";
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
