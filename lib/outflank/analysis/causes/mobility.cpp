// Causes that are about the whole stock of safe moves that a side has.

#include "outflank/analysis/concepts/mobility.hpp"

#include <fmt/core.h>

#include "outflank/analysis/causes/candidate.hpp"
#include "outflank/analysis/causes/merits.hpp"
#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/analysis/phrases.hpp"

namespace outflank::causes {
namespace {

using concepts::safe_moves;
using namespace phrases;

/// With fewer empties, most of them are open to both sides whatever is flipped.
constexpr int least_open_empties = 16;

Marks marks_of(SquareSet discs, Side side, SquareSet moves) {
  Marks marks = {.discs = discs};
  for (const Square move : moves) marks.moves.push_back({side, move});
  return marks;
}

/// The flips of the played move give the opponent moves, or cost the mover some.
void flips_frontier(const Contrast& lines, Candidates& found) {
  const ExpectedLine& played = lines.played;
  const Position& before = lines.before();

  const SquareSet outside = concepts::frontier_flips(before, played.move());
  const SquareSet best_outside = concepts::frontier_flips(before, lines.best.move());
  if (outside.empty() || outside.size() > most_listed) return;
  const bool breaks = !concepts::broken_wall(before, played.move()).empty() &&
                      concepts::broken_wall(before, lines.best.move()).empty();
  const WhatIf unflipped = {.played = {.to_opponent = outside}};

  SquareSet opened;
  for (const Square move :
       concepts::opened_moves(before, played.move()) - before.rules().corners()) {
    if (!(played.position(1).flips(move) & outside).empty()) opened.insert(move);
  }
  const SquareSet best_opened = concepts::opened_moves(before, lines.best.move());
  const SquareSet wall = concepts::broken_wall(before, played.move());
  const bool opens_good_move = !((opened - best_opened) & lines.good_replies).empty();
  const bool opens_more = opened.size() > best_opened.size();
  if (opens_good_move && (opens_more || (best_opened & lines.good_replies_to_best).empty()) &&
      opened.size() <= most_listed && concepts::opened_corners(before, lines.best.move()).empty()) {
    const std::string opens =
        best_opened.empty() ? fmt::format("gives {} no new safe move", lines.opponent)
        : opens_more        ? fmt::format("opens only {}", listed(best_opened))
                            : fmt::format("opens no good move to {}", lines.opponent);
    Marks marks = marks_of(outside, played.opponent(), opened);
    if (breaks) marks.area = wall;
    found.push_back(
        {breaks ? Concept::wall : Concept::frontier,
         breaks && opened.size() > 1 ? Rank::one_move : Rank::several_moves,
         {breaks ? fmt::format("it breaks through {}'s wall", lines.opponent)
                 : fmt::format("it opens up the position for {}", lines.opponent),
          fmt::format("Flipping {} gives {} {} {}{}", listed(outside), lines.opponent,
                      opened.size() == 1 ? "a new safe" : "new safe", moves_to(opened),
                      opened.size() > 1 && opened.contains(played.square(1))
                          ? fmt::format("; {} is the strongest", played.square(1).name())
                          : ""),
          (breaks ? "leaves the wall standing, and " : "") + opens, marks},
         {unflipped, WhatIf{.played = {.barred = opened}}},
         Source::played});
  }

  if (lines.only_postpones() || !lines.alternate(2)) return;
  const SquareSet lost =
      (safe_moves(before) & lines.best.position(2).legal_moves()) - SquareSet{played.move()} -
      played.position_for(played.mover(), 1).legal_moves() - played.position(2).legal_moves();
  if (!(lost & lines.good_follow_ups).empty() && lost.size() > 1 && lost.size() <= most_listed) {
    found.push_back(
        {Concept::frontier,
         Rank::several_moves,
         {fmt::format("it takes away {}'s own {}", lines.mover, moves_to(lost)),
          fmt::format("With {} flipped, those moves have nothing left to flip", listed(outside)),
          "keeps those moves" + besides(lines), marks_of(outside, played.mover(), lost)},
         {unflipped},
         Source::played});
  }

  const SquareSet new_moves = lines.good_replies - lines.best.position(1).legal_moves() -
                              before.after(Move::pass()).legal_moves();
  if (outside.size() > best_outside.size() && best_outside.size() <= 2 &&
      !before.rules().corners().contains(played.move()) &&
      (breaks || best_outside.empty() || outside.size() > best_outside.size() + 1 ||
       !new_moves.empty())) {
    const std::string use =
        new_moves.empty() || new_moves.size() > most_listed
            ? fmt::format("which {} can use for moves later", lines.opponent)
            : fmt::format("and opens {} to {}", listed(new_moves), lines.opponent);
    const std::string flips =
        best_outside.empty()
            ? "is quiet: it flips only interior discs"
            : fmt::format("flips just {}, {}",
                          best_outside.size() == 1 ? "one frontier disc" : "two frontier discs",
                          listed(best_outside));
    found.push_back({breaks                 ? Concept::wall
                     : best_outside.empty() ? Concept::quiet
                                            : Concept::frontier,
                     Rank::vague,
                     {breaks ? fmt::format("it breaks through {}'s wall", lines.opponent)
                      : best_outside.empty() ? "it misses a quiet move"
                                             : fmt::format("it widens {}'s frontier", lines.mover),
                      fmt::format("The move flips {}, {}", frontier_discs(outside), use),
                      (breaks ? "leaves the wall standing, and " : "") + flips,
                      {.discs = outside, .area = breaks ? wall : SquareSet()}},
                     {unflipped},
                     Source::played});
  }
}

/// As "has to play the X-square g2", for the move at `ply` of a side that is short of safe ones.
std::optional<std::string> forced_concession(const ExpectedLine& line, int ply) {
  const Position& position = line.position(ply);
  const Square move = line.square(ply);
  if (const SquareSet corners = concepts::opened_corners(position, move); !corners.empty())
    return fmt::format("{}, which gives up {}", move.name(), the_corners(corners));
  if (concepts::x_square(position, move)) return "the X-square " + move.name();
  if (!concepts::broken_wall(position, move).empty())
    return fmt::format("{}, which breaks {}'s wall", move.name(), name(opposite(position.side())));
  return std::nullopt;
}

std::string plight(const ExpectedLine& line, int ply) {
  const std::string_view side = name(line.side(ply));
  const auto concession = forced_concession(line, ply);
  return concession
             ? fmt::format("{} has nothing better than {}", side, *concession)
             : fmt::format("{} has {}", side, few_safe_moves(safe_moves(line.position(ply))));
}

void runs_out_of_moves(const Contrast& lines, Candidates& found) {
  for (int ply = 1; ply <= 4 && lines.alternate(ply); ++ply) {
    const bool is_mover = ply % 2 == 0;
    const ExpectedLine& tight = is_mover ? lines.played : lines.best;
    const ExpectedLine& loose = is_mover ? lines.best : lines.played;
    const SquareSet spare = safe_moves(loose.position(ply));
    if (!concepts::is_short_of_moves(tight.position(ply)) ||
        (is_mover && lines.played.ply_of(lines.best.move()).value_or(max_squares) <= ply) ||
        spare.size() <= safe_moves(tight.position(ply)).size())
      continue;
    const Change pass = {.ply = ply, .may_pass = true};
    const std::string squeeze = tight.lead_in(ply) + plight(tight, ply);
    const auto merit = merits_of_better(lines);
    const bool is_listed = spare.size() <= most_listed;
    const bool is_stark =
        ply <= 2 && safe_moves(tight.position(ply)).empty() && forced_concession(tight, ply);
    const Rank rank = is_stark ? Rank::edge : Rank::several_moves;
    if (is_mover) {
      found.push_back(
          {Concept::mobility,
           rank,
           {fmt::format("{} runs out of good moves", lines.mover),
            squeeze,
            ply == 2 && is_listed ? fmt::format("keeps {}'s safe {}", lines.mover, moves_to(spare))
            : merit               ? merit->text
                                  : fmt::format("leaves {} more safe moves", lines.mover),
            {.moves = tight.placements(1, ply + 1)}},
           {WhatIf{pass, pass}},
           Source::played});
    } else {
      found.push_back(
          {Concept::mobility,
           rank,
           {fmt::format("it misses the chance to run {} out of moves", lines.opponent),
            fmt::format("{} now has {}{}", lines.opponent, lines.played.square(1).name(),
                        which(merits_of(lines.played, 1, &lines.best))),
            "squeezes: " + squeeze,
            {.moves = {lines.played.placement(1)}}},
           {WhatIf{pass, pass}},
           Source::best});
    }
  }
}

}  // namespace

void propose_mobility(const Contrast& lines, Candidates& found) {
  if (!lines.alternate(1) || lines.before().empty_count() < 8) return;
  runs_out_of_moves(lines, found);
  if (lines.before().empty_count() >= least_open_empties) flips_frontier(lines, found);
}

}  // namespace outflank::causes
