#include "outflank/tournament/formats/table_headings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank::results_formats {
namespace {

// Headings that results have, and game records lack.
constexpr std::string_view first_player_keys = "player1 playera player name1 name";
constexpr std::string_view second_player_keys = "player2 playerb opponent name2";
constexpr std::string_view id_keys = "blackid id1 whiteid id2";

bool heads_players(const std::string& heading) {
  const std::string key = field_key(heading);
  return is_one_of(field_named(heading), "black white") || is_one_of(key, first_player_keys) ||
         is_one_of(key, second_player_keys) || is_one_of(key, id_keys);
}

/// Names the columns that are told apart only by a number, as "Score 1", or by their order.
void name_numbered_columns(ResultHeadings& headings) {
  const Row written = headings.fields;
  const Side first_in_order = headings.has_white_first ? Side::white : Side::black;
  // Without colours, the number is that of "Player 1", wherever that column stands.
  const Side number_one = headings.has_colours ? first_in_order : Side::black;
  headings.has_running_points = std::ranges::count(written, "points", field_key) == 2 &&
                                std::ranges::count(written, "result", field_named) > 0;
  for (auto heading = written.begin(); heading != written.end(); ++heading) {
    const std::string key = field_key(*heading);
    std::string& field = headings.fields[heading - written.begin()];
    if (key == "points" && headings.has_running_points) continue;
    if ((names_the_discs(key) || is_one_of(key, "score result points")) &&
        std::ranges::count(written, key, field_key) == 2) {
      const bool is_first = std::ranges::find(written, key, field_key) == heading;
      field = fmt::format("{} discs", name(is_first ? first_in_order : opposite(first_in_order)));
    } else if (is_one_of(key, "score1 scorea discs1 score2 scoreb discs2")) {
      const bool is_first = contains("1a", key.back());
      field = fmt::format("{} discs", name(is_first ? number_one : opposite(number_one)));
    } else if (is_one_of(key, "id1 id2")) {
      field = fmt::format("{}Id", name(key == "id1" ? number_one : opposite(number_one)));
    } else if (is_one_of(key, id_keys)) {
      field = key == "blackid" ? "BlackId" : "WhiteId";
    }
  }
}

/// Beside "Player 1" and "Player 2", a column such as "Black" or "Colour" tells who had which.
void name_colour_columns(Row& fields) {
  const auto has = [&](std::string_view keys) {
    return std::ranges::any_of(
        fields, [&](const auto& field) { return is_one_of(field_key(field), keys); });
  };
  if (!has(first_player_keys) || !has(second_player_keys)) return;
  for (std::string& field : fields) {
    if (const std::optional<Side> side = parse_side(field_named(field))) {
      field = side == Side::black ? who_has_black : who_has_white;
    } else if (is_one_of(field_key(field), "colour color side")) {
      field = first_players_colour;
    }
  }
}

}  // namespace

std::optional<ResultHeadings> result_headings_in(std::string_view text) {
  const std::optional<Headings> found = headings_in(text, heads_players);
  if (!found) return std::nullopt;
  ResultHeadings headings = {found->names, found->separator, true};
  Row& fields = headings.fields;
  headings.is_by_player = std::ranges::count(fields, "opponent", field_key) > 0;
  name_colour_columns(fields);
  for (std::string& field : fields) {
    const bool is_first = is_one_of(field_key(field), first_player_keys);
    if (!is_first && !is_one_of(field_key(field), second_player_keys)) continue;
    field = is_first ? "black" : "white";
    headings.has_colours = false;
  }
  headings.has_white_first = std::ranges::find(fields, "white", field_named) <
                             std::ranges::find(fields, "black", field_named);
  headings.has_discs_by_colour = std::ranges::any_of(fields, [](const std::string& field) {
    return is_one_of(field_named(field), "blackdiscs whitediscs");
  });
  name_numbered_columns(headings);
  const auto has = [&](std::string_view field, const char* id) {
    return std::ranges::count(fields, field, field_named) + std::ranges::count(fields, id) > 0;
  };
  return has("black", "BlackId") && has("white", "WhiteId") ? std::optional(headings)
                                                            : std::nullopt;
}

std::optional<ResultHeadings> later_headings_in(const Row& cells, std::string_view row) {
  const auto is_figure = [](const std::string& cell) {
    return !leading(trim(cell), is_digit).empty();
  };
  if (std::ranges::none_of(cells, heads_players) || std::ranges::any_of(cells, is_figure))
    return std::nullopt;
  return result_headings_in(row);
}

}  // namespace outflank::results_formats
