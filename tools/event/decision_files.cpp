#include "event/decision_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "outflank/system/atomic_file.hpp"
#include "outflank/system/file_lock.hpp"

namespace outflank::cli {
namespace {

namespace fs = std::filesystem;

fs::path decisions_beside(const fs::path& file, const fs::path& results) {
  return fs::path(file).replace_filename(results.stem().string() + ".decisions.txt");
}

/// Empty for a user who has no such folder.
fs::path decisions_among_data(const fs::path& results) try {
  return data_folder() / "decisions" / decisions_beside(results, results).relative_path();
} catch (const std::runtime_error&) {
  return {};
}

}  // namespace

void report_problems(const std::string& file, const std::vector<LineProblem>& problems,
                     Console& console) {
  for (const auto& [line, text, is_fault] : problems) {
    console.remark(fmt::format("{}{}: {}", file, line > 0 ? fmt::format(":{}", line) : "", text),
                   is_fault ? Exit::faulty_record : Exit::all_well);
  }
}

DecisionFiles::DecisionFiles(const fs::path& results, const std::vector<std::string>& outputs) {
  // A pipe has no real name.
  std::error_code has_no_name;
  fs::path real = fs::canonical(results, has_no_name);
  if (has_no_name) real = fs::absolute(results);
  const fs::path named = decisions_beside(results, results);
  const fs::path beside = fs::is_symlink(results) ? decisions_beside(real, real) : named;
  const fs::path among_data = decisions_among_data(real);
  const bool can_write = fs::is_regular_file(real) && is_writable(real.parent_path());
  own_ = can_write || among_data.empty() ? beside : among_data;

  const auto add_file = [&](const fs::path& file) {
    std::error_code is_unreachable;
    const auto is_it = [&](const fs::path& known) {
      return equivalent(known, file, is_unreachable);
    };
    const bool is_new = fs::is_regular_file(file, is_unreachable) && !is_it(own_) &&
                        std::ranges::none_of(read_, is_it);
    if (is_new) read_.push_back(file);
    return is_new;
  };
  for (const fs::path& file : {named, beside, among_data}) add_file(file);
  for (const std::string& output : outputs) {
    if (!output.empty() && add_file(decisions_beside(output, results)))
      beside_outputs_.push_back(read_.back());
  }
  read_.push_back(own_);
}

std::vector<std::string> DecisionFiles::names() const {
  return {read_.begin(), read_.end()};
}

Decisions DecisionFiles::read() const {
  std::string text;
  for (const fs::path& file : read_) {
    if (fs::exists(file)) text += read_event_file(file) + '\n';
  }
  std::vector<LineProblem> reported_apart;
  return parse_decisions(text, reported_apart);
}

void DecisionFiles::report(Console& console) const {
  for (const fs::path& file : read_) {
    if (!fs::exists(file)) continue;
    std::vector<LineProblem> problems;
    parse_decisions(read_event_file(file), problems);
    report_problems(file.string(), problems, console);
    const bool is_astray = std::ranges::count(beside_outputs_, file) > 0;
    console.remark(fmt::format(
        "using the decisions in {}{}", file.string(),
        is_astray ? "; for every run to find them, move its lines to " + own_.string() : ""));
  }
}

void DecisionFiles::check_writable() const {
  if (own_.has_parent_path()) fs::create_directories(own_.parent_path());
  const FileLock trial(own_);
}

void DecisionFiles::add(const std::string& lines) const {
  const FileLock lock(own_);
  std::string text = fs::exists(own_)
                         ? read_event_file(own_)
                         : "# Decisions on score sheets. Delete a line to take it back.\n";
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  write_file(own_, text + lines);
}

}  // namespace outflank::cli
