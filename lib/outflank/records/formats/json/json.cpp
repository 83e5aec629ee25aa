// JSON: one value, a list of them or one to a line. A game is an object, and the objects and lists
// that are no games may hold some.

#include <algorithm>

#include "outflank/records/fields/columns.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/formats/json/json_text.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/typed/move_line.hpp"

namespace outflank {
namespace {

using json::element;
using json::elements;
using json::member;
using json::text_of;
using json::Value;

constexpr std::string_view no_game_fault =
    "this JSON value holds no game: that needs squares such as f5, as a string or list under a key "
    "such as \"moves\", and not a tree, bitboards, or rows and columns";

/// The members of an object by their keys, with "move2" before "move10".
std::vector<Value::const_iterator> members_in_order(const Value& object) {
  std::vector<Value::const_iterator> all;
  for (auto each = object.begin(); object.is_object() && each != object.end(); ++each)
    all.push_back(each);
  std::ranges::stable_sort(all, {}, [](const auto& each) {
    const std::string_view key = each.key();
    const std::string_view word = leading(key, [](char c) { return !is_digit(c); });
    return std::pair(word, parse_int(key.substr(word.size())));
  });
  return all;
}

/// An entry of a list of moves or of a board's rows. It may be a pair of moves, or an object with
/// the time taken and the like beside the square.
std::string text_of_entry(const Value& entry) {
  std::string words = entry.is_array()
                          ? text_of(element(entry, 0)) + ' ' + text_of(element(entry, 1))
                          : text_of(entry);
  for (const char* key : {"move", "m", "square", "pos", "position", "black", "white"}) {
    if (parse_move(text_of(entry, key))) words += text_of(entry, key) + ' ';
  }
  const bool is_understood =
      entry.is_primitive() || (entry.is_object() ? !words.empty() : entry.size() <= 2);
  return is_understood ? words : "??";
}

std::string joined_entries(const Value& list) {
  std::string text;
  for (const Value& entry : elements(list)) text += text_of_entry(entry) + ' ';
  return text;
}

std::vector<CommentedMove> commented_moves(const Value& list) {
  std::vector<CommentedMove> moves;
  for (const Value& entry : elements(list))
    moves.push_back({text_of_entry(entry), text_of(entry, "comment")});
  return moves;
}

/// Whether true and false mean something under that key. Beside a result or a player they do not.
bool is_flag(const std::string& key) {
  return field_named(key).empty() || field_named(key) == "anti";
}

bool states_rules(const std::string& key) {
  return is_one_of(field_named(key), "variant anti");
}

/// The text that a member gives to its game: a list only under a name for moves or a board, and an
/// object only as a player or event with a name.
std::string cell_of(const std::string& key, const Value& value) {
  if (value.is_object()) return field_named(key).empty() ? "" : text_of(value, "name");
  if (value.is_boolean()) return is_flag(key) ? value.dump() : "";
  if (!value.is_array()) return text_of(value);
  if (field_named(key) == "result")
    return value.empty() ? "" : replaced(trim(joined_entries(value)), " ", "-");
  return names_the_moves(key) || is_one_of(field_key(key), "board position start")
             ? joined_entries(value)
             : "";
}

/// The members of `object` as a row of a table, with its headings.
std::pair<Row, Row> row_of(const Value& object) {
  Row names;
  Row cells;
  const auto add = [&](const std::string& key, const Value& value) {
    names.push_back(key);
    cells.push_back(cell_of(key, value));
  };
  for (const auto& part : members_in_order(object)) {
    add(part.key(), *part);
    if (!part->is_object()) continue;
    const bool holds_tags = is_one_of(part.key(), "tags headers header metadata info");
    for (auto inner = part->begin(); inner != part->end(); ++inner) {
      // As in {"score": {"black": 40}} and {"black": {"score": 40}}.
      const bool is_count =
          is_one_of(field_named(part.key() + inner.key()), "blackdiscs whitediscs");
      const bool is_player =
          part.key() == "players" && is_one_of(field_named(inner.key()), "black white");
      if (holds_tags || is_player || (states_rules(part.key()) && states_rules(inner.key()))) {
        add(inner.key(), *inner);
      } else if (is_count) {
        add(part.key() + inner.key(), *inner);
      }
    }
  }
  // Collections from eOthello list the players, and number their variants.
  if (const Value& players = member(object, "players"); players.is_array()) {
    const Value& first = element(players, 0);
    const bool is_reversed =
        parse_side(text_of(first, "color") + text_of(first, "colour")) == Side::white;
    add("Black", element(players, is_reversed ? 1 : 0));
    add("White", element(players, is_reversed ? 0 : 1));
    constexpr std::array<const char*, 4> variants = {"", "anti", "10x10", "octagon"};
    const auto type = static_cast<std::size_t>(parse_int(text_of(object, "type")).value_or(0));
    add("Variant", variants[type < variants.size() ? type : 0]);
  }
  return {std::move(names), std::move(cells)};
}

/// Returns false if `object` is no game. It may still hold some, as {"games": [...]} does. The
/// `outer_rules` hold unless it states its own.
bool read_object(const Value& object, const std::vector<Tag>& outer_rules, Record& record) {
  bool is_game = true;
  read_into(record, [&] {
    const auto [names, cells] = row_of(object);
    const Columns columns = Columns::of(names, {&cells, 1});
    is_game = columns.hold_games() && !columns.has_row_for_each_move;
    if (!is_game) return;
    if (std::ranges::none_of(names, states_rules)) set_fields(record, outer_rules);
    columns.read(names, cells, columns.moves_in(cells), record);
    for (const std::size_t column : columns.moves)
      add_comments(record.game, commented_moves(member(object, names[column])));
  });
  return is_game;
}

/// Data tools write a table by its columns, or as "columns" and "data". This gives an object for
/// each row, and none for any other value.
std::vector<Value> rows_of_table(const Value& table) {
  std::vector<Value> rows;
  const Value::array_t& headings = elements(member(table, "columns"));
  for (const Value& cells : elements(member(table, headings.empty() ? "" : "data"))) {
    Value& row = rows.emplace_back(Value::object());
    for (std::size_t i = 0; i < std::min(headings.size(), elements(cells).size()); ++i)
      row[text_of(headings[i]).substr(0, max_tag_name_bytes)] = cells[i];
  }
  const std::vector<Value::const_iterator> columns = members_in_order(table);
  const auto moves = std::ranges::find_if(
      columns, [](const auto& each) { return names_the_moves(each.key()) && each->contains("0"); });
  if (moves == columns.end() || columns.size() * (*moves)->size() > max_json_parts) return rows;
  for (const auto& entry : members_in_order(**moves)) {
    Value& row = rows.emplace_back(Value::object());
    for (const auto& column : columns)
      row[column.key().substr(0, max_tag_name_bytes)] = member(*column, entry.key());
  }
  return rows;
}

/// Adds the games in `value`, as copies of `blank`. Moves without an object round them are a game
/// only if they `may_be_bare`: at the top, or under the key "games".
void find_games(const Value& value, bool may_be_bare, const Record& blank,
                std::vector<Tag> outer_rules, std::vector<Record>& records) {
  Record record = blank;
  if (json::read_site_layout(value, blank, records)) return;
  if (value.is_object() && read_object(value, outer_rules, record))
    return records.push_back(std::move(record));
  const bool is_list_of_moves =
      element(value, 0).is_primitive() && length_as_moves(text_of(element(value, 0))) <= 1;
  if (const std::string text =
          value.is_array() && is_list_of_moves ? joined_entries(value) : text_of(value);
      may_be_bare && (length_as_moves(text) || find_board(text))) {
    read_into(record, [&] {
      set_fields(record, outer_rules);
      set_moves(record, text);
    });
    return records.push_back(std::move(record));
  }
  for (const auto& part : members_in_order(value)) {
    if (states_rules(part.key())) outer_rules = {{part.key(), cell_of(part.key(), *part)}};
  }
  for (const Value& part : elements(value)) {
    if (!part.is_structured() && (!may_be_bare || is_list_of_moves)) continue;
    const std::size_t known = records.size();
    find_games(part, may_be_bare, blank, outer_rules, records);
    if (may_be_bare && part.is_object() && records.size() == known)
      records.emplace_back(blank).fault = no_game_fault;
  }
  // What an object says of the occasion holds for the games within it.
  const std::size_t first = records.size();
  const std::vector<Value> rows = rows_of_table(value);
  for (const Value& row : rows) find_games(row, false, blank, outer_rules, records);
  std::vector<Tag> occasion;
  for (const auto& part : members_in_order(rows.empty() ? value : element(value, 0))) {
    const std::string_view field = field_named(part.key());
    if (is_one_of(field, "event site date round") && occasion.size() < 4)
      occasion.push_back({part.key(), text_of(*part)});
    if (part->is_structured() && field != "comment")
      find_games(*part, field_key(part.key()) == "games", blank, outer_rules, records);
  }
  for (Record& inner : std::span(records).subspan(first)) set_fields(inner, occasion);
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

/// A list at the top is read an entry at a time, so it may be of any length.
Records read_json(TextStream& text, const ReadContext& context) {
  bool is_in_list = false;
  while (!text.ahead().empty()) {
    const std::string_view ahead = after_filler(text.ahead());
    // A list of squares is one game, and not a list of games.
    const std::string_view entry = trim(ahead.substr(ahead.empty() ? 0 : 1, 20), " \t\n");
    const bool lists_squares =
        !entry.empty() &&
        (is_digit(entry[0]) || parse_move(trim(entry.substr(0, entry.find(',')), "\"] \n")));
    if (ahead.size() < text.ahead().size()) {
      text.skip_to(ahead);
    } else if (is_in_list ? ahead.front() == ']' : ahead.front() == '[' && !lists_squares) {
      text.skip("]");
      is_in_list = !is_in_list;
    } else {
      Record blank = begin_record(text.line(), context.rules);
      std::vector<Record> records;
      bool is_tournament = false;  // It may have no game written down.
      read_into(blank, [&] {
        const Value value = json::take_value(text);
        is_tournament = element(member(value, "rounds"), 0).contains("pairing");
        find_games(value, true, blank, {}, records);
      });
      if (!blank.fault && records.empty() && !is_tournament) blank.fault = no_game_fault;
      if (blank.fault) records.push_back(std::move(blank));
      for (Record& record : records) co_yield std::move(record);
    }
  }
  if (is_in_list) throw ReadError("the JSON is cut off before the end of its list");
}

std::string write_json(const Game& game, Omissions& omissions) {
  nlohmann::ordered_json object;
  const std::vector<Tag> fields = fields_of(game);
  for (const auto& [name, value] : std::span(fields).first(fields.size() - game.other_tags.size()))
    object[name == "Position"       ? "start"
           : name == "UnreadResult" ? "unread_result"
                                    : lower_case(name)] =
        value.empty() ? nlohmann::ordered_json() : nlohmann::ordered_json(value);
  for (const auto& [name, value] : game.other_tags) {
    if (*object["tags"].emplace(name, value).first != value) omissions.emplace(repeated_tags);
  }
  // An object is read as a game only if it has moves or a board.
  if (game.moves.empty()) object["start"] = to_obf(game.start);
  object["transcript"] = transcript_of(game);
  return object.dump(-1, ' ', true, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

}  // namespace

extern const Format json_format = {.name = "json",
                                   .recognises = looks_like_json,
                                   .read_text = read_json,
                                   .make_writer = game_by_game<write_json>,
                                   .extensions = ".json .jsonl"};

}  // namespace outflank
