#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "cli/exit.hpp"

namespace outflank::cli {

/// Runs a tool, once its options have their values. Wrong usage throws std::invalid_argument.
using Action = std::function<Exit()>;

struct Tool {
  std::string_view name;
  std::string_view summary;
  std::string_view examples;
  Action (*declare)(Command&);
};

/// Runs the tool that the first argument names, or the program's own name, as "outflank-solve".
Exit run_program(const std::vector<Tool>& tools, std::vector<std::string> arguments);

}  // namespace outflank::cli
