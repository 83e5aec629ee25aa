#include "outflank/records/move_text.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "outflank/records/notation.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// In prose, fewer moves than this in a row are taken for words, such as "table B2".
constexpr std::size_t fewest_moves_in_prose = 3;

struct Word {
  enum class Kind : std::uint8_t { moves, number, result, botched_move, rule, prose };
  Kind kind;
  std::string_view text;
  Line moves;
};
using Kind = Word::Kind;

/// "z9", "f55" and "f5d6cc3d3" are mistyped moves rather than prose.
bool resembles_moves(std::string_view word) {
  if (word.size() <= 3) {
    return std::ranges::any_of(word, is_digit) && std::ranges::any_of(word, is_letter) &&
           !word.ends_with("st") && !word.ends_with("nd") && !word.ends_with("rd") &&
           !word.ends_with("th");
  }
  std::size_t squares = 0;
  for (std::size_t at = 0; at + 1 < word.size(); ++at)
    squares += Square::parse(word.substr(at, 2)) ? 1 : 0;
  return squares >= 2 && 3 * squares >= word.size();
}

Word classify(std::string_view text) {
  if (parse_result(text)) return {Kind::result, text};
  if (text.size() > 2 && text.find_first_not_of('-') == std::string_view::npos)
    return {Kind::rule, text};
  // Marks of praise and doubt, and the side in "+f5" and "-d6", say nothing about the square.
  std::string_view bare = text.substr(0, text.find_last_not_of("!?*:") + 1);
  if (bare.size() > 1 && contains("+-", bare[0]) && bare[1] != '-') bare.remove_prefix(1);
  if (std::ranges::all_of(bare, is_digit) || bare == "-") return {Kind::number, bare};
  if (auto moves = parse_glued_moves(bare)) return {Kind::moves, text, std::move(*moves)};
  return {resembles_moves(bare) ? Kind::botched_move : Kind::prose, text};
}

std::vector<Word> words_of(std::string_view line) {
  std::vector<Word> words;
  for (const std::string_view text : split(line, " \t,;|\"'()[]{}<>=")) {
    if (contains(text, "://") && !contains(text, '?') && !contains(text, '#')) {
      words.push_back({Kind::prose, text});
    } else if (Word whole = classify(text);
               whole.kind == Kind::moves || whole.kind == Kind::result) {
      words.push_back(std::move(whole));
    } else {
      // Inside a word, as in "1.f5" or a date, a pair of numbers is no result.
      for (const std::string_view part : split(text, "./:_&#")) words.push_back(classify(part));
    }
  }
  return words;
}

std::optional<MoveText> scan_numeric(std::string_view line, bool expected) {
  MoveText found{.is_numeric = true};
  std::vector<std::string_view> words = split(line, " \t,;");
  if (words.size() > 1 && parse_result(words.back())) {
    found.result = *parse_result(words.back());
    words.pop_back();
  }
  if (words.size() == 1 && parse_result(words.front())) return std::nullopt;
  for (const std::string_view word : words) {
    if (word.ends_with('.') && parse_int(word.substr(0, word.size() - 1))) continue;
    for (const std::string_view digits : split(word, "-")) {
      if (digits.size() % 2 != 0 || !std::ranges::all_of(digits, is_digit)) return std::nullopt;
      for (std::size_t at = 0; at < digits.size(); at += 2) {
        const std::string_view code = digits.substr(at, 2);
        const auto square = parse_numbered_square(parse_int(code).value_or(0));
        if (square && !found.stray_word) found.moves.emplace_back(*square);
        if (!square && !found.stray_word) found.stray_word = code;
      }
    }
  }
  if (found.moves.empty()) return std::nullopt;
  const bool opens_game = found.moves.size() >= fewest_moves_in_prose &&
                          Position().try_move(found.moves.front().square());
  return expected || opens_game ? std::optional(found) : std::nullopt;
}

/// The index of the word at which the moves begin, or the number of words if there are none.
std::size_t find_start(std::span<const Word> words, bool has_prose) {
  const auto is_moves = [](const Word& word) {
    return word.kind == Kind::moves || word.kind == Kind::botched_move;
  };
  if (!has_prose) return std::ranges::find_if(words, is_moves) - words.begin();
  std::size_t start = 0;
  std::size_t run = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i].kind == Kind::prose) run = 0;
    if (!is_moves(words[i])) continue;
    if (run == 0) start = i;
    run += words[i].kind == Kind::moves ? words[i].moves.size() : words[i].text.size() / 6;
    if (run >= fewest_moves_in_prose) return start;
  }
  // A numbered move at the start of a line is one, whatever remark follows it.
  const bool is_numbered =
      words.size() > 1 && words[0].kind == Kind::number && words[1].kind == Kind::moves;
  return is_numbered ? 1 : words.size();
}

/// The result among the words that follow the moves, also as two numbers: "50 - 14".
Result find_result(std::span<const Word> words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::string text(words[i].text);
    if (i + 2 < words.size() && words[i + 1].text == "-")
      text.append("-").append(words[i + 2].text);
    if (const auto result = parse_result(text)) return *result;
  }
  return {};
}

}  // namespace

MoveText scan_moves(std::string_view line, bool expects_numeric) {
  if (trim(line) == "--") return {};  // It heads a signature; a forced pass needs no writing.
  if (auto numeric = scan_numeric(line, expects_numeric)) return *std::move(numeric);
  const std::vector<Word> words = words_of(line);
  MoveText found;
  found.has_prose =
      std::ranges::any_of(words, [](const Word& word) { return word.kind == Kind::prose; });
  const std::size_t start = find_start(words, found.has_prose);
  if (start < words.size() && start > 0 && words[start - 1].kind == Kind::number) {
    found.first_number = parse_int(words[start - 1].text);
  }

  std::size_t after_moves = start < words.size() ? start : 0;
  bool in_remark = false;
  for (std::size_t i = start; i < words.size() && !found.stray_word; ++i) {
    const Word& word = words[i];
    in_remark |= word.kind == Kind::prose;
    if (word.kind == Kind::botched_move && (!in_remark || word.text.size() > 3))
      found.stray_word = word.text;
    if (word.kind != Kind::moves) continue;
    // A remark may speak of a move that was played, or of passing. Any other square is a move.
    const bool is_mention =
        word.moves.size() == 1 &&
        (word.moves[0].is_pass() || std::ranges::count(found.moves, word.moves[0]) != 0);
    if (in_remark && is_mention) continue;
    found.has_later_numbers |= i > start && parse_int(words[i - 1].text).has_value();
    found.moves.insert(found.moves.end(), word.moves.begin(), word.moves.end());
    after_moves = i + 1;
    in_remark = false;
  }
  found.result = find_result(std::span(words).subspan(after_moves));
  if (found.has_prose) found.result.ending = parse_ending(line);
  return found;
}

}  // namespace outflank
