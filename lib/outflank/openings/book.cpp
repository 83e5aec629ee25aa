#include "outflank/openings/book.hpp"

#include <algorithm>

#include "outflank/built_in.hpp"
#include "outflank/openings/book_format.hpp"
#include "outflank/store/envelope.hpp"

namespace outflank {

Book::Book() : Book(book_format::Tables()) {}

Book::Book(book_format::Tables tables)
    : tables_(std::make_shared<const book_format::Tables>(std::move(tables))) {}

Book Book::built_in() {
  static const Book book(book_format::unpack(built_in::book(), "the built-in book"));
  return book;
}

Book Book::load(const std::filesystem::path& file) {
  return Book(book_format::unpack(read_kept_file(file), file.string()));
}

std::vector<BookMove> Book::moves(const Position& position) const {
  if (!exists_for(position.rules())) return {};
  const auto [key, to_key] = book_format::orient(position);
  const auto found = std::ranges::lower_bound(tables_->keys, key);
  if (found == tables_->keys.end() || *found != key) return {};
  std::vector<BookMove> moves;
  for (const book_format::StoredMove move : tables_->moves_at(found - tables_->keys.begin())) {
    const Square square = to_key.inverse()(move.square(), 8);
    if (position.try_move(square))
      moves.push_back(
          {square, move.value / double{book_format::units_per_disc}, move.depth, move.games});
  }
  // Of equal values, the deeper is the surer. Of mirror moves, the furthest right comes first, as
  // f5 does by custom.
  std::ranges::sort(moves, std::greater(), [](const BookMove& move) {
    return std::tuple(move.value, move.depth, move.games, move.square.column(), move.square.row());
  });
  return moves;
}

Line Book::main_line(const Position& position) const {
  Line line;
  for (Position at = position;;) {
    const std::vector<BookMove> known = moves(at.after_forced_pass());
    if (known.empty()) return line;
    if (at.must_pass()) at = at.after(line.emplace_back(Move::pass()));
    at = at.after(line.emplace_back(known.front().square));
  }
}

std::size_t Book::size() const {
  return tables_->keys.size();
}

}  // namespace outflank
