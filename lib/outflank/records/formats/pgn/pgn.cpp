// Writes PGN, with every field, comment and variation.

#include <functional>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/formats/pgn/pgn_movetext.hpp"
#include "outflank/records/text/encoding.hpp"

namespace outflank {
namespace {

std::string tag_line(const Tag& tag, Omissions& omissions) {
  std::string name = tag.name.substr(0, max_tag_name_bytes);
  if (name != tag.name) omissions.insert("the ends of very long tag names");
  if (!is_ascii(name)) omissions.insert("letters outside ASCII in the names of tags");
  std::ranges::replace_if(name, std::not_fn(is_letter_or_digit), '_');
  std::string value =
      replaced(replaced(on_one_line(tag.value, omissions), "\\", "\\\\"), "\"", "\\\"");
  if (value.empty()) value = name == "Result" ? "*" : "?";
  return fmt::format("[{} \"{}\"]\n", name.empty() ? "_" : name, value);
}

/// A comment is never wrapped, as its line breaks are its author's.
std::string comment_word(std::string_view comment, Omissions& omissions) {
  return '{' + without_brackets(on_its_lines(comment, omissions), "{}", omissions) + '}';
}

/// Adds the words of `turns`, whose first has that `number`. No line may break within a word.
void add_turns(const std::vector<Turn>& turns, int number, std::vector<std::string>& words,
               Omissions& omissions) {
  bool needs_number = true;
  for (const Turn& turn : turns) {
    const Side side = turn.position.side();
    std::string word = turn.move.is_pass() ? "--" : turn.move.name();
    if (side == Side::black || needs_number)
      word = fmt::format("{}{} {}", number, side == Side::black ? "." : "...", word);
    words.push_back(word + turn.annotation.mark);
    for (const int glyph : turn.annotation.glyphs) words.push_back(fmt::format("${}", glyph));
    if (!turn.annotation.comment.empty())
      words.push_back(comment_word(turn.annotation.comment, omissions));
    const std::vector<Variation>& variations = turn.annotation.variations;
    for (const Variation& variation : variations) {
      const std::size_t first = words.size();
      add_turns(turns_of(turn.position, variation), number, words, omissions);
      if (words.size() == first) continue;
      words[first].insert(0, "(");
      words.back() += ')';
    }
    needs_number = !turn.annotation.comment.empty() || !variations.empty();
    number += side == Side::white ? 1 : 0;
  }
}

std::string write_pgn(const Game& game, Omissions& omissions) {
  std::string text;
  std::string result = "*";
  std::vector<std::string> words;
  for (const Tag& tag : fields_of(game)) {
    // A tag has only one line, so a longer comment stands before the first move.
    if (tag.name == "Comment" && contains(tag.value, '\n')) {
      words.push_back(comment_word(tag.value, omissions));
    } else {
      text += tag_line(tag, omissions);
    }
    if (tag.name == "Result" && !tag.value.empty()) result = tag.value;
  }
  text += '\n';

  add_turns(turns_of(game.start, {game.moves, game.annotations}), 1, words, omissions);
  words.push_back(result);
  std::size_t line_start = text.size();
  for (const std::string& word : words) {
    if (text.size() > line_start)
      text += text.size() - line_start + first_line(word).size() < 79 ? ' ' : '\n';
    text += word;
    line_start = text.rfind('\n') + 1;
  }
  return text + "\n\n";
}

}  // namespace

Records read_pgn(TextStream& text, const ReadContext& context);

extern const Format pgn_format = {.name = "pgn",
                                  .recognises = starts_tag,
                                  .may_follow_prose = true,
                                  .read_text = read_pgn,
                                  .make_writer = game_by_game<write_pgn>,
                                  .extensions = ".pgn",
                                  .notes = HeldNotes::all};

}  // namespace outflank
