#include "outflank/system/terminal.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <string_view>

namespace outflank {

bool is_terminal(StandardStream stream) {
  return isatty(static_cast<int>(stream)) != 0;
}

bool is_capable_terminal(StandardStream stream) {
  const char* kind = std::getenv("TERM");
  return is_terminal(stream) && (kind == nullptr || std::string_view(kind) != "dumb");
}

std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::optional<std::size_t> read_standard_input(std::span<char> buffer,
                                               std::optional<std::chrono::milliseconds> patience) {
  pollfd input = {STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, patience ? static_cast<int>(patience->count()) : -1) <= 0)
    return std::nullopt;
  return std::max<ssize_t>(read(STDIN_FILENO, buffer.data(), buffer.size()), 0);
}

}  // namespace outflank
