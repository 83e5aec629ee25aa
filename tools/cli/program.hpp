#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "outflank/words/sentence.hpp"

namespace outflank::cli {

/// The exit statuses of every tool.
enum class Exit : std::uint8_t { all_well = 0, faulty_record = 1, failure = 2, interrupted = 130 };

/// The language of this run, from --language or else the locale. It is settled before the tool
/// runs.
extern const Language& say;
/// The files that the options of this run name for it to read, as `Command::named_inputs`.
extern const std::vector<std::string>& named_inputs;

/// Runs a tool, once its options have their values. Wrong usage throws std::invalid_argument.
using Action = std::function<Exit()>;

struct Tool {
  std::string_view name;
  std::string_view summary;
  Action (*declare)(Command&);
  std::string_view examples;
};

/// The `Tool::declare` of a class that has `declare(Command&)` and `run()`.
template <typename Options>
Action action_of(Command& command) {
  const auto options = std::make_shared<Options>();
  options->declare(command);
  return [options] { return options->run(); };
}

/// Runs the tool that the first argument names, or the program's own name, as "outflank-solve".
Exit run_program(const std::vector<Tool>& tools, std::vector<std::string> arguments);

/// Throws std::system_error if standard output cannot be written.
void write_output(std::string_view text, bool flush = false);
/// Writes a line to standard error, in which a user's text stays text.
void write_remark(std::string_view message);

}  // namespace outflank::cli
