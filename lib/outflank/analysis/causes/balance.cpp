// The rules for the frontier and for mobility.

#include "outflank/analysis/causes/rules.hpp"
#include "outflank/motifs/tallies.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank::causes {
namespace {

/// The safe moves of both lines after one, two and three exchanges, as far as they can be counted.
std::vector<Tally> safe_move_counts(const ExpectedLine& played, const ExpectedLine& other) {
  std::vector<Tally> counts;
  for (const int plies : {2, 4, 6}) {
    if (auto tally = motifs::count_safe_moves(played, other, plies))
      counts.push_back(std::move(*tally));
  }
  return counts;
}

/// The merits of the reply to the played move, unless it would do after a good move too.
std::vector<Motif> punishment(const Case& facts) {
  if (!facts.played.alternates(1) || !facts.good_moves_answer(facts.played.square(1))) return {};
  return merits({facts.played, 1});
}

int total_swing(const std::vector<Tally>& counts) {
  int total = 0;
  for (const Tally& tally : counts) total += tally.swing();
  return total;
}

}  // namespace

/// The played move opens more safe moves than any good move, and the opponent uses one. Where it is
/// only one more, the count of safe moves has to show it.
Blamed opened_frontier(const Case& facts) {
  constexpr int last_ply = 5;
  const Turn move(facts.played, 0);
  const std::optional<Motif> opened = detect(Idea::opens_moves, move);
  if (!opened || !facts.is_open_play()) return std::nullopt;
  const auto opens = [&](const ExpectedLine& line) {
    return motifs::opened_moves(facts.before(), line.move());
  };
  const std::vector<Tally> payoff = facts.payoff(move.move);
  const int least_more = payoff.empty() || payoff.front().what != Tally::Of::safe_moves ? 2 : 1;
  SquareSet extra = opened->squares;
  const bool opens_more = facts.every_good([&](const ExpectedLine& line) {
    extra = extra - opens(line);
    return opens(line).size() + least_more <= opens(facts.played).size();
  });
  if (!opens_more ||
      !first_shown(Idea::takes_square, facts.played, facts.opponent, last_ply, extra))
    return std::nullopt;
  const auto wall = detect(Idea::breaks_wall, move);
  const bool is_wall = wall && facts.no_good_move_shows(Idea::breaks_wall);
  Reason reason =
      blaming(Blame::commits, is_wall ? *wall : *opened, {}, facts.with_merits(), payoff);
  const auto fewer = detect(Idea::opens_moves, {facts.best, 0});
  if (fewer && fewer->squares == opens(facts.best) &&
      fewer->squares.size() < opened->squares.size())
    reason.remedy.push_back(*fewer);
  if (reason.remedy.empty())
    add(reason.remedy, detect(Idea::keeps_out, Turn(facts.best, 0).about(extra)));
  return reason;
}

/// The played move flips at least two frontier discs more than any good move, and the safe moves
/// that follow do not speak against that.
Blamed loud_move(const Case& facts) {
  const std::optional<Motif> loud = detect(Idea::frontier, {facts.played, 0});
  if (!loud || !facts.is_open_play() || !facts.every_good([&](const ExpectedLine& line) {
        return motifs::frontier_flips(facts.before(), line.move()).size() + 2 <= loud->discs.size();
      }) ||
      total_swing(safe_move_counts(facts.played, facts.best)) < 0)
    return std::nullopt;
  Reason reason = blaming(Blame::commits, *loud, punishment(facts), {}, facts.payoff(loud->move));
  add(reason.remedy, first_of({Idea::quiet, Idea::frontier}, {facts.best, 0}));
  return reason;
}

/// Every good move is quiet or gains a tempo, and the played one is not.
Blamed missed_quiet_move(const Case& facts) {
  const auto calm = [](const ExpectedLine& line) {
    return first_of({Idea::quiet, Idea::tempo, Idea::nearly_quiet}, {line, 0});
  };
  const std::optional<Motif> missed = calm(facts.best);
  if (!missed || calm(facts.played) || !facts.is_open_play() ||
      !facts.every_good([&](const ExpectedLine& line) { return calm(line).has_value(); }))
    return std::nullopt;
  Reason reason =
      blaming(Blame::misses, *missed, {}, facts.with_merits(missed), facts.payoff(missed->move));
  add(reason.evidence, facts.eventual_spoiler());
  return reason.evidence.empty() && reason.tallies.empty() ? std::nullopt : Blamed(reason);
}

/// One side runs out of safe moves; or else the player has fewer of them than after any good move,
/// over the next three exchanges.
Blamed lost_mobility(const Case& facts) {
  constexpr int last_ply = 3;
  for (const Side side : {facts.opponent, facts.mover}) {
    const bool is_missed = side == facts.mover;
    const auto squeeze = [&](const ExpectedLine& line, int plies) {
      return first_shown(Idea::squeeze, line, side, plies);
    };
    const auto motif = squeeze(is_missed ? facts.best : facts.played, last_ply);
    if (!motif || (is_missed && squeeze(facts.played, last_ply + 2)) ||
        !facts.every_good([&](const ExpectedLine& line) {
          return squeeze(line, last_ply + 2).has_value() == is_missed;
        }))
      continue;
    Reason reason = blaming(is_missed ? Blame::misses : Blame::allows, *motif);
    if (!is_missed) {
      const Turn turn(facts.played, facts.played.ply_of(motif->move).value_or(0));
      add(reason.evidence, first_of({Idea::captures_edge, Idea::wedge, Idea::quiet}, turn));
      add(reason.evidence, motif);
    }
    reason.remedy = facts.with_merits(is_missed ? motif : std::nullopt);
    reason.tallies = facts.payoff(motif->move);
    return reason;
  }
  // One count may be an accident of the line, so the difference has to add up, and to last.
  const auto is_ahead = [&](const ExpectedLine& line) {
    const std::vector<Tally> counts = safe_move_counts(facts.played, line);
    const int least = line.move() == facts.best.move() ? 5 : 2;
    return counts.size() >= 2 && total_swing(counts) >= least && counts.back().swing() > 0;
  };
  if (!facts.is_open_play() || !facts.every_good(is_ahead)) return std::nullopt;
  const std::vector<Tally> counts = safe_move_counts(facts.played, facts.best);
  const auto plainest = std::ranges::max_element(counts, {}, [](const Tally& each) {
    return each.swing() - std::ssize(each.played.moves) / 2;
  });
  return Reason{.kind = Concept::mobility,
                .evidence = punishment(facts),
                .remedy = facts.with_merits(),
                .tallies = {*plainest}};
}

}  // namespace outflank::causes
