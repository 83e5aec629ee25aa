#pragma once

// Counting two lines from one position side by side, for the side that moves first.

#include <optional>

#include "outflank/motifs/expected_line.hpp"
#include "outflank/motifs/reason.hpp"

namespace outflank::motifs {

/// The safe moves of both sides after that many plies of each line. There is none if a line is
/// shorter or has a pass by then, or if a corner can be taken, which makes the count meaningless.
std::optional<Tally> count_safe_moves(const ExpectedLine& played, const ExpectedLine& best,
                                      int plies);

// For the others, both lines must run to the end of the game.

Tally count_edge(const ExpectedLine& played, const ExpectedLine& best, SquareSet edge);
Tally count_region(const ExpectedLine& played, const ExpectedLine& best, SquareSet region);
Tally count_moves(const ExpectedLine& played, const ExpectedLine& best, SquareSet region);
Tally count_last_moves(const ExpectedLine& played, const ExpectedLine& best);
/// In that `area`, or else on the whole board.
Tally count_final(const ExpectedLine& played, const ExpectedLine& best, SquareSet area = {});
/// There is none unless the same side plays on `square` in both lines.
std::optional<Haul> count_flips(const ExpectedLine& played, const ExpectedLine& best,
                                Square square);

}  // namespace outflank::motifs
