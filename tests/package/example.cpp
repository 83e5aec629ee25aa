// Prints the exact score and a best move, at 12 empties, of each game in a file.

#include <iostream>
#include <outflank/records/read.hpp>
#include <outflank/records/replay.hpp>
#include <outflank/search/solver.hpp>

int main(int argc, char** argv) try {
  if (argc != 2) return 2;
  outflank::Solver solver;
  outflank::read_games(argv[1], [&](outflank::Record&& record) {
    const auto position = outflank::replay(record.game).at_empties(12);
    if (record.fault || !position || position->is_over()) return;
    const outflank::Solution solution = solver.solve(*position);
    std::cout << solution.value.score << ' ' << solution.line.front().name() << '\n';
  });
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
