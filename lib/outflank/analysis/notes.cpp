#include "outflank/analysis/notes.hpp"

#include <array>
#include <cstdint>

#include "outflank/analysis/grade.hpp"
#include "outflank/motifs/detect.hpp"
#include "outflank/motifs/terms.hpp"
#include "outflank/words/ideas.hpp"

namespace outflank {
namespace {

/// What a rule of thumb says of a move.
enum class Stance : std::uint8_t {
  neutral,
  doubtful,  ///< A warning, unless the best move does the like.
  suspect    ///< A warning, unless the best move does the very same. If it is sound, that is said.
};
enum class Interest : std::uint8_t { notable, routine };

struct Noted {
  Idea idea;
  Interest interest;
  Stance stance = Stance::neutral;
  Stance anti_stance = Stance::neutral;
};

constexpr auto noted_ideas = [] {
  using enum Stance;
  using enum Interest;
  return std::to_array<Noted>({
      {Idea::x_square, notable, suspect},
      {Idea::c_square, notable, suspect},
      {Idea::takes_corner, notable, neutral, suspect},
      {Idea::leaves_corner, routine, suspect},
      {Idea::opens_corner, notable, suspect},
      {Idea::squeeze, notable},
      {Idea::frees_opponent, routine, doubtful},
      {Idea::quiet, routine},
      {Idea::builds_wall, routine, doubtful},
      {Idea::unbalances_edge, routine, doubtful},
      {Idea::attacks_unbalanced_edge, notable},
      {Idea::gap, routine, doubtful},
      {Idea::wedge, notable},
      {Idea::odd_region, routine},
      {Idea::even_region, routine, doubtful},
      {Idea::swindle, notable},
      {Idea::forces_pass, notable},
  });
}();

/// Why a move that risks or leaves a corner is sound all the same, as far as its line shows.
std::optional<Motif> excuse_for(const Motif& motif, const motifs::Turn& turn) {
  if (turn.rules().goal != Goal::most_discs) return std::nullopt;
  const motifs::Turn at_corner = turn.about(motif.squares);
  if (auto excuse =
          motifs::first_of({Idea::corner_exchange, Idea::gets_corner, Idea::diagonal}, at_corner))
    return excuse;
  if (auto excuse = motifs::first_of({Idea::last_in_region, Idea::squeeze, Idea::last_move}, turn))
    return excuse;
  return motif.idea == Idea::x_square ? motifs::detect(Idea::keeps_out, at_corner) : std::nullopt;
}

/// Whether a club player would doubt the move. C-squares are everyday moves unless they open the
/// corner, and near the end every move is beside some corner.
bool looks_wrong(Idea idea, const motifs::Turn& turn) {
  const bool is_said_already = idea == Idea::opens_corner && motifs::shows(Idea::x_square, turn);
  return idea != Idea::c_square && !is_said_already && motifs::is_roomy(turn.before) &&
         !motifs::safe_moves(turn.before).empty();
}

/// Rules of thumb are mostly wrong late in a game, so only a search may turn a fact into a warning.
Note weighed(const Motif& motif, const Noted& noted, const MoveReport& move,
             const motifs::Turn& turn, Language language) {
  using words::Ruling;
  const bool is_anti = move.before.rules().goal == Goal::fewest_discs;
  const Stance stance = move.is_assigned ? Stance::neutral
                        : is_anti        ? noted.anti_stance
                                         : noted.stance;
  const auto& comparison = move.comparison;
  Note note = {concept_of(motif.idea), false, "", noted.interest == Interest::routine, motif};
  Ruling ruling = Ruling::none;
  std::optional<Motif> excuse;
  if (stance != Stance::neutral && comparison && loses_value(*comparison)) {
    const auto of_best = motifs::detect(motif.idea, {move.before, comparison->best()});
    const bool is_shared =
        of_best && of_best->squares == motif.squares && of_best->area == motif.area;
    note.warning = stance == Stance::suspect ? !is_shared : !of_best;
    if (is_shared) ruling = Ruling::shared_by_best;
  } else if (stance == Stance::suspect) {
    if (move.mobility() == 1 || !comparison) {
      ruling = move.mobility() == 1 ? Ruling::forced : Ruling::unverified;
    } else if (looks_wrong(motif.idea, turn)) {
      ruling = comparison->exact ? Ruling::sound : Ruling::seems_sound;
      excuse = excuse_for(motif, turn);
    } else {
      note.is_routine = true;
    }
  }
  note.text =
      words::note(language, motif, ruling, comparison ? comparison->best() : move.move, excuse);
  return note;
}

}  // namespace

std::vector<Note> notes_on(const MoveReport& move, Language language) {
  const ExpectedLine played(move.before,
                            move.comparison ? move.comparison->played_line : Line{move.move});
  const motifs::Turn turn(played, 0);
  std::vector<Note> notes;
  for (const Noted& noted : noted_ideas) {
    if (const auto motif = motifs::detect(noted.idea, turn))
      notes.push_back(weighed(*motif, noted, move, turn, language));
  }
  return notes;
}

}  // namespace outflank
