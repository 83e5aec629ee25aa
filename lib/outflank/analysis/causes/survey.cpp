#include "outflank/analysis/causes/survey.hpp"

#include <algorithm>
#include <cmath>

#include "outflank/analysis/compare.hpp"

namespace outflank::causes {
namespace {

constexpr double prohibitive = 2 * max_squares;
/// A move that a short search finds this much too bad for a good one gets no second look.
constexpr double screening_margin = 3;
/// Further good moves would hardly ever rule out a cause that these do not.
constexpr std::size_t most_good_moves = 5;
constexpr std::size_t most_defences = 2;

/// A move is good if it loses less than this, where the played one loses `loss`.
double little_beside(double loss) {
  return std::min(loss / 2, std::clamp(loss / 3, 2.25, 5.0));
}

/// The searches of a survey. The more hangs on one, the deeper it goes.
struct Surveyor {
  Solver* solver;
  Budget glance;     ///< For all other moves, and for the play after the good ones.
  Budget look;       ///< For the replies to the played move and to the better one.
  int closer_depth;  ///< For a move that may be good.

  /// The moves at that ply, against the line's own.
  Alternatives at(const ExpectedLine& line, int ply, const Budget& budget) const {
    if (!line.alternates(ply)) return {};
    const SearchResult all = solver->search(line.position(ply), {budget, Query::all_moves});
    const double value = all.line_from(line.square(ply)).valuation.estimate;
    Alternatives found = {.is_exact = all.value.is_exact()};
    for (const ValuedLine& move : all.moves)
      found.costs.emplace_back(move.line.front().square(), value - move.valuation.estimate);
    return found;
  }

  Branch branch(const Position& before, const Line& moves, const Budget& budget) const {
    const ExpectedLine line(before, moves);
    return {line, at(line, 1, budget)};
  }

  /// The lines of the moves beside the best that lose little.
  std::vector<Line> other_good_lines(const Position& before, const Comparison& comparison) const {
    const double little = little_beside(comparison.fractional_loss());
    const double doubt = glance.solves(before) ? 0 : screening_margin;
    const SquareSet known = {comparison.best(), comparison.played_line.front().square()};
    const Budget closer = comparison.exact ? Budget() : Budget{closer_depth, glance.exact_empties};
    std::optional<double> best_value;
    std::vector<Line> lines;
    for (const auto& [move, cost] : at({before, comparison.best_line}, 0, glance).costs) {
      if (known.contains(move) || cost >= little + doubt) continue;
      if (comparison.exact) {
        // Scores are even, and a null window proves most moves bad far sooner than a solve.
        const Score too_little =
            comparison.best_value - 2 * static_cast<int>(std::ceil(little / 2));
        if (solver->reaches(before.after(move), -too_little)) continue;
      } else if (!best_value) {
        best_value = value_move(before, comparison.best(), closer, *solver).valuation.estimate;
      }
      ValuedLine found = value_move(before, move, closer, *solver);
      if (!best_value || *best_value - found.valuation.estimate < little)
        lines.push_back(std::move(found.line));
      if (lines.size() + 1 == most_good_moves) break;
    }
    return lines;
  }

  std::optional<ExpectedLine> parry(const ExpectedLine& played, const ExpectedLine& best) const {
    if (!played.alternates(1) || !best.alternates(1)) return std::nullopt;
    const auto tried = best.position(1).try_move(played.square(1));
    if (!tried || tried->legal_moves().empty()) return std::nullopt;
    const Move answer = glance.solves(*tried)
                            ? solver->first_best_move(*tried, solver->score(*tried))
                            : solver->search(*tried, {glance}).line.front();
    return ExpectedLine(best.before(), {best.move(), played.square(1), answer});
  }

  std::vector<ExpectedLine> defences(const Branch& played, double loss) const {
    std::vector<ExpectedLine> lines;
    for (const auto& [reply, cost] : played.replies.costs) {
      if (reply == played.line.square(1) || 4 * cost > loss || lines.size() == most_defences)
        continue;
      Line moves = value_move(played.line.position(1), reply, Budget(), *solver).line;
      moves.insert(moves.begin(), played.line.move());
      lines.emplace_back(played.line.before(), moves);
    }
    return lines;
  }

  /// Whether the side to move at that ply of a line of best play would gain `discs` by a pass.
  bool would_pass(const ExpectedLine& line, int ply, Score discs) const {
    if (!line.alternates(ply)) return false;
    const Score result = line.end().final_score() * (line.end().side() == line.side(ply) ? 1 : -1);
    const Position passed = line.position(ply).after(Move::pass());
    return !passed.legal_moves().empty() && !solver->reaches(passed, 2 - result - discs);
  }

  std::optional<Zugzwang> zugzwang(const ExpectedLine& played, const ExpectedLine& best,
                                   Score discs) const {
    // The mover's turns are in the played line, and the opponent's in the best.
    for (const int ply : {2, 1, 4, 3}) {
      const ExpectedLine& line = ply % 2 == 0 ? played : best;
      const ExpectedLine& other = ply % 2 == 0 ? best : played;
      // Nobody minds having to take a corner, or to make a move that the other line has too.
      if (!line.alternates(ply) || other.ply_of(line.square(ply)) == ply ||
          line.before().rules().corners().contains(line.square(ply)) ||
          !would_pass(line, ply, discs) || would_pass(other, ply, discs))
        continue;
      Zugzwang found = {line.turns_before(ply), {line.side(ply), line.square(ply)}};
      if (line.alternates(ply + 1) &&
          !line.position_for(line.side(ply + 1), ply).try_move(line.square(ply + 1)))
        found.opens = line.square(ply + 1);
      return found;
    }
    return std::nullopt;
  }
};

}  // namespace

double Alternatives::cost_of(Square square) const {
  const auto found = std::ranges::find(costs, square, &std::pair<Square, double>::first);
  return found != costs.end() ? found->second : prohibitive;
}

SquareSet Alternatives::good() const {
  // An estimate of the difference is itself uncertain by a disc or so.
  const double most_cost = is_exact ? 2 : 3;
  SquareSet found;
  for (const auto& [square, cost] : costs) {
    if (cost <= most_cost) found.insert(square);
  }
  return found;
}

double Alternatives::stake_in(SquareSet squares) const {
  double least = prohibitive;
  for (const auto& [square, cost] : costs) {
    if (!squares.contains(square)) least = std::min(least, cost);
  }
  return least;
}

Survey survey(const Position& before, const Comparison& comparison, Solver& solver, int depth) {
  const Budget quick = Budget::quick(before.rules());
  const int most_plies = std::max(quick.depth.value_or(0) - 2, 4);
  const int plies = std::max({std::min(depth, most_plies), depth - 8, 2});
  const int solved = std::min(plies + 4, quick.exact_empties);
  // Near the end, two plies more cost little and remove much of the error.
  const Surveyor surveyor = {&solver,
                             {std::max(plies - 2, 2), solved},
                             comparison.exact
                                 ? Budget{plies + 2, std::min(solved + 4, quick.exact_empties)}
                                 : Budget{plies, solved},
                             std::max(plies, depth - 4)};

  Survey found = {comparison.fractional_loss(),
                  surveyor.branch(before, comparison.played_line, surveyor.look),
                  {surveyor.branch(before, comparison.best_line, surveyor.look)}};
  for (const Line& line : surveyor.other_good_lines(before, comparison))
    found.good.push_back(surveyor.branch(before, line, surveyor.glance));
  found.follow_ups = surveyor.at(found.best().line, 2, surveyor.glance);
  found.parry = surveyor.parry(found.played.line, found.best().line);
  if (!comparison.exact || !found.played.line.is_complete()) return found;
  found.defences = surveyor.defences(found.played, found.loss);
  const Score half = (comparison.loss() + 3) / 4 * 2;  // Scores are even.
  found.zugzwang = surveyor.zugzwang(found.played.line, found.best().line, half);
  return found;
}

}  // namespace outflank::causes
