// Measures whether the causes that explanations name are worth anything.
//
//   cmake --build build --target outflank-explanations
//   build/outflank-explanations WTH_2023.wtb 100

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "outflank/analysis/analyze.hpp"
#include "outflank/analysis/causes/examiner.hpp"
#include "outflank/analysis/causes/find_cause.hpp"
#include "outflank/analysis/compare.hpp"
#include "outflank/records/read.hpp"

namespace {

using namespace outflank;

constexpr int extra_plies = 4;
/// Two moves count as equal if their estimates are this close.
constexpr double equal_within = 0.5;
/// What the explainer is told that one of them loses: about the median of flagged moves.
constexpr int claimed_loss = 8;

/// How often each question was answered with yes.
class Shares {
public:
  void add(const std::string& question, bool answer) {
    auto& [yes, all] = counts_[question];
    yes += answer ? 1 : 0;
    ++all;
  }
  void print() const {
    for (const auto& [question, count] : counts_) {
      fmt::print("{:5.1f}% of {:4}  {}\n", 100.0 * count.first / count.second, count.second,
                 question);
    }
  }

private:
  std::map<std::string, std::pair<int, int>> counts_;
};

void search_deeper(const MoveReport& move, const Budget& usual, Solver& solver, Shares& shares) {
  const int depth = usual.depth.value_or(0);
  const causes::Contrast lines(move.before, *move.comparison);
  const auto cause = causes::find_cause(lines, solver, depth);
  shares.add("Flagged moves: there is a cause", cause.has_value());
  if (!cause) return;

  const auto passes = [&](int plies) {
    causes::Examiner examiner(lines, solver, causes::test_budget(move.before.rules(), plies));
    return examiner.accounted(*cause) >= causes::least_share * lines.loss;
  };
  const bool is_tested = passes(depth);
  shares.add("Causes: it passed a test of its own, and not just that of a pass", is_tested);
  if (is_tested)
    shares.add("Four plies deeper: such a cause passes its test again",
               passes(depth + extra_plies));

  const Budget deeper = {depth + extra_plies, usual.exact_empties};
  const Comparison again =
      move.comparison->exact ? *move.comparison : compare(move.before, move.move, deeper, solver);
  if (again.best() != move.comparison->best()) return;
  const auto other = causes::find_cause({move.before, again}, solver, depth + extra_plies);
  shares.add("Four plies deeper, all afresh, with the same better move: the same kind is named",
             other && other->kind == cause->kind);
}

void try_equal_moves(const MoveReport& move, const Budget& usual, Solver& solver, Shares& shares) {
  const int depth = usual.depth.value_or(0);
  const SearchResult two = solver.search(move.before, {.budget = usual, .best_moves = 2});
  if (two.valuation.estimate - two.moves.at(1).valuation.estimate > equal_within) return;
  const auto line_after = [&](const ValuedLine& choice) {
    const Square first = choice.line.front().square();
    return compare(move.before, first, usual, solver).played_line;
  };
  const causes::Contrast lines(
      move.before, {0, claimed_loss, false, line_after(two.moves[1]), line_after(two.moves[0])});
  shares.add("Equal moves, said to differ by 8 discs: a cause is named",
             causes::find_cause(lines, solver, depth).has_value());

  causes::Examiner examiner(lines, solver, causes::test_budget(move.before.rules(), depth));
  shares.add("Equal moves, without the check that the loss is there: some test passes",
             std::ranges::any_of(
                 causes::candidates_for(examiner.look_around()), [&](const auto& candidate) {
                   return examiner.accounted(candidate) >= causes::least_share * claimed_loss;
                 }));
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 3) throw std::invalid_argument("name a file of games, and how many to take");
    std::vector<Game> games;
    read_games(argv[1], [&](Record&& record) { games.push_back(std::move(record.game)); });
    const std::size_t wanted = std::min(std::stoul(argv[2]), games.size());
    const Budget usual = Budget::thorough({});
    Solver solver;
    Shares shares;
    for (std::size_t i = 0; i < wanted; ++i) {
      for (const MoveReport& move : analyze(games[i * games.size() / wanted], {}, solver).moves) {
        if (move.explanation) {
          search_deeper(move, usual, solver, shares);
        } else if (move.grade && !move.is_theory) {
          try_equal_moves(move, usual, solver, shares);
        }
      }
    }
    shares.print();
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "outflank-explanations: {}\n", error.what());
    return 2;
  }
}
