// Measures how many mistakes get a cause, and whether it holds under a deeper search.
//
//   cmake --build build --target outflank-explanations
//   build/outflank-explanations WTH_2023.wtb 100

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "outflank/analysis/analyze.hpp"
#include "outflank/analysis/explain.hpp"
#include "outflank/motifs/detect.hpp"
#include "outflank/records/read.hpp"

namespace {

using namespace outflank;

constexpr int extra_plies = 2;
/// A move that loses no more than this must not share the defect that is blamed.
constexpr double little = 2;
constexpr int most_rivals = 4;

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

/// Whether a nearly best move shows the same motif, about all the same squares.
bool is_shared(const MoveReport& move, const Motif& fault, const Budget& budget, Solver& solver) {
  const SearchResult rivals = solver.search(move.before, {budget, most_rivals});
  return std::ranges::any_of(rivals.moves, [&](const ValuedLine& rival) {
    const motifs::Turn turn(move.before, rival.line.front().square());
    const auto same = motifs::detect(fault.idea, turn.about(fault.squares));
    return turn.move != move.move && same && same->squares == fault.squares &&
           rivals.valuation.estimate - rival.valuation.estimate <= little;
  });
}

void examine(const MoveReport& move, const Comparison& values, const Reason& reason, Solver& solver,
             Shares& shares) {
  const std::string phase = values.exact ? "Ending" : "Midgame";
  shares.add(phase + ": a flagged move has a cause", reason.kind.has_value());
  if (!reason.kind) return;
  if (values.exact) shares.add("Ending: the cause is the count", reason.kind == Concept::counting);

  const Budget usual = Budget::thorough(move.before.rules());
  if (reason.motif && reason.blame == Blame::commits && !reason.motif->squares.empty()) {
    shares.add(phase + ": a move that loses 2 discs at most commits the same fault",
               is_shared(move, *reason.motif, usual, solver));
  }
  if (values.exact) return;
  const int deeper = usual.depth.value_or(0) + extra_plies;
  shares.add("Midgame: the same kind is named when the survey goes two plies deeper",
             explain_loss(move.before, values, solver, deeper).cause == reason.kind);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    if (argc != 3) throw std::invalid_argument("name a file of games, and how many to take");
    std::vector<Game> games;
    for (GameReader reader(Input::file(argv[1])); std::optional<Record> record = reader.next();)
      games.push_back(std::move(record->game));
    const std::size_t wanted = std::min(std::stoul(argv[2]), games.size());
    Solver solver;
    Shares shares;
    for (std::size_t i = 0; i < wanted; ++i) {
      for (const MoveReport& move : analyze(games[i * games.size() / wanted], {}, solver).moves) {
        if (move.explanation && move.comparison)
          examine(move, *move.comparison, move.explanation->reason, solver, shares);
      }
    }
    shares.print();
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "outflank-explanations: {}\n", error.what());
    return 2;
  }
}
