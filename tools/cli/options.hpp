#pragma once

// Options that mean the same in every tool that has them.

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/command.hpp"
#include "outflank/puzzles/generator.hpp"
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
  RulesOptions rules;

  void declare(Command& command);
};

struct OutputOptions {
  bool json = false;
  std::string file;

  void declare(Command& command);
};

struct WorkOptions {
  int threads = all_cores();
  int memory_mb = static_cast<int>(SolverOptions().memory_mb);
  std::string cpu = std::string(name(fastest_cpu()));
  std::uint64_t seed = 1;

  void declare(Command& command);
  SolverOptions solver() const;

private:
  static int all_cores();
};

/// Reads "12" or "8-12", the value of `option`. Throws std::invalid_argument for anything else.
std::pair<int, int> parse_range(std::string_view option, const std::string& text, int most);
EmptiesRange parse_empties(const std::string& text);

inline constexpr int max_squares = max_board_size * max_board_size;
inline constexpr int max_count = 1'000'000'000;

}  // namespace outflank::cli
