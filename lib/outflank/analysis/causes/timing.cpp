// Causes that are about when a move is played: best play has it too, but later.

#include <fmt/core.h>

#include <algorithm>

#include "outflank/analysis/causes/candidate.hpp"
#include "outflank/analysis/causes/merits.hpp"
#include "outflank/analysis/concepts/mobility.hpp"
#include "outflank/analysis/phrases.hpp"

namespace outflank::causes {
namespace {

/// A move that best play keeps until this ply is one to save.
constexpr int long_wait = 6;
/// With this many empties, what a move flips is likely to stay.
constexpr int last_moves = 14;

/// The mover could have kept the played move for later, as the opponent cannot take it away.
void spends_free_move(const Contrast& lines, Candidates& found) {
  const ExpectedLine& best = lines.best;
  const Square move = lines.played.move();
  const auto ply = best.gains(best.mover(), move);
  if (!ply || best.position(1).try_move(move) || lines.before().after(Move::pass()).try_move(move))
    return;
  const int at = std::min(*ply, best.length() - 1);
  if (!best.position(at).try_move(move) || best.side(at) != best.mover() ||
      !best.stays_legal(2, at))
    return;
  const bool is_contested = lines.cedes_better_square();
  const bool is_corner = lines.before().rules().corners().contains(move) &&
                         !lines.good_replies_to_best.contains(lines.played.square(1));
  const bool is_spare =
      at >= long_wait && !lines.before().after(Move::pass()).legal_moves().empty() &&
      concepts::is_roomy(lines.before()) && concepts::opened_moves(lines.before(), move).empty();
  if (!is_contested && !is_corner && !is_spare) return;
  if (!is_contested && !is_corner) {
    found.push_back(
        {Concept::free_move,
         Rank::several_moves,
         {"it uses up a free move",
          fmt::format("{} cannot play {}, so {} could save it until other moves run out",
                      lines.opponent, move.name(), lines.mover),
          fmt::format("keeps {} in hand{}", move.name(), besides(lines))},
         {WhatIf{.best = {.ply = at, .barred = {move}}}},
         Source::played});
    return;
  }
  const std::string price = is_contested ? "does get " + best.move().name()
                                         : "now has " + lines.played.square(1).name() +
                                               which(merits_of(lines.played, 1, &best));
  found.push_back(
      {Concept::free_move,
       Rank::one_move,
       {is_corner ? "it takes the corner too soon" : "it uses up a move that could have waited",
        fmt::format("{} cannot play {}, but {}", lines.opponent, move.name(), price),
        fmt::format("{}keeps {} in hand for later{}",
                    is_contested ? "takes the contested square and " : "", move.name(),
                    is_contested ? "" : besides(lines)),
        {.moves = {{best.opponent(), is_contested ? best.move() : lines.played.square(1)}}}},
       {WhatIf{.played = {.barred = {is_contested ? best.move() : lines.played.square(1)}}},
        WhatIf{.best = {.ply = at, .barred = {move}}}},
       is_contested ? Source::best : Source::played});
}

/// Best play has the played move too, but only after the better one.
void comes_too_early(const Contrast& lines, Candidates& found) {
  const Square move = lines.played.move();
  const Square reply = lines.played.square(1);
  const auto merit = merits_of(lines.played, 1, &lines.best);
  if (!lines.only_postpones() || lines.good_replies_to_best.contains(reply) ||
      lines.best.ply_of(reply).value_or(max_squares) <= 3)
    return;
  const int ply = lines.best.ply_of(move).value();
  found.push_back(
      {Concept::move_order,
       Rank::vague,
       {"it comes too early",
        fmt::format("It allows {}{}", lines.played.told(1, 2), which(merit)),
        fmt::format("comes first, when that reply is no longer good; {}{} still gets {}",
                    lines.best.lead_in(ply), lines.mover, move.name()),
        {.moves = {lines.played.placement(1)}}},
       {WhatIf{.played = {.barred = {reply}}}, WhatIf{.best = {.ply = ply, .barred = {move}}}},
       Source::played});
}

/// The same move flips more if it is kept for later.
void flips_more_later(const Contrast& lines, Candidates& found) {
  const Square move = lines.played.move();
  const auto ply = lines.best.ply_of(move);
  if (!ply || !lines.is_complete() || lines.best.side(*ply) != lines.best.mover() ||
      lines.before().empty_count() > last_moves)
    return;
  const SquareSet now = lines.before().flips(move);
  const SquareSet later = lines.best.position(*ply).flips(move);
  if (later.size() < now.size() + 2) return;
  found.push_back({Concept::move_order,
                   Rank::several_moves,
                   {"it comes too early",
                    fmt::format("Now it flips {}; kept for later, it flips {}",
                                phrases::some(now.size(), "disc"), later.size()),
                    fmt::format("keeps {} in hand until then", move.name()),
                    {.area = later - now}},
                   {Playout{later - now}}});
}

/// Both lines have the same reply, and the better one answers that with the played move.
void spends_answer(const Contrast& lines, Candidates& found) {
  const ExpectedLine& played = lines.played;
  const ExpectedLine& best = lines.best;
  if (played.square(1) != best.square(1) || best.square(2) != played.move()) return;
  const std::string reply = played.told(1, 2);
  const std::string move = played.move().name();
  if (played.square(2) != best.move()) {
    found.push_back({Concept::move_order,
                     Rank::vague,
                     {"it comes too early",
                      fmt::format("{} needs {} as the answer to {}", lines.mover, move, reply),
                      fmt::format("comes first, and keeps {} in hand for that", move),
                      {.moves = {played.placement(1)}}},
                     {WhatIf{.best = {.ply = 2, .barred = {played.move()}}}},
                     Source::played});
    return;
  }
  // The same three moves are made in both lines, so the difference is in what they flip.
  if (!lines.alternate(3)) return;
  const SquareSet own = played.position(3).opponent() - best.position(3).opponent();
  const SquareSet other = played.position(3).player() - best.position(3).player();
  const SquareSet discs = own.empty() ? other : own;
  if (discs.empty() || discs.size() > phrases::most_listed) return;
  const bool is_new = !best.position(3).try_move(played.square(3));
  found.push_back(
      {Concept::move_order,
       Rank::several_moves,
       {"the order of moves is wrong",
        fmt::format("After both moves and {}, {} has {}, and {} {} {}", reply,
                    own.empty() ? lines.opponent : lines.mover, phrases::listed(discs),
                    lines.opponent, is_new ? "can play" : "goes on with", played.square(3).name()),
        fmt::format("first, and then {}, leaves {} to {}", move,
                    discs.size() == 1 ? "that disc" : "those discs",
                    own.empty() ? lines.mover : lines.opponent),
        {.discs = discs, .moves = {played.placement(1), played.placement(3)}}},
       {WhatIf{.played = {.ply = 3, .to_mover = other & discs, .to_opponent = own & discs}}}});
}

}  // namespace

void propose_timing(const Contrast& lines, Candidates& found) {
  if (!lines.alternate(2)) return;
  for (const auto propose : {spends_free_move, flips_more_later, spends_answer, comes_too_early})
    propose(lines, found);
}

}  // namespace outflank::causes
