// JSON: one value, a list of them or one to a line.

#include <nlohmann/json.hpp>

#include "outflank/records/board_notation.hpp"
#include "outflank/records/columns.hpp"
#include "outflank/records/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/formats/json_value.hpp"
#include "outflank/records/free_text/move_runs.hpp"
#include "outflank/records/free_text/move_text.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {
namespace {

using json::Value;

/// What an entry in a list of moves or of a board's rows stands for; nothing for any other value.
/// A move may be an object, with the time taken and the like beside the square.
std::optional<std::string> entry_text(const Value& entry) {
  const auto is_long = [](const Value& part) {
    return std::ssize(part.text) > 3L * max_board_size;
  };
  if (entry.kind == Value::Kind::scalar)
    return entry.text.size() <= max_board_size && moves_among(entry.text).size() <= 1
               ? std::optional(entry.text)
               : std::nullopt;
  if (entry.kind == Value::Kind::list || find_board(entry["position"].text)) return std::nullopt;
  if (entry.has("move")) return entry["move"].text;
  if (parse_move(entry["black"].text)) return entry["black"].text + ' ' + entry["white"].text;
  if (std::ranges::any_of(entry.parts, names_the_moves, &Value::key)) return std::nullopt;
  const auto square = std::ranges::find_if(
      entry.parts, [](const Value& part) { return parse_move(part.text).has_value(); });
  return square != entry.parts.end() && std::ranges::none_of(entry.parts, is_long)
             ? std::optional(square->text)
             : std::nullopt;
}

/// Such a list becomes its entries with spaces between them, and a player's object the name.
std::string text_of(const Value& value) {
  if (value.kind != Value::Kind::list) return value.text + value["name"].text;
  std::string text;
  for (const Value& entry : value.parts) {
    const std::optional<std::string> word = entry_text(entry);
    if (!word && (entry.parts.size() > 3 || !names_the_moves(value.key))) return "";
    // Under a name for moves, a short list or object may hold a pair of them.
    for (const Value& part : word ? std::span<const Value>() : entry.parts)
      text += part.text.size() <= 5 ? part.text + ' ' : "";
    if (word) text += *word + ' ';
  }
  return text;
}

/// Nothing, if `object` is no game but may hold some, as {"games": [...]} does.
std::optional<Record> read_object(const Value& object, Record record) {
  // Collections from eOthello list the players, and number their variants.
  constexpr std::array<const char*, 4> variants = {"", "anti", "10x10", "octagon"};
  const auto type = static_cast<std::size_t>(parse_int(object["type"].text).value_or(0));
  const Value& first = object["players"].at(0);
  const bool is_reversed = parse_side(first["color"].text + first["colour"].text) == Side::white;
  Row names = {is_reversed ? "White" : "Black", is_reversed ? "Black" : "White", "Variant"};
  Row cells = {text_of(first), text_of(object["players"].at(1)),
               variants[object.has("players") && type < variants.size() ? type : 0]};
  bool has_field_names = false;
  bool has_other_lists = false;
  bool has_unread_moves = false;
  for (const Value& part : object.parts) {
    const bool holds_tags = is_one_of(part.key, "tags headers header metadata info");
    for (const Value& field :
         holds_tags ? std::span(part.parts) : std::span(&part, part.key == "players" ? 0 : 1)) {
      names.push_back(field.key);
      cells.push_back(text_of(field));
      has_field_names |= !field_named(field.key).empty();
      has_other_lists |=
          field.kind == Value::Kind::list && !field.parts.empty() && cells.back().empty();
      has_unread_moves |=
          names_the_moves(field.key) && !field.parts.empty() && cells.back().empty();
      // As in {"score": {"black": 40}} and {"black": {"score": 40}}.
      for (const Value& inner :
           field_named(field.key).empty() ? std::span<const Value>() : field.parts) {
        if (!is_one_of(field_named(field.key + inner.key), "blackdiscs whitediscs")) continue;
        names.push_back(field.key + inner.key);
        cells.push_back(inner.text);
      }
    }
  }
  const Columns columns = Columns::of(names, {&cells, 1});
  if (!columns.hold_games() || (has_unread_moves && !columns.board) ||
      (columns.has_single_moves && columns.moves.size() < 3))
    return std::nullopt;
  // Moves that no key announces may be one of several games.
  const auto games = std::ranges::count_if(
      cells, [](const std::string& cell) { return moves_among(cell).size() > 1; });
  const bool is_announced = columns.board || names_the_moves(names[columns.moves.front()]);
  if (!is_announced && (has_other_lists || (games > 1 && !has_field_names))) return std::nullopt;
  read_into(record,
            [&](Game& /*game*/) { columns.read(names, cells, columns.moves_in(cells), record); });
  return record;
}

/// A table may be written by columns, or as "columns" and "data". This gives an object for each
/// row.
std::vector<Value> rows_of_table(const Value& table) {
  const auto moves = std::ranges::find_if(table.parts, names_the_moves, &Value::key);
  const bool has_headings = table.has("columns") && table.has("data");
  std::vector<Value> rows(has_headings                 ? table["data"].parts.size()
                          : moves != table.parts.end() ? moves->parts.size()
                                                       : 0,
                          {Value::Kind::object});
  const std::vector<Value>& columns = has_headings ? table["columns"].parts : table.parts;
  if (rows.size() * columns.size() > max_json_parts) return {};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < columns.size(); ++column) {
      const Value& cell = has_headings ? table["data"].at(row).at(column) : columns[column].at(row);
      rows[row].parts.push_back({.key = has_headings ? columns[column].text : columns[column].key,
                                 .text = text_of(cell)});
    }
  }
  return rows;
}

Records games_in(const Value& value, const Record& blank) {
  std::vector<Record> records;
  const bool is_of_site = json::read_flipthedisc(value, blank, records) ||
                          json::read_othello_quest(value, blank, records) ||
                          json::read_egaroucid(value, blank, records);
  if (value.kind == Value::Kind::object) {
    if (auto record = is_of_site ? std::nullopt : read_object(value, blank))
      records.push_back(std::move(*record));
  } else if (const std::string text = text_of(value);
             moves_among(text).size() > (value.key.empty() ? 0 : 1) || find_board(text)) {
    Record& record = records.emplace_back(blank);
    read_into(record, [&](Game& /*game*/) { set_moves(record, text); });
  }
  for (Record& record : records) co_yield std::move(record);
  if (is_of_site || !records.empty()) co_return;
  const std::vector<Value> rows = rows_of_table(value);
  std::vector<Tag> occasion;
  for (const Value& part : value.parts) {
    if (is_one_of(field_named(part.key), "event site date round") && occasion.size() < 4)
      occasion.push_back({part.key, part.text});
  }
  for (const Value& part : rows.empty() ? value.parts : rows) {
    if (part.parts.empty() && part.text.size() < 2) continue;
    for (Records inner = games_in(part, blank); auto record = inner.next();) {
      set_fields(*record, occasion);
      co_yield std::move(*record);
    }
  }
}

/// Passes over spaces, commas, comments and the fence that a chat program puts round JSON.
std::string_view after_filler(std::string_view text) {
  for (;; take_line(text)) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\n,"), text.size()));
    if (!text.starts_with("//") && !text.starts_with('#') && !text.starts_with("```")) return text;
  }
}

bool looks_like_json(std::string_view head) {
  head = after_filler(head);
  const std::string_view inside = trim(head.substr(head.empty() ? 0 : 1));
  return !inside.empty() && ((head[0] == '{' && contains("\"}", inside[0])) ||
                             (head[0] == '[' && contains("{[\"]", inside[0])));
}

/// After damage, the next value is one that starts a line, or that starts as the damaged one did.
void skip_damaged(TextStream& text) {
  const std::string_view ahead = text.ahead();
  const std::string_view opening = ahead.substr(0, ahead.substr(0, 100).find(':') + 1);
  for (std::size_t at = 1; at < ahead.size(); ++at) {
    if ((ahead[at - 1] == '\n' && contains("{[", ahead[at])) ||
        (opening.size() > 3 && ahead.substr(at).starts_with(opening)))
      return text.skip(ahead.substr(0, at));
  }
  text.skip(ahead);
  if (!text.ahead().empty()) throw ReadError("the rest of the JSON was not read");
}

/// A list at the top is read an entry at a time. Entries that are single moves make one game.
Records read_json(TextStream& text, const ReadContext& context) {
  std::optional<int> list_line;
  Value loose_moves;
  while (!text.ahead().empty()) {
    if (const std::string_view rest = after_filler(text.ahead());
        rest.size() < text.ahead().size()) {
      text.skip_to(rest);
      continue;
    }
    Record blank = begin_record(text.line(), context.rules);
    Value value;
    if (text.ahead().front() == (list_line ? ']' : '[')) {
      text.skip("]");
      blank.origin.line = std::exchange(list_line, list_line ? std::nullopt : blank.origin.line);
      value = std::exchange(loose_moves, {});
      if (value.text.empty()) continue;
    } else if (read_into(blank, [&](Game& /*game*/) { value = json::take_value(text); });
               blank.fault) {
      co_yield std::move(blank);
      skip_damaged(text);
      if (text.ahead().empty()) co_return;  // One message is enough.
      continue;
    } else if (const auto move = entry_text(value);
               move && list_line && loose_moves.text.size() < max_record_bytes) {
      loose_moves.text += *move + ' ';
      continue;
    }
    bool found =
        value["rounds"].at(0).has("pairing");  // A tournament may have no game written down.
    for (Records games = games_in(value, blank); auto record = games.next(); found = true)
      co_yield std::move(*record);
    blank.fault = "this JSON value holds no moves";
    if (!found) co_yield std::move(blank);
  }
  if (list_line) throw ReadError("the JSON is cut off before the end of its list");
}

std::string write_json(const Game& game, Omissions& /*omissions*/) {
  nlohmann::ordered_json object;
  const std::vector<Tag> fields = fields_of(game);
  for (const auto& [name, value] : std::span(fields).first(fields.size() - game.other_tags.size()))
    object[name == "Position" ? "start" : lower_case(name)] =
        value.empty() ? nlohmann::ordered_json() : nlohmann::ordered_json(value);
  for (const auto& [name, value] : game.other_tags) object["tags"][name] = value;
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
