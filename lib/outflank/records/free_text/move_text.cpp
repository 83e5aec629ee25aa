#include "outflank/records/free_text/move_text.hpp"

#include "outflank/records/free_text/move_runs.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/reader.hpp"
#include "outflank/records/text/encoding.hpp"

namespace outflank {
namespace {

using Kind = Token::Kind;

/// An aside in round or square brackets that has moves and no words is a variation.
void add_aside(std::string_view text, Game& game) {
  const Tokens inside =
      contains("([", text.front()) ? tokenize(text.substr(1), Syntax::pgn) : Tokens();
  const auto is_prose = [](const Token& token) {
    return token.kind == Kind::word || token.kind == Kind::slip;
  };
  if (std::ranges::none_of(inside, &Token::is_square) || std::ranges::any_of(inside, is_prose) ||
      last_annotation(game) == nullptr) {
    text = trim(text.substr(1), "/ ");
    if (!game.result.has_score()) game.result = parse_score(text).value_or(Result());
    game.result.ending = parse_ending(text);
    return add_comment(game, text);
  }
  Record branch;
  add_tokens(inside, std::nullopt, branch);
  Game& line = branch.game;
  if (!line.comment.empty()) add_comment(line, std::exchange(line.comment, ""));
  last_annotation(game)->variations.push_back({std::move(line.moves), std::move(line.annotations)});
}

void add_mark(std::string_view mark, Game& game) {
  constexpr std::array<std::string_view, 7> numbered = {"", "!", "?", "!!", "??", "!?", "?!"};
  const auto number = static_cast<std::size_t>(parse_int(mark.substr(1)).value_or(0));
  if (mark.starts_with('$')) mark = numbered[number < numbered.size() ? number : 0];
  if (!mark.empty() && last_annotation(game) != nullptr)
    last_annotation(game)->mark = mark.substr(0, 2);
}

}  // namespace

void add_tokens(const Tokens& tokens, std::optional<int> line, Record& record) {
  const auto about = [&](const Token& token, std::string_view what) {
    return fmt::format("{}{} {}", line ? fmt::format("line {}: ", *line) : "",
                       in_quotes(token.text.substr(0, token.text.find('\n'))), what);
  };
  read_into(record, [&](Game& game) {
    for (const Token& token : tokens) {
      if (token.kind == Kind::move) {
        append_move(game.moves, token.move);
        game.result = {};  // Only what follows the last move tells how the game ended.
      } else if (token.kind == Kind::slip) {
        if (record.slips.size() == max_moves) throw too_long("the game", max_moves, "moves");
        if (!record.fault || !record.slips.empty())
          record.slips.push_back({game.moves.size(), token.text});
        if (!record.fault)
          record.fault = about(
              token,
              fmt::format("is not a move (move {})",
                          game.moves.size() - std::ranges::count(game.moves, Move::pass()) + 1));
      } else if (token.kind == Kind::result && token.text != "*" && !game.result.has_score()) {
        const Result score = parse_score(token.text).value_or(Result());
        game.result = {score.black_discs, score.white_discs, {}, score.outcome, game.result.ending};
      } else if (token.kind == Kind::mark) {
        add_mark(token.text, game);
      } else if (token.kind == Kind::aside) {
        add_aside(token.text, game);
      } else if (token.kind == Kind::unclosed) {
        throw ReadError(about(token, "has no closing bracket, so what follows it was not read"));
      } else if (token.kind == Kind::word && record.remarks.empty()) {
        record.remarks.push_back(about(token, "among the moves was passed over"));
      }
    }
  });
}

void set_moves(Record& record, std::string_view text) {
  const std::string line = normalised(text);
  std::string_view rest = line;
  if (const auto start = take_obf(rest, record.game.start.rules())) record.game.start = *start;
  const Result stated = record.game.result;
  RunContext context = {.follows_short_run = true};
  for (const MoveRun& run : find_runs(rest, context)) {
    if (run.is_played) add_tokens(run.tokens, std::nullopt, record);
    if (!run.is_played)
      record.remarks.push_back(in_quotes(names(run.moves)) + " among words was not played");
  }
  if (stated != Result()) record.game.result = stated;
  if (record.game.result.ending == Ending::unstated) record.game.result.ending = parse_ending(rest);
  if (record.game.moves.empty() && !trim(rest).empty() && !record.fault)
    throw not_a_move(trim(rest));
}

}  // namespace outflank
