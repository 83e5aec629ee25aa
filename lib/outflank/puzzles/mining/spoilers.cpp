#include "outflank/puzzles/mining/spoilers.hpp"

#include <algorithm>
#include <utility>

#include "outflank/board/symmetry.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {
namespace {

/// After more moves than this, the new discs no longer tell which came first.
constexpr int most_telling_moves = 6;

/// Whether play can lead from one position to the other, in which more squares are filled.
bool can_reach(const Position& from, const Position& to) {
  if (from.empties() == to.empties()) return from == to;
  for (const Square move : from.legal_moves() - to.empties()) {
    if (can_reach(from.after(move).after_forced_pass(), to)) return true;
  }
  return false;
}

/// Whether `diagram` gives away the puzzle that has these positions in its `solution`.
bool gives_away(const Position& diagram, const std::vector<Position>& solution) {
  const Position& start = solution.front();
  if (!(diagram.empties() - start.empties()).empty() || diagram.rules() != start.rules())
    return false;
  const int moves = start.empty_count() - diagram.empty_count();
  if (moves == 0) return false;
  return (moves < std::ssize(solution) && solution[moves] == diagram) ||
         (moves <= most_telling_moves && can_reach(start, diagram));
}

}  // namespace

bool SpoilerGuard::admit(const Puzzle& puzzle) {
  if (puzzle.task.is_opening()) return true;
  std::vector<Position> solution = replay(puzzle.position(), puzzle.line).positions;
  for (const Symmetry turn : symmetries) {
    std::vector<Position> image(solution.size());
    std::ranges::transform(solution, image.begin(),
                           [&](const Position& each) { return turn(each); });
    const auto clashes = [&](const std::vector<Position>& other) {
      return gives_away(image.front(), other) || gives_away(other.front(), image);
    };
    if (std::ranges::any_of(admitted_, clashes)) return false;
  }
  admitted_.push_back(std::move(solution));
  return true;
}

}  // namespace outflank
