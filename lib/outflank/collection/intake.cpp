#include "outflank/collection/intake.hpp"

#include <fmt/format.h>

#include <utility>

#include "outflank/records/input/limits.hpp"
#include "outflank/records/input/name_files.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/system/atomic_file.hpp"

namespace outflank {
namespace {

constexpr std::size_t games_in_a_transaction = 500;

bool was_taken_in(const Collection& collection, std::string_view name, std::string_view content) {
  return collection.database().number("SELECT hash FROM taken_in WHERE name = ?", {name}) ==
         text_hash(content);
}

}  // namespace

std::string conflict_notice(const Addition& addition) {
  if (!addition.has_other_result && !addition.has_other_side) return "";
  return fmt::format(
      "the collection has this game with {}, which stays; to change it, remove the game and add it "
      "again",
      addition.has_other_side ? "another colour for the player" : "another result");
}

void add_records(Collection& collection, const std::vector<Record>& records,
                 const IntakeOptions& options) {
  std::vector<std::pair<const Record*, Addition>> added;
  collection.database().transaction([&] {
    for (const Record& record : records) {
      try {
        added.emplace_back(&record, collection.add(record.game, options.source));
      } catch (const ReadError& error) {
        options.on_refused(record, error.what());
      }
    }
  });
  for (const auto& [record, addition] : added) options.on_added(*record, addition);
}

void add_games(Collection& collection, GameReader& games,
               const std::function<bool(Record&)>& accepts, const IntakeOptions& options) {
  std::vector<Record> waiting;
  while (std::optional<Record> record = games.next()) {
    if (accepts(*record)) waiting.push_back(std::move(*record));
    if (waiting.size() == games_in_a_transaction)
      add_records(collection, std::exchange(waiting, {}), options);
  }
  if (!waiting.empty()) add_records(collection, waiting, options);
}

bool take_in_once(Collection& collection, std::string_view name, std::string_view content,
                  const Game& game, std::optional<GameState> state) {
  Database& database = collection.database();
  bool is_new = false;
  database.transaction([&] {
    if (was_taken_in(collection, name, content)) return;
    const int replaced = database.run(
        "DELETE FROM games WHERE (id, revision) = (SELECT game, revision FROM taken_in WHERE name "
        "= ?)",
        {name});
    const Addition addition = collection.add(game, "", state);
    // A game that was here already is not this name's to replace.
    database.run("INSERT OR REPLACE INTO taken_in VALUES (?, ?, ?, ?)",
                 {name, text_hash(content), addition.id, addition.is_new ? 1 : 0});
    is_new = addition.is_new && replaced == 0;
  });
  return is_new;
}

int take_in_matches(Collection& collection, const std::filesystem::path& folder,
                    const std::function<void(const std::string&)>& on_notice) {
  int count = 0;
  for (std::error_code missing; const std::filesystem::path& file : entries_of(folder, missing)) {
    if (file.extension() != ".pgn" || !is_regular_file(file, missing)) continue;
    const std::string content = read_file(file);
    const std::string name = "play/" + file.filename().string();
    if (was_taken_in(collection, name, content)) continue;
    GameReader reader(Input::text(content, file.string()));
    while (const std::optional<Record> record = reader.next()) {
      const auto illegal = replay(record->game).illegal;
      if (record->fault || illegal) {
        on_notice(fmt::format("{} was not taken into the collection: {}", record->origin.text(),
                              record->fault ? *record->fault : illegal->describe()));
        continue;
      }
      if (take_in_once(collection, fmt::format("{}/{}", name, record->origin.game), content,
                       record->game))
        ++count;
    }
    collection.database().run("INSERT OR REPLACE INTO taken_in VALUES (?, ?, NULL, NULL)",
                              {name, text_hash(content)});
  }
  return count;
}

}  // namespace outflank
