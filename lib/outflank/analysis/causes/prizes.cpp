// Where the discs of a solved ending are won and lost: each disc of the final board is put down to
// the last move that flipped it.

#include "outflank/analysis/causes/case.hpp"

namespace outflank::causes {

std::vector<Prize> prizes_of(const Case& facts) {
  const bool is_anti = facts.before().rules().goal == Goal::fewest_discs;
  const auto wanted = [&](const ExpectedLine& line) {
    return line.end().discs(is_anti ? facts.opponent : facts.mover);
  };
  const SquareSet lost = wanted(facts.best) - wanted(facts.played);
  const SquareSet regained = wanted(facts.played) - wanted(facts.best);
  // What the moves on one square come to, in both lines together.
  const auto worth = [&](Square square) {
    SquareSet discs;
    for (const ExpectedLine* line : {&facts.played, &facts.best}) {
      if (const auto ply = line->ply_of(square)) discs |= line->lasting(*ply);
    }
    return (discs & lost).size() - (discs & regained).size();
  };

  std::vector<Prize> prizes;
  for (const ExpectedLine* line : {&facts.played, &facts.best}) {
    for (int ply = 0; ply < line->length(); ++ply) {
      const auto motif = detect(Idea::keeps_discs, Turn(*line, ply).about(lost));
      if (!motif || worth(motif->move) <= 0) continue;
      const auto are_won = [&](const ExpectedLine& other) {
        return 2 * (motif->discs & wanted(other)).size() > motif->discs.size();
      };
      // A disc that changes hands moves the margin by two.
      const bool is_large = 4 * worth(motif->move) >= facts.survey->loss &&
                            4 * motif->discs.size() > facts.survey->loss &&
                            2 * worth(motif->move) >= regained.size();
      prizes.push_back(
          {*motif, line == &facts.best, ply,
           is_large && facts.every_good(are_won) && facts.every_punishment(std::not_fn(are_won))});
    }
  }
  std::ranges::stable_sort(prizes, std::greater(), [&](const Prize& each) {
    return worth(each.motif.move) + each.motif.discs.size();
  });
  return prizes;
}

std::optional<Motif> Case::prize_of(Square square, bool is_in_best) const {
  const auto found = std::ranges::find_if(prizes, [&](const Prize& each) {
    return each.is_in_best == is_in_best && each.motif.move == square &&
           each.motif.discs.size() > 1;
  });
  return found != prizes.end() ? std::optional(found->motif) : std::nullopt;
}

std::optional<Motif> Case::setting_up(const Prize& prize, int ply) const {
  const ExpectedLine& line = prize.is_in_best ? best : played;
  const ExpectedLine& other = prize.is_in_best ? played : best;
  if (ply >= prize.ply) return std::nullopt;
  std::optional<Motif> motif = detect(Idea::sets_up, Turn(line, ply).about({prize.motif.move}));
  if (!motif) return std::nullopt;
  motif->area &= prize.motif.discs;
  // What the side has in the other line too, by the time of that move, is no difference.
  const int then = std::min(other.ply_of(prize.motif.move).value_or(prize.ply), other.length());
  const bool is_shared = (motif->discs - other.position(then).discs(motif->side)).empty() ||
                         (motif->discs - other.position(ply + 1).discs(motif->side)).empty();
  // Nor is a move to blame for the opponent's prize, if the other line has it too.
  const bool is_played_anyway =
      motif->side != prize.motif.side && other.taker(motif->move) == motif->side;
  return !is_shared && !is_played_anyway && 2 * motif->area.size() > prize.motif.discs.size()
             ? motif
             : std::nullopt;
}

}  // namespace outflank::causes
