#include "outflank/motifs/detect.hpp"

#include <algorithm>
#include <array>

#include "outflank/motifs/detectors.hpp"

namespace outflank {
namespace {

struct IdeaEntry {
  Idea idea;
  std::string_view name;
  Concept topic;
  motifs::detectors::Detector* detector;
};

constexpr auto idea_entries = [] {
  using namespace motifs::detectors;
  return std::to_array<IdeaEntry>({
      {Idea::x_square, "x-square", Concept::x_square, x_square},
      {Idea::c_square, "c-square", Concept::c_square, c_square},
      {Idea::takes_corner, "takes-corner", Concept::corner, takes_corner},
      {Idea::leaves_corner, "leaves-corner", Concept::corner, leaves_corner},
      {Idea::opens_corner, "opens-corner", Concept::gives_corner, opens_corner},
      {Idea::threatens_corner, "threatens-corner", Concept::corner, threatens_corner},
      {Idea::cuts_diagonal, "cuts-diagonal", Concept::corner, cuts_diagonal},
      {Idea::forces_corner, "forces-corner", Concept::corner, forces_corner},
      {Idea::gets_corner, "gets-corner", Concept::corner, gets_corner},
      {Idea::diagonal, "diagonal", Concept::diagonal, diagonal},
      {Idea::unbalances_edge, "unbalances-edge", Concept::unbalanced_edge, unbalances_edge},
      {Idea::attacks_unbalanced_edge, "attacks-unbalanced-edge", Concept::unbalanced_edge,
       attacks_unbalanced_edge},
      {Idea::gap, "gap", Concept::gap, gap},
      {Idea::wedge, "wedge", Concept::wedge, wedge},
      {Idea::corner_exchange, "corner-exchange", Concept::wedge, corner_exchange},
      {Idea::captures_edge, "captures-edge", Concept::edge, captures_edge},
      {Idea::stable_discs, "stable-discs", Concept::stable_discs, gains_stable_discs},
      {Idea::tempo, "tempo", Concept::tempo, tempo},
      {Idea::stoner_trap, "stoner-trap", Concept::stoner_trap, stoner_trap},
      {Idea::takes_square, "takes-square", Concept::key_square, takes_square},
      {Idea::opens_square, "opens-square", Concept::access, opens_square},
      {Idea::denies_square, "denies-square", Concept::access, denies_square},
      {Idea::keeps_out, "keeps-out", Concept::access, keeps_out},
      {Idea::gains_square, "gains-square", Concept::access, gains_square},
      {Idea::loses_square, "loses-square", Concept::access, loses_square},
      {Idea::poison, "poison", Concept::poison, poison},
      {Idea::free_move, "free-move", Concept::free_move, free_move},
      {Idea::saves_move, "saves-move", Concept::free_move, saves_move},
      {Idea::postpones, "postpones", Concept::move_order, postpones},
      {Idea::answers, "answers", Concept::access, answers},
      {Idea::sets_up, "sets-up", Concept::access, sets_up},
      {Idea::quiet, "quiet", Concept::quiet, quiet},
      {Idea::nearly_quiet, "nearly-quiet", Concept::quiet, nearly_quiet},
      {Idea::cuts_centre, "cuts-centre", Concept::quiet, cuts_centre},
      {Idea::frontier, "frontier", Concept::frontier, flips_frontier},
      {Idea::opens_moves, "opens-moves", Concept::frontier, opens_moves},
      {Idea::builds_wall, "builds-wall", Concept::wall, builds_wall},
      {Idea::breaks_wall, "breaks-wall", Concept::wall, breaks_wall},
      {Idea::squeeze, "squeeze", Concept::mobility, squeeze},
      {Idea::frees_opponent, "frees-opponent", Concept::mobility, frees_opponent},
      {Idea::runs_out, "runs-out", Concept::mobility, runs_out},
      {Idea::odd_region, "odd-region", Concept::parity, odd_region},
      {Idea::even_region, "even-region", Concept::parity, even_region},
      {Idea::last_in_region, "last-in-region", Concept::parity, last_in_region},
      {Idea::shuts_out, "shuts-out", Concept::access, shuts_out},
      {Idea::swindle, "swindle", Concept::swindle, swindle},
      {Idea::forces_pass, "forces-pass", Concept::forced_pass, forces_pass},
      {Idea::last_move, "last-move", Concept::parity, last_move},
      {Idea::keeps_discs, "keeps-discs", Concept::counting, keeps_discs},
      {Idea::wipe_out, "wipe-out", Concept::wipe_out, wipe_out},
  });
}();
static_assert(idea_entries.size() == idea_count &&
              std::ranges::is_sorted(idea_entries, {}, &IdeaEntry::idea));

const IdeaEntry& entry_of(Idea idea) {
  return idea_entries.at(static_cast<std::size_t>(idea));
}

}  // namespace

std::string_view name(Concept kind) {
  constexpr auto names = std::to_array<std::string_view>(
      {"x-square",    "c-square", "corner",          "gives-corner", "mobility",   "quiet",
       "wall",        "edge",     "unbalanced-edge", "gap",          "wedge",      "parity",
       "forced-pass", "swindle",  "access",          "poison",       "key-square", "frontier",
       "free-move",   "tempo",    "diagonal",        "stoner-trap",  "move-order", "stable-discs",
       "wipe-out",    "counting"});
  static_assert(names.size() == static_cast<std::size_t>(Concept::counting) + 1);
  return names.at(static_cast<std::size_t>(kind));
}

std::string_view name(Idea idea) {
  return entry_of(idea).name;
}

Concept concept_of(Idea idea) {
  return entry_of(idea).topic;
}

std::optional<Motif> motifs::detect(Idea idea, const Turn& turn) {
  detectors::Found found = turn.before.is_placing() ? std::nullopt : entry_of(idea).detector(turn);
  if (!found) return std::nullopt;
  return Motif{idea,
               turn.side(),
               turn.move,
               found->squares,
               found->discs,
               found->area,
               turn.line != nullptr ? turn.line->turns_before(turn.ply) : Line(),
               std::move(found->sequel),
               found->is_expected};
}

std::optional<Motif> motifs::first_of(std::initializer_list<Idea> ideas, const Turn& turn) {
  for (const Idea idea : ideas) {
    if (auto motif = detect(idea, turn)) return motif;
  }
  return std::nullopt;
}

std::optional<Motif> motifs::first_shown(Idea idea, const ExpectedLine& line, Side side,
                                         int last_ply, std::optional<SquareSet> focus) {
  for (int ply = 0; ply <= last_ply && ply < line.length(); ++ply) {
    if (line.side(ply) != side) continue;
    const Turn turn(line, ply);
    if (auto motif = detect(idea, turn.about(focus.value_or(turn.focus)))) return motif;
  }
  return std::nullopt;
}

std::vector<Motif> motifs::merits(const Turn& turn, const std::optional<Turn>& rival) {
  constexpr std::size_t most_merits = 2;
  using enum Idea;
  constexpr std::array by_weight = {wipe_out,      takes_corner, forces_pass,
                                    stoner_trap,   wedge,        attacks_unbalanced_edge,
                                    forces_corner, swindle,      captures_edge,
                                    diagonal,      stable_discs, threatens_corner,
                                    shuts_out,     quiet,        squeeze,
                                    tempo,         nearly_quiet};
  std::vector<Motif> found;
  if (turn.rules().goal != Goal::most_discs) return found;
  for (const Idea idea : by_weight) {
    std::optional<Motif> motif = detect(idea, turn);
    if (!motif || (rival && shows(idea, *rival)) ||
        (!found.empty() && (concept_of(found.front().idea) == concept_of(idea) ||
                            idea == Idea::nearly_quiet || found.front().idea == Idea::squeeze)))
      continue;
    // Next to the corner that it risks, it is no merit of an X-square to be quiet.
    if (concept_of(idea) == Concept::quiet && shows(Idea::x_square, turn)) continue;
    // A corner that the side does better to leave is no gain.
    if (idea == Idea::forces_corner && turn.line != nullptr &&
        !shows(Idea::gets_corner, turn.about(motif->squares)))
      continue;
    found.push_back(std::move(*motif));
    if (found.size() == most_merits) break;
  }
  return found;
}

}  // namespace outflank
