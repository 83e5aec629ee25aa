#pragma once

// What all WTHOR files share: a header, little-endian numbers, and names kept by number.

#include <algorithm>

#include "outflank/records/format.hpp"

namespace outflank {

bool is_wthor_name_file(std::string_view head);
std::unique_ptr<Writer> make_wthor_writer(const NameLists& lists);

}  // namespace outflank

namespace outflank::wthor {

inline constexpr std::size_t header_bytes = 16;
/// A game has the tournament (2 bytes), Black (2), White (2), Black's real and theoretical discs,
/// then the moves.
inline constexpr std::size_t theoretical_at = 7;
/// A file cannot say that it has no theoretical scores. It can give those from the last empty
/// square, which are the real scores, and so claim nothing.
inline constexpr int last_empty = 1;
inline constexpr std::size_t player_bytes = 20;
inline constexpr std::size_t tournament_bytes = 26;

/// The `width` of a number is in bytes, and four at most.
std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t width = 1);
void append_number(std::string& bytes, std::uint32_t number, std::size_t width = 1);

/// A square is coded as row and column, both from 1, in this base.
constexpr int code_base(int board_size) {
  return board_size + 2;
}

struct Header {
  std::uint32_t record_count;
  std::uint32_t name_count;  ///< In a puzzle file, the number of empties.
  int year;
  int board_size;
  bool holds_puzzles;
  int solved_empties;  ///< From which the theoretical scores count; 0 if that is not known.

  /// Nothing, if `head` does not start with a plausible header.
  static std::optional<Header> parse(std::string_view head);
  std::string bytes() const;
};

/// The players or tournaments of a name file.
class Names {
public:
  /// From the companion file with that extension, if there is one.
  Names(const ReadContext& context, std::string_view extension, std::size_t width);
  Names(std::string file, std::size_t width) : file_(std::move(file)), width_(width) {}

  std::size_t size() const {
    return (std::max(file_.size(), header_bytes) - header_bytes) / width_;
  }
  std::string operator[](std::uint32_t number) const;

private:
  std::string file_;
  std::size_t width_;
};

/// Yields what `read` makes of each `record_bytes` of the stream, then a fault if the file was cut
/// short or holds more than the `announced` number.
Records read_fixed_records(ByteStream& bytes, std::size_t record_bytes, std::uint32_t announced,
                           std::function<void(std::string_view, Game&)> read);

}  // namespace outflank::wthor
