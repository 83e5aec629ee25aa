#include "outflank/motifs/tallies.hpp"

#include <algorithm>

#include "outflank/motifs/terms.hpp"

namespace outflank::motifs {
namespace {

/// How many more discs the mover of the `line` has before the ply `last` than before `first`.
int gain(const ExpectedLine& line, int first, int last) {
  return line.position(last).discs(line.mover()).size() -
         line.position(first).discs(line.mover()).size();
}

}  // namespace

std::optional<Tally> count_safe_moves(const ExpectedLine& played, const ExpectedLine& best,
                                      int plies) {
  const auto count = [&](const ExpectedLine& line) -> std::optional<Tally::Count> {
    if (!line.alternates(plies) || !is_roomy(line.position(plies))) return std::nullopt;
    const Position own = line.position_for(line.mover(), plies);
    const Position other = own.after(Move::pass());
    if (!(corner_moves(own) | corner_moves(other)).empty()) return std::nullopt;
    return {{line.placements(0, plies), safe_moves(own).size(), safe_moves(other).size()}};
  };
  const auto after_played = count(played);
  const auto after_best = count(best);
  if (!after_played || !after_best) return std::nullopt;
  return Tally{Tally::Of::safe_moves, {}, *after_played, *after_best};
}

Tally count_edge(const ExpectedLine& played, const ExpectedLine& best, SquareSet edge) {
  Tally tally = count_final(played, best, edge);
  tally.what = Tally::Of::edge_discs;
  return tally;
}

Tally count_region(const ExpectedLine& played, const ExpectedLine& best, SquareSet region) {
  const auto count = [&](const ExpectedLine& line) {
    Tally::Count net;
    for (int ply = 0; ply < line.length(); ++ply) {
      if (!region.contains(line.square(ply))) continue;
      net.moves.push_back({line.side(ply), line.square(ply)});
      net.own += gain(line, ply, ply + 1);
    }
    return net;
  };
  return {Tally::Of::region_discs, region, count(played), count(best)};
}

Tally count_moves(const ExpectedLine& played, const ExpectedLine& best, SquareSet region) {
  Tally tally = count_region(played, best, region);
  tally.what = Tally::Of::region_moves;
  for (Tally::Count* count : {&tally.played, &tally.best})
    count->own =
        static_cast<int>(std::ranges::count(count->moves, played.mover(), &Placement::side));
  return tally;
}

Tally count_last_moves(const ExpectedLine& played, const ExpectedLine& best) {
  const auto count = [](const ExpectedLine& line) {
    const int end = line.length();
    int first = end - 1;
    while (first > 0 && line.side(first - 1) == line.side(first)) --first;
    return Tally::Count{line.placements(first, end), gain(line, first, end)};
  };
  return {Tally::Of::last_moves, {}, count(played), count(best)};
}

Tally count_final(const ExpectedLine& played, const ExpectedLine& best, SquareSet area) {
  const SquareSet counted = area.empty() ? played.before().rules().squares() : area;
  const auto count = [&](const ExpectedLine& line) {
    const SquareSet discs = line.end().discs(line.mover());
    Tally::Count found = {line.placements(0, line.length()), (discs & counted).size()};
    found.empties = line.end().empty_count();
    if (const Score score = line.end().final_score(); score != 0)
      found.winner = score > 0 ? line.end().side() : opposite(line.end().side());
    std::erase_if(found.moves, [&](Placement move) { return !counted.contains(move.square); });
    return found;
  };
  return {Tally::Of::final_discs, area, count(played), count(best)};
}

std::optional<Haul> count_flips(const ExpectedLine& played, const ExpectedLine& best,
                                Square square) {
  const std::optional<Side> side = played.taker(square);
  if (!side || best.taker(square) != side) return std::nullopt;
  const int played_ply = played.ply_of(square).value_or(0);
  const int best_ply = best.ply_of(square).value_or(0);
  return Haul{{*side, square},
              played.position(played_ply).flips(square),
              best.position(best_ply).flips(square),
              played.turns_before(played_ply),
              best.turns_before(best_ply)};
}

}  // namespace outflank::motifs
