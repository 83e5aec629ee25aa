#include "outflank/records/typed/layout.hpp"

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {
namespace {

/// With a blank line or prose between them, two lines need more squares than `squares_of_a_game`
/// to be surely one game.
constexpr std::size_t squares_of_a_game_in_blocks = 30;

/// A file shows a layout if it has so many times more signs of that one than of the other.
constexpr int plain_majority = 5;

/// What a line of moves shows by itself.
enum class Fit : std::uint8_t {
  new_game,     ///< It cannot go on with the game above.
  sure_sequel,  ///< It counts the moves on, or is the legal sequel of a long game.
  sequel,       ///< It opens no game, and is legal after the one above or fills many other squares.
  far_sequel,   ///< The same, but it stands apart.
  either,       ///< It opens a game, and would also go on with the one above.
  neither
};

SquareSet squares_of(const Line& moves) {
  SquareSet squares;
  for (const Move move : moves) {
    if (!move.is_pass()) squares.insert(move.square());
  }
  return squares;
}

Fit fit_of(const Position& start, const Line& moves, const Passage& next) {
  const MoveLine& line = next.moves;
  if (line.squares.empty()) return line.run.size() > 3 ? Fit::new_game : Fit::sure_sequel;
  const bool opens = line.opens_game(start.rules());
  if (!line.numbers.empty() && !moves.empty())
    return line.numbers.front() > 1 || !opens ? Fit::sure_sequel : Fit::new_game;
  const SquareSet squares = squares_of(line.squares);
  const SquareSet filled = squares_of(moves);
  const int reused = (squares & (filled | start.player() | start.opponent())).size();
  if (moves.empty()) return opens && reused > 0 ? Fit::new_game : Fit::sure_sequel;
  // One move by itself may be a slip of any kind, but several cannot all be.
  if (next.has_label || (reused >= 3 && 2 * reused > squares.size())) return Fit::new_game;
  const Replay played = replay(start, moves);
  const bool is_full = std::ssize(moves) + 2 >= start.empty_count();
  if (played.illegal ? is_full && opens : played.end().is_over()) return Fit::new_game;
  const bool fits = played.illegal ? reused == 0 : !replay(played.end(), line.squares).illegal;
  const bool is_apart = next.stands_apart();
  // Above an illegal move nothing can be replayed, and a longer opening is then the better sign.
  if (opens && fits && (!played.illegal || squares.size() <= 2)) return Fit::either;
  if (opens && (squares.size() > 1 || is_apart)) return Fit::new_game;
  // Two games hardly ever fill so many different squares, as all begin in the middle.
  const auto all = static_cast<std::size_t>((filled | squares).size());
  if (reused <= 1 && all >= (is_apart ? squares_of_a_game_in_blocks : squares_of_a_game) && !opens)
    return fits && !played.illegal ? Fit::sure_sequel : Fit::sequel;
  if (!fits || (played.illegal && squares.size() > 2)) return Fit::neither;
  return is_apart && squares.size() > 2 ? Fit::far_sequel : Fit::sequel;
}

}  // namespace

TextLayout::TextLayout(std::span<const Passage> sample, const ReadContext& context)
    : chosen_(context.layout) {
  int listed = 0;   // How often a game of one line is directly followed by another.
  int wrapped = 0;  // How often a line goes on with the game above.
  const Position start(context.rules);
  Line moves;
  int lines = 0;  // Those of `moves`.
  for (const Passage& passage : chosen_ ? sample.first(0) : sample) {
    if (passage.kind != Passage::Kind::moves || names_a_game(passage.fields) ||
        moves.size() > max_moves)
      moves.clear();
    if (passage.kind != Passage::Kind::moves) continue;
    const Fit fit = moves.empty() ? Fit::neither : fit_of(start, moves, passage);
    if (fit == Fit::new_game && lines == 1 && !passage.stands_apart()) ++listed;
    if ((fit == Fit::sure_sequel || fit == Fit::sequel) && passage.moves.numbers.empty()) ++wrapped;
    const bool goes_on = fit != Fit::new_game && fit != Fit::neither && fit != Fit::either;
    const bool may_go_on = fit != Fit::new_game && lines > 1 && !moves.empty();
    if (!goes_on && !may_go_on) std::tie(moves, lines) = std::pair(Line(), 0);
    moves.insert(moves.end(), passage.moves.squares.begin(), passage.moves.squares.end());
    ++lines;
  }
  if (listed > plain_majority * wrapped) shown_ = Layout::lines;
  if (wrapped > plain_majority * listed) shown_ = Layout::wrapped;
}

Joining TextLayout::joining(const Position& start, const Line& moves, const Passage& next) const {
  const Fit fit = fit_of(start, moves, next);
  const bool only_adds_notes = moves.empty() || next.moves.squares.empty();
  if (fit == Fit::new_game || (chosen_ == Layout::lines && !only_adds_notes))
    return Joining::new_game;
  if (fit == Fit::sure_sequel || chosen_ || shown_ == Layout::wrapped) return Joining::same_game;
  const bool is_in_doubt =
      fit == Fit::sequel || (fit == Fit::either && !next.stands_apart() && !shown_);
  return is_in_doubt ? Joining::in_doubt : Joining::new_game;
}

}  // namespace outflank
