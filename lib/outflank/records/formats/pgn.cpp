#include "outflank/records/formats/pgn.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "outflank/records/notation.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/words.hpp"

namespace outflank {
namespace {

bool starts_with_tag(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('[')) return false;
  const std::string_view name = trim(line.substr(1, line.find('"') - 1));
  return contains(line, '"') && !name.empty() &&
         std::ranges::all_of(name, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
}

/// Takes `[Name "value"]` off the line. The name is returned in lower case.
std::pair<std::string, std::string> take_tag(std::string_view& line) {
  line = trim(line);
  const std::size_t quote = line.find('"');
  std::pair<std::string, std::string> tag(lower_case(trim(line.substr(1, quote - 1))), "");
  for (std::size_t at = quote + 1; at < line.size(); ++at) {
    // Some writers leave a quotation mark inside a name as it is, so the bracket has to follow.
    if (line[at] == '"') {
      const std::size_t next = line.find_first_not_of(' ', at + 1);
      if (next != std::string_view::npos && line[next] == ']') {
        line.remove_prefix(next + 1);
        return tag;
      }
    }
    if (line[at] == '\\' && at + 1 < line.size() && contains("\\\"", line[at + 1])) ++at;
    tag.second += line[at];
  }
  const std::string message = fmt::format("the tag {} is not closed", in_quotes(line));
  line = {};
  throw ReadError(message);
}

/// Gathers one game, line by line.
class PgnGame {
public:
  PgnGame(int line, Rules rules) : record_(begin_record(line, rules)) {}

  /// Whether `line`, which is not blank, starts the next game.
  bool ends_before(std::string_view line) const {
    if (!starts_with_tag(line)) return has_ended_ && !in_comment_ && !contains("{;", line.front());
    return has_movetext_ ||
           (follows_blank_ && tags_.contains(lower_case(trim(line.substr(1, line.find('"') - 1)))));
  }
  void add_blank() { follows_blank_ = true; }

  void add(std::string_view line, int number) {
    follows_blank_ = false;
    guard([&] {
      if ((bytes_ += line.size()) > max_record_bytes) {
        has_movetext_ |= !starts_with_tag(line);
        throw ReadError(
            fmt::format("the game is longer than the limit of {} bytes", max_record_bytes));
      }
      while (!has_movetext_ && starts_with_tag(line)) tags_.insert(take_tag(line));
      if (!trim(line).empty()) add_movetext(fold_to_ascii(line), number);
    });
  }

  void fail(const std::string& cause) {
    guard([&] { throw ReadError(cause); });
  }

  /// Nothing, if the lines were only prose between games.
  std::optional<Record> finish() {
    if (tags_.empty() && !has_square_ && bytes_ > 0) return std::nullopt;
    if (in_comment_) fail("a comment is not closed with }");
    if (variation_depth_ > 0) fail("a variation is not closed with )");
    guard([&] { apply_tags(record_.game); });
    return std::move(record_);
  }

private:
  template <typename Read>
  void guard(Read&& read) {
    read_into(record_, [&](Game& /*game*/) { read(); });
  }

  void add_movetext(std::string_view line, int number) {
    has_movetext_ = true;
    while (!line.empty()) {
      const std::size_t length =
          std::min(line.find_first_of(in_comment_ ? "}" : "{(); \t,"), line.size());
      const std::string_view word = line.substr(0, length);
      const char mark = length < line.size() ? line[length] : ' ';
      line.remove_prefix(std::min(length + 1, line.size()));
      if (variation_depth_ == 0 && in_comment_) {
        ending_ = parse_ending(word);
      } else if (variation_depth_ == 0 && !word.empty()) {
        guard([&] { add_word(word, number); });
      }
      if (mark == ';') return;
      if (mark == '{' || mark == '}') in_comment_ = mark == '{';
      if (mark == ')' && variation_depth_ > 0) --variation_depth_;
      if (mark == '(' && ++variation_depth_ > max_nesting) {
        throw ReadError(
            fmt::format("variations are nested deeper than the limit of {}", max_nesting));
      }
    }
  }

  void add_word(std::string_view word, int number) {
    Game& game = record_.game;
    if (const auto result = parse_result(word); result || word == "*") {
      game.result = result.value_or(Result{});
      has_ended_ = true;
      return;
    }
    // Take off a move number in front, and marks of praise and doubt behind.
    std::string_view bare = word.substr(0, word.find_last_not_of("!?") + 1);
    bare.remove_prefix(std::min(bare.find_first_not_of("0123456789."), bare.size()));
    if (bare.empty() || bare.starts_with('$')) return;
    const auto moves = bare == "-" ? Line{Move::pass()} : parse_glued_moves(bare);
    if (!moves) throw ReadError(fmt::format("line {}: {} is not a move", number, in_quotes(word)));
    has_square_ = true;
    ending_ = Ending::unstated;  // Only a comment after the last move tells how the game ended.
    if (record_.fault) return;
    for (const Move move : *moves) append_move(game, move);
  }

  std::string tag(const std::string& name) const {
    const auto found = tags_.find(name);
    return found == tags_.end() ? "" : known_text(found->second);
  }

  void apply_tags(Game& game) const {
    game.black = tag("black");
    game.white = tag("white");
    game.event = tag("event");
    game.site = tag("site");
    game.round = tag("round");
    game.date = tag("date");

    // The tag and the closing word usually agree; if not, the one with disc counts says more.
    const std::string written = fold_to_ascii(tag("result"));
    const auto result = parse_result(written);
    if (result && (result->black_discs || !game.result.black_discs)) game.result = *result;
    const Ending termination = parse_ending(tag("termination") + written);
    game.result.ending = termination != Ending::unstated ? termination : ending_;

    const std::string setup = tag("position");
    std::string_view board = setup;
    if (const auto start = take_obf(board, game.start.rules())) game.start = *start;
    if (tags_.contains("fen")) throw ReadError("a start position in FEN cannot be read");
  }

  Record record_;
  std::map<std::string, std::string> tags_;  ///< The first of each name.
  std::size_t bytes_ = 0;
  int variation_depth_ = 0;
  Ending ending_ = Ending::unstated;
  bool in_comment_ = false;
  bool follows_blank_ = false;
  bool has_movetext_ = false;
  bool has_square_ = false;
  bool has_ended_ = false;
};

}  // namespace

bool looks_like_pgn(std::string_view sample) {
  return std::ranges::any_of(split(sample, "\n"), starts_with_tag);
}

Records read_pgn(TextStream& text, const ReadContext& context) {
  std::optional<PgnGame> game;
  while (text.peek() != TextStream::end) {
    const int number = text.line();
    std::string whole_line;
    try {
      whole_line = text.read_line().value_or("");
    } catch (const ReadError& error) {
      if (!game) game.emplace(number, context.rules);
      game->fail(error.what());
    }
    const std::string_view line = trim(whole_line);
    if (line.empty() || line.starts_with('%')) {
      if (game) game->add_blank();
      continue;
    }
    if (game && game->ends_before(line)) {
      if (auto record = game->finish()) co_yield std::move(*record);
      game.reset();
    }
    if (!game) game.emplace(number, context.rules);
    game->add(line, number);
  }
  if (!game) co_return;
  if (auto record = game->finish()) co_yield std::move(*record);
}

}  // namespace outflank
