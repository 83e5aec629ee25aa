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

bool shows_colour() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return isatty(STDOUT_FILENO) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

[[noreturn]] void fail_to_print() {
  throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
}

}  // namespace

Console::Console(const InputOptions* input, const OutputOptions& output) : json_(output.json) {
  if (input != nullptr) {
    inputs_.emplace(input->arguments, input->rules.rules(), find_format(input->format),
                    [this](const std::string& name, const std::string& cause) {
                      remark(fmt::format("cannot open {}: {}", name, cause));
                      raise_status(Exit::failure);
                    });
    if (inputs_->reads_standard_input() && isatty(STDIN_FILENO) != 0) {
      remark("type or paste games or positions, then press Ctrl-D");
    }
  }
  if (output.file.empty() || output.file == "-") {
    style_.colour = shows_colour();
    return;
  }
  if (inputs_ && inputs_->reads(output.file)) {
    throw std::invalid_argument(
        fmt::format("{} is an input, and inputs are never changed", output.file));
  }
  file_.emplace(output.file);
  remove_when_killed(file_->temporary_path());
}

void Console::print(std::string_view text) {
  if (text.empty()) return;
  progress_.make_room([&] {
    has_printed_ = true;
    if (file_) {
      file_->write(text);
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

void Console::raise_status(Exit status) {
  for (Exit seen = status_; seen < status && !status_.compare_exchange_weak(seen, status);) {
  }
}

void Console::summarise(std::string_view summary) {
  if (json_) {
    remark(summary);
  } else if (has_printed_ || status_ != Exit::failure) {
    print(fmt::format("{}\n", summary));
  }
}

Exit Console::finish() {
  // If no input could be opened, an older output is worth more than an empty one.
  if (file_ && (has_printed_ || status_ != Exit::failure)) file_->commit();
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
