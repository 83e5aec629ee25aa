#include "outflank/analysis/notes.hpp"

#include <array>

#include "outflank/analysis/concepts.hpp"

namespace outflank {
namespace {

struct Detector {
  Concept kind;
  concepts::Fact (*detect)(const Position&, Square);
  /// The rule of thumb is against such a move, where most discs win.
  bool is_suspect;
  bool is_routine = false;
};

constexpr std::array detectors = {
    Detector{Concept::x_square, concepts::x_square, true},
    Detector{Concept::c_square, concepts::c_square, true},
    Detector{Concept::corner, concepts::takes_corner, false},
    Detector{Concept::corner, concepts::leaves_corner, true, true},
    Detector{Concept::gives_corner, concepts::gives_corner, true},
    Detector{Concept::mobility, concepts::squeezes, false},
    Detector{Concept::mobility, concepts::frees_opponent, true, true},
    Detector{Concept::forced_pass, concepts::forces_pass, false},
};

/// Rules of thumb are mostly wrong late in a game, so only a search may turn a fact into a warning.
void weigh(Note& note, const Detector& detector, const MoveReport& move) {
  const auto& comparison = move.comparison;
  if (move.mobility() == 1) {
    note.text += " (forced)";
  } else if (!comparison) {
    note.text += " (unverified)";
  } else if (comparison->loss() == 0 || (!comparison->exact && move.grade == Grade::good)) {
    note.text += comparison->exact ? " (sound)" : " (seems sound)";
  } else if (!detector.is_routine && detector.detect(move.before, comparison->best) == note.text) {
    note.text += " (the same is true of " + comparison->best.name() + ")";
  } else {
    note.warning = !detector.detect(move.before, comparison->best);
  }
}

}  // namespace

std::vector<Note> notes_on(const MoveReport& move) {
  std::vector<Note> notes;
  for (const Detector& detector : detectors) {
    const concepts::Fact fact = detector.detect(move.before, move.move);
    if (!fact) continue;
    Note& note = notes.emplace_back(Note{detector.kind, false, *fact, detector.is_routine});
    if (detector.is_suspect && move.before.rules().goal == Goal::most_discs)
      weigh(note, detector, move);
  }
  return notes;
}

}  // namespace outflank
