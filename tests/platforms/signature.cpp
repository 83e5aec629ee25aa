// Solves the positions on standard input, one in OBF on each line, as `outflank bench` does. It
// prints each one's estimate and score, and then the number of nodes. Every platform has to print
// the same. It needs nothing but the search, so it is easy to build for another machine.
//
//     outflank-signature [CPU] < positions

#include <iostream>
#include <string>

#include "outflank/search/solver.hpp"

int main(int argc, char** argv) {
  using namespace outflank;
  SolverOptions options = {.memory_mb = 64};
  for (const Cpu cpu : all_cpus) {
    if (argc > 1 && name(cpu) == argv[1]) options.cpu = cpu;
  }
  Solver solver(options);
  Solver estimator(options);
  std::uint64_t nodes = 0;
  for (std::string board, side; std::cin >> board >> side;) {
    SquareSet black;
    SquareSet white;
    for (int index = 0; index < 64; ++index) {
      if (board.at(index) != '-')
        (board[index] == 'X' ? black : white).insert({index % 8, index / 8});
    }
    const Position position(black, white, side == "X" ? Side::black : Side::white, {});
    const SearchResult solution = solver.solve(position);
    nodes += solution.nodes;
    std::cout << estimator.estimate(position, 4).score << ' ' << solution.value.score << '\n';
  }
  std::cout << nodes << '\n';
}
