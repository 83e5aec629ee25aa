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
  bool has_white_first = false;  ///< A result then has White's discs first, too.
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
  headings.has_white_first = std::ranges::find(fields, "white", field_named) <
                             std::ranges::find(fields, "black", field_named);
  const auto has = [&](std::string_view field, const char* id) {
    return std::ranges::count(fields, field, field_named) + std::ranges::count(fields, id) > 0;
  };
  return has("black", "BlackId") && has("white", "WhiteId") ? std::optional(headings)
                                                            : std::nullopt;
}

class TableReader : public Builder {
public:
  void read(const Headings& headings, const Row& cells, int number) {
    // The result is read apart from any columns of discs, so that a contradiction shows.
    std::vector<Tag> tags;
    Record stated;
    for (std::size_t i = 0; i < std::min(cells.size(), headings.fields.size()); ++i) {
      if (field_named(headings.fields[i]) == "result") {
        set_field(stated, "result", cells[i]);
      } else {
        tags.push_back({headings.fields[i], cells[i]});
      }
    }
    Record record = {.remarks = stated.remarks};
    set_fields(record, tags);
    if (cells.size() == 1 && !is_digits(cells[0]) && round_number(cells[0]))
      record.game = {.round = cells[0]};
    const Game& game = record.game;
    if (results.name.empty()) results.name = game.event;
    if (results.date.empty()) results.date = game.date;  // 05/03 may be March or May.
    // A round may be written only in its first row.
    if (!game.round.empty()) {
      round_ = round_number(game.round);
      stage_ = round_ ? "" : game.round;
    }

    const BySide<std::optional<int>> ids = {parse_int(value_of(tags, "BlackId")),
                                            parse_int(value_of(tags, "WhiteId"))};
    const auto is_player = [&](Side side) {
      return !is_bye(game.player(side)) && (!game.player(side).empty() || ids[side]);
    };
    const auto player = [&](Side side) {
      const std::string& name = game.player(side);
      return is_digits(name) ? entrant(parse_int(name)) : entrant(ids[side], name);
    };
    if (is_player(Side::black) && is_player(Side::white)) {
      for (const std::string& remark : record.remarks) results.problems.push_back({number, remark});
      const Result written =
          headings.has_white_first ? with_sides_exchanged(stated.game.result) : stated.game.result;
      add({number,
           round_,
           stage_,
           {player(Side::black), player(Side::white)},
           headings.has_colours,
           combined(game.result, written)});
    } else if (const Side side = is_bye(game.black) ? Side::white : Side::black;
               is_player(side) && is_bye(game.player(opposite(side)))) {
      const std::size_t place = player(side);
      results.entrants[place].byes = results.entrants[place].byes.value_or(0) + 1;
    } else if (cells.size() > 1 || game.round.empty()) {
      refuse(number, csv_line(cells), R"(two players, or one and "bye")");
    }
  }

private:
  static bool is_bye(const std::string& name) { return is_one_of(lower_case(name), "bye bip"); }

  /// The discs of their own columns, or else of the result; and the winner of that.
  static Result combined(Result columns, const Result& written) {
    if (const auto margin = std::exchange(columns.margin, {}))
      columns.outcome = outcome_of(*margin);
    if (!columns.has_score())
      return {written.black_discs,
              written.white_discs,
              {},
              written.outcome,
              std::max(written.ending, columns.ending)};
    if (written.outcome) columns.outcome = written.outcome;
    if (written.black_discs && written.white_discs) {
      columns.outcome = outcome_of(*written.black_discs - *written.white_discs);
      if (!columns.black_discs && !columns.white_discs) return written;
    }
    return columns;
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
  if (headings && headings->has_white_first &&
      std::ranges::count(headings->fields, "result", field_named) > 0)
    reader.results.problems.push_back(
        {number - 1, "White's column comes first, so a result is read with White's part first",
         false});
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
