// A spreadsheet with a row for each game, under headings such as Round, Black, White and Result.

#include "outflank/records/text/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/fields/names.hpp"
#include "outflank/records/fields/slip_index.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/notation/stated_result.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/tournament/formats/reading.hpp"
#include "outflank/tournament/formats/score_cells.hpp"
#include "outflank/tournament/formats/table_headings.hpp"
#include "outflank/tournament/standings/stages.hpp"

namespace outflank::results_formats {
namespace {

/// Titles may stand above the headings.
constexpr int most_title_lines = 20;

/// A table in Markdown has a rule below its headings.
bool is_blank(const Row& cells) {
  return std::ranges::all_of(cells, [](const auto& cell) { return trim(cell, "-: ").empty(); });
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
  Tag colour;         ///< The cell that tells the colours, where the players' columns do not.
  std::string stage;  ///< From a column of its own, if that names a play-off.
  bool is_by_player;  ///< The other player may have a row for the same game.
  std::vector<Tag> others;

  ResultRow(const ResultHeadings& headings, Row all, int number)
      : line(number),
        cells(std::move(all)),
        has_colours(headings.has_colours),
        is_by_player(headings.is_by_player) {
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
      } else if (names_the_discs(heading)) {
        take_discs(cell);
      } else if (heading == who_has_black || heading == who_has_white ||
                 heading == first_players_colour) {
        colour = {heading, cell};
      } else if (is_one_of(field_key(heading), "stage phase")) {
        const bool may_be_round = may_be_last_round(cell) || contains(lower_case(cell), "matches");
        if (names_a_play_off(cell) && !may_be_round) stage = cell;
      } else if (is_one_of(field_key(heading), "forfeit forfeited walkover")) {
        score.forfeit = cell;
      } else {
        others.push_back({heading, cell});
      }
    }
    for (const Side side : both_sides) {
      if (is_digits(names[side])) ids[side] = parse_int(std::exchange(names[side], ""));
    }
    if (headings.has_discs_by_colour && colour_of_first() == Side::white)
      std::swap(score.discs.black, score.discs.white);
  }

  /// Both players' discs stand in the order of their columns.
  void take_discs(const std::string& cell) {
    const std::optional<Result> both = parse_score(normalised(cell));
    if (!both || !both->black_discs || !both->white_discs) {
      score.count = cell;
      return;
    }
    score.discs = {std::to_string(*both->black_discs), std::to_string(*both->white_discs)};
    if (score.has_white_first) std::swap(score.discs.black, score.discs.white);
  }

  /// The colour of "Player 1", if a column tells it: by a name or a number under "Black" or
  /// "White", or by a side under "Colour".
  std::optional<Side> colour_of_first() const {
    if (colour.name == first_players_colour) return parse_side(colour.value);
    if (colour.value.empty()) return std::nullopt;
    const bool is_first = colour.value == "1" || has_words(names.black, colour.value);
    const bool is_second = colour.value == "2" || has_words(names.white, colour.value);
    if (is_first == is_second) return std::nullopt;
    return is_first == (colour.name == who_has_black) ? Side::black : Side::white;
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
  bool is_player(Side side) const {
    const bool tells_of_absence =
        is_one_of(field_key(names[side]), "absent withdrawn withdrew forfeit noshow");
    return !is_bye(side) && !tells_of_absence && (!names[side].empty() || ids[side]);
  }
};

/// For a pairing without colours, whose first player had the side `first`.
void set_colours(Pairing& pairing, Side first) {
  pairing.has_colours = true;
  if (first == Side::black) return;
  std::swap(pairing.players.black, pairing.players.white);
  pairing.result = with_sides_exchanged(pairing.result);
}

class TableReader : public Builder {
public:
  TableReader() { results.bye_score.emplace(); }

  void remark_on(const ResultHeadings& headings, int line) {
    const auto has = [&](std::string_view fields) {
      return std::ranges::any_of(headings.fields, [&](const std::string& heading) {
        return is_one_of(field_named(heading), fields);
      });
    };
    const bool has_discs = std::ranges::any_of(headings.fields, names_the_discs);
    if (headings.has_white_first && (has("result") || has_discs))
      add_remark(line, "White's column comes first, so a result is read with White's part first");
    if (headings.has_running_points)
      add_remark(
          line,
          R"(the columns of points are not read, as there is a result; if they hold the game's discs, head them "Discs")");
    if (!has_discs && !has("result winner margin blackdiscs whitediscs"))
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
              R"({} names no winner, as the columns are not those of Black and White; write "1-0", "0-1" or a name)",
              in_quotes(cell)));
    Record record;
    set_fields(record, {{"black", row.names.black}, {"white", row.names.white}});
    set_fields(record, row.others);
    const bool is_heading = row.cells.size() == 1 && !is_digits(row.cells[0]);
    if (is_heading && (round_number(row.cells[0]) || names_a_play_off(row.cells[0])))
      record.game = {.round = row.cells[0]};
    if (std::string& round = record.game.round;
        !row.stage.empty() && (round.empty() || numbered_round(round)))
      round = row.stage;
    read_occasion(record.game, row.line);
    if (row.cells.size() == 1 && !record.game.round.empty()) return;

    const Side alone = row.is_bye(Side::black) ? Side::white : Side::black;
    if (row.is_player(Side::black) && row.is_player(Side::white)) {
      Pairing pairing = current_;
      pairing.line = row.line;
      pairing.players = {player(row, Side::black), player(row, Side::white)};
      pairing.has_colours = row.has_colours;
      read_score(row.score, record, pairing);
      read_asides(row.score, record, pairing);
      const bool is_repeat = row.is_by_player && is_opponents_row(pairing, row.colour_of_first());
      if (const std::optional<Side> first = row.colour_of_first()) set_colours(pairing, *first);
      if (!is_repeat) add(std::move(pairing));
    } else if (row.is_player(alone) && row.is_bye(opposite(alone))) {
      const std::size_t place = player(row, alone);
      if (row.score.result.empty())
        row.score.result = score_in_name_of_bye(row.names[opposite(alone)]);
      const std::optional<ByeScore> score = read_bye_score(row.score, alone, record);
      if (score && (current_.round || !names_a_play_off(current_.stage)))
        results.entrants[place].byes.push_back({current_.round, score});
    } else {
      return refuse(row.line, csv_line(row.cells), R"(two players, or one and "bye")");
    }
    for (const std::string& remark : record.remarks) add_fault(row.line, remark);
  }

  /// A slip in the number of a round would add rounds, and so change every tie-break.
  void remark_on_missing_rounds() {
    std::map<int, int> first_lines;
    for (const Pairing& pairing : results.pairings) {
      if (pairing.round) first_lines.emplace(*pairing.round, pairing.line);
    }
    for (std::optional<int> last; const auto& [round, line] : first_lines) {
      if (last && round > *last + 1)
        add_remark(line, fmt::format("round {} follows round {}; check its number", round, *last));
      last = round;
    }
  }

  /// "Ann" may be short for "Ann Lee", unless both play in one round.
  void remark_on_short_names() {
    std::vector<std::map<int, int>> lines_by_round(results.entrants.size());
    for (const Pairing& pairing : results.pairings) {
      for (const Side side : both_sides)
        lines_by_round[pairing.players[side]].emplace(pairing.round.value_or(0), pairing.line);
    }
    std::map<std::string, std::size_t> short_names;
    for (std::size_t i = 0; i < results.entrants.size(); ++i) {
      if (!results.entrants[i].id && !lines_by_round[i].empty())
        short_names.emplace(name_key(results.entrants[i].name), i);
    }
    for (std::size_t i = 0; i < results.entrants.size(); ++i) {
      const std::string key = name_key(results.entrants[i].name);
      for (const std::string_view word : split(key)) {
        const auto found = short_names.find(name_key(word));
        if (found == short_names.end() || found->second == i) continue;
        const std::map<int, int>& lines = lines_by_round[found->second];
        const auto is_shared = [&](const auto& each) { return lines.contains(each.first); };
        if (std::ranges::none_of(lines_by_round[i], is_shared))
          remark_on_likeness(lines.begin()->second, results.entrants[found->second].name,
                             results.entrants[i].name);
      }
    }
  }

private:
  /// Whether an earlier row has this game, with the same result, from the other player's side.
  bool is_opponents_row(const Pairing& pairing, std::optional<Side> colour) {
    const auto& [own, other] = pairing.players;
    const std::string occasion = pairing.when() + '\n' + pairing.date;
    std::vector<Result>& awaited = awaited_[{occasion, own, other, colour}];
    const auto found = std::ranges::find(awaited, pairing.result);
    if (found == awaited.end()) {
      if (colour) colour = opposite(*colour);
      awaited_[{occasion, other, own, colour}].push_back(with_sides_exchanged(pairing.result));
      return false;
    }
    awaited.erase(found);
    return true;
  }

  void remark_on_likeness(int line, const std::string& name, const std::string& other) {
    add_remark(line,
               fmt::format("{} and {} count as two players; if they are one, spell them alike",
                           in_quotes(name), in_quotes(other)));
  }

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
    if (const std::vector<std::string> near = spellings_.near(name); !near.empty())
      remark_on_likeness(line, name, near.front());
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
  /// By round and date, player, opponent and colour, the results that the player's own rows should
  /// have.
  std::map<std::tuple<std::string, std::size_t, std::size_t, std::optional<Side>>,
           std::vector<Result>>
      awaited_;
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
  reader.remark_on_missing_rounds();
  reader.remark_on_short_names();
  std::ranges::stable_sort(reader.results.problems, {}, &LineProblem::line);
  return std::move(reader.results);
}

}  // namespace outflank::results_formats
