#include "outflank/collection/listing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>

#include "outflank/records/fields/dates.hpp"
#include "outflank/records/fields/names.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// The WHERE clause of a search. The user's texts reach SQLite only as values.
class Condition {
public:
  explicit Condition(const GameSearch& search) {
    require(fmt::format("({} OR {})", has_words_in("black_key", search.player),
                        has_words_in("white_key", search.player)));
    require(has_words_in("event_key", search.event));
    require(has_words_in("opening_key", search.opening));
    if (!search.names.empty()) {
      std::vector<std::string> keys;
      keys.reserve(search.names.size());
      for (const std::string& name : search.names) keys.push_back(slot(name_key(name)));
      require(fmt::format("(black_key IN ({0}) OR white_key IN ({0}))", fmt::join(keys, ", ")));
    }
    if (!search.source.empty())
      require(
          fmt::format("id IN (SELECT game FROM sources WHERE source = {})", slot(search.source)));
    const auto& [since, until] = search.period;
    if (!since.empty())
      require(fmt::format("day != '' AND day >= substr({}, 1, length(day))", slot(since)));
    if (!until.empty())
      require(fmt::format("day != '' AND substr(day, 1, length({0})) <= {0}", slot(until)));
  }

  Rows query(const Database& database, std::string_view before, std::string_view after = "") const {
    const std::vector<SqlValue> values(texts_.begin(), texts_.end());
    return database.query(fmt::format("{} WHERE {} {}", before, sql_, after), values);
  }

private:
  void require(const std::string& test) { sql_ += " AND " + test; }

  std::string slot(std::string text) {
    texts_.push_back(std::move(text));
    return fmt::format("?{}", texts_.size());
  }

  std::string has_words_in(std::string_view column, std::string_view words) {
    constexpr std::size_t longest_search = 200;
    const std::string key = name_key(words.substr(0, longest_search));
    std::string test = "1";
    // Many scripts put no space between words, so there a word may start anywhere.
    for (const std::string_view word : split(key))
      test += fmt::format(" AND instr(' ' || {}, {})", column,
                          slot(fmt::format("{}{}", is_ascii(word) ? " " : "", word)));
    return test;
  }

  std::string sql_ = "1";
  std::deque<std::string> texts_;
};

std::string certain_date(std::string_view typed) {
  if (!is_certain_date(typed))
    throw std::invalid_argument(in_quotes(typed) +
                                " is not a certain date; write it as 2025-03-14, 2025-03 or 2025");
  return iso_date(typed);
}

/// The collection orders games by what is certain of each date alone. Together, their dates may
/// show more.
void order_by_all_dates(std::vector<ListedGame>& games) {
  std::vector<std::string_view> written;
  written.reserve(games.size());
  for (const ListedGame& game : games) written.push_back(game.date);
  const std::vector<std::string> dates = iso_dates(written);
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (!dates[i].empty()) games[i].place_in_time = dates[i];
  }
  std::ranges::stable_sort(games, std::greater(), &ListedGame::place_in_time);
}

}  // namespace

Period Period::parse(std::string_view since, std::string_view until) {
  Period period = {certain_date(since), certain_date(until)};
  if (period.since > period.until && !may_be_same_day(period.since, period.until))
    throw std::invalid_argument(fmt::format("{} is later than {}", period.since, period.until));
  return period;
}

std::int64_t count_games(const Collection& collection, const GameSearch& search) {
  Rows rows = Condition(search).query(collection.database(), "SELECT count(*) FROM games");
  return rows.next() ? rows.number(0) : 0;
}

std::vector<ListedGame> list_games(const Collection& collection, const GameSearch& search,
                                   std::int64_t most, std::int64_t skipped) {
  std::vector<ListedGame> games;
  for (Rows rows = Condition(search).query(
           collection.database(),
           "SELECT id, state, black, white, event, date, opening, variant, result, moves, play, "
           "place_in_time FROM games",
           fmt::format("ORDER BY place_in_time DESC, id DESC LIMIT {} OFFSET {}", most, skipped));
       rows.next();) {
    games.push_back({rows.number(0), rows.text(1) == name(GameState::under_way), rows.text(2),
                     rows.text(3), rows.text(4), rows.text(5), rows.text(6), rows.text(7),
                     rows.text(8), static_cast<int>(rows.number(9)), rows.number(10),
                     rows.text(11)});
  }
  order_by_all_dates(games);
  return games;
}

std::optional<GameId> latest_game_under_way(const Collection& collection) {
  return collection.database().number(
      "SELECT id FROM games WHERE state = 'under way' ORDER BY id DESC");
}

std::int64_t remove_games(Collection& collection, const GameSearch& search) {
  std::int64_t count = 0;
  collection.database().transaction([&] {
    Database& database = collection.database();
    for (const ListedGame& game : list_games(collection, search)) {
      const bool is_shared = !search.source.empty() &&
                             database.number("SELECT 1 FROM sources WHERE game = ? AND source != ?",
                                             {game.id, search.source});
      if (is_shared) {
        database.run("DELETE FROM sources WHERE game = ? AND source = ?", {game.id, search.source});
      } else {
        count += database.run("DELETE FROM games WHERE id = ? AND revision = 1", {game.id});
      }
    }
  });
  return count;
}

std::set<std::string> player_names(const Collection& collection) {
  std::set<std::string> names;
  for (Rows rows = collection.database().query("SELECT black, white FROM games"); rows.next();)
    names.insert({rows.text(0), rows.text(1)});
  names.erase("");
  return names;
}

}  // namespace outflank
