#pragma once

// The games that the model of human play learns from, with all that is known of their players.

#include <filesystem>
#include <map>
#include <utility>
#include <vector>

#include "outflank/board/sides.hpp"
#include "outflank/human/features.hpp"
#include "train/network/game_files.hpp"

namespace outflank::train {

struct PlayedGame {
  std::vector<Square> moves;  ///< Legal, from the usual start.
  int first_choice = 1;       ///< The index of the first move that a player chose.
  int year = 0;
  BySide<std::string> names;
  BySide<double> ratings;
  BySide<bool> is_program;
  bool has_own_ratings = false;  ///< Otherwise they are fitted to the results.
  double black_points = 0.5;
  /// For each position from `first_choice` on that has more than one legal move, in turn.
  std::vector<human::Glance> glances;

  /// Calls `visit(position, index of the move, glances)` for each of those positions.
  void for_each_choice(const auto& visit) const {
    Position position;
    for (std::size_t index = 0, used = 0; index < moves.size();
         position = position.after(moves[index++]).after_forced_pass()) {
      const std::size_t count = position.legal_moves().size();
      if (count < 2 || std::cmp_less(index, first_choice)) continue;
      visit(position, index,
            glances.empty() ? std::span<const human::Glance>()
                            : std::span(glances).subspan(used, count));
      used += count;
    }
  }
};

/// The straight line that best gives one number from another.
struct Trend {
  void add(double x, double y) {
    count += 1;
    sum_x += x;
    sum_y += y;
    sum_xx += x * x;
    sum_xy += x * y;
  }
  double slope() const {
    return (count * sum_xy - sum_x * sum_y) / (count * sum_xx - sum_x * sum_x);
  }
  double x_at(double y) const { return sum_x / count + (y - sum_y / count) / slope(); }

  double count = 0, sum_x = 0, sum_y = 0, sum_xx = 0, sum_xy = 0;
};

/// The legal standard games in the files. Ratings are read from the fields BlackRating and
/// WhiteRating. As in WTHOR, a player whose name has brackets is a program.
std::vector<PlayedGame> read_played_games(Paths paths);

/// Gives the games their glances. Those of each block of games are kept in `folder`, and taken from
/// there by a later run.
void add_glances(std::vector<PlayedGame>& games, const std::filesystem::path& folder, int threads);

/// Fits a rating to each player and year of the games that have none, from their results. The scale
/// is shifted so that those who lose as many discs as the rated players have the same rating.
void fit_ratings(std::vector<PlayedGame>& games);

/// The storage of a `KnownPositions`.
struct KnownTable {
  human::KnownPositions view() const { return {keys, steps}; }

  std::vector<std::uint32_t> keys;
  std::vector<std::uint8_t> steps;
};

/// For each year of the games, and for the one after the last: what people had played before it.
std::map<int, KnownTable> known_positions_by_year(const std::vector<PlayedGame>& games);

}  // namespace outflank::train
