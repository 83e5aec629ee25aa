#include "cli/program.hpp"

namespace outflank::cli {

// Each is defined by the file of its name.
extern const Tool validate_tool, tournament_tool, replay_tool, convert_tool, solve_tool,
    analyze_tool, coach_tool, generate_tool, puzzles_tool, drill_tool, course_tool, play_tool,
    serve_tool, engine_tool, index_tool, explore_tool, book_tool, bench_tool;

}  // namespace outflank::cli

int main(int argc, char** argv) {
  using namespace outflank::cli;
  return static_cast<int>(run_program(
      {validate_tool, tournament_tool, replay_tool, convert_tool, solve_tool, analyze_tool,
       coach_tool, generate_tool, puzzles_tool, drill_tool, course_tool, play_tool, serve_tool,
       engine_tool, index_tool, explore_tool, book_tool, bench_tool},
      {argv, argv + argc}));
}
