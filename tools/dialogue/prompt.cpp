#include "dialogue/prompt.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "cli/console.hpp"
#include "cli/signals.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank::cli {
namespace {

constexpr char control(char letter) {
  return static_cast<char>(letter - 'A' + 1);
}
constexpr char escape = '\x1b';
constexpr std::size_t longest_answer = 4096;

/// While it lives, keys arrive one by one and unechoed, and Ctrl-C is a key.
class RawMode {
public:
  RawMode() {
    tcgetattr(STDIN_FILENO, &usual_);
    restore_when_killed(&usual_);
    termios raw = usual_;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ISIG);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
  }
  ~RawMode() {
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_);
    restore_when_killed(nullptr);
  }
  RawMode(const RawMode&) = delete;
  RawMode& operator=(const RawMode&) = delete;

private:
  termios usual_{};
};

std::optional<char> next_byte(int patience_ms = -1) {
  pollfd input = {STDIN_FILENO, POLLIN, 0};
  char byte = 0;
  if (poll(&input, 1, patience_ms) <= 0 || read(STDIN_FILENO, &byte, 1) != 1) return std::nullopt;
  return byte;
}

/// Unlike a buffered read, it ends at a signal.
std::optional<std::string> read_line() {
  std::string line;
  for (auto byte = next_byte(); byte != '\n'; byte = next_byte()) {
    if (!byte) return line.empty() ? std::nullopt : std::optional(line);
    if (line.size() < longest_answer) line += *byte;
  }
  return line;
}

/// Reads what follows an escape, and names the key; empty if it is of no use here.
std::string_view named_key() {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> keys = {{{"A", "up"},
                                                                                  {"B", "down"},
                                                                                  {"C", "right"},
                                                                                  {"D", "left"},
                                                                                  {"H", "home"},
                                                                                  {"F", "end"},
                                                                                  {"1~", "home"},
                                                                                  {"4~", "end"}}};
  constexpr int within_key_ms = 50;
  if (!next_byte(within_key_ms)) return "";
  std::string code;
  while (const auto byte = next_byte(within_key_ms)) {
    code += *byte;
    if (*byte >= '@') break;
  }
  const auto* found =
      std::ranges::find_if(keys, [&](const auto& key) { return key.first == code; });
  return found != keys.end() ? found->second : "";
}

/// The rows that `text` has moved the cursor down by, long lines included.
int rows_of(std::string_view text) {
  winsize window{};
  const int width =
      ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 ? window.ws_col : 80;
  int rows = 0;
  int column = 0;
  bool in_colour = false;
  for (const char c : text) {
    const bool takes_room = !in_colour && c != escape && (c & 0xc0) != 0x80;
    in_colour = c == escape || (in_colour && c != 'm');
    if (c == '\n' || (takes_room && ++column > width)) {
      ++rows;
      column = c == '\n' ? 0 : 1;
    }
  }
  return rows;
}

void echo(std::string_view text) {
  fmt::print("{}", text);
  std::fflush(stdout);
}

}  // namespace

Prompt::Prompt() : style_(terminal_style()) {}

bool Prompt::has_terminal() {
  return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
}

void Prompt::say(std::string_view text) {
  shown_ += text;
  echo(text);
}

void Prompt::tell(std::string_view words, std::optional<render::Ink> ink) {
  const std::string text = render::wrapped(render::printable(words), 0);
  say((ink ? style_(*ink, text) : text) + '\n');
}

bool Prompt::allows(const Position& position, Square move) {
  if (position.try_move(move)) return true;
  tell(IllegalMove{0, move, position}.describe() + '.', render::Ink::caution);
  return false;
}

void Prompt::wipe() {
  if (const int rows = rows_of(shown_); rows > 0 && has_terminal())
    echo(fmt::format("\r\x1b[{}A\x1b[J", rows));
  shown_.clear();
}

std::optional<Reply> Prompt::ask(std::string_view question, std::string_view hot_keys) {
  std::optional<std::string> answer;
  if (has_terminal()) {
    const RawMode raw;
    say(question);
    answer = read_keys(hot_keys);
  } else {
    say(question);
    answer = read_line();
    say(render::printable(trim(answer.value_or(""))));
  }
  say("\n");
  if (!answer) return std::nullopt;
  const std::string_view line = trim(*answer);
  // "a 7" is a square, and not the command that starts with a.
  std::string joined = lower_case(fold_to_ascii(to_utf8(line)));
  std::erase_if(joined, [](char c) { return contains(" ,-", c); });
  if (Square::parse(joined)) return Reply{joined};
  if (joined == "exit") return Reply{"quit"};
  const std::string_view word = line.substr(0, line.find(' '));
  return Reply{lower_case(word), std::string(trim(line.substr(word.size())))};
}

std::optional<std::string> Prompt::read_keys(std::string_view hot_keys) {
  std::string typed;
  for (auto key = next_byte(); key && key != control('C'); key = next_byte()) {
    if (key == control('D') && typed.empty()) break;
    if (key == '\n' || key == '\r') return typed;
    if (typed.empty() && contains(hot_keys, *key)) return std::string(1, *key);
    if (key == escape) {
      const std::string_view name = named_key();
      if (!name.empty() && !hot_keys.empty()) return std::string(name);
    } else if ((key == '\x7f' || key == '\b') && !typed.empty()) {
      while (typed.size() > 1 && (typed.back() & 0xc0) == 0x80) typed.pop_back();
      typed.pop_back();
      echo("\b \b");
    } else if (static_cast<unsigned char>(*key) >= ' ' && key != '\x7f' &&
               typed.size() < longest_answer) {
      typed += *key;
      echo({&*key, 1});
    }
  }
  return std::nullopt;
}

}  // namespace outflank::cli
