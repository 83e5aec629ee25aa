#pragma once

// How an index is stored. Texts are kept once, and known by their numbers. A game is:
//
//   the number of its start, the outcome's code, the margin's code
//   its moves: a length, then one byte for each, the square's index
//   its details: a length, then the texts of Black, White, the event, the date and the file; its
//     number and line there; and a name and a value for each other field
//
// A number takes seven bits in each byte, the lowest first; the top bit says that more follow.

#include <array>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/store/kept_file.hpp"

namespace outflank::index_format {

inline constexpr KeptFormat kept_format = {"index", 1};
inline constexpr std::array<std::string_view, 4> leading_fields = {"Black", "White", "Event",
                                                                   "Date"};

/// A code is 0 for what is not known, and otherwise the value plus this.
inline constexpr int outcome_offset = 2;
inline constexpr int margin_offset = 101;

struct Stored {
  std::vector<std::string> texts;
  std::vector<std::string> starts;  ///< OBF, a space, then the variant's name.
  std::string games;

  void serialize(auto& archive, unsigned /*version*/) { transfer(archive, texts, starts, games); }
};

inline void put_number(std::string& bytes, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
  bytes += static_cast<char>(number);
}

inline void put_part(std::string& bytes, std::string_view part) {
  put_number(bytes, part.size());
  bytes += part;
}

/// Both throw std::out_of_range rather than read past the end.
inline std::uint64_t take_number(std::string_view& bytes) {
  std::uint64_t number = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    const auto byte = static_cast<unsigned char>(bytes.at(0));
    bytes.remove_prefix(1);
    number |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) break;
  }
  return number;
}

inline std::string_view take_part(std::string_view& bytes) {
  const std::uint64_t length = take_number(bytes);
  const std::string_view part = bytes.substr(0, length);
  bytes = bytes.substr(length);
  return part;
}

/// The details of a game. Texts are given by their numbers.
struct Details {
  std::array<std::uint64_t, leading_fields.size()> leading;
  std::uint64_t file;
  std::uint64_t game;
  std::uint64_t line;       ///< 0 for none.
  std::string_view others;  ///< Still packed.

  explicit Details(std::string_view bytes) {
    for (std::uint64_t& text : leading) text = take_number(bytes);
    for (std::uint64_t* number : {&file, &game, &line}) *number = take_number(bytes);
    others = bytes;
  }
};

}  // namespace outflank::index_format
