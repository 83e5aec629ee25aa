#pragma once

#include <memory>

#include "cli/program.hpp"

namespace outflank::cli {

/// Describes a tool from its class, which has `declare(Command&)`, `run()` and the three texts.
template <typename Job>
constexpr Tool tool_of() {
  return {Job::name, Job::summary, Job::examples, [](Command& command) -> Action {
            const auto job = std::make_shared<Job>();
            job->declare(command);
            return [job] { return job->run(); };
          }};
}

Tool validate_tool();
Tool replay_tool();
Tool convert_tool();
Tool solve_tool();
Tool analyze_tool();
Tool generate_tool();
Tool puzzles_tool();
Tool drill_tool();
Tool play_tool();
Tool engine_tool();
Tool index_tool();
Tool explore_tool();
Tool bench_tool();

}  // namespace outflank::cli
