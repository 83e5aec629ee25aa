#include "outflank/tournament/publishing/accuracy.hpp"

#include "outflank/batch/each_record.hpp"
#include "outflank/tournament/publishing/published_games.hpp"

namespace outflank {

void Accuracy::add(const Performance& game) {
  ++games;
  for (const Grade grade : all_grades) graded_moves += game.count(grade);
  good_moves += game.count(Grade::best) + game.count(Grade::good);
  blunders += game.count(Grade::blunder);
  discs_lost += game.total_loss().value_or(0);
  endgames += game.exact_loss ? 1 : 0;
  endgame_discs_lost += game.exact_loss.value_or(0);
}

void EventAccuracy::add(BySide<std::size_t> players, const GameReport& report) {
  for (const Side side : both_sides) {
    if (players[side] >= by_entrant_.size()) by_entrant_.resize(players[side] + 1);
    by_entrant_[players[side]].add(report.performance(side));
  }
}

std::optional<Accuracy> EventAccuracy::of(std::size_t entrant) const {
  if (entrant >= by_entrant_.size() || by_entrant_[entrant].graded_moves == 0) return std::nullopt;
  return by_entrant_[entrant];
}

EventAnalysis analyze_event(const EventResults& results, const CrossCheck& check,
                            const AnalysisOptions& options, const BatchOptions& batch) {
  EventAnalysis analysis;
  std::vector<Record> records;
  for (PublishedGame& game : published_games(results, check, Guesses::left_out)) {
    analysis.pairings.push_back(game.pairing);
    // Where the director keeps the sheets is not for the public.
    records.push_back({.game = std::move(game.record.game)});
  }
  analysis.games =
      map_items<AnalyzedGame>(records, batch, [&](const Record& record, Solver& solver) {
        return AnalyzedGame{record, replay(record.game), analyze(record.game, options, solver)};
      });
  for (std::size_t i = 0; i < analysis.games.size(); ++i) {
    analysis.accuracy.add(check.games[analysis.pairings[i]].players,
                          analysis.games[i].report.value());
  }
  return analysis;
}

}  // namespace outflank
