#include "outflank/motifs/detect.hpp"

#include <algorithm>
#include <array>

#include "outflank/motifs/detectors.hpp"

namespace outflank {
namespace {

const motifs::detectors::Entry& entry_of(Idea idea) {
  using namespace motifs::detectors;
  static const std::array<Entry, idea_count> entries = [] {
    std::array<Entry, idea_count> all = {};
    for (const Topic& topic :
         {corner_ideas(), edge_ideas(), access_ideas(), mobility_ideas(), ending_ideas()}) {
      for (const Entry& entry : topic) all.at(static_cast<std::size_t>(entry.idea)) = entry;
    }
    return all;
  }();
  return entries.at(static_cast<std::size_t>(idea));
}

}  // namespace

std::string_view name(Concept kind) {
  constexpr auto names = std::to_array<std::string_view>(
      {"x-square",     "c-square",    "corner",      "gives-corner",    "mobility",
       "quiet",        "wall",        "edge",        "unbalanced-edge", "gap",
       "wedge",        "parity",      "forced-pass", "swindle",         "access",
       "poison",       "key-square",  "frontier",    "free-move",       "tempo",
       "diagonal",     "stoner-trap", "move-order",  "stable-discs",    "wipe-out",
       "taken-corner", "counting"});
  static_assert(names.size() == concept_count);
  return names.at(static_cast<std::size_t>(kind));
}

std::string_view name(Idea idea) {
  return entry_of(idea).name;
}

Concept concept_of(Idea idea) {
  return entry_of(idea).kind;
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
  std::vector<Motif> found;
  if (turn.rules().goal != Goal::most_discs) return found;
  for (const Idea idea : merits_by_weight) {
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
