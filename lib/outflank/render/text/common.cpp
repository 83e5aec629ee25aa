#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/render/text.hpp"

namespace outflank::render {
namespace {

/// Takes off `word` as much as has to stay on one line.
std::string_view take_unbroken(std::string_view& word) {
  constexpr std::string_view never_first =
      "、。，．・：；？！）」』】…～ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;?!)";
  constexpr std::string_view never_last = "（「『【";
  const std::string_view whole = word;
  while (!word.empty()) {
    const std::string_view last = take_character(word).bytes;
    if (word.empty() || display_width(last) < 2 || contains(never_last, last)) continue;
    if (std::string_view rest = word; !contains(never_first, take_character(rest).bytes)) break;
  }
  return whole.substr(0, whole.size() - word.size());
}

}  // namespace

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
  const auto is_plain = [](char c) { return is_letter_or_digit(c) || contains("-_./", c); };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  return '\'' + replaced(word, "'", R"('\'')") + '\'';
}

std::string one_of(const std::vector<std::string>& choices) {
  return words::listed(Language(), choices, /*are_alternatives=*/true);
}

std::string line_text(Language say, const Line& line) {
  return say("{line}", {{"line", line}});
}

std::string excerpt(const Line& line, std::size_t from, std::size_t count) {
  const auto at = [&](std::size_t index) {
    return line.begin() + static_cast<std::ptrdiff_t>(std::min(index, line.size()));
  };
  return names(Line(at(from), at(from + count)));
}

std::string side_text(Language say, Side side) {
  return say("{side}", {{"side", side}});
}

std::string score_text(Score score, bool exact) {
  return fmt::format("{}{}{}", exact ? "" : "~", score > 0 ? "+" : "", score);
}

std::string tenths_text(double discs) {
  return fmt::format("{:+.1f}", std::round(10 * discs) / 10 + 0.0);
}

std::string loss_text(int discs, bool exact) {
  return fmt::format("{}{}", exact ? "" : "~", discs);
}

std::string percent_text(std::optional<double> share) {
  return share ? fmt::format("{}%", std::lround(100 * *share)) : "-";
}

std::string clock_text(double seconds) {
  const auto whole = static_cast<long>(seconds);
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const auto code = static_cast<utf8proc_int32_t>(take_character(text).code);
    width += code < 0x80 ? 1 : utf8proc_charwidth(code);
  }
  return width;
}

std::string wrapped(std::string_view text, int column) {
  const auto room = static_cast<std::size_t>(80 - column);
  std::string lines;
  std::size_t used = 0;
  for (std::string_view word : split(text, " ")) {
    for (std::size_t space = used > 0 ? 1 : 0; !word.empty(); space = 0) {
      const std::string_view piece = take_unbroken(word);
      const std::size_t width = display_width(piece);
      const bool fits = used == 0 || used + space + width <= room;
      lines.append(fits ? "" : "\n").append(fits ? space : column, ' ').append(piece);
      used = (fits ? used + space : 0) + width;
    }
  }
  return lines;
}

std::string paragraph_text(std::string_view text, int column) {
  return text.empty() ? "" : std::string(column, ' ') + wrapped(text, column) + '\n';
}

std::string trimmed_line(std::string row) {
  row.erase(row.find_last_not_of(' ') + 1);
  return row + '\n';
}

std::string players_text(std::string_view black, std::string_view white) {
  return fmt::format("{} - {}", black.empty() ? "?" : black, white.empty() ? "?" : white);
}

std::string place_of(const Origin& origin, const Game& game, Language say) {
  std::string place =
      say("{file}: game {n}",
          {{"file", origin.line ? fmt::format("{}:{}", origin.file, *origin.line) : origin.file},
           {"n", origin.game}});
  if (!game.black.empty() || !game.white.empty())
    place += " (" + players_text(game.black, game.white) + ')';
  return printable(place);
}

std::string opening_line(Language say, std::optional<std::string_view> name) {
  return name ? say("Opening: {name}", {{"name", say.term("opening", *name)}}) + '\n' : "";
}

std::string illegal_text(Language say, const IllegalMove& illegal) {
  // The readers have no language, so their finer words for the cause are there only in English.
  if (say.is_english()) return illegal.describe();
  return say(illegal.position.is_over() ? phrase("{move} comes after the end of the game")
                                        : phrase("{side} cannot play {move} (legal: {legal:bare})"),
             {{"side", illegal.position.side()},
              {"move", illegal.move.name()},
              {"legal", illegal.position.legal_moves()}});
}

std::string recorded_text(Language say, const Result& result, const Rules& rules) {
  const int margin = result.margin.value_or(0);
  if (margin == 0 || result.black_discs || result.white_discs)
    return std::string(say.term("result", result.describe(rules)));
  return say("a win for {side} by {n}",
             {{"side", margin > 0 ? Side::black : Side::white}, {"n", std::abs(margin)}});
}

std::string fault_text(const Record& record, const Replay& played, Language say) {
  const std::string place = place_of(record.origin, record.game, say);
  if (record.fault)
    return say("{place}: unreadable: {cause}", {{"place", place}, {"cause", *record.fault}});
  const IllegalMove& illegal = played.illegal.value();
  return say("{place}: illegal: move {n}: {cause}",
             {{"place", place}, {"n", illegal.number}, {"cause", illegal_text(say, illegal)}});
}

std::string shortfall_text(int found, int wanted) {
  return fmt::format(
      "found only {} of {}, and a long search turned up no more; ask for fewer, or loosen the "
      "conditions",
      grouped(found), grouped(wanted));
}

}  // namespace outflank::render
