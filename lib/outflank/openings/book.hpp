#pragma once

// The opening book: values for the moves of the positions that tournament players reach.

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "outflank/board/position.hpp"

namespace outflank {

namespace book_format {
struct Tables;
}

struct BookMove {
  Square square;
  double value;  ///< In discs, for the mover. It is an estimate.
  int depth;     ///< The plies behind the value: those within the book, then those of a search.
  int games;     ///< Of those that the book was made from, how many played it or its mirror image.
};

/// A book is never changed once made, so any thread may ask it. Copies share their contents.
class Book {
public:
  /// The one that comes with Outflank. It is unpacked at the first call.
  static Book built_in();
  /// Throws std::runtime_error, which names the file, if it is damaged or from a later version.
  static Book load(const std::filesystem::path& file);
  /// One without positions.
  Book();

  /// There are books only for the standard game.
  static bool exists_for(const Rules& rules) { return rules == Rules(); }

  /// Best first, with mirror moves all listed. No other legal move is better than the first. There
  /// are none outside the book, or if the side to move has to pass.
  std::vector<BookMove> moves(const Position& position) const;
  bool contains(const Position& position) const { return !moves(position).empty(); }
  /// The best move at every turn, with any passes, until the book ends.
  Line main_line(const Position& position) const;
  /// The number of positions, mirror images counted once.
  std::size_t size() const;

  const book_format::Tables& tables() const { return *tables_; }

private:
  explicit Book(book_format::Tables tables);

  std::shared_ptr<const book_format::Tables> tables_;
};

}  // namespace outflank
