#include "outflank/board/position.hpp"

#include <array>
#include <cstdint>
#include <stdexcept>
#include <utility>

namespace outflank {
namespace {

using Word = SquareSet::Word;

/// The squares seen from one square along an axis, as far as the edge of the largest board.
struct Rays {
  SquareSet ascending;
  SquareSet descending;
};

constexpr SquareSet ray(int from, int step) {
  SquareSet squares;
  for (int at = from + step;
       at >= 0 && at < Square::index_count && at % Square::stride < max_board_size; at += step) {
    squares.insert(Square::from_index(at));
  }
  return squares;
}

constexpr auto rays = [] {
  std::array<std::array<Rays, axes.size()>, Square::index_count> table{};
  for (int from = 0; from < Square::index_count; ++from) {
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
      table[from][axis] = {ray(from, axes[axis]), ray(from, -axes[axis])};
    }
  }
  return table;
}();

/// The squares just past the runs of `crossable` that start beside `from`, in both senses of an
/// axis.
template <int axis>
SquareSet past_runs(SquareSet from, SquareSet crossable) {
  SquareSet past;
  for (const int step : {axis, -axis}) {
    // The reach doubles each time, up to the eight discs that the largest board can hold in a run.
    const SquareSet twos = crossable & crossable.shifted(step);
    SquareSet run = from.shifted(step) & crossable;
    run |= run.shifted(step) & crossable;
    run |= run.shifted(2 * step) & twos;
    run |= run.shifted(4 * step) & twos & twos.shifted(2 * step);
    past |= run.shifted(step);
  }
  return past;
}

Rules checked(Rules rules) {
  if (!is_board_size(rules.size)) throw std::invalid_argument("a board has 4, 6, 8 or 10 rows");
  return rules;
}

}  // namespace

Position::Position(Rules rules) : rules_(checked(rules)) {
  if (rules.opening == Opening::free) return;
  const int middle = rules.size / 2;
  player_ = {{middle, middle - 1}, {middle - 1, middle}};
  opponent_ = rules.centre() - player_;
}

Position::Position(SquareSet black, SquareSet white, Side to_move, Rules rules)
    : player_(to_move == Side::black ? black : white),
      opponent_(to_move == Side::black ? white : black),
      side_(to_move),
      rules_(checked(rules)) {
  if (!(black & white).empty()) throw std::invalid_argument("two discs share a square");
  if (!((black | white) - rules.squares()).empty()) {
    throw std::invalid_argument("a disc lies off the board");
  }
}

bool Position::is_placing() const {
  return rules_.opening == Opening::free && !(rules_.centre() & empties()).empty();
}

SquareSet Position::legal_moves() const {
  if (is_placing()) return rules_.centre() & empties();
  return (past_runs<axes[0]>(player_, opponent_) | past_runs<axes[1]>(player_, opponent_) |
          past_runs<axes[2]>(player_, opponent_) | past_runs<axes[3]>(player_, opponent_)) &
         empties();
}

SquareSet Position::flips(Square square) const {
  if (is_placing()) return {};
  Word flipped = 0;
  for (const auto& [ascending, descending] : rays[square.index()]) {
    // On each ray, the nearest square without an opposing disc must hold the player's.
    const Word stops = (ascending - opponent_).bits();
    const Word anchor = stops & -stops & player_.bits();
    flipped |= (anchor - static_cast<Word>(anchor != 0)) & ascending.bits();

    const int stop = SquareSet((descending - opponent_).bits() | 1).back().index();
    const Word low_anchor = (Word{1} << stop) & (player_ & descending).bits();
    flipped |= -(low_anchor << 1) & descending.bits();
  }
  return SquareSet(flipped);
}

std::optional<Position> Position::try_move(Square square) const {
  if (!empties().contains(square)) return std::nullopt;
  const SquareSet flipped = flips(square);
  if (flipped.empty() && !(is_placing() && rules_.centre().contains(square))) return std::nullopt;
  return after(square, flipped);
}

Position Position::after(Move move) const {
  if (!move.is_pass()) return after(move.square(), flips(move.square()));
  Position next = *this;
  std::swap(next.player_, next.opponent_);
  next.side_ = opposite(side_);
  return next;
}

Position Position::after(Square square, SquareSet flipped) const {
  Position next = *this;
  next.player_ = opponent_ - flipped;
  next.opponent_ = player_ | flipped | SquareSet{square};
  next.side_ = opposite(side_);
  return next;
}

bool Position::must_pass() const {
  return legal_moves().empty() && !after(Move::pass()).legal_moves().empty();
}

bool Position::is_over() const {
  return legal_moves().empty() && after(Move::pass()).legal_moves().empty();
}

Score Position::final_score() const {
  const int surplus = player_.size() - opponent_.size();
  const int lead = rules_.goal == Goal::most_discs ? surplus : -surplus;
  if (lead == 0) return 0;
  return lead > 0 ? lead + empty_count() : lead - empty_count();
}

}  // namespace outflank

std::size_t std::hash<outflank::Position>::operator()(
    const outflank::Position& position) const noexcept {
  auto mixed = static_cast<std::uint64_t>(position.side());
  for (const outflank::SquareSet discs : {position.player(), position.opponent()}) {
    for (const int shift : {0, 64}) {
      mixed = (mixed ^ static_cast<std::uint64_t>(discs.bits() >> shift)) * 0x9e3779b97f4a7c15;
      mixed ^= mixed >> 32;
    }
  }
  return mixed;
}
