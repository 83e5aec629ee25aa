#include "outflank/records/free_text/move_runs.hpp"

#include <algorithm>

#include "outflank/records/free_text/numbered_squares.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

using Kind = Token::Kind;

bool is_word(const Token& token) {
  return token.kind == Kind::word;
}

/// Whether the first two squares have nothing between them.
bool is_glued(std::span<const Token> tokens) {
  const auto first = std::ranges::find_if(tokens, &Token::is_square);
  return tokens.end() - first > 1 && first[1].kind == Kind::move && first->end() == first[1].at;
}

MoveRun run_of(std::span<const Token> tokens, bool follows_word, bool precedes_word) {
  MoveRun run = {.follows_word = follows_word};
  // Dashes beside a word are no pass, and "R1" before a glued transcript is no slip.
  if (precedes_word && tokens.back().text.starts_with("--"))
    tokens = tokens.first(tokens.size() - 1);
  const bool has_label =
      is_glued(tokens) && tokens[0].kind == Kind::slip && tokens[0].end() < tokens[1].at;
  if (has_label || (follows_word && !tokens.empty() && tokens[0].text.starts_with("--")))
    tokens = tokens.subspan(1);
  for (const Token& token : tokens) {
    const bool has_begun = run.end > 0;
    // A number needs no dot at the start of a line.
    if (!has_begun &&
        (token.kind == Kind::move_number || (token.kind == Kind::number && !follows_word)))
      run.number = parse_int(token.text);
    run.has_move_numbers |=
        has_begun && token.kind == Kind::move_number && &token != &tokens.back();
    if (token.is_square() && !has_begun) run.begin = token.at;
    if (token.is_square()) run.end = token.end();
  }
  // Several slips and nothing else are a game in some other notation.
  if (run.end == 0 && std::ranges::count(tokens, Kind::slip, &Token::kind) > 3)
    run.end = tokens.back().end();
  run.tokens = {tokens.begin(), tokens.end()};
  run.moves = moves_of(tokens);
  run.has_move_numbers |= run.number && run.moves.size() <= 2 && !is_glued(tokens);
  return run;
}

/// Beside words, a few squares are only spoken of, as in "table B2" or "avoid b2, g2 or b7".
bool is_played(const MoveRun& run, std::string_view line, bool has_words,
               const RunContext& context) {
  const auto count = std::ranges::count_if(run.tokens, &Token::is_square);
  if (count == 0) {
    // A slip, a pass or an aside on a line of its own belongs to any moves above.
    const Kind kind = run.tokens.back().kind;
    const bool is_move = kind == Kind::move || kind == Kind::slip;
    return !has_words &&
           (context.syntax == Syntax::pgn || kind == Kind::aside || kind == Kind::unclosed ||
            (is_move && context.follows_short_run) || run.end > 0);
  }
  const std::string_view before = trim(line.substr(0, run.begin), " \t\"'`*[");
  const bool starts_line = !run.follows_word && !contains(before, '(');
  const bool counts_on = run.has_move_numbers && (run.number <= 1 || context.follows_move_numbers ||
                                                  context.syntax == Syntax::pgn);
  if (!has_words || (starts_line && (counts_on || context.follows_short_run))) return true;
  if (context.syntax == Syntax::pgn && run.has_move_numbers && count > 2) return true;
  const bool is_set_off = starts_line || is_glued(run.tokens) || before.ends_with(':');
  const int legal = replay(Position(), run.moves).length();
  if (legal > 0) return count >= (is_set_off && legal > 1 ? 2 : 3);
  return count >= (starts_line || is_glued(run.tokens) ? 3 : before.ends_with(':') ? 5 : 8);
}

/// A run ends at a word, and where a game plainly starts again: at the number 1 after a result, or
/// at a glued transcript whose first move has been played.
Tokens::iterator end_of_run(Tokens::iterator begin, Tokens::iterator end) {
  SquareSet played;
  for (auto token = begin; token != end; ++token) {
    const bool restarts_numbers = token != begin && token[-1].kind == Kind::result &&
                                  token->kind == Kind::move_number && token->text == "1";
    const bool restarts_moves = token->is_square() && played.contains(token->move.square()) &&
                                token[-1].end() < token->at && is_first_move(token->move) &&
                                is_glued({token, token + std::min<std::ptrdiff_t>(2, end - token)});
    if (is_word(*token) || restarts_numbers || restarts_moves) return token;
    if (token->is_square()) played.insert(token->move.square());
  }
  return end;
}

/// Whether `next` goes on with `run` after a remark: always in PGN, and elsewhere by its number.
bool resumes(const MoveRun& run, const MoveRun& next, Syntax syntax) {
  const auto last = std::find_if(run.tokens.rbegin(), run.tokens.rend(), [](const Token& token) {
    return token.kind == Kind::move_number;
  });
  const bool counts_on =
      run.has_move_numbers && last != run.tokens.rend() && next.number > parse_int(last->text);
  return run.is_played && next.follows_word && !run.ends_with_result() &&
         (syntax == Syntax::pgn || counts_on);
}

}  // namespace

std::vector<MoveRun> find_runs(std::string_view line, RunContext& context) {
  Tokens tokens = tokenize(line, context.syntax);
  const bool has_squares = std::ranges::any_of(tokens, &Token::is_square);
  context.a1 = has_squares ? std::nullopt : read_numbered_squares(tokens, context.a1);
  const bool has_words = std::ranges::any_of(tokens, is_word);

  std::vector<MoveRun> runs;
  for (auto end = tokens.begin(); end != tokens.end();) {
    const auto words = end;
    const auto begin = std::find_if_not(words, tokens.end(), is_word);
    if (begin == tokens.end()) break;
    end = end_of_run(begin, tokens.end());
    MoveRun run = run_of({begin, end}, begin != words, end != tokens.end() && is_word(*end));
    if (run.tokens.empty()) continue;
    run.is_played = is_played(run, line, has_words, context);
    if (!runs.empty() && resumes(runs.back(), run, context.syntax)) {
      runs.back().tokens.insert(runs.back().tokens.end(), words, end);
      runs.back().moves.insert(runs.back().moves.end(), run.moves.begin(), run.moves.end());
      runs.back().end = std::max(runs.back().end, run.end);
    } else if (run.is_played || run.end > 0) {
      runs.push_back(std::move(run));
    }
  }
  context.follows_short_run = runs.size() == 1 && runs[0].is_played &&
                              runs[0].moves.size() <= (has_words && !runs[0].number ? 1 : 2);
  if (!runs.empty() && runs.back().is_played && runs.back().end > 0)
    context.follows_move_numbers = runs.back().has_move_numbers;
  return runs;
}

Line moves_among(std::string_view text) {
  RunContext context;
  Line moves;
  if (std::ranges::none_of(text, [](char c) { return is_digit(c) || (c & 0x80) != 0; }))
    return moves;
  for (const MoveRun& run : find_runs(normalised(text), context)) {
    if (run.is_played)
      std::ranges::copy_if(run.moves, std::back_inserter(moves),
                           [](Move move) { return !move.is_pass(); });
  }
  return moves;
}

}  // namespace outflank
