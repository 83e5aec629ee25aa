// Causes that are about one move of the mover's own, which the better move gains or keeps.

#include <fmt/core.h>

#include "outflank/analysis/causes/candidate.hpp"
#include "outflank/analysis/causes/merits.hpp"
#include "outflank/analysis/concepts/access.hpp"
#include "outflank/analysis/concepts/mobility.hpp"
#include "outflank/analysis/phrases.hpp"

namespace outflank::causes {
namespace {

using phrases::listed;

/// How a move is spoilt: it also flips `discs`, or it is illegal because they were flipped.
struct Harm {
  bool is_poison;
  SquareSet discs;
};

/// What the move at `ply` does to the mover's move to `square`.
std::optional<Harm> harm_to(Square square, const ExpectedLine& line, int ply) {
  const Position earlier = line.position_for(line.mover(), ply);
  const Position later = line.position_for(line.mover(), ply + 1);
  if (!earlier.try_move(square) || !later.empties().contains(square)) return std::nullopt;
  if (!later.try_move(square)) {
    return Harm{
        false, line.changed_by(ply) & (earlier.flips(square) | concepts::anchors(earlier, square))};
  }
  const SquareSet poison = concepts::poison(earlier, later, square);
  return poison.empty() ? std::nullopt : std::optional(Harm{true, poison});
}

/// As "it allows White's a7, which takes away Black's move to a4 by flipping a6".
std::string told(const Harm& harm, Square square, const ExpectedLine& line, int ply) {
  const std::string culprit = ply == 0 ? "it" : "it allows " + line.told(ply, ply + 1) + ", which";
  if (!harm.is_poison) {
    return fmt::format("{} takes away {}'s move to {} by flipping {}", culprit, name(line.mover()),
                       square.name(), listed(harm.discs));
  }
  return fmt::format("{} poisons {}'s move to {}, making it flip {}", culprit, name(line.mover()),
                     square.name(), phrases::frontier_discs(harm.discs));
}

/// After the reply to the played move, the mover's move to `square` still flips the `poison`, and
/// more than in `clean`.
bool is_still_poisoned(const Contrast& lines, Square square, SquareSet poison,
                       const Position& clean) {
  const Position& later = lines.played.position(2);
  return clean.try_move(square) && later.try_move(square) &&
         (poison - concepts::poison(clean, later, square)).empty();
}

/// The better move was there, and after the opponent's reply it is not.
void lets_chance_go(const Contrast& lines, Candidates& found) {
  const ExpectedLine& played = lines.played;
  const Square square = lines.best.move();
  const auto merit = merits_of_better(lines);
  for (const int ply : {0, 1}) {
    const auto harm = harm_to(square, played, ply);
    if (!harm || played.ply_of(square) == 1 || (played.ply_of(square) == 2 && !harm->is_poison))
      continue;
    const bool is_in_order = lines.best.square(2) == played.move();
    // It is no difference if each of the two moves takes the other away.
    const bool lasts = harm->is_poison
                           ? is_still_poisoned(lines, square, harm->discs, lines.before())
                           : !played.position(2).try_move(square) &&
                                 lines.best.position_for(played.mover(), 1).try_move(played.move());
    if (ply == 0 && !is_in_order && !lasts) continue;
    const std::string effect = told(*harm, square, played, ply);
    Candidate candidate = {
        is_in_order       ? Concept::move_order
        : harm->is_poison ? Concept::poison
                          : Concept::access,
        is_in_order || merit ? Rank::one_move : Rank::vague,
        {is_in_order ? "the order of moves is wrong" : effect,
         is_in_order ? (ply == 0 ? "Played first, " : "") + effect : "",
         is_in_order ? fmt::format("has to come first; after {}, {} can still play {}",
                                   lines.best.told(1, 2), lines.mover, played.move().name())
                     : "was the move, while it was there" + (merit ? ": it " + merit->text : ""),
         {.discs = harm->discs, .moves = played.placements(1, ply + 1)}}};
    if (is_in_order)
      candidate.tests.emplace_back(WhatIf{.best = {.ply = 2, .barred = {played.move()}}});
    if (ply == 1) {
      candidate.tests.emplace_back(
          WhatIf{.played = {.barred = concepts::spoilers(played.position(1), square)}});
      candidate.source = Source::best;
    } else {
      candidate.source = Source::played;
      if (!harm->is_poison)
        candidate.tests.emplace_back(WhatIf{.played = {.to_opponent = harm->discs}});
    }
    found.push_back(std::move(candidate));
  }
}

/// The better move is followed at `ply` by a move that the played one does not have.
void loses_follow_up(const Contrast& lines, int ply, Candidates& found) {
  const ExpectedLine& best = lines.best;
  const ExpectedLine& played = lines.played;
  const Square square = best.square(ply);
  const auto merit = merits_of(best, ply, &played);
  const Position after_best = best.position_for(best.mover(), 1);
  if (square == played.move() || !after_best.try_move(square) || !best.stays_legal(2, ply) ||
      played.ply_of(square) == 2 || !lines.good_follow_ups.contains(square) || (!merit && ply > 2))
    return;
  const Rank rank = merit ? Rank::one_move : Rank::vague;
  const WhatIf barred = {.best = {.ply = ply, .barred = {square}}};
  Marks marks = {.moves = {best.placement(ply)}};

  if (!lines.before().try_move(square)) {
    if (played.position(2).try_move(square)) return;
    marks.discs = concepts::anchors(after_best, square) - SquareSet{best.move()};
    found.push_back(
        {Concept::access,
         rank,
         {"it misses the chance to gain access to " + square.name(), "",
          fmt::format("{}, so that {} can {} play {}{}",
                      marks.discs.empty() ? "puts a disc in line with that square"
                                          : "flips " + listed(marks.discs),
                      lines.mover, ply == 2 ? "then" : "later", square.name(), which(merit)),
          marks},
         {barred},
         Source::best});
  } else if (const auto harm = harm_to(square, played, 0);
             harm && !lines.only_postpones() &&
             (harm->is_poison ? is_still_poisoned(lines, square, harm->discs, best.position(2))
                              : !played.position(2).try_move(square))) {
    marks.discs = harm->discs;
    found.push_back(
        {harm->is_poison ? Concept::poison : Concept::access,
         rank,
         {fmt::format("it {} {}'s own move to {}", harm->is_poison ? "poisons" : "takes away",
                      lines.mover, square.name()),
          harm->is_poison ? "That move would now flip " + phrases::frontier_discs(harm->discs)
                          : fmt::format("With {} flipped, that move has nothing left to flip",
                                        listed(harm->discs)),
          fmt::format("lets {} follow up with {}{}", lines.mover, square.name(), which(merit)),
          marks},
         {barred},
         Source::played});
  } else if (const auto by_reply = harm_to(square, played, 1);
             by_reply && ply == 2 && square != played.square(1) &&
             !lines.good_replies_to_best.contains(played.square(1)) && lines.answer != square &&
             (!by_reply->is_poison ||
              is_still_poisoned(lines, square, by_reply->discs, best.position(2)))) {
    marks = {.discs = by_reply->discs, .moves = {played.placement(1), best.placement(ply)}};
    found.push_back(
        {by_reply->is_poison ? Concept::poison : Concept::access,
         Rank::vague,
         {told(*by_reply, square, played, 1), "",
          fmt::format("lets {} follow up with {}{}", lines.mover, square.name(), which(merit)),
          marks},
         {barred, WhatIf{.played = {.barred = concepts::spoilers(played.position(1), square)}}},
         Source::best});
  }
}

/// The better move has a merit of its own, though no later move shows the difference.
void misses_merit(const Contrast& lines, Candidates& found) {
  const auto merit = merits_of_better(lines);
  if (!merit || merit->kind == Concept::mobility ||
      lines.played.gains(lines.played.mover(), lines.best.move()) == 2)
    return;
  const Position& before = lines.before();
  const SquareSet opened = concepts::opened_moves(before, lines.played.move()) & lines.good_replies;
  if (merit->kind == Concept::tempo && !opened.empty()) {
    found.push_back({Concept::tempo,
                     Rank::vague,
                     {"it misses a waiting move",
                      fmt::format("It opens {} to {}", listed(opened), lines.opponent),
                      merit->text,
                      {.area = opened}},
                     {WhatIf{.played = {.barred = opened}}},
                     Source::played});
  } else if (merit->is_weighty) {
    const SquareSet flipped = before.flips(lines.best.move());
    found.push_back(
        {merit->kind,
         Rank::vague,
         {merit->kind == Concept::quiet ? "it misses a quiet move"
                                        : "it misses the chance to " + merit->infinitive(),
          "",
          merit->kind == Concept::quiet
              ? merit->text
              : "does that at once" + (merit->text == merit->brief
                                           ? ""
                                           : "," + merit->text.substr(merit->brief.size())),
          {.discs = flipped}},
         {WhatIf{.best = {.to_opponent = flipped}}},
         Source::best});
  }
}

}  // namespace

void propose_follow_ups(const Contrast& lines, Candidates& found) {
  if (!lines.alternate(2)) return;

  lets_chance_go(lines, found);
  for (int ply = 2; ply <= 4 && lines.best.alternates(ply); ply += 2)
    loses_follow_up(lines, ply, found);

  misses_merit(lines, found);
}

}  // namespace outflank::causes
