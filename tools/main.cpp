#include "tools.hpp"

int main(int argc, char** argv) {
  using namespace outflank::cli;
  const std::vector<Tool> tools = {validate_tool(), replay_tool(),   convert_tool(), solve_tool(),
                                   analyze_tool(),  generate_tool(), puzzles_tool(), drill_tool(),
                                   play_tool(),     engine_tool(),   index_tool(),   explore_tool(),
                                   bench_tool()};
  return static_cast<int>(run_program(tools, {argv, argv + argc}));
}
