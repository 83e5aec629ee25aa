// The rules for the frontier and for mobility.

#include "outflank/analysis/causes/rules.hpp"
#include "outflank/motifs/tallies.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank::causes {
namespace {

/// The merits of the reply to the played move, unless it would do after a good move too.
std::vector<Motif> punishment(const Case& facts) {
  if (!facts.played.alternates(1) || !facts.good_moves_answer(facts.played.square(1))) return {};
  std::vector<Motif> found = merits({facts.played, 1});
  std::erase_if(found, [&](const Motif& each) { return recurs_in(facts.best, each); });
  return found;
}

/// The new safe moves that the first move of `line` gives the opponent.
SquareSet opens(const ExpectedLine& line) {
  return motifs::opened_moves(line.before(), line.move());
}

/// A square is not to blame if the opponent would do badly to play it.
bool has_good_reply_among(const Case& facts, SquareSet squares) {
  return !(facts.survey->played.replies.good() & squares).empty();
}

/// The safe moves of both lines after one, two and three exchanges, as far as they can be counted.
std::vector<Tally> safe_move_counts(const ExpectedLine& played, const ExpectedLine& other) {
  std::vector<Tally> counts;
  for (const int plies : {2, 4, 6}) {
    if (auto tally = motifs::count_safe_moves(played, other, plies))
      counts.push_back(std::move(*tally));
  }
  return counts;
}

/// Whether the side that the motif squeezes makes an unsafe move at one of its next two turns.
bool has_to_yield(const ExpectedLine& line, const Motif& squeeze) {
  const int first = line.ply_of(squeeze.move).value_or(0) + 1;
  for (int ply = first; ply <= first + 2 && ply < line.length(); ++ply) {
    if (line.side(ply) != squeeze.side && motifs::safe_moves(line.position(ply)).empty())
      return true;
  }
  return false;
}

/// Late in a game, new moves matter only to an opponent who was about to run out of safe ones.
bool relieves_opponent(const Case& facts) {
  constexpr int few = 2;
  const auto left = [](const ExpectedLine& line) {
    return motifs::safe_moves(line.before().after(line.move())).size();
  };
  return !motifs::has_corner_in_hand(facts.before(), facts.best.move()) &&
         facts.every_good([&](const ExpectedLine& line) {
           return left(line) <= few && left(line) < left(facts.played);
         });
}

}  // namespace

/// The played move opens more safe moves than any good move, and one is a good reply. Where it is
/// only one more, the count of safe moves has to show it.
Blamed opened_frontier(const Case& facts) {
  const Turn move(facts.played, 0);
  const std::optional<Motif> opened = detect(Idea::opens_moves, move);
  const bool relieves = relieves_opponent(facts);
  if (!opened || (!facts.is_open_play() && !relieves)) return std::nullopt;
  const std::vector<Tally> payoff = facts.payoff(move.move);
  const int least_more = relieves || facts.mobility_payoff() ? 1 : 2;
  SquareSet extra = opened->squares;
  const bool opens_more = facts.every_good([&](const ExpectedLine& line) {
    extra = extra - opens(line);
    return opens(line).size() + least_more <= opens(facts.played).size();
  });
  if (!opens_more || !has_good_reply_among(facts, extra)) return std::nullopt;
  if ((opened->discs - facts.before().flips(facts.best.move())).empty()) return std::nullopt;
  const auto wall = detect(Idea::breaks_wall, move);
  const bool is_wall = wall && facts.no_good_move_shows(Idea::breaks_wall);
  Reason reason =
      blaming(Blame::commits, is_wall ? *wall : *opened, {}, facts.with_merits(), payoff);
  if (const auto squeeze = detect(Idea::squeeze, {facts.best, 0})) reason.remedy = {*squeeze};
  const auto fewer = detect(Idea::opens_moves, {facts.best, 0});
  if (!relieves && fewer && fewer->squares == opens(facts.best) &&
      fewer->squares.size() < opened->squares.size())
    reason.remedy.push_back(*fewer);
  if (reason.remedy.empty())
    add(reason.remedy, detect(Idea::keeps_out, Turn(facts.best, 0).about(extra)));
  return reason;
}

/// The played move gives the opponent as many new safe moves as any good move does, and the
/// opponent soon uses one that it does not get otherwise.
Blamed opened_replies(const Case& facts) {
  constexpr int last_ply = 3;
  SquareSet extra = opens(facts.played);
  const bool opens_more = facts.every_good([&](const ExpectedLine& line) {
    extra = extra - facts.before().after(line.move()).legal_moves();
    return opens(line).size() <= opens(facts.played).size();
  });
  const auto used = first_shown(Idea::takes_square, facts.played, facts.opponent, last_ply, extra);
  if (facts.is_complete() || !opens_more || !used || !has_good_reply_among(facts, extra) ||
      recurs_in(facts.best, *used))
    return std::nullopt;
  const Turn move = Turn(facts.played, 0).about(extra);
  Reason reason = {Concept::mobility,
                   Blame::commits,
                   detect(Idea::opens_square, move),
                   {},
                   facts.with_merits(detect(Idea::keeps_out, Turn(facts.best, 0).about(extra))),
                   facts.payoff(used->move)};
  add(reason.remedy, facts.postponement(facts.best));
  return reason;
}

/// The played move flips at least two frontier discs more than any good move, or two where those
/// flip one, and the safe moves that follow do not speak against that.
Blamed loud_move(const Case& facts) {
  const std::optional<Motif> loud = detect(Idea::frontier, {facts.played, 0});
  if (!loud || facts.is_complete() || shows(Idea::takes_corner, {facts.played, 0}) ||
      !facts.every_good([&](const ExpectedLine& line) {
        const int own = motifs::frontier_flips(facts.before(), line.move()).size();
        return own + (own == 1 ? 1 : 2) <= loud->discs.size();
      }) ||
      motifs::count_safe_moves(facts.played, facts.best, 2).value_or(Tally()).swing() < 0)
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
  const auto exposed = [&](const ExpectedLine& line) {
    return motifs::frontier_flips(facts.before(), line.move()).size();
  };
  if (!missed || calm(facts.played) ||
      (missed->idea == Idea::nearly_quiet && exposed(facts.best) >= exposed(facts.played)) ||
      !facts.is_open_play() ||
      !facts.every_good([&](const ExpectedLine& line) { return calm(line).has_value(); }))
    return std::nullopt;
  Reason reason =
      blaming(Blame::misses, *missed, {}, facts.with_merits(missed), facts.payoff(missed->move));
  add(reason.evidence, facts.spoiler());
  const auto opened = detect(Idea::opens_moves, {facts.played, 0});
  if (reason.evidence.empty() && opened && facts.played.alternates(1) &&
      opened->squares.contains(facts.played.square(1)) && opens(facts.best).empty()) {
    reason.motif = opened;
    reason.blame = Blame::commits;
    return reason;
  }
  return reason.evidence.empty() && reason.tallies.empty() ? std::nullopt : Blamed(reason);
}

/// One side runs out of safe moves, and soon has to make an unsafe one.
Blamed lost_mobility(const Case& facts) {
  constexpr int last_ply = 3;
  for (const Side side : {facts.opponent, facts.mover}) {
    const bool is_missed = side == facts.mover;
    const auto squeeze = [&](const ExpectedLine& line, int plies) {
      return first_shown(Idea::squeeze, line, side, plies);
    };
    const auto motif = squeeze(is_missed ? facts.best : facts.played, last_ply);
    if (!motif || !has_to_yield(is_missed ? facts.best : facts.played, *motif) ||
        (is_missed && squeeze(facts.played, last_ply + 2)) ||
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
  return std::nullopt;
}

/// The player has fewer safe moves than after any good move, over the next three exchanges. One
/// count may be an accident of the line, so the difference has to add up, and to last.
Blamed fewer_safe_moves(const Case& facts) {
  const auto is_ahead = [&](const ExpectedLine& line) {
    const std::vector<Tally> counts = safe_move_counts(facts.played, line);
    int total = 0;
    for (const Tally& tally : counts) total += tally.swing();
    return !counts.empty() && total >= (line.move() == facts.best.move() ? 4 : 2) &&
           counts.back().swing() > 0;
  };
  if (facts.is_complete() || !facts.every_good(is_ahead)) return std::nullopt;
  const std::vector<Tally> counts = safe_move_counts(facts.played, facts.best);
  const auto plainest = std::ranges::max_element(counts, {}, [](const Tally& each) {
    return each.swing() - std::ssize(each.played.moves) / 2;
  });
  Reason reason = {.kind = Concept::mobility,
                   .evidence = punishment(facts),
                   .remedy = facts.with_merits(),
                   .tallies = {facts.mobility_payoff().value_or(*plainest)}};
  if (reason.remedy.empty()) add(reason.remedy, facts.fewer_frontier_flips());
  return reason;
}

}  // namespace outflank::causes
