// A spreadsheet with a row for each game, under headings such as Round, Black, White and Result.

#include <algorithm>

#include "outflank/records/fields.hpp"
#include "outflank/records/formats/csv.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/tournament/formats/reading.hpp"

namespace outflank::results_formats {
namespace {

/// Titles may stand above the headings.
constexpr int most_title_lines = 20;
constexpr std::size_t most_columns = 100;

struct Headings {
  Row fields;  ///< As `set_field` knows them.
  char separator;
  bool has_colours;
};

/// Headings that results have, and game records lack, are given the names that those would have.
std::optional<Headings> headings_in(std::string_view text, char separator) {
  Headings headings = {take_cells(text, separator), separator, true};
  Row& fields = headings.fields;
  if (fields.size() > most_columns) return std::nullopt;
  const auto is_score = [](const std::string& field) {
    return is_one_of(field_key(field), "score discs disks result");
  };
  int scores_left = std::ranges::count_if(fields, is_score) == 2 ? 2 : 0;
  for (std::string& field : fields) {
    const std::string key = field_key(field);
    const bool is_first = is_one_of(key, "player1 playera player name1 name");
    const bool is_second = is_one_of(key, "player2 playerb opponent name2");
    if (is_first || is_second) {
      field = is_first ? "black" : "white";
      headings.has_colours = false;
    } else if (is_one_of(key, "score1 scorea discs1") || (scores_left == 2 && is_score(field))) {
      field = "black discs";
      scores_left = 1;
    } else if (is_one_of(key, "score2 scoreb discs2") || (scores_left == 1 && is_score(field))) {
      field = "white discs";
    } else if (is_one_of(key, "blackid id1 whiteid id2")) {
      field = is_one_of(key, "blackid id1") ? "BlackId" : "WhiteId";
    }
  }
  const auto has = [&](std::string_view field, const char* id) {
    return std::ranges::count(fields, field, field_named) + std::ranges::count(fields, id) > 0;
  };
  return has("black", "BlackId") && has("white", "WhiteId") ? std::optional(headings)
                                                            : std::nullopt;
}

class TableReader : public Builder {
public:
  void read(const Headings& headings, const Row& cells, int number) {
    std::vector<Tag> tags;
    for (std::size_t i = 0; i < std::min(cells.size(), headings.fields.size()); ++i)
      tags.push_back({headings.fields[i], cells[i]});
    Record record;
    set_fields(record, tags);
    const Game& game = record.game;
    if (results.name.empty()) results.name = game.event;
    if (results.date.empty()) results.date = first_day(game.date);
    // A round may be written only in its first row.
    if (!game.round.empty()) {
      round_ = round_number(game.round);
      stage_ = round_ ? "" : game.round;
    }

    const BySide<std::optional<std::size_t>> players = {
        player(game.black, value_of(tags, "BlackId")),
        player(game.white, value_of(tags, "WhiteId"))};
    if (players.black && players.white) {
      for (const std::string& remark : record.remarks) results.problems.push_back({number, remark});
      Result result = game.result;
      if (const auto margin = std::exchange(result.margin, {}))
        result.outcome = outcome_of(*margin);
      add({number, round_, stage_, {*players.black, *players.white}, headings.has_colours, result});
    } else if ((is_bye(game.black) && players.white) || (is_bye(game.white) && players.black)) {
      std::optional<int>& byes =
          results.entrants[players.black.value_or(players.white.value_or(0))].byes;
      byes = byes.value_or(0) + 1;
    } else if (cells.size() > 1 || game.round.empty()) {
      refuse(number, csv_line(cells), R"(two players, or one and "bye")");
    }
  }

private:
  static bool is_bye(const std::string& name) { return is_one_of(lower_case(name), "bye bip"); }

  std::optional<std::size_t> player(const std::string& name, const std::string& id) {
    if (is_bye(name) || (name.empty() && !parse_int(id))) return std::nullopt;
    return is_digits(name) ? entrant(parse_int(name)) : entrant(parse_int(id), name);
  }

  std::optional<int> round_;
  std::string stage_;
};

}  // namespace

EventResults read_table(std::string_view text) {
  TableReader reader;
  std::optional<Headings> headings;
  int number = 1;
  for (; !text.empty() && !headings && number <= most_title_lines; ++number) {
    const std::string_view line = take_line(text);
    for (const char separator : {',', ';', '\t'}) {
      if (!headings) headings = headings_in(line, separator);
    }
  }
  while (headings && !text.empty()) {
    const std::string_view row = text;
    const Row cells = take_cells(text, headings->separator);
    const bool repeats_headings =
        headings_in(row.substr(0, row.size() - text.size()), headings->separator).has_value();
    try {
      if (!cells.empty() && !repeats_headings) reader.read(*headings, cells, number);
    } catch (const ReadError& error) {
      reader.results.problems.push_back({number, error.what()});
    }
    number += static_cast<int>(std::count(row.begin(), row.end() - text.size(), '\n'));
  }
  return std::move(reader.results);
}

}  // namespace outflank::results_formats
