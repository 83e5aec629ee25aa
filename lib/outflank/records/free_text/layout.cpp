// Nothing marks the end of a transcript, so a line of moves may be a game or the rest of one.

#include "outflank/records/fields.hpp"
#include "outflank/records/free_text/passages.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {
namespace {

/// Two games hardly ever fill so many different squares, as all begin in the middle.
constexpr int squares_of_one_game = 20;
/// The same for moves with a blank line or text between them, which is more often the end of a
/// game.
constexpr int squares_of_one_game_in_blocks = 30;

SquareSet squares_of(const Line& moves) {
  SquareSet squares;
  for (const Move move : moves) {
    if (!move.is_pass()) squares.insert(move.square());
  }
  return squares;
}

/// How a line of moves fits the game above it.
struct Fit {
  Fit(const Game& above, const Passage& below)
      : game(above),
        next(below),
        squares(squares_of(next.run.moves)),
        filled(squares_of(game.moves)),
        reused((squares & (filled | game.start.player() | game.start.opponent())).size()) {}

  bool is_apart() const { return next.follows_blank || next.follows_text; }
  /// Its first three moves are those of a legal game.
  bool opens_game() const {
    const Line& moves = next.run.moves;
    const Line first(moves.begin(), moves.begin() + std::min<std::ptrdiff_t>(std::ssize(moves), 3));
    return !moves.empty() && !replay(Position(game.start.rules()), first).illegal;
  }
  bool is_legal_sequel(const Replay& played) const {
    return !played.illegal && !replay(played.end(), next.run.moves).illegal;
  }
  bool goes_on_counting() const { return next.run.has_move_numbers && next.run.number > 1; }

  const Game& game;
  const Passage& next;
  SquareSet squares;
  SquareSet filled;
  int reused;
};

/// What one line says for each layout, or for both.
struct Votes {
  int lines = 0;
  int wrapped = 0;
  int both = 0;

  void add(const Fit& fit, bool is_new) {
    const Replay played = replay(fit.game);
    if (fit.squares.empty() || (!played.illegal && played.end().is_over())) return;
    const int size = (fit.filled | fit.squares).size();
    const bool counts_on = fit.goes_on_counting();
    if (is_new) {
      lines += fit.is_apart() ? 0 : 1;
    } else if (!counts_on && fit.opens_game()) {
      both += fit.is_apart() ? 0 : 1;
    } else if (!counts_on && fit.is_apart()) {
      wrapped += fit.reused <= 1 && size >= squares_of_one_game_in_blocks ? 1 : 0;
    } else if (counts_on || fit.is_legal_sequel(played) ||
               (fit.reused <= 1 && size >= squares_of_one_game) ||
               (fit.reused == 0 && (played.illegal || fit.squares.size() <= 2))) {
      ++wrapped;
    }
  }
};

}  // namespace

bool starts_anew(const Game& game, const Passage& next) {
  const MoveRun& run = next.run;
  if (run.number == 1 && !game.moves.empty() && !run.moves.empty() && is_first_move(run.moves[0]))
    return true;
  if (run.has_move_numbers && run.number > 1 && (next.is_pgn || run.moves.size() > 2)) return false;
  const Fit fit(game, next);
  if (fit.reused >= 3 && 2 * fit.reused > fit.squares.size()) return true;
  if (fit.squares.empty() || !fit.opens_game())
    return fit.is_apart() && fit.reused > 1 && !fit.goes_on_counting();
  const Replay played = replay(game);
  if (played.illegal ? fit.reused == 0 : fit.is_legal_sequel(played)) return false;
  // One move that fits nowhere is a slip, unless the game has no room for it.
  return fit.squares.size() > 1 || fit.is_apart() || played.end().is_over() ||
         std::ssize(game.moves) + 2 >= game.start.empty_count() ||
         (game.moves.empty() && fit.reused > 0);
}

Layout choose_layout(std::span<const Passage> passages, const ReadContext& context) {
  Votes votes;
  std::optional<Game> game;
  for (const Passage& passage : passages) {
    if (passage.kind != Passage::Kind::moves || passage.is_pgn) {
      if (passage.kind != Passage::Kind::caption || names_a_game(passage.fields)) game.reset();
      if (passage.kind == Passage::Kind::board) game = passage.record->game;
      continue;
    }
    const bool is_new = !game || names_a_game(passage.fields) || starts_anew(*game, passage);
    if (game && !game->moves.empty() && !names_a_game(passage.fields))
      votes.add({*game, passage}, is_new);
    if (is_new) game = Game{Position(context.rules)};
    game->moves.insert(game->moves.end(), passage.run.moves.begin(), passage.run.moves.end());
    if (game->moves.size() > max_moves || passage.run.ends_with_result()) game.reset();
  }
  if (votes.wrapped > votes.lines + votes.both / 2) {
    if (votes.lines > 0)
      context.tell(
          {.text =
               "lines of moves were joined into games, though some look like games of their own",
           .other_layout = Layout::lines});
    return Layout::wrapped;
  }
  if (votes.wrapped > 0 || votes.both > votes.lines)
    context.tell(
        {.text =
             "each line of moves was read as a game, though some could be joined to the one before",
         .other_layout = Layout::wrapped});
  return Layout::lines;
}

}  // namespace outflank
