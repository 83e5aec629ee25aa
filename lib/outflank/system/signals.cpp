#include "outflank/system/signals.hpp"

#include <termios.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <csignal>

namespace outflank {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<bool> interrupt_is_caught = false;
std::atomic<bool> termination_is_caught = false;
std::atomic<bool> interrupted = false;
std::array<std::array<char, PATH_MAX>, 8> temporary_files{};
std::size_t temporary_count = 0;
termios terminal_mode{};
std::atomic<bool> has_terminal_mode = false;

extern "C" void on_signal(int number) {
  if (number == SIGINT && interrupt_is_caught && !interrupted.exchange(true)) return;
  // A closing terminal and its shell may each send a signal, so a second one must not end the
  // saving.
  if ((number == SIGTERM || number == SIGHUP) && termination_is_caught)
    return interrupted.store(true);
  for (const auto& path : temporary_files) {
    if (path[0] != '\0') unlink(path.data());
  }
  if (has_terminal_mode) tcsetattr(STDIN_FILENO, TCSANOW, &terminal_mode);
  std::signal(number, SIG_DFL);
  std::raise(number);
}

void install_handlers() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    // A signal that the parent chose to ignore, as nohup does, stays ignored.
    if (std::signal(number, on_signal) == SIG_IGN) std::signal(number, SIG_IGN);
  }
}

}  // namespace

const std::atomic<bool>& catch_interrupt() {
  interrupt_is_caught = true;
  install_handlers();
  return interrupted;
}

const std::atomic<bool>& catch_termination() {
  termination_is_caught = true;
  return catch_interrupt();
}

void release_interrupt() {
  interrupt_is_caught = false;
}

void survive_file_size_limit() {
  std::signal(SIGXFSZ, SIG_IGN);
}

void restore_terminal_when_killed() {
  has_terminal_mode = tcgetattr(STDIN_FILENO, &terminal_mode) == 0;
  install_handlers();
}

void remove_when_killed(const std::filesystem::path& path) {
  auto& slot = temporary_files[temporary_count++ % temporary_files.size()];
  slot[path.native().copy(slot.data(), slot.size() - 1)] = '\0';
  install_handlers();
}

}  // namespace outflank
