#include "outflank/validate/repairs/completion.hpp"

#include <algorithm>
#include <map>

#include "outflank/records/replay.hpp"
#include "outflank/records/result_check.hpp"

namespace outflank {
namespace {

constexpr std::size_t most_completions = 5;

struct Endings {
  const Result& result;
  Solver& solver;
  std::multimap<int, Line> by_loss;  ///< By the discs that both players give away in them.
  Line line;

  void extend(const Position& position, int loss) {
    if (position.is_over()) {
      if (is_acceptable(check_result(result, position))) by_loss.emplace(loss, line);
      return;
    }
    const Score best = solver.score(position);
    for (const Square move : position.legal_moves()) {
      line.emplace_back(move);
      const Position next = position.after(move);
      extend(next.after_forced_pass(), loss + best + solver.score(next));
      line.pop_back();
    }
  }
};

}  // namespace

std::vector<Repair> find_completions(const Game& game, Solver& solver) {
  const Position stop = replay(game).end();
  if (stop.empty_count() > most_completed_empties) return {};
  Endings endings = {game.result, solver};
  endings.extend(stop, 0);
  std::vector<Repair> repairs;
  for (const auto& [loss, ending] : endings.by_loss) {
    if (repairs.size() == most_completions) break;
    repairs.push_back({joined(game.moves, ending), "the game ends with " + names(ending),
                       static_cast<int>(ending.size()), true, endings.by_loss.size() == 1});
  }
  return repairs;
}

}  // namespace outflank
