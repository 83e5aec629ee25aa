#include "outflank/collection/analyses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "outflank/batch/each_record.hpp"
#include "outflank/batch/stored_result.hpp"
#include "outflank/puzzles/mine.hpp"
#include "outflank/records/fields/dates.hpp"
#include "outflank/records/fields/names.hpp"
#include "outflank/search/evaluation/weights.hpp"

namespace outflank {
namespace {

/// Raise it when a review would hold other data or other words. The searches stay in use.
constexpr int review_version = 4;

/// Those options that change the searches. The book's values are looked up afresh anyway.
std::string setting_of(const AnalysisOptions& options) {
  return fmt::format("depth {} exact {} all {}", options.depth.value_or(-1),
                     options.exact_empties.value_or(-1), options.all_moves);
}

std::string search_engine() {
  return fmt::format("{:016x}", tuned::built_in_weights_id());
}

/// That of a translated review is followed by a hash of the catalogue, so that neither another
/// language nor a corrected translation is taken for it.
std::string review_engine(Language language) {
  const std::string engine = fmt::format("{} {}", search_engine(), review_version);
  std::string texts;
  for (const auto& [english, text] : language.catalogue()) texts += text;
  return language.is_english() ? engine : fmt::format("{} {}", engine, text_hash(texts));
}

/// Runs `store` unless the game has been removed or has got other moves or another result since it
/// was read.
void store_if_current(Collection& collection, const StoredGame& stored,
                      const std::function<void()>& store) {
  collection.database().transaction([&] {
    const std::optional<StoredGame> now = collection.find(stored.id);
    if (now && now->game.moves == stored.game.moves && now->game.result == stored.game.result)
      store();
  });
}

/// A game that was added under two of a pupil's names is stored twice, but counts once.
std::vector<PupilsGame> without_repeats(std::vector<PupilsGame> games) {
  std::map<std::pair<std::int64_t, Side>, std::map<std::string, std::vector<ListedGame>>> seen;
  std::erase_if(games, [&](const PupilsGame& game) {
    const auto key_of = [](const ListedGame& listed, Side side) {
      return name_key(side == Side::black ? listed.black : listed.white);
    };
    const std::string own_name = key_of(game.listed, game.side);
    const std::string opponent = key_of(game.listed, opposite(game.side));
    const auto is_same = [&](const ListedGame& other) {
      const std::string known = key_of(other, opposite(game.side));
      return (opponent.empty() || known.empty() || opponent == known) &&
             may_be_same_date(game.listed.date, other.date);
    };
    auto& by_own_name = seen[{game.listed.play, game.side}];
    for (const auto& [other_name, others] : by_own_name) {
      if (other_name != own_name && std::ranges::any_of(others, is_same)) return true;
    }
    by_own_name[own_name].push_back(game.listed);
    return false;
  });
  return games;
}

/// Returns whether the game had to be searched.
bool review_game(Collection& collection, PupilsGame& game, const AnalysisOptions& options,
                 Solver& solver) {
  const std::optional<StoredGame> stored = collection.find(game.listed.id);
  if (!stored) return false;
  const StoredAnalysis analysis = analyze(collection, *stored, options, solver);
  const Deck puzzles = puzzles_from(stored->game, analysis.report, game.side, solver);
  const Review& review = game.review.emplace(review_of(analysis.report, game.side));
  store_if_current(collection, *stored, [&] {
    collection.database().run(
        "INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?, ?, ?)",
        {stored->id, name(game.side), setting_of(options), review_engine(options.language),
         Blob{ResultArchive::pack(review)}, Blob{pack_deck(puzzles)}});
  });
  return analysis.is_new;
}

}  // namespace

StoredAnalysis analyze(Collection& collection, const StoredGame& stored,
                       const AnalysisOptions& options, Solver& solver) {
  CheckpointEntry entry = {.is_kept = true};
  for (Rows rows = collection.database().query(
           "SELECT engine, searches FROM analyses WHERE game = ? AND setting = ?",
           {stored.id, setting_of(options)});
       rows.next();) {
    entry.has_other_weights = rows.text(0) != search_engine();
    entry.earlier = rows.text(1);
  }
  GameReport report = analyze(stored.game, options, solver, entry);
  if (const std::optional<std::string>& searches = entry.fresh) {
    store_if_current(collection, stored, [&] {
      collection.database().run("INSERT OR REPLACE INTO analyses VALUES (?, ?, ?, ?)",
                                {stored.id, setting_of(options), search_engine(), Blob{*searches}});
    });
  }
  return {std::move(report), entry.fresh.has_value()};
}

std::vector<PupilsGame> games_of(const Collection& collection, const Pupil& pupil,
                                 const Period& period, const AnalysisOptions& options) {
  const std::string engine = review_engine(options.language);
  const std::string any_engine = review_engine({}) + " *";
  std::vector<PupilsGame> games;
  for (ListedGame& listed :
       list_games(collection, {.names = pupil.all_names(), .period = period})) {
    const std::optional<Side> side = pupil.side_in(listed.black, listed.white);
    if (!side || listed.is_under_way || listed.moves == 0) continue;
    PupilsGame& game = games.emplace_back(PupilsGame{std::move(listed), *side});
    Rows rows = collection.database().query(
        "SELECT review, engine FROM reviews WHERE game = ? AND side = ? AND setting = ? AND engine "
        "|| ' ' GLOB ?",
        {game.listed.id, name(*side), setting_of(options), any_engine});
    if (!rows.next()) continue;
    game.review = ResultArchive::unpack<Review>(rows.text(0));
    game.has_other_words = rows.text(1) != engine;
  }
  std::ranges::reverse(games);
  return without_repeats(std::move(games));
}

int review_games(const Collection& collection, std::vector<PupilsGame>& games,
                 const AnalysisOptions& options, const BatchOptions& batch) {
  std::vector<PupilsGame*> waiting;
  for (PupilsGame& game : games) {
    if (!game.review) waiting.push_back(&game);
  }
  if (waiting.empty()) return 0;

  const std::vector<bool> are_new =
      map_items<bool>(waiting, batch, [&](PupilsGame* game, Solver& solver) {
        Collection own(collection.file());  // A connection serves one thread.
        return review_game(own, *game, options, solver);
      });
  std::erase_if(games, [](const PupilsGame& game) { return !game.review; });  // Removed meanwhile.
  return static_cast<int>(std::ranges::count(are_new, true));
}

Deck puzzles_of(const Collection& collection, const Pupil& pupil) {
  Deck puzzles;
  for (const ListedGame& game : list_games(collection, {.names = pupil.all_names()})) {
    const Side side = pupil.side_in(game.black, game.white).value_or(Side::black);
    for (Rows rows = collection.database().query(
             "SELECT puzzles FROM reviews WHERE game = ? AND side = ?", {game.id, name(side)});
         rows.next();)
      std::ranges::move(unpack_deck(rows.text(0), collection.file().string()),
                        back_inserter(puzzles));
  }
  return select_puzzles(std::move(puzzles), {});
}

}  // namespace outflank
