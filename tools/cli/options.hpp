#pragma once

// Options that mean the same in every tool that has them.

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/command.hpp"
#include "cli/contents.hpp"
#include "outflank/board/range.hpp"
#include "outflank/records/game_filter.hpp"
#include "outflank/search/solver.hpp"

namespace outflank::cli {

/// The rules for records that do not state their own.
struct RulesOptions {
  int size = 8;
  bool anti = false;
  bool free_opening = false;

  void declare(Command& command);
  Rules rules() const;
};

struct InputOptions {
  std::vector<std::string> arguments;
  std::string format;
  std::optional<int> game;
  RulesOptions rules;

  void declare(Command& command);
  /// For a tool that declares its own arguments.
  void declare_reading(Command& command);
  /// For one that needs none: throws if --game has nothing to choose from.
  void check_choice() const;
};

struct FilterOptions {
  std::string player;
  std::string event;
  std::string years;

  void declare(Command& command);
  GameFilter filter() const;
};

struct OutputOptions {
  bool json = false;
  std::string file;
  Contents contents = Contents::report;

  bool has_file() const { return !file.empty() && file != "-"; }
  /// Whether the file's name ends in `extension`, and no --json says that it is something else.
  bool implies(std::string_view extension) const;
  bool wants_json() const { return json || implies(".json") || implies(".jsonl"); }
  void declare(Command& command,
               const std::string& file_help = "Write or replace FILE, whole or not at all");
};

struct WorkOptions {
  int threads = default_threads();
  int memory_mb = static_cast<int>(default_memory_mb());
  std::string cpu = std::string(name(fastest_cpu()));
  std::uint64_t seed = 1;

  void declare(Command& command);
  SolverOptions solver() const;
};

/// Runs `job` on this thread, and has the others help within its proofs.
void with_helpers(const WorkOptions& options, const std::function<void(Solver&)>& job);

/// Reads "12", "8-12" or "-4..4", the value of `option`. Throws std::invalid_argument for anything
/// else.
Range parse_range(std::string_view option, const std::string& text, int most, int least = 0);
Range parse_empties(const std::string& text);

inline constexpr int max_count = 1'000'000'000;

}  // namespace outflank::cli
