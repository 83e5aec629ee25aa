#include "outflank/render/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>

#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank::render {

std::string Style::operator()(Ink ink, std::string_view text) const {
  constexpr std::array<std::string_view, 5> codes = {"1", "2", "32", "33", "31"};
  if (!colour) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(ink)], text);
}

std::string printable(std::string_view text) {
  const std::string valid = to_utf8(text);
  std::string safe;
  for (std::string_view rest = valid; !rest.empty();) {
    const auto [code, bytes] = take_character(rest);
    safe += steers_terminal(code) ? fmt::format("\\u{:04x}", static_cast<unsigned>(code))
                                  : std::string(bytes);
  }
  return safe;
}

std::string for_shell(std::string_view word) {
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || contains("-_./", c); };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string{c};
  return quoted + '\'';
}

std::string one_of(const std::vector<std::string>& words) {
  std::string text;
  for (const std::string& word : words)
    text += (text.empty() ? "" : &word == &words.back() ? " or " : ", ") + word;
  return text;
}

std::string score_text(Score score, bool exact) {
  return fmt::format("{}{}{}", exact ? "" : "~", score > 0 ? "+" : "", score);
}

std::string loss_text(int discs, bool exact) {
  return fmt::format("{}{}", exact ? "" : "~", discs);
}

std::string percent_text(std::optional<double> share) {
  return share ? fmt::format("{:.0f}%", 100 * *share) : "-";
}

std::string clock_text(double seconds) {
  const auto whole = static_cast<long>(seconds);
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::string wrapped(std::string_view text, int column) {
  const auto room = static_cast<std::size_t>(80 - column);
  std::string lines;
  std::size_t used = 0;
  for (const std::string_view word : split(text, " ")) {
    if (used > 0 && used + 1 + word.size() > room) {
      lines += '\n' + std::string(column, ' ');
      used = 0;
    } else if (used > 0) {
      lines += ' ';
      ++used;
    }
    lines += word;
    used += word.size();
  }
  return lines;
}

std::string place_of(const Origin& origin, const Game& game) {
  std::string place = origin.text();
  if (!game.black.empty() || !game.white.empty()) {
    place += fmt::format(" ({} - {})", game.black.empty() ? "?" : game.black,
                         game.white.empty() ? "?" : game.white);
  }
  return printable(place);
}

std::string fault_text(const Record& record, const Replay& played) {
  const std::string place = place_of(record.origin, record.game);
  if (record.fault) return fmt::format("{}: unreadable: {}", place, *record.fault);
  const IllegalMove& illegal = played.illegal.value();
  return fmt::format("{}: illegal: move {}: {}", place, illegal.number, illegal.describe());
}

std::string shortfall_text(int found, int wanted) {
  return fmt::format(
      "found only {} of {}, and a long search turned up no more; ask for fewer, or loosen the "
      "conditions",
      grouped(found), grouped(wanted));
}

}  // namespace outflank::render
