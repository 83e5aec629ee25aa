#pragma once

// What moves are worth, by the book where it has them and by a search elsewhere.

#include "outflank/board/random.hpp"
#include "outflank/openings/book.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

/// For a move that the book lacks, in a position that it has. It takes a hundredth of a second, and
/// comes near enough to the book's own depth for the values to be compared.
inline constexpr int depth_beside_book = 22;

/// One of the book's moves in `position`, with its main line. The value comes from the search at
/// the end of that line. Its error allows for that search, and for the moves along the line that
/// are nearly as good, since each of them may in truth be better.
ValuedLine book_value(const Position& position, const BookMove& move, const Book& book);

/// What the book's value of a move says of the result under best play.
enum class BookOutlook : std::uint8_t {
  loses,
  unclear,  ///< One side is ahead, but by so little that the error may explain it.
  drawn,    ///< The score that is nearest to the value is a draw.
  wins
};
BookOutlook outlook_of(const Valuation& value);
std::string_view name(BookOutlook outlook);

/// The best move, and each of the legal moves `wanted`, best first. Each has the line that is
/// expected after it. They are the same whatever `solver` has searched before. The side to move
/// must have a move. In a position of the book, the moves that it lacks are searched within
/// `beside_book`, and nothing is returned if its limits are reached.
std::vector<ValuedLine> value_moves(const Position& position, SquareSet wanted, const Book& book,
                                    Solver& solver,
                                    const Budget& beside_book = {depth_beside_book});

/// The discs that `move` gives up against the best of `values`.
inline double loss_of(const std::vector<ValuedLine>& values, Square move) {
  return values.front().valuation.estimate - line_from(values, move).valuation.estimate;
}

/// That of the position after `moves` from the start, if the book has it or the last of them.
std::optional<Valuation> value_for_black(const Line& moves, const Book& book);

/// One of the book's best moves, so that games differ at little cost; nothing outside the book.
std::optional<BookMove> draw_book_move(const Position& position, const Book& book, Random& random);

}  // namespace outflank
