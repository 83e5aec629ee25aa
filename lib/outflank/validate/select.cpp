#include "outflank/validate/select.hpp"

#include <algorithm>

#include "outflank/batch/each_record.hpp"
#include "outflank/validate/duplicates.hpp"

namespace outflank {

void select_games(GameReader& games, const SelectionOptions& options,
                  const Receiver<SelectedGame>& receive, const BatchOptions& batch) {
  const auto fits = [&](const Record& record) {
    return options.filter.accepts(record.game) &&
           (options.statuses.empty() ||
            std::ranges::count(options.statuses, judge(record).status) != 0);
  };
  DuplicateFinder duplicates;
  const auto process = [&](Record&& record, Solver&, CheckpointEntry&) -> Delivery {
    if (!record.fault && !fits(record)) return nullptr;
    const auto fingerprint = options.unique ? std::optional(Fingerprint(record)) : std::nullopt;
    Replay played = replay(record.game);
    return [&, fingerprint, game = SelectedGame{std::move(record), std::move(played)}]() mutable {
      if (!fingerprint || !duplicates.adds_nothing(game.record, *fingerprint))
        receive(std::move(game));
      return true;
    };
  };
  for_each_record(games, batch, {process, quick_batch});
}

}  // namespace outflank
