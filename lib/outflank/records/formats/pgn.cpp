// PGN: chess-style tags, then the moves. Black moves first, and results name Black first. It is
// read as free text.

#include "outflank/records/fields.hpp"
#include "outflank/records/format.hpp"

namespace outflank {
namespace {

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
    const std::string comment =
        '{' + without_brackets(turn.annotation.comment, "{}", omissions) + '}';
    for (const std::string_view part : split(comment == "{}" ? "" : std::string_view(comment)))
      words.emplace_back(part);
    const std::vector<Variation> variations = variations_of(turn.annotation);
    for (const Variation& variation : variations) {
      const std::size_t first = words.size();
      add_turns(turns_of(turn.position, variation), number, words, omissions);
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
  for (const Tag& tag : fields_of(game)) {
    text += tag_line(tag, omissions);
    if (tag.name == "Result" && !tag.value.empty()) result = tag.value;
  }
  text += '\n';
  std::vector<std::string> words;
  add_turns(turns_of(game.start, {game.moves, game.annotations}), 1, words, omissions);
  words.push_back(result);
  std::size_t line_start = text.size();
  for (const std::string& word : words) {
    // A line that starts with a square bracket may be a tag.
    if (text.size() > line_start)
      text += text.size() - line_start + word.size() < 79 || word.starts_with('[') ? ' ' : '\n';
    if (text.back() == '\n') line_start = text.size();
    text += word;
  }
  return text + "\n\n";
}

}  // namespace

extern const Format pgn_format = {.name = "pgn",
                                  .make_writer = game_by_game<write_pgn>,
                                  .extensions = ".pgn",
                                  .holds_variations = true};

}  // namespace outflank
