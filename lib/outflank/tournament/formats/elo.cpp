// The World Othello Federation's rating report:
//
//   %%Tournament: Club Open
//   %_% 101, FAMILY, First, FRA, 4.5, 230
//   %Round: 1
//   101 (40)>(24) 102 B

#include <fmt/format.h>

#include <algorithm>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/tournament/formats/reading.hpp"
#include "outflank/tournament/standings/stages.hpp"

namespace outflank::results_formats {
namespace {

constexpr std::string_view id_marks = "0123456789?";

struct GameLine {
  BySide<std::string_view> ids;  ///< The left one stands as Black.
  BySide<std::optional<double>> discs;
  Outcome outcome;
  std::string_view rest;
};

std::string_view take_id(std::string_view& text) {
  take_mark(text, "+");
  return take_while(text, id_marks);
}

std::optional<double> take_discs(std::string_view& text) {
  const std::size_t end = text.find(')');
  if (end == std::string_view::npos || !trim(text).starts_with('(')) return std::nullopt;
  const std::string_view discs = trim(text.substr(0, end), " \t(");
  text.remove_prefix(end + 1);
  return parse_decimal(discs);
}

std::optional<GameLine> parse_game(std::string_view line) {
  GameLine game = {{take_id(line)}};
  game.discs.black = take_discs(line);
  const std::string_view sign = take_while(line, "<=>");
  game.discs.white = take_discs(line);
  game.ids.white = take_id(line);
  if (game.ids.black.empty() || game.ids.white.empty() || sign.size() != 1) return std::nullopt;
  game.outcome = sign == ">" ? Outcome::win : sign == "<" ? Outcome::loss : Outcome::draw;
  game.rest = trim(line.substr(0, line.find_first_of("%#")));
  return game;
}

/// In points such as "5+2", the 2 are from other games.
std::optional<double> parse_figure(std::string_view word) {
  return word.empty() || !is_digit(word.front()) ? std::nullopt
                                                 : parse_decimal(word.substr(0, word.find('+')));
}

/// What follows the id in a line of the table.
struct PlayerLine {
  std::vector<std::string> words;              ///< The family name, first name and country.
  std::vector<std::optional<double>> figures;  ///< The points, and then the discs or the quotient.
};

/// Any of the fields may be missing, and the commas after the country too, as in "FRA 7.5  864".
PlayerLine parse_player(std::string_view text) {
  PlayerLine player;
  take_mark(text, ",");
  while (!text.empty() && player.figures.size() < 2) {
    const std::string_view cell = text.substr(0, text.find(','));
    text.remove_prefix(std::min(cell.size() + 1, text.size()));
    std::string name;
    const std::vector<std::string_view> words = split(cell);
    if (words.empty() && !player.figures.empty()) player.figures.emplace_back();
    for (const std::string_view word : words) {
      const bool may_be_figure = name.empty() || player.words.size() >= 2;
      if (!player.figures.empty() || (may_be_figure && parse_figure(word))) {
        player.figures.push_back(parse_figure(word));
      } else {
        name = full_name(name, word);
      }
    }
    if (!trim(name, " ?-").empty()) {
      player.words.emplace_back(trim(name, "{}"));
    } else if (player.words.size() == 1) {
      player.words.emplace_back();  // The first name is left blank.
    }
  }
  player.words.resize(3);
  player.figures.resize(2);
  return player;
}

class EloReader : public Builder {
public:
  void read(std::string_view line, int number) {
    if (take_mark(line, "%_%")) {
      read_player(line, number);
    } else if (!take_while(line, "%").empty()) {
      read_comment(trim(line));
    } else if (const std::optional<GameLine> game = parse_game(line)) {
      read_game(*game, number);
    } else if (!line.empty()) {
      refuse(number, line, R"(a game such as "101 (40)>(24) 102 B")");
    }
  }

  void finish() {
    const bool has_quotients = has_quotients_ || has_too_many_discs();
    for (TableLine& row : results.table) {
      if (has_quotients) std::swap(row.discs, row.tie_break);
      row.has_games_in_doubt = has_unknown_players_ && !results.entrants[row.entrant].id;
    }
  }

private:
  /// Without a heading to say so, a quotient in place of the discs is known by its size.
  bool has_too_many_discs() const {
    std::vector<int> games(results.entrants.size());
    int most = 0;
    for (const Pairing& pairing : results.pairings) {
      for (const Side side : both_sides) most = std::max(most, ++games[pairing.players[side]]);
    }
    const auto is_too_many = [&](const TableLine& row) {
      return most > 0 && row.discs > event_discs * (most + 1);
    };
    return 4 * std::ranges::count_if(results.table, is_too_many) > std::ssize(results.table);
  }

  /// A line without an id is a comment, such as those with which FlipTheDisc ends the table.
  void read_player(std::string_view line, int number) {
    const std::string_view id = take_id(line);
    if (id.empty()) return read_column_headings(line);
    const auto [words, figures] = parse_player(line);
    const std::size_t place = entrant(parse_int(id), full_name(words[0], words[1]));
    results.entrants[place].country = words[2];
    if (const auto points = figures[0]; points && !has_ranks_)
      add_to_table({place, *points, figures[1]}, number);
    if (!parse_int(id)) without_id_.push_back(place);
  }

  /// As "ID, NAME, Firstname, COUNTRY, score, BQ".
  void read_column_headings(std::string_view text) {
    const std::string lower = lower_case(text);
    const std::vector<std::string_view> words = split(lower, ", \t");
    if (words.empty() || words.front() != "id") return;
    const auto has = [&](std::string_view list) {
      return std::ranges::any_of(words, [&](auto word) { return is_one_of(word, list); });
    };
    has_quotients_ = has("bq mbq bwell brightwell") && !has("disc-count discs");
    has_ranks_ = has("rank") && !has("score points");
  }

  /// Rounds are only comments, in many spellings.
  void read_comment(std::string_view text) {
    const std::string lower = lower_case(text);
    std::string_view rest = lower;
    const std::string_view value = trim(text.substr(std::min(text.find(':') + 1, text.size())));
    if (take_mark(rest, "tournament:")) {
      results.name = value;
    } else if (take_mark(rest, "country:")) {
      results.country = value;
    } else if (take_mark(rest, "date:")) {
      set_days(results, value);
    } else if (take_mark(rest, "creator:")) {
      if (contains(rest, "papp")) results.program = PairingProgram::papp;
      if (contains(rest, "flipthedisc")) results.program = PairingProgram::flipthedisc;
    } else if (is_one_of(take_while(rest, "abcdefghijklmnopqrstuvwxyz"), words_for_round)) {
      take_while(rest, ":.#");
      current_.round = parse_int(take_while(rest, digits));
      current_.stage =
          current_.round && (!names_a_play_off(text) || may_be_last_round(text)) ? "" : text;
    } else if (!results.pairings.empty() && names_a_play_off(text)) {
      current_ = {.stage = std::string(text)};
    } else {
      read_column_headings(text);
    }
  }

  void read_game(const GameLine& game, int number) {
    Pairing pairing = current_;
    pairing.line = number;
    pairing.players = {player_at(game.ids.black, number), player_at(game.ids.white, number)};
    pairing.result.outcome = game.outcome;
    const std::string colour = lower_case(game.rest);
    pairing.has_colours = colour == "b" || colour == "w";
    const Side left = colour == "w" ? Side::white : Side::black;
    if (left == Side::white) {
      std::swap(pairing.players.black, pairing.players.white);
      pairing.result = with_sides_exchanged(pairing.result);
    }
    set_discs(pairing, game.discs[left], game.discs[opposite(left)]);
    if (!pairing.has_colours && !colour.empty())
      add_remark(number, in_quotes(game.rest) + " is no colour, and is passed over");
    add(std::move(pairing));
  }

  std::size_t player_at(std::string_view id, int number) {
    if (parse_int(id)) return entrant(parse_int(id));
    if (without_id_.size() == 1) return without_id_.front();
    add_remark(number, fmt::format("it is not known who {} is", in_quotes(id)));
    has_unknown_players_ = true;
    results.entrants.emplace_back();
    return results.entrants.size() - 1;
  }

  Pairing current_;  ///< The round or stage of the games that follow.
  std::vector<std::size_t> without_id_;
  bool has_unknown_players_ = false;
  bool has_quotients_ = false;  ///< The table has the tie-break in place of the discs.
  bool has_ranks_ = false;      ///< The table has ranks in place of the points.
};

}  // namespace

bool looks_like_elo(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (line.starts_with("%%") || line.starts_with("%_%") || parse_game(line)) return true;
  }
  return false;
}

EventResults read_elo(std::string_view text) {
  EloReader reader;
  for (int number = 1; !text.empty(); ++number) reader.read(take_line(text), number);
  reader.finish();
  return std::move(reader.results);
}

}  // namespace outflank::results_formats
