#pragma once

// What the JSON views share.

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "outflank/analysis/report.hpp"
#include "outflank/archive/explorer.hpp"
#include "outflank/collection/listing.hpp"
#include "outflank/records/game.hpp"
#include "outflank/render/json.hpp"
#include "outflank/search/query.hpp"

namespace outflank::render {

using Json = nlohmann::ordered_json;

/// In ASCII, so that no name can steer the terminal that shows it.
inline std::string line_of(const Json& object) {
  return object.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

/// `objects` is an array of flat objects that all have the same keys.
std::string rows_text(const Json& objects, RowForm form);

/// An object that takes so many members before it has to grow, which copies them all.
inline Json roomy_object(std::size_t members = 40) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(members);
  return object;
}

inline Json or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <typename Moves>
Json names_of(const Moves& moves) {
  Json array = Json::array();
  array.get_ref<Json::array_t&>().reserve(moves.size());
  for (const auto move : moves) array.push_back(move.name());
  return array;
}

/// What `view_of` makes of each of the `items`.
Json array_of(const auto& items, const auto& view_of) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(view_of(item));
  return array;
}

inline Json side_json(Side side) {
  return side == Side::black ? "black" : "white";
}

inline Json rules_json(const Rules& rules) {
  return {{"size", rules.size},
          {"anti", rules.goal == Goal::fewest_discs},
          {"free_opening", rules.opening == Opening::free}};
}

/// The fields that say where a game comes from, and who played it. A view that has a "line" of
/// play gives the line of the file another name.
inline Json about(const Origin& origin, const Game& game, const char* line_field = "line") {
  Json object = roomy_object();
  object["file"] = origin.file;
  object["game"] = origin.game;
  object[line_field] = or_null(origin.line);
  object["black"] = or_null(game.black);
  object["white"] = or_null(game.white);
  return object;
}

/// The same, with the "event" and the "date".
inline Json about_with_event(const Record& record) {
  Json object = about(record.origin, record.game);
  object["event"] = or_null(record.game.event);
  object["date"] = or_null(record.game.date);
  return object;
}

inline Json rounded(double number, int decimals) {
  const double unit = std::pow(10, decimals);
  return std::round(number * unit) / unit + 0.0;  // The sum is never -0.
}

inline constexpr std::array<std::pair<const char*, double Valuation::*>, 3> valuation_fields = {
    {{"estimate", &Valuation::estimate},
     {"error", &Valuation::error},
     {"win_chance", &Valuation::win_chance}}};

inline Json scores_of(const std::vector<AssessedMove>& moves) {
  Json object = Json::object();
  for (const auto& [square, value] : moves) object[square.name()] = value.score;
  return object;
}

inline Json rounded_or_null(std::optional<double> number, int decimals) {
  return number ? rounded(*number, decimals) : Json();
}

inline Json to_four_places(std::optional<double> value) {
  return rounded_or_null(value, 4);
}

inline Json results_json(const Results& results, Json object = Json::object()) {
  object.update({{"games", results.games},
                 {"wins", results.wins},
                 {"draws", results.draws},
                 {"losses", results.losses},
                 {"score", to_four_places(results.score())}});
  return object;
}

Json listed_game_object(const ListedGame& game);
Json exploration_object(const Exploration& found);
Json findability_json(const std::optional<Findability>& findability);
/// The fields "strength" and "strength_error".
Json strength_json(const human::Strength& strength);
Json marks_json(const Marks& marks);

}  // namespace outflank::render
