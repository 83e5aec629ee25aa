#include "outflank/analysis/notes.hpp"

#include <array>
#include <cstdint>

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/analysis/concepts/mobility.hpp"
#include "outflank/analysis/excuses.hpp"
#include "outflank/analysis/facts.hpp"
#include "outflank/analysis/grade.hpp"

namespace outflank {
namespace {

using facts::Fact;

/// What a rule of thumb says of a move.
enum class Stance : std::uint8_t {
  neutral,
  doubtful,  ///< A warning, unless the best move does the like.
  suspect    ///< A warning, unless the best move does the very same. If it is sound, that is said.
};
enum class Interest : std::uint8_t { notable, routine };

struct Detector {
  Concept kind;
  Fact (*detect)(const ExpectedLine&);
  Interest interest;
  Stance stance = Stance::neutral;
  Stance anti_stance = Stance::neutral;
  Fact (*excuse)(const ExpectedLine&) = nullptr;
};

Fact excuse_x_square(const ExpectedLine& line) {
  return excuses::for_risking(line, concepts::x_square(line.before(), line.move()).value());
}

Fact excuse_giving(const ExpectedLine& line) {
  return excuses::for_risking(line, concepts::opened_corners(line.before(), line.move()).front());
}

constexpr auto detectors = [] {
  using enum Stance;
  using enum Interest;
  return std::array{
      Detector{Concept::x_square, facts::x_square, notable, suspect, neutral, excuse_x_square},
      Detector{Concept::c_square, facts::c_square, notable, suspect},
      Detector{Concept::corner, facts::takes_corner, notable, neutral, suspect},
      Detector{Concept::corner, facts::leaves_corner, routine, suspect, neutral,
               excuses::for_leaving_corner},
      Detector{Concept::gives_corner, facts::gives_corner, notable, suspect, neutral,
               excuse_giving},
      Detector{Concept::mobility, facts::squeezes, notable},
      Detector{Concept::mobility, facts::frees_opponent, routine, doubtful},
      Detector{Concept::quiet, facts::is_quiet, routine},
      Detector{Concept::wall, facts::builds_wall, routine, doubtful},
      Detector{Concept::unbalanced_edge, facts::makes_five, routine, doubtful},
      Detector{Concept::unbalanced_edge, facts::attacks_five, notable},
      Detector{Concept::gap, facts::leaves_gap, routine, doubtful},
      Detector{Concept::wedge, facts::wedges, notable},
      Detector{Concept::parity, facts::enters_odd_region, routine},
      Detector{Concept::parity, facts::opens_even_region, routine, doubtful},
      Detector{Concept::swindle, facts::swindles, notable},
      Detector{Concept::forced_pass, facts::forces_pass, notable},
  };
}();

/// Whether a club player would doubt the move. C-squares are everyday moves unless they open the
/// corner, and near the end every move is beside some corner.
bool looks_wrong(Concept kind, const MoveReport& move) {
  const bool is_said_already =
      kind == Concept::gives_corner && concepts::x_square(move.before, move.move);
  return kind != Concept::c_square && !is_said_already && concepts::is_roomy(move.before) &&
         !concepts::safe_moves(move.before).empty();
}

/// Rules of thumb are mostly wrong late in a game, so only a search may turn a fact into a warning.
void weigh(Note& note, const Detector& detector, const MoveReport& move,
           const ExpectedLine& played) {
  const bool is_anti = move.before.rules().goal == Goal::fewest_discs;
  const Stance stance = is_anti ? detector.anti_stance : detector.stance;
  if (stance == Stance::neutral || move.is_assigned) return;
  const auto& comparison = move.comparison;
  if (comparison && loses_value(*comparison)) {
    const Fact of_best = detector.detect(ExpectedLine(move.before, comparison->best_line));
    note.warning = stance == Stance::suspect ? of_best != note.text : !of_best;
    if (of_best == note.text) note.text += " (also true of " + comparison->best().name() + ")";
  } else if (stance == Stance::doubtful) {
    return;
  } else if (move.mobility() == 1) {
    note.text += " (forced)";
  } else if (!comparison) {
    note.text += " (unverified)";
  } else {
    const Fact why = detector.excuse != nullptr ? detector.excuse(played) : std::nullopt;
    if (!looks_wrong(detector.kind, move)) {
      note.is_routine = true;
    } else if (comparison->exact) {
      note.text += " (sound: " + why.value_or("no move is better") + ")";
    } else {
      note.text += " (seems sound" + (why ? ": " + *why : "") + ")";
    }
  }
}

}  // namespace

std::vector<Note> notes_on(const MoveReport& move) {
  const ExpectedLine played(move.before,
                            move.comparison ? move.comparison->played_line : Line{move.move});
  std::vector<Note> notes;
  for (const Detector& detector : detectors) {
    Fact fact = detector.detect(played);
    if (!fact) continue;
    notes.push_back(
        {detector.kind, false, std::move(*fact), detector.interest == Interest::routine});
    weigh(notes.back(), detector, move, played);
  }
  return notes;
}

}  // namespace outflank
