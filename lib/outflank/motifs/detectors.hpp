#pragma once

// The detectors themselves, for the table in detect.cpp. To add an idea, write its detector in the
// file of its topic, and give it a row there and in words/ideas.cpp.

#include "outflank/motifs/detect.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank::motifs::detectors {

/// What a detector adds to the idea, the side and the move; see `Motif`.
struct Sighting {
  SquareSet squares;
  SquareSet discs;
  SquareSet area;
  std::vector<Placement> sequel;
  bool is_expected = false;
};
using Found = std::optional<Sighting>;
using Detector = Found(const Turn&);

inline Found found_if(bool holds, Sighting sighting = {}) {
  return holds ? Found(std::move(sighting)) : std::nullopt;
}

Detector x_square, c_square, takes_corner, leaves_corner, opens_corner, threatens_corner,
    cuts_diagonal, forces_corner, gets_corner, diagonal;
Detector unbalances_edge, attacks_unbalanced_edge, gap, wedge, corner_exchange, captures_edge,
    gains_stable_discs, tempo, stoner_trap;
Detector takes_square, opens_square, denies_square, keeps_out, gains_square, loses_square, poison,
    free_move, saves_move, postpones, answers, sets_up;
Detector quiet, nearly_quiet, cuts_centre, flips_frontier, opens_moves, builds_wall, breaks_wall,
    squeeze, frees_opponent, runs_out;
Detector odd_region, even_region, last_in_region, shuts_out, swindle, forces_pass, last_move,
    keeps_discs, wipe_out;

}  // namespace outflank::motifs::detectors
