// Reads the games of a collection, as those of any other file.

#include "outflank/records/formats/collection.hpp"

#include <nlohmann/json.hpp>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/store/database.hpp"

namespace outflank {
namespace {

nlohmann::json packed_line(const Variation& line) {
  nlohmann::json object = {{"moves", names(line.moves)}};
  for (const Annotation& note : line.annotations) {
    nlohmann::json& packed = object["notes"].emplace_back(nlohmann::json::object());
    if (!note.mark.empty()) packed["mark"] = note.mark;
    if (!note.glyphs.empty()) packed["glyphs"] = note.glyphs;
    if (note.value) packed["value"] = *note.value;
    if (!note.comment.empty()) packed["comment"] = note.comment;
    for (const Variation& variation : note.variations)
      packed["variations"].push_back(packed_line(variation));
  }
  return object;
}

Variation unpacked_line(const nlohmann::json& object, int nesting) {
  if (nesting > max_nesting) throw too_deep("variations");
  Variation line = {parse_line(object.at("moves").get<std::string>())};
  if (!object.contains("notes")) return line;
  for (const nlohmann::json& packed : object.at("notes")) {
    Annotation& note = line.annotations.emplace_back(
        Annotation{.mark = packed.value("mark", ""),
                   .glyphs = packed.value("glyphs", std::vector<int>()),
                   .comment = packed.value("comment", "")});
    if (packed.contains("value")) note.value = packed.at("value").get<Score>();
    if (!packed.contains("variations")) continue;
    for (const nlohmann::json& variation : packed.at("variations"))
      note.variations.push_back(unpacked_line(variation, nesting + 1));
  }
  return line;
}

/// A file is opened by its name, so that SQLite sees to other processes that are changing it.
Database open_to_read(ByteStream& bytes, const ReadContext& context) try {
  Database database =
      !bytes.file.empty() ? Database(bytes.file, Database::IfMissing::fail)
      : bytes.peek(max_archive_bytes + 1).size() > max_archive_bytes
          ? throw too_long("a collection that is packed or piped", max_archive_bytes)
          : Database::of_bytes(bytes.peek(max_archive_bytes), context.file);
  if (database.number("PRAGMA application_id") != collection_mark)
    throw NoGames("this SQLite database is not a collection of Outflank's");
  check_is_collection(database);
  return database;
} catch (const KeptFileError& error) {
  throw ReadError(error.what());
}

/// The next few games after the one with the id `last`, which is moved on. They are taken at once,
/// so that a slow job does not keep other processes from writing.
std::vector<Record> next_records(const Database& database, std::int64_t& last) try {
  std::vector<Record> records;
  for (Rows rows = database.query(
           "SELECT game, record FROM records WHERE game > ? ORDER BY game LIMIT 64", {last});
       rows.next(); last = rows.number(0)) {
    Record& record = records.emplace_back();
    read_into(record, [&] { record.game = unpack_game(rows.text(1)); });
  }
  return records;
} catch (const KeptFileError& error) {
  throw ReadError(error.what());
}

Records read_collection(ByteStream& bytes, const ReadContext& context) {
  const Database database = open_to_read(bytes, context);
  std::int64_t last = 0;
  for (std::vector<Record> records; !(records = next_records(database, last)).empty();) {
    for (Record& record : records) co_yield std::move(record);
  }
  if (last == 0) throw NoGames("the collection has no games");
}

}  // namespace

bool is_sqlite_file(std::string_view head) {
  return head.starts_with(std::string_view("SQLite format 3\0", 16));
}

void check_is_collection(const Database& database) {
  if (database.number("PRAGMA application_id") != collection_mark)
    throw KeptFileError(database.name() + " is a database, but not a collection of Outflank's");
  if (database.number("PRAGMA user_version") > collection_version)
    throw KeptFileError(database.name() + " was written by a newer version of Outflank");
}

std::string pack_game(const Game& game) {
  const Rules& rules = game.start.rules();
  nlohmann::json object = packed_line({game.moves, game.annotations});
  object["start"] = to_obf(game.start);
  object["rules"] = {{"size", rules.size},
                     {"anti", rules.goal == Goal::fewest_discs},
                     {"free_opening", rules.opening == Opening::free}};
  nlohmann::json& tags = object["tags"] = nlohmann::json::array();
  for (const auto& [name, value] : fields_of(game)) {
    if (!value.empty()) tags.push_back(nlohmann::json::array({name, value}));
  }
  return object.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Game unpack_game(std::string_view text) try {
  const nlohmann::json object = nlohmann::json::parse(text);
  const nlohmann::json& rules = object.at("rules");
  const std::string board = object.at("start");
  std::string_view rest = board;
  const std::optional<Position> start =
      take_obf(rest, {.goal = rules.at("anti") ? Goal::fewest_discs : Goal::most_discs,
                      .opening = rules.at("free_opening") ? Opening::free : Opening::fixed});
  if (!start) throw ReadError(in_quotes(board) + " is not a board and a side to move");
  std::vector<Tag> tags;
  for (const nlohmann::json& tag : object.at("tags")) tags.push_back({tag.at(0), tag.at(1)});
  Record record = {.game = {.start = Position(start->rules())}};
  set_fields(record, tags);
  Variation line = unpacked_line(object, 0);
  record.game.start = *start;
  record.game.moves = std::move(line.moves);
  record.game.annotations = std::move(line.annotations);
  return record.game;
} catch (const nlohmann::json::exception& error) {
  throw ReadError(fmt::format("the stored game is damaged: {}", error.what()));
}

extern const Format collection_format = {
    .name = "collection", .recognises = is_sqlite_file, .read_bytes = read_collection};

}  // namespace outflank
