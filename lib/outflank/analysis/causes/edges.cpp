// Causes that are about an edge or a long diagonal.

#include "outflank/analysis/concepts/edges.hpp"

#include <fmt/core.h>

#include "outflank/analysis/causes/candidate.hpp"
#include "outflank/analysis/causes/merits.hpp"
#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/analysis/concepts/mobility.hpp"
#include "outflank/analysis/phrases.hpp"
#include "outflank/board/stability.hpp"

namespace outflank::causes {
namespace {

/// What is left of the loss if the opponent may not answer at `square`?
WhatIf without_reply(Square square) {
  return {{.barred = {square}}, {.barred = {square}}};
}

std::string stoner_steps(const ExpectedLine& line, const concepts::StonerTrap& trap, int ply) {
  return fmt::format("{} attacks the {} edge, and taking that disc would flip the X-square {}",
                     line.told(trap.attack, trap.attack + 1), trap.edge.name,
                     line.square(ply).name());
}

void stoner_traps(const Contrast& lines, Candidates& found) {
  if (const auto trap = lines.alternate(1) ? concepts::stoner_trap(lines.played, 1) : std::nullopt;
      trap && !concepts::stoner_trap(lines.best, 1)) {
    found.push_back(
        {Concept::stoner_trap,
         Rank::trap,
         {fmt::format("it allows a Stoner trap, which wins {} a corner", lines.opponent),
          fmt::format("{} sets it; then {}", lines.played.told(1, 2),
                      stoner_steps(lines.played, *trap, 1)),
          "avoids the trap",
          {.area = trap->edge.squares(),
           .moves = {lines.played.placement(1), lines.played.placement(trap->attack)}}},
         {without_reply(lines.played.square(1))}});
  }
  if (const auto trap = concepts::stoner_trap(lines.best, 0)) {
    const Change corner = {.to_mover = {trap->corner}};
    found.push_back(
        {Concept::stoner_trap,
         Rank::trap,
         {"it misses a Stoner trap, which would win a corner",
          "",
          "sets the trap: next, " + stoner_steps(lines.best, *trap, 0),
          {.area = trap->edge.squares(), .moves = {lines.best.placement(trap->attack)}}},
         {WhatIf{corner, corner}}});
  }
}

/// The corner at an end of `edge` that `side` gains after `ply`.
std::optional<Square> corner_won(const ExpectedLine& line, const concepts::Edge& edge, int ply) {
  for (const Square corner : concepts::empty_corners(line.position(ply)) & edge.squares()) {
    if (line.gains(line.side(ply), corner) > ply) return corner;
  }
  return std::nullopt;
}

void allows_wedge(const Contrast& lines, Candidates& found) {
  const ExpectedLine& played = lines.played;
  for (int ply = 1; ply <= 3 && ply < played.length(); ++ply) {
    if (played.side(ply) != played.opponent()) continue;
    const Square square = played.square(ply);
    const auto edge = concepts::wedge(played.position(ply), square);
    if (!edge || (edge->squares() & played.changed_by(0)).empty()) continue;
    const auto corner = corner_won(played, *edge, ply);
    const auto in_best = lines.best.ply_of(square);
    if (!corner || lines.best.gains(played.opponent(), *corner) ||
        (in_best && concepts::wedge(lines.best.position(*in_best), square)))
      continue;
    const Change settled = {.to_opponent = {*corner}};
    found.push_back(
        {Concept::wedge,
         Rank::trap,
         {fmt::format("it lets {} wedge into the {} edge", lines.opponent, edge->name),
          fmt::format("{}{} stands between {}'s discs, and wins the corner {}", played.lead_in(ply),
                      played.told(ply, ply + 1), lines.mover, corner->name()),
          "allows no wedge" + besides(lines),
          {.area = edge->squares(), .moves = played.placements(1, ply + 1)}},
         {WhatIf{.played = {.ply = ply, .barred = {square}}}, WhatIf{settled, settled}}});
  }
}

void exposes_five(const Contrast& lines, Candidates& found) {
  const ExpectedLine& played = lines.played;
  const auto five = concepts::made_five(lines.before(), played.move());
  const auto ply = five ? played.ply_of(five->weak_spot) : std::nullopt;
  if (!ply || ply > 5 || played.side(*ply) != played.opponent() ||
      !concepts::attacked_five(played.position(*ply), five->weak_spot))
    return;
  found.push_back(
      {Concept::unbalanced_edge,
       Rank::edge,
       {fmt::format("it leaves {} with an unbalanced {} edge", lines.mover, five->edge.name),
        fmt::format("{} attacks it from {}: if {} takes that corner, {} wedges in", lines.opponent,
                    five->weak_spot.name(), lines.mover, lines.opponent),
        "avoids that attack" + besides(lines),
        {.area = five->edge.squares(), .moves = {played.placement(*ply)}}},
       {WhatIf{.played = {.ply = *ply, .barred = {five->weak_spot}}}}});
}

/// How many moves in a row are on `edge`, from ply `first`.
int exchange_on(const ExpectedLine& line, const concepts::Edge& edge, int first) {
  int ply = first;
  while (ply < line.length() && edge.squares().contains(line.square(ply))) ++ply;
  return line.alternates(ply) ? ply - first : 0;
}

/// The played move starts an exchange on an edge, which the opponent ends at no cost.
void loses_tempo(const Contrast& lines, Candidates& found) {
  const ExpectedLine& played = lines.played;
  const auto edge = concepts::edge_through(played.move(), lines.before().rules());
  if (!edge || exchange_on(played, *edge, 0) != 2 || !concepts::is_roomy(lines.before())) return;
  const Square answer = played.square(1);
  if (lines.before().rules().corners().contains(answer) ||
      (edge->squares().contains(lines.best.move()) && exchange_on(lines.best, *edge, 0) % 2 == 0))
    return;
  const bool is_free = concepts::opened_moves(played.position(1), answer).empty();
  const bool captures = played.changed_by(1).contains(played.move());
  if ((!is_free && !captures) || lines.good_replies_to_best.contains(answer)) return;
  found.push_back({Concept::tempo,
                   Rank::edge,
                   {fmt::format("it loses a tempo on the {} edge", edge->name),
                    fmt::format("{} answers at {}, {}, and {} has to find another move",
                                lines.opponent, answer.name(),
                                is_free ? fmt::format("which gives {} nothing new", lines.mover)
                                        : "capturing " + played.move().name(),
                                lines.mover),
                    (edge->squares().contains(lines.best.move())
                         ? fmt::format("gets the last move on that edge for {}", lines.mover)
                         : "leaves that edge alone") +
                        besides(lines),
                    {.area = edge->squares(), .moves = {played.placement(1)}}},
                   {WhatIf{.played = {.barred = {answer}}}},
                   Source::played});
}

/// The better move is on an edge, opens nothing, and cannot be answered there.
void misses_tempo(const Contrast& lines, Candidates& found) {
  const ExpectedLine& best = lines.best;
  const auto edge = concepts::edge_through(best.move(), lines.before().rules());
  const int moves = edge ? exchange_on(best, *edge, 0) : 0;
  if (moves % 2 == 0 || edge->squares().contains(lines.played.move()) ||
      !concepts::is_roomy(lines.before()) || !lines.alternate(2) ||
      lines.played.position(2).try_move(best.move()))
    return;
  const SquareSet had = lines.before().after(Move::pass()).legal_moves();
  if (!(concepts::safe_moves(best.position(moves)) - had).empty()) return;
  found.push_back({Concept::tempo,
                   Rank::several_moves,
                   {fmt::format("it misses a tempo on the {} edge", edge->name),
                    lines.played.square(1) == best.move()
                        ? fmt::format("{} takes that square instead", lines.opponent)
                        : fmt::format("After {}, {} can no longer play {}", lines.played.told(1, 2),
                                      lines.mover, best.move().name()),
                    fmt::format("{} and gives {} nothing new to play",
                                moves > 1 ? "gets the last move on that edge, after " +
                                                best.told(1, moves) + ","
                                          : "takes that tempo",
                                lines.opponent),
                    {.area = edge->squares(), .moves = {lines.played.placement(1)}}},
                   {WhatIf{.best = {.ply = moves, .may_pass = true}}},
                   Source::best});
}

/// The better move adds to the mover's stable discs on an edge, and that chance does not wait.
void misses_stable_discs(const Contrast& lines, Candidates& found) {
  const ExpectedLine& played = lines.played;
  const Square square = lines.best.move();
  const auto edge = concepts::edge_through(square, lines.before().rules());
  if (!edge || !lines.alternate(1) || played.taker(square) == played.mover()) return;
  const SquareSet gained = concepts::made_stable(lines.before(), square) -
                           stable_discs(played.position(1), played.mover());
  const Square reply = played.square(1);
  if ((gained & edge->squares()).size() < 3 || !edge->squares().contains(reply)) return;
  found.push_back(
      {Concept::stable_discs,
       Rank::edge,
       {fmt::format("it passes up stable discs on the {} edge", edge->name),
        fmt::format("{} plays {} first", lines.opponent, reply.name()),
        fmt::format("makes {} discs stable, so that they can never be flipped back", gained.size()),
        {.discs = gained, .moves = {played.placement(1)}}},
       {without_reply(reply), Playout{edge->squares()}},
       reply == square ? Source::both : Source::best});
}

void misses_diagonal(const Contrast& lines, Candidates& found) {
  const ExpectedLine& best = lines.best;
  const auto diagonal = concepts::seized_diagonal(lines.before(), best.move());
  if (!diagonal || (lines.played.position(1).discs(best.opponent()) & diagonal->squares).empty())
    return;
  const SquareSet flipped = lines.before().flips(best.move()) & diagonal->squares;
  found.push_back(
      {Concept::diagonal,
       Rank::edge,
       {"it misses the chance to control " + diagonal->name,
        "",
        fmt::format("flips {}, so that {} has no disc on that diagonal, and cannot reach a corner "
                    "along it",
                    phrases::listed(flipped), lines.opponent),
        {.discs = flipped, .area = diagonal->squares}},
       {WhatIf{.best = {.to_opponent = flipped}}},
       Source::best});
}

}  // namespace

void propose_edges(const Contrast& lines, Candidates& found) {
  for (const auto propose : {stoner_traps, allows_wedge, exposes_five, misses_stable_discs,
                             misses_diagonal, loses_tempo, misses_tempo})
    propose(lines, found);
}

}  // namespace outflank::causes
