#pragma once

// What the files of detectors share. To add an idea, write its detector in the file of its topic,
// and give it a row at the end of that file and in words/ideas.cpp.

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

/// An idea with its name in JSON, the concept that it belongs to, and its detector.
struct Entry {
  Idea idea;
  std::string_view name;
  Concept kind;
  Detector* detector;
};
/// The ideas of one file, which lists them at its end.
using Topic = std::vector<Entry>;
Topic corner_ideas();
Topic edge_ideas();
Topic access_ideas();
Topic mobility_ideas();
Topic ending_ideas();

// Detectors of other topics build on these.
Detector x_square, opens_square, denies_square, gains_square;

}  // namespace outflank::motifs::detectors
