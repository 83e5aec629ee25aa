#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace outflank {

inline constexpr int max_board_size = 10;
inline constexpr int max_squares = max_board_size * max_board_size;

/// A square of the largest board; smaller boards use its top left part. a1 is (0, 0).
class Square {
public:
  /// Rows lie this many bits apart. The spare column stops shifts from wrapping round an edge.
  static constexpr int stride = max_board_size + 1;
  static constexpr int index_count = stride * max_board_size;

  constexpr Square(int column, int row)
      : index_(static_cast<std::uint8_t>(row * stride + column)) {}
  static constexpr Square from_index(int index) { return {index, 0}; }

  /// Reads exactly one name, "a1" to "j10", in either case.
  static std::optional<Square> parse(std::string_view name);

  constexpr int column() const { return index_ % stride; }
  constexpr int row() const { return index_ / stride; }
  constexpr int index() const { return index_; }
  std::string name() const;

  /// Reading order: a1, b1, ..., a2, ...
  friend constexpr auto operator<=>(Square, Square) = default;

private:
  std::uint8_t index_;
};

/// A set of squares, one bit each. It iterates in reading order.
class SquareSet {
public:
  __extension__ using Word = unsigned __int128;

  constexpr SquareSet() = default;
  constexpr explicit SquareSet(Word bits) : bits_(bits) {}
  constexpr SquareSet(std::initializer_list<Square> squares) {
    for (const Square square : squares) insert(square);
  }

  constexpr Word bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(low()) + std::popcount(high()); }
  constexpr bool contains(Square square) const { return ((bits_ >> square.index()) & 1) != 0; }
  constexpr void insert(Square square) { bits_ |= Word{1} << square.index(); }

  /// The first square in reading order. The set must not be empty.
  constexpr Square front() const {
    return Square::from_index(low() != 0 ? std::countr_zero(low()) : 64 + std::countr_zero(high()));
  }
  /// The last square in reading order. The set must not be empty.
  constexpr Square back() const {
    return Square::from_index(high() != 0 ? 127 - std::countl_zero(high())
                                          : 63 - std::countl_zero(low()));
  }

  /// Those of the squares for which `holds` is true.
  constexpr SquareSet where(const auto& holds) const {
    SquareSet found;
    for (const Square square : *this) {
      if (holds(square)) found.insert(square);
    }
    return found;
  }

  /// Every square moved by `step` indices. Some may land off the board: mask the result.
  constexpr SquareSet shifted(int step) const {
    return SquareSet(step > 0 ? bits_ << step : bits_ >> -step);
  }

  friend constexpr SquareSet operator|(SquareSet a, SquareSet b) {
    return SquareSet(a.bits_ | b.bits_);
  }
  friend constexpr SquareSet operator&(SquareSet a, SquareSet b) {
    return SquareSet(a.bits_ & b.bits_);
  }
  friend constexpr SquareSet operator-(SquareSet a, SquareSet b) {
    return SquareSet(a.bits_ & ~b.bits_);
  }
  constexpr SquareSet& operator|=(SquareSet other) { return *this = *this | other; }
  constexpr SquareSet& operator&=(SquareSet other) { return *this = *this & other; }
  friend constexpr auto operator<=>(SquareSet, SquareSet) = default;

  class Iterator {
  public:
    constexpr explicit Iterator(Word rest) : rest_(rest) {}
    constexpr Square operator*() const { return SquareSet(rest_).front(); }
    constexpr Iterator& operator++() {
      rest_ &= rest_ - 1;
      return *this;
    }
    friend constexpr bool operator==(Iterator, Iterator) = default;

  private:
    Word rest_;
  };
  constexpr Iterator begin() const { return Iterator(bits_); }
  static constexpr Iterator end() { return Iterator(0); }

private:
  constexpr std::uint64_t low() const { return static_cast<std::uint64_t>(bits_); }
  constexpr std::uint64_t high() const { return static_cast<std::uint64_t>(bits_ >> 64); }

  Word bits_ = 0;
};

/// The index steps along a row, the two diagonals and a column. Negated, they lead back.
inline constexpr std::array<int, 4> axes = {1, Square::stride - 1, Square::stride + 1,
                                            Square::stride};

/// The names of the squares in reading order, with a space between them.
std::string names(SquareSet squares);

}  // namespace outflank
