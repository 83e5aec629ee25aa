#include "outflank/system/browser.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

extern char** environ;  // NOLINT(readability-redundant-declaration): only Linux declares it.

namespace outflank {

namespace {

/// The user's choice in BROWSER, or else the system's own program for opening things.
std::string opener() {
  const char* chosen = std::getenv("BROWSER");
  if (chosen != nullptr && *chosen != '\0') return chosen;
#ifdef __APPLE__
  return "open";
#else
  return "xdg-open";
#endif
}

}  // namespace

bool open_in_browser(std::string address) {
  // In a session of its own, the browser gets none of this terminal's signals.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);

  std::string program = opener();
  const std::array<char*, 3> arguments = {program.data(), address.data(), nullptr};
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, program.c_str(), &files, &attributes, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&attributes);
  int status = 0;
  return error == 0 && waitpid(child, &status, 0) == child && status == 0;
}

}  // namespace outflank
