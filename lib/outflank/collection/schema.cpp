#include "outflank/collection/schema.hpp"

#include <fmt/format.h>

#include "outflank/records/formats/collection.hpp"

namespace outflank {
namespace {

// A change to these tables needs a higher `collection_version`, a migration in `prepare_collection`
// and a new fixture.
constexpr const char* collection_tables = R"(
-- What lists and searches need. The records are apart, so that these rows are quick to scan.
CREATE TABLE games (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  revision INTEGER, state TEXT,
  added TEXT DEFAULT (date('now', 'localtime')),
  black TEXT, white TEXT, event TEXT, date TEXT, opening TEXT, variant TEXT, result TEXT, moves INTEGER,
  day TEXT,      -- What is certain of the date, as 2025-03-14, 2025-03 or 2025; empty if nothing is.
  play INTEGER,  -- A hash of the start and the moves, which all mirror images share.
  black_key TEXT, white_key TEXT, event_key TEXT, opening_key TEXT,  -- Without case or accents.
  place_in_time TEXT AS (iif(day = '', added, day)));
CREATE INDEX games_by_play ON games (play, black_key, white_key);
CREATE INDEX games_by_black ON games (black_key, white_key, result);
CREATE INDEX games_without_names ON games (play) WHERE black GLOB '#*';
CREATE INDEX games_by_white ON games (white_key);
CREATE INDEX games_by_time ON games (place_in_time);
CREATE INDEX games_under_way ON games (id) WHERE state = 'under way';
CREATE TABLE records (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, record TEXT);

-- The hash of each record that was added, as it was then, and the file that had it.
CREATE TABLE sources (hash INTEGER, source TEXT, game INTEGER REFERENCES games ON DELETE CASCADE,
  PRIMARY KEY (hash, source)) WITHOUT ROWID;
CREATE INDEX sources_by_game ON sources (game);
-- What was taken in without being asked for. It is not taken again after its game is removed.
CREATE TABLE taken_in (name TEXT PRIMARY KEY, hash INTEGER, game INTEGER, revision INTEGER);
-- The moves that were deleted from a game, as a record of their own, so that this can be undone.
CREATE TABLE deletions (id INTEGER PRIMARY KEY, game INTEGER REFERENCES games ON DELETE CASCADE,
  path TEXT, place INTEGER, record TEXT);
CREATE INDEX deletions_by_game ON deletions (game);

-- The searches behind an analysis, and what they mean for the player of one side.
CREATE TABLE analyses (game INTEGER REFERENCES games ON DELETE CASCADE, setting TEXT,
  engine TEXT, searches BLOB, PRIMARY KEY (game, setting));
CREATE TABLE reviews (game INTEGER REFERENCES games ON DELETE CASCADE, side TEXT, setting TEXT,
  engine TEXT, review BLOB, puzzles BLOB, PRIMARY KEY (game, side, setting));

CREATE TABLE pupils (key TEXT PRIMARY KEY, name TEXT);
CREATE TABLE aliases (pupil TEXT REFERENCES pupils, name TEXT, PRIMARY KEY (pupil, name));
CREATE TABLE repertoires (pupil TEXT REFERENCES pupils, file TEXT, PRIMARY KEY (pupil, file));
-- The games that a pupil's reports have had.
CREATE TABLE reported (game INTEGER REFERENCES games ON DELETE CASCADE, pupil TEXT,
  PRIMARY KEY (game, pupil)) WITHOUT ROWID;
CREATE TABLE cards (pupil TEXT, puzzle TEXT, tries INTEGER, solved INTEGER, step INTEGER,
  due INTEGER, answered INTEGER, serial INTEGER, PRIMARY KEY (pupil, puzzle));
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT);
)";

bool has_no_tables(const Database& database) {
  return database.number("SELECT count(*) FROM sqlite_schema") == 0;
}

}  // namespace

void prepare_collection(Database& database) {
  if (has_no_tables(database)) {
    database.transaction([&] {
      if (!has_no_tables(database)) return;  // Another process was quicker.
      database.run_script(collection_tables);
      database.run(fmt::format("PRAGMA application_id = {}", collection_mark));
      database.run(fmt::format("PRAGMA user_version = {}", collection_version));
    });
  }
  check_is_collection(database);
}

}  // namespace outflank
