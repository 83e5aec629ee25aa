#include "cli/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <system_error>

#include "cli/signals.hpp"

namespace outflank::cli {
namespace {

std::invalid_argument is_an_input(const std::filesystem::path& path) {
  return std::invalid_argument(
      fmt::format("{} is an input, and inputs are never changed", path.string()));
}

bool is_same_path(const std::filesystem::path& one, const std::filesystem::path& other) {
  return weakly_canonical(absolute(one)) == weakly_canonical(absolute(other));
}

[[noreturn]] void fail_to_print() {
  throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

}  // namespace

render::Style terminal_style() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return {isatty(STDOUT_FILENO) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb"};
}

Console::Console(const InputOptions* input, const OutputOptions& output,
                 std::vector<std::string> other_inputs)
    : other_inputs_(std::move(other_inputs)), json_(output.wants_json()) {
  if (input != nullptr) {
    chosen_game_ = input->game;
    inputs_.emplace(input->arguments, input->rules.rules(), find_format(input->format),
                    [this](const std::string& name, const std::string& cause) {
                      remark(fmt::format("cannot open {}: {}", name, cause));
                      raise_status(Exit::failure);
                    });
    if (inputs_->reads_standard_input() && isatty(STDIN_FILENO) != 0) {
      remark("type or paste games or positions, then press Ctrl-D");
    }
  }
  if (!output.has_file()) {
    style_ = terminal_style();
  } else {
    results_ = &create(output.file, output.contents);
  }
}

std::optional<Record> Console::next_record() {
  if (!inputs_) return std::nullopt;
  if (!chosen_game_) return inputs_->next();
  while (games_read_ < chosen_game_) {
    std::optional<Record> record = inputs_->next();
    if (!record && games_read_ == 0) break;
    if (!record)
      throw std::invalid_argument(fmt::format("--game {}: the input has {}", *chosen_game_,
                                              render::counted(games_read_, "game")));
    if (++games_read_ == chosen_game_) return record;
  }
  return std::nullopt;
}

void Console::check_not_output(const std::filesystem::path& path) const {
  for (const AtomicFile& file : files_) {
    if (is_same_path(file.path(), path))
      throw std::invalid_argument(path.string() + " is named for two different files");
  }
}

AtomicFile& Console::create(const std::filesystem::path& path, Contents contents) {
  if (inputs_ && inputs_->reads(path)) throw is_an_input(path);
  for (const std::string& other : other_inputs_) {
    if (!other.empty() && is_same_path(other, path)) throw is_an_input(path);
  }
  check_not_output(path);
  check_name(path, contents);
  AtomicFile& file = files_.emplace_back(path);
  remove_when_killed(file.temporary_path());
  return file;
}

void Console::print(std::string_view text) {
  if (text.empty()) return;
  progress_.make_room([&] {
    if (results_ != nullptr) {
      results_->write(text);
    } else if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
      fail_to_print();
    }
  });
}

void Console::remark(std::string_view message) {
  progress_.make_room([&] {
    std::fflush(stdout);
    fmt::print(stderr, "outflank: {}\n", render::printable(message));
  });
}

void Console::report_fault(std::string_view message) {
  if (message.empty()) return;
  remark(message);
  raise_status(Exit::faulty_record);
}

bool Console::allows_move(int number, const Record& record, const Replay& played) {
  if (number <= played.length()) return true;
  remark(fmt::format("{}: --move {}: the game has {}", render::place_of(record.origin, record.game),
                     number, render::counted(played.length(), "move")));
  raise_status(Exit::failure);
  return false;
}

void Console::raise_status(Exit status) {
  for (Exit seen = status_; seen < status && !status_.compare_exchange_weak(seen, status);) {
  }
}

void Console::summarise(std::string_view summary) {
  if (json_) {
    remark(summary);
  } else if (has_worked()) {
    print(fmt::format("{}\n", summary));
  }
}

bool Console::has_worked() const {
  return status_ != Exit::failure || (inputs_ && inputs_->has_opened_any());
}

Exit Console::finish() {
  // If no input could be opened, an older output is worth more than an empty one.
  if (has_worked() && !has_abandoned_files_) {
    for (AtomicFile& file : files_) {
      if (inputs_ && inputs_->reads(file.path())) throw is_an_input(file.path());  // A name file.
    }
    for (AtomicFile& file : files_) file.commit();
  }
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) fail_to_print();
  return status_;
}

std::string fault_of(const Record& record, const Replay& played) {
  if (!record.fault && !played.illegal) return "";
  const std::string place = render::place_of(record.origin, record.game);
  if (record.fault) return fmt::format("{}: unreadable: {}", place, *record.fault);
  return fmt::format("{}: illegal: move {}: {}", place, played.illegal->number,
                     played.illegal->describe());
}

}  // namespace outflank::cli
