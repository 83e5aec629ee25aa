#include "outflank/tournament/review/decision_files.hpp"

#include <algorithm>

#include "outflank/system/atomic_file.hpp"
#include "outflank/system/file_lock.hpp"
#include "outflank/tournament/event_files.hpp"

namespace outflank {
namespace {

namespace fs = std::filesystem;

fs::path decisions_beside(const fs::path& file, const fs::path& results) {
  return fs::path(file).replace_filename(results.stem().string() + ".decisions.txt");
}

}  // namespace

DecisionFiles::DecisionFiles(const fs::path& results, const std::vector<std::string>& outputs,
                             const fs::path& spare_folder) {
  // A pipe has no real name.
  std::error_code has_no_name;
  fs::path real = fs::canonical(results, has_no_name);
  if (has_no_name) real = fs::absolute(results);
  const fs::path named = decisions_beside(results, results);
  const fs::path beside = fs::is_symlink(results) ? decisions_beside(real, real) : named;
  const fs::path spare = spare_folder.empty()
                             ? fs::path()
                             : spare_folder / decisions_beside(real, real).relative_path();
  const bool can_write = fs::is_regular_file(real) && is_writable(real.parent_path());
  own_ = can_write || spare.empty() ? beside : spare;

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
  for (const fs::path& file : {named, beside, spare}) add_file(file);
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

void DecisionFiles::survey(const std::function<void(const DecisionSource&)>& look) const {
  for (const fs::path& file : read_) {
    if (!fs::exists(file)) continue;
    DecisionSource source = {file, {}, std::ranges::count(beside_outputs_, file) > 0};
    parse_decisions(read_event_file(file), source.problems);
    look(source);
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

}  // namespace outflank
