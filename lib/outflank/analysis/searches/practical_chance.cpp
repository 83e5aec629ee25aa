#include "outflank/analysis/searches/practical_chance.hpp"

#include <algorithm>

#include "outflank/analysis/grade.hpp"
#include "outflank/human/choice.hpp"
#include "outflank/words/people.hpp"

namespace outflank {
namespace {

constexpr double fair_chance = 0.25;
/// Rarer replies are not searched, and count as right.
constexpr double rarest_reply = 0.05;
/// Each move gets the first search, and the most promising one the second too.
constexpr Budget screening = {4, 12};
constexpr Budget confirming = {10, 16};

/// Those of the likely `replies` after which the side that makes them no longer wins.
human::Chances errors_among(human::Chances replies, const Position& position, const Budget& budget,
                            Solver& solver) {
  std::erase_if(replies, [&](const auto& reply) {
    if (reply.second < rarest_reply) return true;
    const Position next = position.after(reply.first);
    return budget.solves(next) ? !solver.reaches(next, 0)
                               : solver.search(next, {budget}).valuation.estimate < 0;
  });
  return replies;
}

}  // namespace

std::optional<PracticalChance> practical_chance(const Position& position, std::optional<int> rating,
                                                Solver& solver, Language language) {
  if (!human::is_modelled(position) || position.legal_moves().size() < 2) return std::nullopt;
  struct Trap {
    Square move;
    human::Chances replies;
    double chance;
  };
  std::optional<Trap> best;
  for (const Square move : position.legal_moves()) {
    const Position next = position.after(move);
    if (next.legal_moves().size() < 2) continue;
    human::Chances replies = human::Choice(next, move, solver).chances_for(rating);
    const double chance =
        human::chance_of(errors_among(replies, next, screening, solver), next.legal_moves());
    if (chance >= fair_chance && (!best || chance > best->chance))
      best = {move, std::move(replies), chance};
  }
  if (!best) return std::nullopt;

  const Position next = position.after(best->move);
  const human::Chances errors = errors_among(best->replies, next, confirming, solver);
  const double chance = human::chance_of(errors, next.legal_moves());
  const bool is_exact = confirming.solves(next);
  // Unless the opponent is seen to have a win, there is none to throw away.
  if (chance < fair_chance ||
      (is_exact ? !solver.reaches(next, 2)
                : prospect(solver.search(next, {confirming}).valuation) != Outcome::win))
    return std::nullopt;
  const Square error = human::likeliest(errors);
  return PracticalChance{
      best->move, error, chance, is_exact,
      words::practical_chance_sentence(language, best->move, chance, error, is_exact, rating)};
}

}  // namespace outflank
