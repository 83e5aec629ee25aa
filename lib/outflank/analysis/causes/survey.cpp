#include "outflank/analysis/causes/survey.hpp"

#include <algorithm>
#include <cmath>

#include "outflank/analysis/searches/compare.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank::causes {
namespace {

constexpr double prohibitive = 2 * max_squares;
/// A move that a short search finds this much too bad to be a rival gets no second look.
constexpr double screening_margin = 3;
/// Further lines would hardly ever rule out a cause that these do not.
constexpr std::size_t most_lines = 5;

/// A move is good if it loses less than this, where the played one loses `loss`.
double little_beside(double loss) {
  return std::min(loss / 2, std::max(loss / 3, 2.01));
}

/// The searches of a survey. The more hangs on one, the deeper it goes.
struct Surveyor {
  Solver* solver;
  Budget glance;  ///< For all other moves, and for the play after the good ones.
  Budget look;    ///< For the replies to the played move and to the better one.
  Budget closer;  ///< For a move that may be nearly as good as the best.

  /// The moves at that ply, against the line's own.
  Alternatives at(const ExpectedLine& line, int ply, const Budget& budget) const {
    if (!line.alternates(ply)) return {};
    const SearchResult all = solver->search(line.position(ply), {budget, Query::all_moves});
    const double value = all.line_from(line.square(ply)).valuation.estimate;
    Alternatives found = {.is_exact = all.value.is_exact()};
    for (const ValuedLine& move : all.moves)
      found.costs.emplace_back(move.move(), value - move.valuation.estimate);
    return found;
  }

  /// `line`, and then the lines that leave it at that ply by one of the `candidates` and lose less
  /// than `margin` by that. `score` is the line's own for the side that moves there.
  std::vector<ExpectedLine> with_rivals(const ExpectedLine& line, int ply, Score score,
                                        const Alternatives& candidates, double margin) const {
    const Position& position = line.position(ply);
    const double doubt = candidates.is_exact ? 0 : screening_margin;
    std::optional<double> value;
    std::vector<ExpectedLine> lines = {line};
    for (const auto& [move, cost] : candidates.costs) {
      if (move == line.square(ply) || cost >= margin + doubt || lines.size() == most_lines)
        continue;
      if (!closer.depth) {
        // Scores are even, and a null window proves most moves bad far sooner than a solve.
        const Score too_little = score - 2 * static_cast<int>(std::ceil(margin / 2));
        if (solver->reaches(position.after(move), -too_little)) continue;
      } else if (!value) {
        value = value_move(position, line.square(ply), closer, *solver).valuation.estimate;
      }
      const ValuedLine rival = value_move(position, move, closer, *solver);
      if (value && *value - rival.valuation.estimate >= margin) continue;
      lines.emplace_back(line.before(), joined(line.turns_before(ply), rival.line));
    }
    return lines;
  }

  /// Fills in the `choices` of a branch.
  void weigh_risks(Branch& branch) const {
    constexpr double about_as_good = 3;
    const ExpectedLine& line = branch.line;
    for (int ply = 1; ply <= foreseeable && line.alternates(ply); ++ply) {
      if (!motifs::risked_corners(line.position(ply), line.square(ply)).empty())
        branch.choices[ply] =
            (ply == 1 ? branch.replies : at(line, ply, look)).within(about_as_good);
    }
  }

  std::optional<ExpectedLine> parry(const ExpectedLine& played, const ExpectedLine& best) const {
    if (!played.alternates(1) || !best.alternates(1)) return std::nullopt;
    const auto tried = best.position(1).try_move(played.square(1));
    if (!tried || tried->legal_moves().empty()) return std::nullopt;
    const Move answer = !closer.depth || look.solves(*tried)
                            ? solver->first_best_move(*tried, solver->score(*tried))
                            : solver->search(*tried, {glance}).line.front();
    ExpectedLine line(best.before(), {best.move(), played.square(1), answer});
    // An answer that only leads back into the played line parries nothing.
    if (played.alternates(2) && played.position(3) == line.end()) return std::nullopt;
    return line;
  }
};

}  // namespace

double Alternatives::cost_of(Square square) const {
  const auto found = std::ranges::find(costs, square, &std::pair<Square, double>::first);
  return found != costs.end() ? found->second : prohibitive;
}

SquareSet Alternatives::within(double discs) const {
  SquareSet found;
  for (const auto& [square, cost] : costs) {
    if (cost < discs) found.insert(square);
  }
  return found;
}

double Alternatives::stake_in(Square move) const {
  double least = prohibitive;
  for (const auto& [square, cost] : costs) {
    if (square != move) least = std::min(least, cost);
  }
  return least;
}

Survey survey(const Position& before, const Comparison& comparison, Solver& solver, int depth) {
  const Budget quick = Budget::quick(before.rules());
  const int most_plies = std::max(quick.depth.value_or(0) - 2, 4);
  const int plies = std::max({std::min(depth, most_plies), depth - 8, 2});
  const int solved = std::min(plies + 4, quick.exact_empties);
  // Near the end, two plies more cost little and remove much of the error.
  const Surveyor surveyor = {
      &solver,
      {std::max(plies - 2, 2), solved},
      comparison.exact ? Budget{plies + 2, std::min(solved + 4, quick.exact_empties)}
                       : Budget{plies, solved},
      comparison.exact ? Budget() : Budget{std::max(plies, depth - 4), solved}};

  const ExpectedLine played(before, comparison.played_line);
  const ExpectedLine best(before, comparison.best_line);
  // Other moves are measured by shorter searches, which may not see all of the loss.
  const auto value_of = [&](Square move) {
    return value_move(before, move, surveyor.closer, solver).valuation.estimate;
  };
  const double whole = comparison.fractional_loss();
  const double seen =
      comparison.exact ? whole : std::min(whole, value_of(best.move()) - value_of(played.move()));
  const double loss = std::max(seen, whole / 2);
  Survey found = {loss, {played, surveyor.at(played, 1, surveyor.look)}};
  found.punishments =
      surveyor.with_rivals(played, 1, -comparison.value, found.played.replies, loss / 2);

  Alternatives others = surveyor.at(best, 0, surveyor.glance);
  std::erase_if(others.costs, [&](const auto& each) { return each.first == played.move(); });
  for (const ExpectedLine& line :
       surveyor.with_rivals(best, 0, comparison.best_value, others, little_beside(seen))) {
    found.good.push_back(
        {line, surveyor.at(line, 1, found.good.empty() ? surveyor.look : surveyor.glance)});
  }
  surveyor.weigh_risks(found.played);
  surveyor.weigh_risks(found.good.front());
  found.follow_ups = surveyor.at(best, 2, surveyor.glance);
  found.parry = surveyor.parry(played, best);
  return found;
}

}  // namespace outflank::causes
