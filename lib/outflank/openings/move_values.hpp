#pragma once

// What moves are worth, by the book where it has them and by a search elsewhere.

#include "outflank/board/random.hpp"
#include "outflank/openings/book.hpp"
#include "outflank/search/solver.hpp"

namespace outflank {

/// The standard deviation of a book's values. outflank-performance(7) has the measurement.
inline constexpr double book_error = 1.2;

/// The best move, and each of the legal moves `wanted`, best first. Each has the line that is
/// expected after it. They are the same whatever `solver` has searched before. The side to move
/// must have a move.
std::vector<ValuedLine> value_moves(const Position& position, SquareSet wanted, const Book& book,
                                    Solver& solver);

/// The one of `values` that starts with `move`, which must be there.
const ValuedLine& line_from(const std::vector<ValuedLine>& values, Square move);

/// That of the position after `moves` from the start, if the book has it or the last of them.
std::optional<double> value_for_black(const Line& moves, const Book& book);

/// One of the book's best moves, so that games differ at little cost; nothing outside the book.
std::optional<BookMove> draw_book_move(const Position& position, const Book& book, Random& random);

}  // namespace outflank
