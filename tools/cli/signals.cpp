#include "cli/signals.hpp"

#include <unistd.h>

#include <array>
#include <climits>
#include <csignal>

namespace outflank::cli {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<bool> interrupt_is_caught = false;
std::atomic<bool> interrupted = false;
std::array<char, PATH_MAX> doomed_path{};

extern "C" void on_signal(int number) {
  if (number == SIGINT && interrupt_is_caught && !interrupted.exchange(true)) return;
  if (doomed_path[0] != '\0') unlink(doomed_path.data());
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

void remove_when_killed(const std::filesystem::path& path) {
  doomed_path[path.native().copy(doomed_path.data(), doomed_path.size() - 1)] = '\0';
  install_handlers();
}

}  // namespace outflank::cli
