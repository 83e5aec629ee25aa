#include "outflank/collection/coaching/season.hpp"

#include <set>

#include "outflank/collection/coaching/preparation.hpp"
#include "outflank/records/fields/dates.hpp"
#include "outflank/records/fields/names.hpp"

namespace outflank {
namespace {

/// What a pupil usually plays is taken from so many games before those that are told.
constexpr std::size_t remembered_games = 100;

std::set<GameId> games_to_tell(const std::vector<PupilsGame>& games, const std::set<GameId>& fresh,
                               const SeasonOptions& options) {
  constexpr std::size_t told_again = 3;
  const bool tells_fresh = options.period.is_all_time() && !options.latest_told && !fresh.empty();
  const std::size_t most = tells_fresh || !options.period.is_all_time()
                               ? most_told_games
                               : options.latest_told.value_or(told_again);
  std::set<GameId> told;
  for (auto game = games.rbegin(); game != games.rend() && told.size() < most; ++game) {
    if (!tells_fresh || fresh.contains(game->listed.id)) told.insert(game->listed.id);
  }
  return told;
}

/// `history` has all the pupil's games up to the end of the period.
std::vector<Season::ToldGame> tell_games(const Collection& collection,
                                         const std::vector<PupilsGame>& history,
                                         const std::set<GameId>& ids, Preparation preparation) {
  const auto is_told = [&](const PupilsGame& game) { return ids.contains(game.listed.id); };
  const auto first =
      static_cast<std::size_t>(std::ranges::find_if(history, is_told) - history.begin());
  std::vector<Season::ToldGame> told;
  for (const PupilsGame& game :
       std::span(history).subspan(first - std::min(first, remembered_games))) {
    const std::optional<StoredGame> stored = collection.find(game.listed.id);
    if (!stored) continue;
    if (game.review && is_told(game))
      told.push_back(
          {*stored, game.side, *game.review, preparation.exit_of(stored->game, game.side)});
    if (told.size() == ids.size()) break;
    preparation.learn(stored->game, game.side);
  }
  return told;
}

}  // namespace

Season season_of(const Collection& collection, const Pupil& pupil, const SeasonOptions& options,
                 const BatchOptions& batch) {
  Preparation preparation(pupil, batch.on_notice);
  std::vector<PupilsGame> games = games_of(collection, pupil, options.period, options.analysis);
  Season season = {.pupil = pupil.name,
                   .period = options.period,
                   .searched = review_games(collection, games, options.analysis, batch)};
  for (const PupilsGame& game : games) {
    if (!collection.database().number("SELECT 1 FROM reported WHERE game = ? AND pupil = ?",
                                      {game.listed.id, name_key(pupil.name)}))
      season.fresh.insert(game.listed.id);
  }
  season.collection_size = collection.size();
  // The outcome is the pupil's already, so it is not turned round.
  for (const PupilsGame& game : games) season.results.add(game.review.value().outcome, Side::black);

  const std::set<GameId> told = games_to_tell(games, season.fresh, options);
  // A change of language costs only the games that are told, and those are not searched again.
  for (PupilsGame& game : games) {
    if (game.has_other_words && told.contains(game.listed.id)) game.review.reset();
  }
  season.searched += review_games(collection, games, options.analysis, batch);

  const std::vector<PupilsGame> history =
      options.period.is_all_time() ? games : games_of(collection, pupil, {}, options.analysis);
  if (!options.period.is_all_time())
    season.undated = static_cast<int>(std::ranges::count_if(
        history, [](const PupilsGame& game) { return iso_date(game.listed.date).empty(); }));
  season.told = tell_games(collection, history, told, std::move(preparation));

  season.comparable = static_cast<int>(std::ranges::count_if(games, is_comparable));
  season.changes = changes_in(games);
  season.stretches = stretches_of(games);
  season.habit = main_habit_in(games);
  season.puzzles = puzzles_of(collection, pupil);
  season.outlook = outlook_for(this_moment(), season.puzzles, cards_of(collection, pupil).load());
  return season;
}

void mark_as_reported(Collection& collection, const Season& season) {
  collection.database().transaction([&] {
    for (const GameId id : season.fresh)
      collection.database().run(
          "INSERT OR IGNORE INTO reported SELECT id, ? FROM games WHERE id = ?",
          {name_key(season.pupil), id});
  });
}

}  // namespace outflank
