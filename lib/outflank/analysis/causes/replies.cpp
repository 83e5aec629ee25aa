// Causes that are about one move of the opponent's, which the better move prevents or spoils.

#include <fmt/core.h>

#include "outflank/analysis/causes/candidate.hpp"
#include "outflank/analysis/causes/merits.hpp"
#include "outflank/analysis/concepts/access.hpp"
#include "outflank/analysis/concepts/mobility.hpp"
#include "outflank/analysis/phrases.hpp"

namespace outflank::causes {
namespace {

using phrases::listed;

/// A good move that the opponent has after the played move, and makes at `ply`.
struct Reply {
  const Contrast* lines;
  int ply;
  Square square = lines->played.square(ply);
  /// As it stands now: what later moves add to it is not the played move's doing.
  std::optional<Merit> merit = merits_of(
      ply == 1 ? lines->played : ExpectedLine(lines->before(), {lines->played.move(), square}), 1,
      &lines->best);
  /// With the opponent to move: before either move, and after each.
  Position unmoved = lines->before().after(Move::pass());
  Position after_played = lines->played.position(1);
  Position after_best = lines->best.position(1);

  bool is_quiet() const { return merit && merit->kind == Concept::quiet; }
  std::string told() const { return fmt::format("{}'s {}", lines->opponent, square.name()); }
  std::string praised() const {
    if (merit) return told() + " " + merit->text;
    return fmt::format(
        fmt::runtime(ply == 1 ? "That is {}'s best reply" : "{} soon needs that move"),
        lines->opponent);
  }
  WhatIf barred() const {
    return {{.ply = ply, .barred = {square}},
            {.barred = ply == 1 ? SquareSet{square} : SquareSet()}};
  }
  Marks marks(SquareSet discs) const {
    return {.discs = discs, .moves = {{lines->played.opponent(), square}}};
  }
};

Candidate takes_the_square(const Reply& reply) {
  const Contrast& lines = *reply.lines;
  const bool was_open = reply.unmoved.try_move(reply.square).has_value();
  const std::string square = reply.square.name();
  Account account = {
      was_open ? fmt::format("both sides want {}, and {} {} gets it", square, lines.opponent,
                             reply.ply == 1 ? "now" : "soon")
               : fmt::format("it opens {} to {}, the very square that {} needs", square,
                             lines.opponent, lines.mover),
      reply.merit ? fmt::format("Played by {}, it {}", lines.opponent, reply.merit->text) : "",
      "takes that square first", reply.marks({})};
  const SquareSet kept = lines.best.changed_by(0) & lines.best.end().discs(lines.best.mover()) &
                         lines.played.end().discs(lines.played.opponent());
  if (lines.best.alternates(2) && lines.best.square(2) == lines.played.move()) {
    account.remedy +=
        fmt::format(", and {} still gets {} next", lines.mover, lines.played.move().name());
  } else if (lines.is_complete() && kept.size() > 2 && !concepts::is_roomy(lines.before())) {
    account.remedy +=
        fmt::format(", and gains {} discs that otherwise end as {}'s", kept.size(), lines.opponent);
    account.marks.discs = kept - SquareSet{reply.square};
  } else {
    account.remedy += besides(lines);
  }
  return {Concept::key_square,
          Rank::one_move,
          account,
          {reply.barred(),
           WhatIf{.played = {.barred = concepts::spoilers(reply.after_played, reply.square)}},
           WhatIf{.played = {.to_mover = {reply.square}}}},
          reply.ply == 1 ? Source::both : Source::best};
}

Candidate gives_access(const Reply& reply) {
  const Contrast& lines = *reply.lines;
  const SquareSet targets = reply.after_played.flips(reply.square) & lines.played.changed_by(0);
  const SquareSet flipped = targets - SquareSet{lines.played.move()};
  Candidate candidate = {
      reply.is_quiet() ? Concept::quiet : Concept::access,
      Rank::one_move,
      {reply.is_quiet()
           ? fmt::format("it gives {} the quiet move {}", lines.opponent, reply.square.name())
           : fmt::format("it gives {} access to {}", lines.opponent, reply.square.name()),
       fmt::format("{} lets {} play {}{}",
                   flipped == targets ? "Flipping " + listed(flipped) : "The new disc",
                   lines.opponent, reply.square.name(),
                   reply.merit      ? which(reply.merit)
                   : reply.ply == 1 ? ", the best reply"
                                    : " later"),
       keeps_out(lines, reply.square) + besides(lines), reply.marks(flipped)},
      {reply.barred()},
      Source::played};
  if (flipped == targets) candidate.tests.emplace_back(WhatIf{.played = {.to_opponent = flipped}});
  return candidate;
}

Candidate leaves_access(const Reply& reply) {
  const Contrast& lines = *reply.lines;
  const SquareSet anchors = concepts::anchors(reply.unmoved, reply.square);
  return {reply.is_quiet() ? Concept::quiet : Concept::access,
          Rank::one_move,
          {reply.is_quiet()
               ? fmt::format("it leaves {} the quiet move {}", lines.opponent, reply.square.name())
               : fmt::format("it leaves {} open to {}", reply.square.name(), lines.opponent),
           reply.praised(),
           fmt::format("flips {}, so that {} loses access to {}", listed(anchors), lines.opponent,
                       reply.square.name()),
           reply.marks(anchors)},
          {reply.barred(), WhatIf{.best = {.to_opponent = anchors}}},
          Source::best};
}

Candidate leaves_unpoisoned(const Reply& reply, SquareSet poison) {
  const Contrast& lines = *reply.lines;
  const bool was_poisoned = !(reply.unmoved.flips(reply.square) & poison).empty();
  const bool is_new = was_poisoned || !reply.unmoved.try_move(reply.square);
  return {Concept::poison,
          Rank::one_move,
          {fmt::format("it {} {} a good move at {}", is_new ? "gives" : "leaves", lines.opponent,
                       reply.square.name()),
           reply.praised(),
           fmt::format("{}: {} would then flip {}",
                       was_poisoned ? "keeps that move poisoned" : "poisons that move",
                       reply.told(), phrases::frontier_discs(poison)),
           reply.marks(poison)},
          {reply.barred()},
          was_poisoned ? Source::played : Source::best};
}

/// The reply is as legal and as quiet after either move, but only after the played one is it good.
std::optional<Candidate> allows(const Reply& reply) {
  const Contrast& lines = *reply.lines;
  const bool is_corner = lines.before().rules().corners().contains(reply.square);
  if (reply.ply > 1 || (is_corner && lines.best.gains(lines.best.opponent(), reply.square)))
    return std::nullopt;
  const std::optional<Square> answer = lines.answer;
  const bool has_answer = answer && answer != lines.best.move() &&
                          !reply.after_played.after(reply.square).try_move(*answer);
  const SquareSet more_flips =
      reply.after_best.flips(reply.square) - reply.after_played.flips(reply.square);
  const bool flips_more = !more_flips.empty() && more_flips.size() <= phrases::most_listed;
  if (!has_answer && !flips_more && (!reply.merit || lines.best.ply_of(reply.square) == 3))
    return std::nullopt;

  Candidate candidate = {
      reply.merit ? reply.merit->kind : Concept::access,
      Rank::several_moves,
      {fmt::format("it allows {}{}", reply.told(),
                   reply.merit ? which(reply.merit) : ", a strong reply"),
       "", fmt::format("makes {} a poor reply{}", reply.square.name(), besides(lines)),
       reply.marks({})},
      {reply.barred()}};
  if (!has_answer && !(reply.merit && reply.merit->is_weighty)) candidate.rank = Rank::vague;
  if (answer == lines.played.move()) {
    candidate.kind = Concept::move_order;
    candidate.account.idea =
        fmt::format("it comes too early, and allows {}{}", reply.told(), which(reply.merit));
    candidate.account.remedy =
        fmt::format("keeps {} in hand as the answer to {}", answer->name(), reply.told());
    candidate.source = Source::played;
  } else if (has_answer) {
    candidate.account.evidence = fmt::format(
        "{}'s best answer would be {}, but it is not legal then", lines.mover, answer->name());
    candidate.account.remedy = fmt::format("gives {} access to {}, and so prepares for {}",
                                           lines.mover, answer->name(), reply.told());
    candidate.account.marks.moves.push_back({lines.played.mover(), *answer});
    candidate.source = Source::best;
  } else if (flips_more) {
    candidate.kind = Concept::poison;
    candidate.account.remedy = fmt::format("spoils that reply: {} would then also flip {}",
                                           reply.told(), listed(more_flips));
    candidate.account.marks.discs = more_flips;
    candidate.source = Source::best;
  }
  return candidate;
}

std::optional<Candidate> candidate_for(const Reply& reply) {
  const Square square = reply.square;
  if (square == reply.lines->best.move())
    return reply.lines->cedes_better_square() ? std::optional(takes_the_square(reply))
                                              : std::nullopt;
  if (!reply.after_best.try_move(square)) {
    // The better move may only put the reply off.
    if (const auto later = reply.lines->best.gains(reply.after_best.side(), square);
        later && later <= reply.ply + 2 && reply.ply > 1)
      return std::nullopt;
    if (const auto later = reply.lines->best.ply_of(reply.lines->played.move());
        later && reply.lines->best.ply_of(square) == *later + 1 && reply.lines->is_complete())
      return std::nullopt;
    return reply.unmoved.try_move(square) ? leaves_access(reply) : gives_access(reply);
  }
  const SquareSet poison = concepts::poison(reply.after_played, reply.after_best, square);
  if (!reply.lines->good_replies_to_best.contains(square))
    return poison.empty() ? allows(reply) : leaves_unpoisoned(reply, poison);
  if (poison.empty() || reply.ply > 1) return std::nullopt;
  // The opponent has nothing better than the poisoned move, so the test is to play it without the
  // poison.
  Candidate candidate = leaves_unpoisoned(reply, poison);
  candidate.source = Source::neither;
  candidate.tests = {WhatIf{.best = {.ply = 2, .to_mover = poison}}};
  return reply.lines->best.square(1) == square && reply.lines->best.alternates(2)
             ? std::optional(candidate)
             : std::nullopt;
}

}  // namespace

void propose_replies(const Contrast& lines, Candidates& found) {
  // A move that cannot be taken away is often kept for a turn or two. But if something can be said
  // of an earlier reply, that is the one which punishes.
  for (int ply = 1; ply <= 5 && lines.played.alternates(ply) && lines.best.alternates(1);
       ply += 2) {
    if (!lines.played.stays_legal(1, ply) || !lines.good_replies.contains(lines.played.square(ply)))
      continue;
    const Reply reply = {&lines, ply};
    if (ply > 3 && !reply.merit) continue;
    if (auto candidate = candidate_for(reply)) {
      if (!reply.merit) candidate->rank = Rank::vague;
      found.push_back(std::move(*candidate));
      if (found.back().source != Source::neither) return;
    }
  }
}

}  // namespace outflank::causes
