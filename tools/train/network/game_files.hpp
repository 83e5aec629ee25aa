#pragma once

// What the network's trainer takes from files of games and positions. Only self-play gives labels.

#include <filesystem>
#include <span>
#include <vector>

#include "outflank/search/kernels/board.hpp"

namespace outflank::train {

using Paths = std::span<const std::filesystem::path>;

/// The distinct boards in the first moves of the games.
std::vector<tuned::Board> read_openings(Paths paths);

struct ScoredBoard {
  tuned::Board board;
  Score score;
};
/// The boards for which the games state the score under perfect play, as those of WTHOR do.
std::vector<ScoredBoard> read_scored_boards(Paths paths);

/// The mirror images of each record's first position, and of the one that it states a score for.
std::vector<tuned::Board> read_all_images(Paths paths);

}  // namespace outflank::train
