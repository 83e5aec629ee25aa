#pragma once

#include <atomic>
#include <filesystem>
#include <list>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "cli/options.hpp"
#include "cli/program.hpp"
#include "cli/progress.hpp"
#include "outflank/render/text.hpp"
#include "outflank/system/atomic_file.hpp"

namespace outflank::cli {

/// Follows the name of what was not written because of `Console::has_lost_letters`.
inline constexpr std::string_view lost_letters_advice =
    "it would hold letters that could not be read; add --encoding";

/// Colour, if standard output is a terminal that wants it.
render::Style terminal_style();

/// Everything that one run of a tool reads and says, and the exit status that this earns.
class Console {
public:
  /// `input` is null for a tool that reads no records. No output may replace any of the
  /// `named_inputs` or the `other_inputs`. Throws if the output cannot be written.
  Console(const InputOptions* input, const Output& output,
          std::vector<std::string> other_inputs = {});

  /// The first call opens the inputs, so name the outputs before that.
  GameReader& games();
  /// Makes a job of the library show its progress and notices here.
  BatchOptions batch(const WorkOptions& work, CheckpointOptions checkpoint = {});
  Progress& progress() { return progress_; }
  render::Style style() const { return style_; }
  bool wants_json() const { return form_ == "json"; }
  /// Whether `text` has letters that were lost because the input is in another encoding.
  bool has_lost_letters(std::string_view text) const;

  /// A result, to standard output or the output file.
  void print(std::string_view text);
  /// A line on standard error. `status` is the least that the run then exits with.
  void remark(std::string_view message, Exit status = Exit::all_well);
  /// Tells of something in a file that the tool reads by itself, as for any other input.
  void tell(const ReadNotice& notice);
  void raise_status(Exit status);
  /// Returns false, and says why, if the record is unreadable or illegal or ends before `move`.
  /// Such a short game is no fault, but the run fails if all are.
  bool check(const Record& record, const Replay& played, std::optional<int> move = {});
  /// Says so if the record gives a finished game to another winner than its moves do.
  void tell_of_other_winner(const Record& record, const Position& end);
  /// For moves or positions that are written as bare text. A board shows all rules but the goal.
  void tell_of_unwritten_rules(const Rules& rules, bool has_boards);
  /// A closing line: with the results for people, and on standard error beside any other form.
  void summarise(std::string_view summary);

  /// A further output, which `finish` completes too. Throws if it is an input, cannot be written,
  /// or has the extension of another form.
  AtomicFile& create(const std::filesystem::path& path, std::string_view form);
  /// The same for an option that may not have been given: null if `path` is empty.
  AtomicFile* create_if_named(const std::string& path, std::string_view form) {
    return path.empty() ? nullptr : &create(path, form);
  }
  /// For an input that is known only once the run is under way. Throws if it is also an output.
  void add_input(const std::filesystem::path& path);
  /// There is nothing to write, so whatever is at the paths of the outputs stays as it is.
  void abandon_files() { has_abandoned_files_ = true; }
  /// The same for one output, which is then gone.
  void abandon(const AtomicFile& file) {
    files_.remove_if([&](const AtomicFile& each) { return &each == &file; });
  }
  /// Completes the outputs, unless the run has failed and they would replace older files. Throws if
  /// one would hold letters that were lost.
  Exit finish();

private:
  /// False if the input gave nothing to work on.
  bool has_worked() const;
  void check_not_input(const std::filesystem::path& path) const;
  void check_not_output(const std::filesystem::path& path) const;

  Progress progress_;
  std::atomic<Exit> status_ = Exit::all_well;
  const InputOptions* input_;
  std::optional<GameReader> games_;
  std::vector<std::string> other_inputs_;
  std::atomic<bool> has_undecoded_input_ = false;
  bool has_short_game_ = false;  ///< One ended before the move that `check` was given.
  bool has_long_game_ = false;
  std::list<AtomicFile> files_;
  AtomicFile* results_ = nullptr;  ///< Null for standard output.
  std::string form_;
  bool has_results_ = false;  ///< Something other than a summary has been printed.
  bool has_abandoned_files_ = false;
  render::Style style_ = {.say = say};
};

}  // namespace outflank::cli
