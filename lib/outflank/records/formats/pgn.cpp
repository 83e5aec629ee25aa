// PGN: chess-style tags, then the moves. Black moves first, and results name Black first.

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "outflank/records/fen.hpp"
#include "outflank/records/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

std::string_view tag_name(std::string_view line) {
  return trim(line.substr(1, line.find('"') - 1));
}

bool starts_with_tag(std::string_view line) {
  line = trim(line);
  if (!line.starts_with('[')) return false;
  const std::string_view name = tag_name(line);
  return contains(line, '"') && !name.empty() &&
         std::ranges::all_of(name, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
}

/// Takes `[Name "value"]` off the line.
Tag take_tag(std::string_view& line) {
  line = trim(line);
  Tag tag{std::string(tag_name(line)), ""};
  for (std::size_t at = line.find('"') + 1; at < line.size(); ++at) {
    // Some writers leave a quotation mark inside a name as it is, so the bracket has to follow.
    if (line[at] == '"') {
      const std::size_t next = line.find_first_not_of(' ', at + 1);
      if (next != std::string_view::npos && line[next] == ']') {
        line.remove_prefix(next + 1);
        return tag;
      }
    }
    if (line[at] == '\\' && at + 1 < line.size() && contains("\\\"", line[at + 1])) ++at;
    tag.value += line[at];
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
    return has_movetext_ || (follows_blank_ && tag_names_.contains(lower_case(tag_name(line))));
  }
  void add_blank() { follows_blank_ = true; }

  void add(std::string_view line, int number) {
    follows_blank_ = false;
    guard([&] {
      if ((bytes_ += line.size()) > max_record_bytes) {
        has_movetext_ |= !starts_with_tag(line);
        throw too_long("the game");
      }
      while (!has_movetext_ && starts_with_tag(line)) {
        tags_.push_back(take_tag(line));
        tag_names_.insert(lower_case(tags_.back().name));
      }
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
    apply_tags();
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
      record_.game.had_annotations |= contains("{(;", mark);
      if (mark == ';') return;
      if (mark == '{' || mark == '}') in_comment_ = mark == '{';
      if (mark == ')' && variation_depth_ > 0) --variation_depth_;
      if (mark == '(' && ++variation_depth_ > max_nesting) throw too_deep("variations");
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

  void apply_tags() {
    Game& game = record_.game;
    game.result.ending = ending_;
    for (const Tag& tag : tags_) {
      if (lower_case(tag.name) != "fen") guard([&] { set_field(record_, tag.name, tag.value); });
    }
    const FenDialect dialect =
        lower_case(game.site) == "edax" ? FenDialect::edax : FenDialect::unknown;
    for (const Tag& tag : tags_) {
      if (lower_case(tag.name) == "fen")
        guard([&] { game.start = parse_fen(tag.value, dialect, game.start.rules()); });
    }
  }

  Record record_;
  std::vector<Tag> tags_;
  std::set<std::string> tag_names_;  ///< In lower case.
  std::size_t bytes_ = 0;
  int variation_depth_ = 0;
  Ending ending_ = Ending::unstated;
  bool in_comment_ = false;
  bool follows_blank_ = false;
  bool has_movetext_ = false;
  bool has_square_ = false;
  bool has_ended_ = false;
};

std::string tag_line(const Tag& tag, Omissions& omissions) {
  std::string name = tag.name;
  std::ranges::replace_if(
      name, [](char c) { return !is_letter(c) && !is_digit(c); }, '_');
  std::string value;
  for (const char c : on_one_line(tag.value, omissions))
    value += contains("\\\"", c) ? std::string{'\\', c} : std::string{c};
  if (value.empty()) value = name == "Result" ? "*" : "?";
  return fmt::format("[{} \"{}\"]\n", name.empty() ? "_" : name, value);
}

/// Adds the words of `turns`, whose first has that `number`. No line may break within a word.
void add_turns(const std::vector<Turn>& turns, int number, std::vector<std::string>& words) {
  bool needs_number = true;
  for (const auto& [side, move, annotation] : turns) {
    std::string word = move.is_pass() ? "--" : move.name();
    if (side == Side::black || needs_number)
      word = fmt::format("{}{} {}", number, side == Side::black ? "." : "...", word);
    words.push_back(word + (annotation != nullptr ? annotation->mark : ""));
    needs_number = annotation != nullptr && !annotation->comment.empty();
    if (needs_number) {
      const std::string comment = '{' + annotation->comment + '}';
      for (const std::string_view part : split(comment)) words.emplace_back(part);
    }
    if (annotation != nullptr && !annotation->better_line.empty()) {
      const std::size_t first = words.size();
      add_turns(turns_of(annotation->better_line, side), number, words);
      words[first].insert(0, "(");
      words.back() += ')';
    }
    number += side == Side::white ? 1 : 0;
  }
}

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

std::string write_pgn(const Game& game, Omissions& omissions) {
  std::string text;
  std::string result = "*";
  for (const Tag& tag : fields_of(game)) {
    text += tag_line(tag, omissions);
    if (tag.name == "Result" && !tag.value.empty()) result = tag.value;
  }
  text += '\n';
  std::vector<std::string> words;
  add_turns(turns_of(game), 1, words);
  words.push_back(result);
  std::size_t line_start = text.size();
  for (const std::string& word : words) {
    if (text.size() > line_start) text += text.size() - line_start + word.size() < 79 ? ' ' : '\n';
    if (text.back() == '\n') line_start = text.size();
    text += word;
  }
  return text + "\n\n";
}

}  // namespace

extern const Format pgn_format = {.name = "pgn",
                                  .recognises = looks_like_pgn,
                                  .read_text = read_pgn,
                                  .make_writer = game_by_game<write_pgn>,
                                  .extensions = ".pgn"};

}  // namespace outflank
