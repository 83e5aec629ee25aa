#pragma once

// Options that mean the same in every tool that has them.

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/output.hpp"
#include "outflank/openings/book.hpp"
#include "outflank/puzzles/mine.hpp"
#include "outflank/records/game_filter.hpp"

namespace outflank::cli {

inline constexpr int max_count = 1'000'000'000;

/// The rules for records that do not state their own.
struct RulesOptions {
  int size = 8;
  bool anti = false;
  bool free_opening = false;

  void declare(Command& command);
  Rules rules() const;
};
/// The options that give `rules`, each after a space.
std::string options_for(const Rules& rules);

struct InputOptions {
  std::vector<std::string> arguments;
  std::string format;
  std::string encoding;
  std::string layout;
  std::optional<int> game;
  RulesOptions rules;

  /// Declares the arguments too, unless the tool has done that in its own words.
  void declare(Command& command, bool with_arguments = true);
  bool reads_standard_input() const;
  /// For the `Console` of a tool that reads no games unless some are named: null without arguments.
  const InputOptions* if_named() const { return arguments.empty() ? nullptr : this; }
  /// As `inputs_from`. Without arguments, it is standard input.
  std::vector<Input> inputs() const;
};

struct FilterOptions {
  std::string player;
  std::string event;
  std::string years;

  void declare(Command& command);
  GameFilter filter() const;
};

struct PlayerOptions {
  std::string name;
  std::string side;

  void declare(Command& command);
  PlayerChoice choice() const;
};

struct BookOptions {
  std::string file;
  bool is_off = false;

  void declare(Command& command, bool may_be_off = false);
  bool is_built_in() const { return file.empty() && !is_off; }
  Book load() const { return is_off ? Book() : file.empty() ? Book::built_in() : Book::load(file); }
};

struct ProgressOptions {
  std::string file;

  void declare(Command& command);
  std::filesystem::path path() const;
};

struct OutputOptions {
  bool json = false;
  std::string file;

  void declare(Command& command, const std::string& file_help = "Write the results to FILE");
  bool has_file() const { return !file.empty() && file != "-"; }
  /// As `choose_output`. --json asks for JSON.
  Output choose(std::string_view offered = "text json", std::string_view asked = "") const {
    return choose_output(file, offered, json ? "json" : asked);
  }
  /// The same, for a tool that also has an option for the file of a page or diagram in that `form`.
  /// If -o names such a file, it becomes `own_file`.
  Output choose(std::string_view offered, std::string_view asked, std::string_view form,
                std::string& own_file) const;
};

struct WorkOptions {
  int threads = default_threads();
  int memory_mb = static_cast<int>(default_memory_mb());
  std::string cpu = std::string(name(fastest_cpu()));
  std::uint64_t seed = 1;

  void declare(Command& command);
  SolverOptions solver() const;
  /// Runs `job` on this thread, while the others help with its searches.
  void with_solver(const std::function<void(Solver&)>& job) const;
};

struct JobOptions {
  std::string checkpoint;
  std::string shard;
  std::vector<std::string> merge;
  std::function<std::string()> signature;  ///< As `Command::signature`.

  void declare(Command& command);
  CheckpointOptions options() const;
};

/// The base of a tool. It declares those of them that it has, each where --help should list it.
struct CommonOptions {
  InputOptions input;
  OutputOptions output;
  WorkOptions work;
  JobOptions job;
};

/// Reads "3/8", the value of --shard, as the part and the number of parts. Empty is the whole.
std::pair<int, int> parse_shard(const std::string& text);

/// Reads "12", "8-12" or "-4..4", the value of `option`. Throws std::invalid_argument for anything
/// else.
Range parse_range(std::string_view option, const std::string& text, int most = max_squares,
                  int least = 0);

}  // namespace outflank::cli
