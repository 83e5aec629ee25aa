#include "outflank/motifs/tallies.hpp"

#include <map>

#include "outflank/board/shapes.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank::motifs {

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
  const auto count = [&](const ExpectedLine& line) {
    return Tally::Count{.own = (line.end().discs(line.mover()) & edge).size()};
  };
  return {Tally::Of::edge_discs, edge, count(played), count(best)};
}

Tally count_region(const ExpectedLine& played, const ExpectedLine& best, SquareSet region) {
  const auto count = [&](const ExpectedLine& line) {
    const auto discs_at = [&](int ply) { return line.position(ply).discs(line.mover()).size(); };
    Tally::Count net;
    for (int ply = 0; ply < line.length(); ++ply) {
      if (!region.contains(line.square(ply))) continue;
      net.moves.push_back({line.side(ply), line.square(ply)});
      net.own += discs_at(ply + 1) - discs_at(ply);
    }
    return net;
  };
  return {Tally::Of::region_discs, region, count(played), count(best)};
}

std::vector<Tally> count_regions(const ExpectedLine& played, const ExpectedLine& best) {
  constexpr int most_kept_whole = 8;
  const Position& before = played.before();
  std::map<SquareSet, SquareSet> by_quarter;
  for (const SquareSet group : groups_of(before.empties())) {
    for (const Square square : group) {
      const SquareSet unit = group.size() <= most_kept_whole ? group : SquareSet{square};
      by_quarter[quarter_of(unit, before.rules())].insert(square);
    }
  }
  std::vector<Tally> tallies;
  tallies.reserve(by_quarter.size());
  for (const auto& [quarter, region] : by_quarter)
    tallies.push_back(count_region(played, best, region));
  return tallies;
}

Tally count_final(const ExpectedLine& played, const ExpectedLine& best) {
  const auto count = [](const ExpectedLine& line) {
    return Tally::Count{line.placements(0, line.length()), line.end().discs(line.mover()).size()};
  };
  return {Tally::Of::final_discs, {}, count(played), count(best)};
}

std::optional<Haul> widest_haul(const ExpectedLine& played, const ExpectedLine& best,
                                SquareSet area) {
  const int sign = played.before().rules().goal == Goal::most_discs ? 1 : -1;
  std::optional<Haul> widest;
  int most = 2;
  for (const Square square : area) {
    const std::optional<Side> side = played.taker(square);
    if (!side || best.taker(square) != side) continue;
    const auto flips = [&](const ExpectedLine& line) {
      return line.position(line.ply_of(square).value_or(0)).flips(square).size();
    };
    const int gain = (side == played.mover() ? sign : -sign) * (flips(best) - flips(played));
    if (gain <= most) continue;
    most = gain;
    widest = {{*side, square}, flips(played), flips(best)};
  }
  return widest;
}

}  // namespace outflank::motifs
