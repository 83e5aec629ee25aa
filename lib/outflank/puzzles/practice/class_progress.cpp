#include "outflank/puzzles/practice/class_progress.hpp"

#include <set>

namespace outflank {

ClassProgress class_progress(const Deck& deck, const std::map<std::string, Cards>& cards,
                             const PuzzleFilter& filter) {
  std::map<std::string, const Puzzle*> by_id;
  for (const Puzzle& puzzle : deck) by_id.emplace(puzzle.id(), &puzzle);

  ClassProgress progress;
  std::set<std::string_view> tried;
  for (const auto& [name, own] : cards) {
    progress.pupils.push_back({name});
    for (const auto& [key, card] : own) {
      const auto known = by_id.find(id_in(key));
      if (known != by_id.end() && !filter.accepts(*known->second)) continue;
      const std::string_view theme =
          known != by_id.end() ? known->second->theme() : ClassProgress::unknown;
      tried.insert(theme);
      for (const std::string_view column : {theme, ClassProgress::all}) {
        Tries& cell = progress.pupils.back().by_theme[std::string(column)];
        cell.tries += card.tries;
        cell.solved += card.solved;
      }
    }
  }
  progress.themes.assign(tried.begin(), tried.end());
  progress.themes.emplace_back(ClassProgress::all);
  for (ClassProgress::Pupil& pupil : progress.pupils) {
    for (const std::string& theme : progress.themes) pupil.by_theme.try_emplace(theme);
  }
  return progress;
}

}  // namespace outflank
