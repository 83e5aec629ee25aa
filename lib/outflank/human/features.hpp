#pragma once

// What the model of human play is told about a move. Its trainer uses the same functions.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "outflank/search/solver.hpp"

namespace outflank::human {

/// A legal move's value to searches of one, two and four plies, in 32nds of a disc. With
/// `counted_empties` or fewer, the last is the exact score, since good players count from there.
struct Glance {
  std::array<std::int16_t, 3> values;
};
inline constexpr int counted_empties = 10;
inline constexpr int units_per_disc = 32;

/// The index of `move` among `moves`, in reading order.
inline std::size_t place_among(SquareSet moves, Square move) {
  return SquareSet(moves.bits() & (SquareSet{move}.bits() - 1)).size();
}

/// A hasty look has only the search of one ply, which then stands for all three. It is several
/// times quicker, and does for play that need only look human.
enum class Look : std::uint8_t { careful, hasty };

/// One for each legal move, in reading order.
std::vector<Glance> glance_at(const Position& position, Solver& solver, Look look = Look::careful);

/// How often tournament games have reached the early positions, with recent games counting most.
struct KnownPositions {
  /// It is the same for all mirror images.
  static std::uint32_t key_of(const Position& position);
  /// No position with fewer empty squares is known.
  static constexpr int least_empties = 26;
  static constexpr float steps_per_log = 24;

  /// The logarithm of one more than the number of games; 0 for a position that is not known.
  float log_games(const Position& position) const;

  std::span<const std::uint32_t> keys;  ///< Sorted.
  std::span<const std::uint8_t> steps;  ///< For each key, `log_games` times `steps_per_log`.
};

/// What else bears on a choice.
struct Circumstances {
  std::optional<Square> last_move;
  int years_ago = 0;  ///< Before the last year that the model has seen.
  bool is_program = false;
};

/// The patterns of all kinds are numbered together, and the network has a row of weights for each.
inline constexpr std::size_t pattern_count = 49'037;
inline constexpr std::size_t measure_count = 32;

struct MoveFeatures {
  static constexpr std::size_t most_patterns = 73;

  std::span<const std::uint16_t> patterns() const { return {found.data(), count}; }

  std::array<std::uint16_t, most_patterns> found;
  std::size_t count = 0;
  std::array<float, measure_count> measures;  ///< Each is of about the size of 1.
};

/// One for each of the `glances` at `position`. Mirror images have the same.
std::vector<MoveFeatures> features_of(const Position& position, std::span<const Glance> glances,
                                      const KnownPositions& known,
                                      const Circumstances& circumstances);

}  // namespace outflank::human
