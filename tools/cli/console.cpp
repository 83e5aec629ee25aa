#include "cli/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "outflank/openings/names.hpp"
#include "outflank/records/formats/collection.hpp"
#include "outflank/records/input/name_files.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/store/envelope.hpp"
#include "outflank/system/signals.hpp"
#include "outflank/system/terminal.hpp"
#include "outflank/validate/repairs/misreading.hpp"

namespace outflank::cli {
namespace {

namespace fs = std::filesystem;

/// The files need not exist yet.
bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code missing;
  if (one.empty() || other.empty()) return false;
  const fs::path resolved = weakly_canonical(absolute(one), missing);
  return equivalent(one, other, missing) ||
         (!resolved.empty() && resolved == weakly_canonical(absolute(other), missing));
}

/// A slip in a name should not cost a pupil's progress, or any other file that Outflank keeps. Only
/// one of the same `form` is replaced.
void check_not_kept(const fs::path& path, std::string_view form) {
  const std::string head = read_file(path, envelope_bytes);
  const std::string_view kind = is_sqlite_file(head) ? "database" : announced_kind(head);
  if (!kind.empty() && kind != form)
    throw std::invalid_argument(
        fmt::format("{} is another kind of file ({}), which would be lost; name another file",
                    path.string(), kind));
}

/// With its file and line, and the option that would settle it.
std::string notice_text(const ReadNotice& notice) {
  std::string text = notice.with_place();
  if (notice.remedy == ReadNotice::Remedy::encoding)
    text +=
        "; add --encoding with CP1252 (Western Europe), CP1250 (Central Europe), CP1251 "
        "(Cyrillic), CP932 (Japanese), GBK or BIG5 (Chinese), or CP949 (Korean)";
  if (notice.remedy == ReadNotice::Remedy::layout)
    text += "; add --layout lines if each line is a game, or --layout wrapped to join them";
  return text;
}

}  // namespace

render::Style terminal_style() {
  const char* no_colour = std::getenv("NO_COLOR");
  return {
      is_capable_terminal(StandardStream::output) && (no_colour == nullptr || *no_colour == '\0'),
      say};
}

Console::Console(const InputOptions* input, const Output& output,
                 std::vector<std::string> other_inputs)
    : input_(input), other_inputs_(std::move(other_inputs)), form_(output.form) {
  other_inputs_.insert(other_inputs_.end(), named_inputs.begin(), named_inputs.end());
  if (input != nullptr && input->reads_standard_input()) other_inputs_.emplace_back("/dev/stdin");
  if (!output.file.empty()) {
    results_ = &create(output.file, output.form);
  } else {
    style_ = terminal_style();
  }
}

GameReader& Console::games() {
  if (games_) return *games_;
  ReadOptions options = {input_->rules.rules(), input_->format, input_->game};
  for (const AtomicFile& file : files_) options.outputs.push_back(file.path());
  options.on_unopened = [this](const std::string& name, const std::string& cause) {
    const bool may_be_opening =
        name.size() < 40 && name.find_first_of("./") == std::string::npos && !fs::exists(name);
    const std::string hint = may_be_opening
                                 ? "; nor is it an opening, of which the nearest name is " +
                                       render::one_of(nearest_opening_names(name))
                                 : "";
    remark(fmt::format("cannot open {}: {}{}", name, cause, hint), Exit::failure);
  };
  options.encoding = input_->encoding;
  options.passed_over.assign(other_inputs_.begin(), other_inputs_.end());
  std::erase(options.passed_over, "/dev/stdin");
  if (!input_->layout.empty())
    options.layout = input_->layout == "lines" ? Layout::lines : Layout::wrapped;
  options.on_notice = [this](const ReadNotice& notice) { tell(notice); };
  games_.emplace(input_->inputs(), options);
  for (const AtomicFile& file : files_) check_not_input(file.path());
  if (input_->reads_standard_input() && is_terminal(StandardStream::input))
    remark("type or paste games or positions, then press Ctrl-D");
  return *games_;
}

BatchOptions Console::batch(const WorkOptions& work, CheckpointOptions checkpoint) {
  check_not_output(checkpoint.file);
  for (const fs::path& path : checkpoint.merge) {
    check_not_output(path);
    for (std::error_code no_folder; const fs::path& file : entries_of(path, no_folder))
      check_not_output(file);
  }
  return {.threads = work.threads,
          .solver = work.solver(),
          .on_progress = [this](double fraction) { progress_.set_fraction(fraction); },
          .on_notice = [this](const std::string& sentence) { remark(sentence); },
          .checkpoint = std::move(checkpoint)};
}

void Console::check_not_input(const fs::path& path) const {
  if ((games_ && games_->reads(path)) ||
      std::ranges::any_of(other_inputs_, std::bind_front(is_same_file, path)))
    throw std::invalid_argument(path.string() +
                                " is an input, and inputs are never changed; write to another "
                                "file, outside any folder that is read");
}

void Console::check_not_output(const fs::path& path) const {
  if (std::ranges::any_of(files_, std::bind_front(is_same_file, path), &AtomicFile::path))
    throw std::invalid_argument(path.string() +
                                " is named for two different files; give each its own name");
}

bool Console::has_lost_letters(std::string_view text) const {
  return has_undecoded_input_ && (contains(text, undecoded_mark) || contains(text, "\\ufffd"));
}

AtomicFile& Console::create(const fs::path& path, std::string_view form) {
  check_not_input(path);
  check_not_output(path);
  choose_output(path.string(), form);
  check_not_kept(path, form);
  AtomicFile& file = files_.emplace_back(path);
  remove_when_killed(file.temporary_path());
  return file;
}

void Console::add_input(const fs::path& path) {
  other_inputs_.push_back(path.string());
  for (const AtomicFile& file : files_) check_not_input(file.path());
}

void Console::print(std::string_view text) {
  if (text.empty()) return;
  has_results_ = true;
  progress_.make_room([&] { results_ != nullptr ? results_->write(text) : write_output(text); });
}

void Console::remark(std::string_view message, Exit status) {
  progress_.make_room([&] { write_remark(message); });
  raise_status(status);
}

void Console::tell(const ReadNotice& notice) {
  if (notice.remedy == ReadNotice::Remedy::encoding) has_undecoded_input_ = true;
  remark(notice_text(notice));
}

void Console::raise_status(Exit status) {
  for (Exit seen = status_; seen < status && !status_.compare_exchange_weak(seen, status);) {
  }
}

bool Console::check(const Record& record, const Replay& played, std::optional<int> move) {
  const bool is_faulty = record.fault || played.illegal;
  if (is_faulty) remark(render::fault_text(record, played, say), Exit::faulty_record);
  if (const auto rules = played.illegal ? find_other_rules(record.game) : std::nullopt;
      rules && !options_for(*rules).empty())
    remark("every move of that game is legal with" + options_for(*rules));
  if (is_faulty) return false;
  const bool is_short = move > played.length();
  (is_short ? has_short_game_ : has_long_game_) = true;
  if (is_short)
    remark(fmt::format("{}: skipped, as there is no move {}: the game has {}",
                       render::place_of(record.origin, record.game), *move,
                       counted(played.length(), "move")));
  return !is_short;
}

void Console::tell_of_other_winner(const Record& record, const Position& end) {
  const Result& result = record.game.result;
  // Away from the final position, only what the record states decides.
  const std::optional<Outcome> stated = result.black_outcome(Position(end.rules()));
  if (stated && stated != result.black_outcome(end))
    remark(fmt::format("{}: the record says {}, but the moves give {}, and they count",
                       render::place_of(record.origin, record.game), result.describe(end.rules()),
                       DiscCount::awarded(end).text()));
}

void Console::tell_of_unwritten_rules(const Rules& rules, bool has_boards) {
  const std::string options = options_for(has_boards ? Rules{.goal = rules.goal} : rules);
  if (!options.empty())
    remark(fmt::format("this text has no place for the rules, so give{} to the tool that reads it",
                       options));
}

void Console::summarise(std::string_view summary) {
  const bool had_results = has_results_;
  if (has_worked()) form_ != "text" ? remark(summary) : print(fmt::format("{}\n", summary));
  has_results_ = had_results;
}

bool Console::has_worked() const {
  return !games_ ||
         games_->records_read() >= input_->game.value_or(status_ == Exit::failure ? 1 : 0);
}

Exit Console::finish() {
  if (!has_worked() && games_->records_read() > 0)
    throw std::invalid_argument(fmt::format("there is no game {}: the input has {}", *input_->game,
                                            counted(games_->records_read(), "game")));
  if (has_short_game_ && !has_long_game_) {
    raise_status(Exit::failure);
    abandon_files();
  }
  for (const AtomicFile& file : files_) {
    if (has_undecoded_input_ && !has_abandoned_files_ && has_lost_letters(file.written()))
      throw std::invalid_argument(
          fmt::format("{} was not written, as {}", file.path().string(), lost_letters_advice));
  }
  const bool has_failed = status_ >= Exit::failure ||
                          (status_ != Exit::all_well && results_ != nullptr && !has_results_);
  for (const AtomicFile& file : files_) {
    check_not_input(file.path());  // WTHOR's name files are known only once they have been read.
    if ((has_failed || has_abandoned_files_) && file.replaces_a_file()) {
      remark(fmt::format("{}, so {} stays as it was",
                         has_failed ? "the run did not succeed" : "there is nothing to write",
                         file.path().string()));
      abandon_files();
    }
  }
  write_output("", true);
  for (AtomicFile& file : files_) {
    if (has_abandoned_files_ || !has_worked()) break;
    file.commit();
    if (status_ >= Exit::failure) remark(file.path().string() + " has only what was done so far");
  }
  return status_;
}

}  // namespace outflank::cli
