#pragma once

// Counting two lines from one position side by side, for the side that moves first.

#include <optional>
#include <vector>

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
/// `count_region` for all the empty squares, a quarter of the board at a time. A small region that
/// reaches into another quarter stays whole. The counts add up to what the mover gains in all.
std::vector<Tally> count_regions(const ExpectedLine& played, const ExpectedLine& best);
Tally count_final(const ExpectedLine& played, const ExpectedLine& best);
/// Of the moves in `area` that one side makes in both lines, that which most favours the better
/// line by its flips. There is none unless that is by three discs or more.
std::optional<Haul> widest_haul(const ExpectedLine& played, const ExpectedLine& best,
                                SquareSet area);

}  // namespace outflank::motifs
