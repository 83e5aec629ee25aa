#pragma once

#include <atomic>
#include <filesystem>
#include <list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/exit.hpp"
#include "cli/options.hpp"
#include "cli/progress.hpp"
#include "outflank/records/input/inputs.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/render/text.hpp"
#include "outflank/store/atomic_file.hpp"

namespace outflank::cli {

/// Colour, if standard output is a terminal that wants it.
render::Style terminal_style();

/// Everything that one run of a tool reads and says, and the exit status that this earns.
class Console {
public:
  /// `input` is null for a tool that reads no records; `other_inputs` are further files that no
  /// output may replace. Throws if the output cannot be written.
  Console(const InputOptions* input, const OutputOptions& output,
          std::vector<std::string> other_inputs = {});

  bool has_inputs() const { return inputs_.has_value(); }
  Inputs& inputs() { return inputs_.value(); }
  /// Nothing after the last that is wanted. Throws if the input is too short for --game.
  std::optional<Record> next_record();
  Progress& progress() { return progress_; }
  render::Style style() const { return style_; }
  /// By --json, or by the name of the output file.
  bool wants_json() const { return json_; }

  /// A result, to standard output or the output file.
  void print(std::string_view text);
  /// A line on standard error.
  void remark(std::string_view message);
  /// A remark about a faulty record, which sets the exit status. An empty one does neither.
  void report_fault(std::string_view message);
  /// Whether the game has the move that --move names. If not, that is reported as wrong usage.
  bool allows_move(int number, const Record& record, const Replay& played);
  void raise_status(Exit status);
  /// A closing line: with the results for people, and on standard error beside JSON.
  void summarise(std::string_view summary);

  /// Throws if `path` is an output.
  void check_not_output(const std::filesystem::path& path) const;
  /// A further output, which `finish` completes too. Throws if it is an input, cannot be written,
  /// or has a name that belies its contents.
  AtomicFile& create(const std::filesystem::path& path, Contents contents);

  /// False if no input could be opened.
  bool has_worked() const;
  /// There is nothing to write, so whatever is at the paths of the outputs stays as it is.
  void abandon_files() { has_abandoned_files_ = true; }
  /// Completes the output.
  Exit finish();

private:
  Progress progress_;
  std::atomic<Exit> status_ = Exit::all_well;
  std::optional<Inputs> inputs_;
  std::optional<int> chosen_game_;
  std::int64_t games_read_ = 0;
  std::vector<std::string> other_inputs_;
  std::list<AtomicFile> files_;
  AtomicFile* results_ = nullptr;  ///< Null for standard output.
  bool json_;
  bool has_abandoned_files_ = false;

  render::Style style_;
};

/// Why a tool other than `validate` cannot use the whole of a record, with its place; or nothing.
std::string fault_of(const Record& record, const Replay& played);

}  // namespace outflank::cli
