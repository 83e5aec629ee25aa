// JSON: one value, an array of them or one to a line, in any of the layouts in json_layouts.hpp.

#include <fmt/core.h>

#include <utility>

#include "outflank/records/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/formats/json_layouts.hpp"
#include "outflank/records/formats/json_splitter.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/records/variant.hpp"

namespace outflank::json {
namespace {

/// A string of moves, or an array of squares or of objects with a "move".
std::string moves_text(const Value& moves) {
  std::string text = text_of(moves);
  for (const Value& move : elements(moves)) {
    const std::string word = text_of(move.is_object() ? at(move, "move") : move);
    if (word.empty()) throw ReadError("an entry in the list of moves is not a move");
    text += word + ' ';
  }
  return text;
}

const Value* find_moves(const Value& object) {
  for (const auto& [key, value] : object.items()) {
    if (names_the_moves(key) && (value.is_string() || value.is_array())) return &value;
  }
  return nullptr;
}

bool is_plain_game(const Value& value) {
  return value.is_object() && (find_moves(value) != nullptr || at(value, "position").is_string());
}

/// Outflank's own layout, and any like it: the moves, beside fields with the usual names.
void read_plain_game(const Value& object, Record& record) {
  set_field(record, "Black", text_of(element(at(object, "players"), 0)));
  set_field(record, "White", text_of(element(at(object, "players"), 1)));
  // Collections from eOthello number their variants.
  constexpr std::array<std::string_view, 4> variants = {"", "anti", "10x10", "octagon"};
  if (const Value& type = at(object, "type");
      object.contains("players") && type.is_number_unsigned() && type < variants.size()) {
    set_variant(record.game, variants[type.get<std::size_t>()]);
  }
  const Value* moves = find_moves(object);
  const bool is_solved = object.contains("exact");  // Then the score is no result.
  for (const auto& [key, value] : object.items()) {
    if (&value != moves && key != "position" && !is_solved) set_field(record, key, text_of(value));
  }
  for (const auto& [key, value] : at(object, "tags").items())
    record.game.other_tags.push_back({key, text_of(value)});

  // Beside moves, a "position" is the one that they reach; they begin at the "start".
  if (moves == nullptr) set_field(record, "Position", text_of(at(object, "position")));
  if (moves != nullptr) set_moves(record.game, moves_text(*moves));
}

void collect(const Value& value, const Record& blank, std::vector<Record>& records) {
  const auto read = [&](auto reader) {
    Record& record = records.emplace_back(blank);
    read_into(record, [&](Game& /*game*/) { reader(value, record); });
  };
  if (is_flipthedisc(value)) {
    for (Record& record : read_flipthedisc(value, blank)) records.push_back(std::move(record));
  } else if (is_othello_quest(value)) {
    read(read_othello_quest);
  } else if (is_egaroucid(value)) {
    read(read_egaroucid);
  } else if (is_plain_game(value)) {
    read(read_plain_game);
  } else if (value.is_structured()) {  // A wrapper, such as {"games": [...]}.
    for (const Value& inner : value) collect(inner, blank, records);
  }
}

std::vector<Record> records_in(const std::string& text, const Record& blank) {
  std::vector<Record> records;
  try {
    const Value value = Value::parse(text, nullptr, true, /*ignore_comments=*/true);
    if (value.is_string()) read_plain_game({{"moves", value}}, records.emplace_back(blank));
    collect(value, blank, records);
    if (records.empty() && !is_flipthedisc(value))
      throw ReadError("this JSON value holds no moves");
  } catch (const Value::exception& error) {
    const std::string_view cause = error.what();
    throw ReadError(
        fmt::format("the JSON is damaged: {}",
                    to_utf8(trim(cause.substr(cause.find(']') + 1,
                                              cause.find("; last read") - cause.find(']') - 1)))));
  }
  return records;
}

}  // namespace

const Value& at(const Value& object, const char* key) {
  static const Value none;
  const auto found = object.find(key);
  return found != object.end() ? *found : none;
}

const Value& element(const Value& array, std::size_t index) {
  return index < elements(array).size() ? array[index] : at(array, "");
}

const Value::array_t& elements(const Value& value) {
  static const Value::array_t none;
  return value.is_array() ? value.get_ref<const Value::array_t&>() : none;
}

std::string text_of(const Value& value) {
  if (value.is_string()) return value.get<std::string>();
  return value.is_number() ? value.dump() : "";
}

}  // namespace outflank::json

namespace outflank {
namespace {

bool looks_like_json(std::string_view sample) {
  for (sample = trim(sample); JsonSplitter::is_aside(sample);)
    sample = trim(sample.substr(std::min(sample.find('\n'), sample.size())));
  if (!sample.starts_with('{') && !sample.starts_with('[')) return false;
  const std::string_view inside = trim(sample.substr(1));
  return !inside.empty() && contains(sample.starts_with('{') ? "\"}" : "{[\"]", inside.front());
}

Records read_json(TextStream& text, const ReadContext& context) {
  for (JsonSplitter values(text); values.find_next();) {
    Record blank = begin_record(text.line(), context.rules);
    std::vector<Record> records;
    read_into(blank, [&](Game& /*game*/) { records = json::records_in(values.take(), blank); });
    if (blank.fault) co_yield std::move(blank);
    for (Record& record : records) co_yield std::move(record);
  }
}

std::string write_json(const Game& game, Omissions& /*omissions*/) {
  nlohmann::ordered_json object;
  for (const Tag& tag : fields_of(game)) {
    if (std::ranges::count(game.other_tags, tag) != 0) {
      object["tags"][tag.name] = tag.value;
    } else {
      object[tag.name == "Position" ? "start" : lower_case(tag.name)] =
          tag.value.empty() ? nlohmann::ordered_json() : nlohmann::ordered_json(tag.value);
    }
  }
  object["transcript"] = transcript(game.moves);
  return object.dump(-1, ' ', true, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

}  // namespace

extern const Format json_format = {.name = "json",
                                   .recognises = looks_like_json,
                                   .read_text = read_json,
                                   .make_writer = game_by_game<write_json>,
                                   .extensions = ".json .jsonl"};

}  // namespace outflank
