// A spreadsheet with a row for each game, under headings such as Round, Black, White and Result.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/fields/names.hpp"
#include "outflank/records/fields/slip_index.hpp"
#include "outflank/records/formats/csv/csv.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/tournament/formats/reading.hpp"
#include "outflank/tournament/formats/score_cells.hpp"
#include "outflank/tournament/standings/stages.hpp"

namespace outflank::results_formats {
namespace {

/// Titles may stand above the headings.
constexpr int most_title_lines = 20;

struct ResultHeadings {
  Row fields;  ///< As `set_field` knows them.
  char separator;
  bool has_colours;
  bool has_white_first = false;     ///< A result then has White's discs first, too.
  bool has_running_points = false;  ///< Each player's so far, as a list of pairings shows them.
};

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
    if (is_one_of(key, "score discs disks result points") &&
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

/// Each heading is given the name that it would have in a table of games.
std::optional<ResultHeadings> result_headings_in(std::string_view text) {
  const std::optional<Headings> found = headings_in(text, heads_players);
  if (!found) return std::nullopt;
  ResultHeadings headings = {found->names, found->separator, true};
  Row& fields = headings.fields;
  for (std::string& field : fields) {
    const bool is_first = is_one_of(field_key(field), first_player_keys);
    if (!is_first && !is_one_of(field_key(field), second_player_keys)) continue;
    field = is_first ? "black" : "white";
    headings.has_colours = false;
  }
  headings.has_white_first = std::ranges::find(fields, "white", field_named) <
                             std::ranges::find(fields, "black", field_named);
  name_numbered_columns(headings);
  const auto has = [&](std::string_view field, const char* id) {
    return std::ranges::count(fields, field, field_named) + std::ranges::count(fields, id) > 0;
  };
  return has("black", "BlackId") && has("white", "WhiteId") ? std::optional(headings)
                                                            : std::nullopt;
}

/// A table in Markdown has a rule below its headings.
bool is_blank(const Row& cells) {
  return std::ranges::all_of(cells, [](const auto& cell) { return trim(cell, "-: ").empty(); });
}

/// A long table may have headings again. A row with a round or a score is none, even if its players
/// are called "Player A" and "Player B".
std::optional<ResultHeadings> later_headings_in(const Row& cells, std::string_view row) {
  const auto is_figure = [](const std::string& cell) {
    return !leading(trim(cell), is_digit).empty();
  };
  if (std::ranges::none_of(cells, heads_players) || std::ranges::any_of(cells, is_figure))
    return std::nullopt;
  return result_headings_in(row);
}

/// "Ann Lee" of "Ann Lee (1850)" or "Ann Lee (wd)", as these asides change from round to round.
std::string_view name_of(std::string_view player) {
  const std::size_t bracket = player.rfind('(');
  if (bracket == 0 || bracket == std::string_view::npos) return player;
  const std::string aside = lower_case(trim(player.substr(bracket), "() "));
  const bool is_rating = aside.size() >= 3 && is_digits(aside);
  return is_rating || is_one_of(aside, "wd withdrawn withdrew") ? trim(player.substr(0, bracket))
                                                                : player;
}

/// One row, by the meanings of its cells.
struct ResultRow {
  int line;
  Row cells;
  bool has_colours;
  BySide<std::string> names;
  BySide<std::optional<int>> ids;
  ScoreCells score;
  std::vector<Tag> others;

  ResultRow(const ResultHeadings& headings, Row all, int number)
      : line(number), cells(std::move(all)), has_colours(headings.has_colours) {
    score.has_white_first = headings.has_white_first;
    for (std::size_t i = 0; i < std::min(cells.size(), headings.fields.size()); ++i) {
      const std::string& heading = headings.fields[i];
      const std::string_view field = field_named(heading);
      const std::string cell(trim(cells[i]));
      if (field == "black" || field == "white") {
        std::string& name = names[field == "black" ? Side::black : Side::white];
        if (name.empty()) name = known_text(name_of(cell));
      } else if (heading == "BlackId" || heading == "WhiteId") {
        ids[heading == "BlackId" ? Side::black : Side::white] = parse_id(cell);
      } else if (field == "blackdiscs" || field == "whitediscs") {
        score.discs[field == "blackdiscs" ? Side::black : Side::white] = cell;
      } else if (field == "result" && score.result.empty()) {
        score.result = cell;
      } else {
        others.push_back({heading, cell});
      }
    }
    for (const Side side : both_sides) {
      if (is_digits(names[side])) ids[side] = parse_int(std::exchange(names[side], ""));
    }
  }

  /// A spreadsheet may have made "101.0" of 101.
  static std::optional<int> parse_id(std::string_view cell) {
    const std::optional<Share> id = parse_share(cell);
    if (!id || id->is_forfeit || id->number != std::round(id->number)) return parse_int(cell);
    return static_cast<int>(id->number);
  }

  /// Empties the cells that name the winner by a colour, which fits neither of "Player 1" and
  /// "Player 2". "W" may mean a win, too. Returns what one of them said.
  std::string take_colour_of_winner() {
    std::string taken;
    const auto take = [&](std::string& cell) {
      const std::string lower = lower_case(cell);
      const std::string_view word = std::string_view(lower).substr(0, lower.find_first_of(" +"));
      const auto is_named = [&](Side side) {
        return !names[side].empty() && cell.starts_with(names[side]);
      };
      if (is_one_of(word, "b w black white") && !is_named(Side::black) && !is_named(Side::white))
        taken = std::exchange(cell, "");
    };
    take(score.result);
    for (Tag& other : others) {
      if (field_named(other.name) == "winner") take(other.value);
    }
    return taken;
  }

  bool is_bye(Side side) const { return names_a_bye(names[side]); }
  bool is_player(Side side) const { return !is_bye(side) && (!names[side].empty() || ids[side]); }
};

class TableReader : public Builder {
public:
  TableReader() { results.bye_score.emplace(); }

  void remark_on(const ResultHeadings& headings, int line) {
    const auto has = [&](std::string_view fields) {
      return std::ranges::any_of(headings.fields, [&](const std::string& heading) {
        return is_one_of(field_named(heading), fields);
      });
    };
    if (headings.has_white_first && has("result"))
      add_remark(line, "White's column comes first, so a result is read with White's part first");
    if (headings.has_running_points)
      add_remark(
          line,
          R"(the columns of points are not read, as there is a result; if they hold the game's discs, head them "Discs")");
    if (!has("result winner margin blackdiscs whitediscs"))
      add_remark(line, R"(no column is known to have the results; head it "Result")");
  }

  /// All rows are shown to this before any is read, since an id may stand in only some of them.
  void note_ids(const ResultRow& row) {
    for (const Side side : both_sides) {
      if (const auto id = row.ids[side]; id && !row.names[side].empty())
        ids_by_name_[name_key(row.names[side])].insert(*id);
    }
  }

  void read(ResultRow& row) {
    if (const std::string cell = row.has_colours ? "" : row.take_colour_of_winner(); !cell.empty())
      add_fault(
          row.line,
          fmt::format(
              R"({} names no winner, as the colours are not known; write "1-0", "0-1" or a name)",
              in_quotes(cell)));
    Record record;
    set_fields(record, {{"black", row.names.black}, {"white", row.names.white}});
    set_fields(record, row.others);
    const bool is_heading = row.cells.size() == 1 && !is_digits(row.cells[0]);
    if (is_heading && (round_number(row.cells[0]) || names_a_play_off(row.cells[0])))
      record.game = {.round = row.cells[0]};
    read_occasion(record.game, row.line);
    if (row.cells.size() == 1 && !record.game.round.empty()) return;

    const Side alone = row.is_bye(Side::black) ? Side::white : Side::black;
    if (row.is_player(Side::black) && row.is_player(Side::white)) {
      Pairing pairing = current_;
      pairing.line = row.line;
      pairing.players = {player(row, Side::black), player(row, Side::white)};
      pairing.has_colours = row.has_colours;
      read_score(row.score, record, pairing);
      add(std::move(pairing));
    } else if (row.is_player(alone) && row.is_bye(opposite(alone))) {
      const std::size_t place = player(row, alone);
      const std::optional<ByeScore> score = read_bye_score(row.score, alone, record);
      if (score && (current_.round || !names_a_play_off(current_.stage)))
        results.entrants[place].byes.push_back({current_.round, score});
    } else {
      return refuse(row.line, csv_line(row.cells), R"(two players, or one and "bye")");
    }
    for (const std::string& remark : record.remarks) add_fault(row.line, remark);
  }

private:
  /// A round or a date may be written only in its first row.
  void read_occasion(const Game& game, int line) {
    if (results.name.empty()) results.name = game.event;
    if (!game.event.empty() && events_.insert(name_key(game.event)).second && events_.size() > 1) {
      add_remark(
          line,
          fmt::format(
              "the games of {} are counted with those of {}; give each event a file of its own",
              in_quotes(game.event), in_quotes(results.name)));
    }
    if (results.date.empty()) results.date = game.date;  // 05/03 may be March or May.
    if (!game.date.empty()) current_.date = game.date;
    if (game.round.empty()) return;
    current_.round = numbered_round(game.round);
    current_.stage = current_.round ? "" : game.round;
  }

  std::size_t player(const ResultRow& row, Side side) {
    const std::string& name = row.names[side];
    std::optional<int> id = row.ids[side];
    if (const auto known = ids_by_name_.find(name_key(name)); !id && known != ids_by_name_.end()) {
      const std::set<int>& ids = known->second;
      if (ids.size() > 1) {
        throw ReadError(fmt::format("{} may be player {} or {}; fill in the id", in_quotes(name),
                                    *ids.begin(), *ids.rbegin()));
      }
      id = *ids.begin();
    }
    const std::size_t count = results.entrants.size();
    const std::size_t place = entrant(id, name);
    if (id && !name.empty()) remark_on_id(row.line, name, place, place == count);
    if (!id && place == count) remark_on_spelling(row.line, name);
    return place;
  }

  /// Without ids, a slip in a name makes two players of one. Short or numbered names are often
  /// alike by design.
  void remark_on_spelling(int line, const std::string& name) {
    constexpr std::size_t fewest_letters = 6;
    const std::vector<std::string_view> words = split(name);
    const auto is_label = [](std::string_view word) {
      return word.size() == 1 || word.find_first_of(digits) < word.size();
    };
    if (letters_of(name).size() < fewest_letters || std::ranges::any_of(words, is_label)) return;
    if (const std::vector<std::string> near = spellings_.near(name); !near.empty()) {
      add_remark(line,
                 fmt::format("{} and {} count as two players; if they are one, spell them alike",
                             in_quotes(name), in_quotes(near.front())));
    }
    spellings_.add(name);
  }

  /// A slip in an id would give a game to somebody else, or make two players of one.
  void remark_on_id(int line, const std::string& name, std::size_t place, bool is_new) {
    const Entrant& known = results.entrants[place];
    const std::string key = name_key(name);
    const auto [first, is_first] = first_of_name_.emplace(key, place);
    if (is_new && !is_first) {
      add_remark(line, fmt::format("{} has the id {} here and {} before, so they are two players",
                                   in_quotes(name), known.id.value_or(0),
                                   results.entrants[first->second].id.value_or(0)));
    } else if (key != name_key(known.name) && (is_first || first->second != place)) {
      add_remark(line, fmt::format("{} has the id of {}, and counts as that player",
                                   in_quotes(name), known.name));
    }
  }

  Pairing current_;  ///< The round or stage, and the date, of the rows that follow.
  std::map<std::string, std::set<int>> ids_by_name_;  ///< These three are by `name_key`.
  std::map<std::string, std::size_t> first_of_name_;
  std::set<std::string> events_;
  SlipIndex spellings_{1};
};

}  // namespace

EventResults read_table(std::string_view text) {
  std::optional<ResultHeadings> headings;
  std::string_view title;  // The last line above the headings.
  int number = 1;
  for (; !text.empty() && !headings && number <= most_title_lines; ++number) {
    const std::string_view line = take_line(text);
    headings = result_headings_in(line);
    if (!headings && !trim(line).empty()) title = trim(line, " \t\r,;");
  }
  if (!headings) return {};
  TableReader reader;
  reader.remark_on(*headings, number - 1);
  std::vector<ResultRow> rows;
  if (!title.empty() && is_letter(title.front()) && round_number(title))
    rows.emplace_back(*headings, Row{std::string(title)}, number - 2);
  while (!text.empty()) {
    const std::string_view start = text;
    Row cells;
    try {
      cells = take_cells(text, headings->separator);
    } catch (const ReadError& error) {
      reader.add_fault(number, error.what());
    }
    const std::string_view row = start.substr(0, start.size() - text.size());
    if (std::optional<ResultHeadings> again = later_headings_in(cells, row)) {
      if (again->fields != headings->fields) reader.remark_on(*again, number);
      headings = std::move(again);
    } else if (!is_blank(cells)) {
      reader.note_ids(rows.emplace_back(*headings, std::move(cells), number));
    }
    number += static_cast<int>(std::ranges::count(row, '\n'));
  }
  for (ResultRow& row : rows) {
    try {
      reader.read(row);
    } catch (const ReadError& error) {
      reader.add_fault(row.line, error.what());
    }
  }
  std::ranges::stable_sort(reader.results.problems, {}, &LineProblem::line);
  return std::move(reader.results);
}

}  // namespace outflank::results_formats
