#include "outflank/human/features.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <tuple>

#include "outflank/board/shapes.hpp"
#include "outflank/board/symmetry.hpp"
#include "outflank/openings/book_format.hpp"
#include "outflank/search/kernels/board.hpp"

namespace outflank::human {
namespace {

/// What a square is after a move: 0 to 7 for an empty one, by who can play there, and then these.
constexpr std::uint8_t open_to_opponent_before = 1;
constexpr std::uint8_t open_to_opponent = 2;
constexpr std::uint8_t open_to_mover = 4;
constexpr std::uint8_t own_disc = 8;
constexpr std::uint8_t other_disc = 9;
constexpr std::uint8_t flipped_disc = 10;

/// The squares row by row, on a board that is turned so that the move lies in the triangle
/// a1-d1-d4.
using View = std::array<std::uint8_t, 64>;
constexpr int squares_in_triangle = 10;

/// Appends patterns of one kind after another, each kind with a range of numbers of its own.
class PatternList {
public:
  explicit PatternList(MoveFeatures& features) : features_(features) {}

  void add(int index) {
    features_.found[features_.count++] = static_cast<std::uint16_t>(first_ + index);
  }
  void end_kind(int count) { first_ += count; }

private:
  MoveFeatures& features_;
  int first_ = 0;
};

/// The discs after the move on some squares, as the digits of a number in base 3.
template <std::size_t length>
int discs_on(const View& view, const std::array<int, length>& squares) {
  int number = 0;
  for (const int square : squares)
    number = 3 * number + (view[square] < own_disc ? 0 : view[square] == other_disc ? 2 : 1);
  return number;
}

constexpr std::array<int, 8> line_of_squares(int first, int step) {
  std::array<int, 8> squares{};
  for (int i = 0; i < 8; ++i) squares[i] = first + i * step;
  return squares;
}

/// For each symmetry, the square to which it takes each square.
constexpr auto images = [] {
  std::array<View, symmetries.size()> all{};
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (int square = 0; square < 64; ++square) {
      const Square image = symmetries[i](tuned::to_square(square), 8);
      all[i][square] = static_cast<std::uint8_t>(8 * image.row() + image.column());
    }
  }
  return all;
}();

/// `board` is not turned yet. `move` and `last_move` are squares of it, and the latter is 64 for
/// none.
void add_patterns(const View& board, int move, int last_move, int empties, MoveFeatures& features) {
  // A move on a diagonal has two views. Taking the lesser gives mirror images the same.
  std::optional<std::tuple<View, int, int>> least;
  for (const View& image : images) {
    if (image[move] % 8 > 3 || image[move] / 8 > image[move] % 8) continue;
    View turned{};
    for (int square = 0; square < 64; ++square) turned[image[square]] = board[square];
    const std::tuple candidate(turned, last_move < 64 ? int{image[last_move]} : 64,
                               int{image[move]});
    if (!least || candidate < *least) least = candidate;
  }
  const auto& [view, last, at] =
      least.value();  // NOLINT(*-optional-access): every square has an image there.
  const int row = at / 8;
  const int column = at % 8;
  const int place = column * (column + 1) / 2 + row;

  PatternList patterns(features);
  for (int square = 0; square < 64; ++square) {
    if (view[square] != 0) patterns.add((place * 64 + square) * flipped_disc + view[square] - 1);
  }
  patterns.end_kind(squares_in_triangle * 64 * flipped_disc);
  constexpr int lines_of_eight = 6561;
  patterns.add(discs_on(view, line_of_squares(0, 1)));  // The nearest edge.
  patterns.end_kind(lines_of_eight);
  for (const auto& edge : {line_of_squares(0, 8), line_of_squares(7, 8), line_of_squares(56, 1)})
    patterns.add(discs_on(view, edge));
  patterns.end_kind(lines_of_eight);
  patterns.add(discs_on(view, std::array{0, 1, 2, 8, 9, 10, 16, 17, 18}));  // The nearest corner.
  patterns.end_kind(3 * lines_of_eight);

  int neighbours = 0;  // As they were before the move.
  int directions = 0;  // In which it flips.
  for (const auto& [down, across] :
       {std::pair{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}) {
    const int state =
        row + down < 0 || column + across < 0 ? own_disc : view[at + 8 * down + across];
    neighbours = 3 * neighbours + (state < own_disc ? 0 : state == own_disc ? 1 : 2);
    directions = 2 * directions + (state == flipped_disc ? 1 : 0);
  }
  patterns.add(neighbours);
  patterns.end_kind(lines_of_eight);
  patterns.add(place * 256 + directions);
  patterns.end_kind(squares_in_triangle * 256);
  patterns.add(place * 65 + last);
  patterns.end_kind(squares_in_triangle * 65);
  patterns.add(empties);
  static_assert(pattern_count ==
                squares_in_triangle * (64 * flipped_disc + 256 + 65) + 6 * lines_of_eight + 61);
}

void mark(SquareSet squares, std::uint8_t state, View& board) {
  for (tuned::Bits bits = tuned::to_bits(squares); bits != 0; bits &= bits - 1)
    board[tuned::first_square(bits)] |= state;
}

int number_of(Square square) {
  return 8 * square.row() + square.column();
}

/// Runs from -1 to 1, and changes fastest near 0.
float squashed(float number) {
  return number / (1 + std::abs(number));
}

}  // namespace

std::vector<Glance> glance_at(const Position& position, Solver& solver, Look look) {
  const SquareSet legal = position.legal_moves();
  std::vector<Glance> glances(legal.size());
  const auto note = [&](const SearchResult& result, std::size_t first) {
    for (const ValuedLine& move : result.moves) {
      std::ranges::fill(
          std::span(glances[place_among(legal, move.move())].values).subspan(first),
          static_cast<std::int16_t>(std::lround(move.valuation.estimate * units_per_disc)));
    }
  };
  note(solver.search(position, {{1}, Query::all_moves}), 0);
  if (look == Look::hasty) return glances;
  const bool is_counted = position.empty_count() <= counted_empties;
  // The search of four plies passes through that of two.
  Query deeper = {{is_counted ? 2 : 4}, Query::all_moves};
  if (!is_counted)
    deeper.on_progress = [&](const SearchResult& so_far) {
      note(so_far, so_far.depth == 2 ? 1 : 2);
    };
  note(solver.search(position, deeper), is_counted ? 1 : 2);
  if (is_counted) note(solver.search(position, {.best_moves = Query::all_moves}), 2);
  return glances;
}

std::uint32_t KnownPositions::key_of(const Position& position) {
  return static_cast<std::uint32_t>(book_format::KeyHash()(book_format::orient(position).key) >>
                                    16);
}

float KnownPositions::log_games(const Position& position) const {
  if (position.empty_count() < least_empties) return 0;
  const std::uint32_t key = key_of(position);
  const auto found = std::ranges::lower_bound(keys, key);
  return found != keys.end() && *found == key
             ? static_cast<float>(steps[found - keys.begin()]) / steps_per_log
             : 0;
}

std::vector<MoveFeatures> features_of(const Position& position, std::span<const Glance> glances,
                                      const KnownPositions& known,
                                      const Circumstances& circumstances) {
  const Rules& rules = position.rules();
  const SquareSet legal = position.legal_moves();
  const SquareSet threats = position.after(Move::pass()).legal_moves();
  const SquareSet frontier = around(position.empties(), rules);
  const std::vector<SquareSet> regions = groups_of(position.empties());
  const int empties = position.empty_count();
  std::array<int, 3> best = {INT_MIN, INT_MIN, INT_MIN};
  for (const Glance& glance : glances) {
    for (std::size_t i = 0; i < best.size(); ++i)
      best[i] = std::max<int>(best[i], glance.values[i]);
  }
  std::vector<float> log_games;
  log_games.reserve(glances.size());
  for (const Square move : legal) log_games.push_back(known.log_games(position.after(move)));
  const float most_log_games = std::ranges::max(log_games);

  std::vector<MoveFeatures> all(glances.size());
  for (std::size_t index = 0; const Square move : legal) {
    const Position next = position.after(move);
    const SquareSet flipped = position.opponent() - next.player();
    const SquareSet replies = next.legal_moves();
    const SquareSet later = next.after(Move::pass()).legal_moves();
    View board{};
    mark(threats & next.empties(), open_to_opponent_before, board);
    mark(replies, open_to_opponent, board);
    mark(later, open_to_mover, board);
    mark(position.player(), own_disc, board);
    mark(next.player(), other_disc, board);
    mark(flipped | SquareSet{move}, flipped_disc, board);
    add_patterns(board, number_of(move),
                 circumstances.last_move ? number_of(*circumstances.last_move) : 64, empties,
                 all[index]);

    float* measure = all[index].measures.data();
    const auto add = [&](auto number, float unit = 1) {
      *measure++ = static_cast<float>(number) / unit;
    };
    for (std::size_t i = 0; i < best.size(); ++i) {
      const float value = static_cast<float>(glances[index].values[i]) / units_per_disc;
      const float loss = static_cast<float>(best[i]) / units_per_disc - value;
      add(std::min(loss, 32.0F), 12);
      add(2 / (2 + loss));
      add(squashed(value / 4));
    }
    const SquareSet new_frontier = around(next.empties(), rules);
    const int region =
        std::ranges::find_if(regions, [&](SquareSet each) { return each.contains(move); })->size();
    add(squashed(static_cast<float>(best.back()) / units_per_disc / 8));
    add(flipped.size(), 5);
    add((flipped & new_frontier).size(), 3);
    add(replies.size(), 8);
    add(replies.empty());
    add((replies - threats).size(), 3);
    add((threats - replies).size(), 3);
    add(later.size(), 8);
    add((later - legal).size(), 3);
    add((legal - later).size(), 3);
    add((next.opponent() & new_frontier).size() - (position.player() & frontier).size(), 3);
    add(threats.contains(move));
    add(region % 2);
    add(2, static_cast<float>(1 + region));
    add(log_games[index], 4);
    add(log_games[index] > 0);
    add(most_log_games - log_games[index], 3);
    add(most_log_games > 0 && log_games[index] == most_log_games);
    add(empties, 40);
    add(legal.size(), 10);
    add(circumstances.years_ago, 20);
    add(circumstances.is_program);
    add(empties % 2);
    ++index;
  }
  return all;
}

}  // namespace outflank::human
