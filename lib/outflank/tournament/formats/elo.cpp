// The World Othello Federation's rating report:
//
//   %%Tournament: Club Open
//   %_% 101, FAMILY, First, FRA, 4.5, 230
//   %Round: 1
//   101 (40)>(24) 102 B

#include <fmt/core.h>

#include <algorithm>

#include "outflank/records/text/words.hpp"
#include "outflank/tournament/formats/reading.hpp"

namespace outflank::results_formats {
namespace {

constexpr std::string_view id_marks = "0123456789?";

struct GameLine {
  BySide<std::string_view> ids;  ///< The left one stands as Black.
  Result result;
  std::string_view rest;
};

std::string_view take_id(std::string_view& text) {
  take_mark(text, "+");
  return take_while(text, id_marks);
}

std::optional<int> take_discs(std::string_view& text) {
  const std::size_t end = text.find(')');
  if (end == std::string_view::npos || !trim(text).starts_with('(')) return std::nullopt;
  const std::string_view discs = trim(text.substr(0, end), " \t(");
  text.remove_prefix(end + 1);
  return parse_int(discs);
}

std::optional<GameLine> parse_game(std::string_view line) {
  GameLine game = {{take_id(line)}};
  game.result.black_discs = take_discs(line);
  const std::string_view sign = take_while(line, "<=>");
  game.result.white_discs = take_discs(line);
  game.ids.white = take_id(line);
  if (game.ids.black.empty() || game.ids.white.empty() || sign.size() != 1) return std::nullopt;
  game.result.outcome = sign == ">" ? Outcome::win : sign == "<" ? Outcome::loss : Outcome::draw;
  game.rest = trim(line.substr(0, line.find_first_of("%#")));
  return game;
}

/// The points may lack their comma, as in "7.5  864". In "5+2", the 2 are from other games.
std::optional<double> parse_points(std::string_view cell) {
  const std::vector<std::string_view> words = split(cell, " \t+");
  return words.empty() ? std::nullopt : parse_decimal(words.front());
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

private:
  void read_player(std::string_view line, int number) {
    std::string_view rest = line;
    const std::string_view id = take_id(rest);
    if (id.empty()) return refuse(number, line, R"(a player such as "101, FAMILY, First, FRA")");
    std::vector<std::string_view> words;
    std::optional<double> points;
    for (const std::string_view cell : split(rest, ",")) {
      points = parse_points(cell);
      if (points) break;
      if (!trim(cell, " \t?-").empty()) words.push_back(trim(cell));
    }
    words.resize(3);
    const std::size_t place = entrant(parse_int(id), full_name(words[0], words[1]));
    results.entrants[place].country = words[2];
    results.entrants[place].stated_points = points;
    if (!parse_int(id)) without_id_.push_back(place);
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
      results.date = first_day(value);
    } else if (is_one_of(take_while(rest, "abcdefghijklmnopqrstuvwxyz"),
                         "round ronde runde ronda turno rd r")) {
      take_while(rest, ":.#");
      current_.round = parse_int(take_while(rest, digits));
      current_.stage = current_.round ? "" : text;
    } else if (!results.pairings.empty() && names_a_stage(lower)) {
      current_ = {.stage = std::string(text)};
    }
  }

  static bool names_a_stage(std::string_view comment) {
    return std::ranges::any_of(split("final match playoff play-off added place tie-break tiebreak"),
                               [&](std::string_view word) { return contains(comment, word); });
  }

  void read_game(const GameLine& game, int number) {
    Pairing pairing = current_;
    pairing.line = number;
    pairing.players = {player_at(game.ids.black, number), player_at(game.ids.white, number)};
    pairing.result = game.result;
    const std::string colour = lower_case(game.rest);
    pairing.has_colours = colour == "b" || colour == "w";
    if (colour == "w") {
      std::swap(pairing.players.black, pairing.players.white);
      pairing.result = with_sides_exchanged(pairing.result);
    }
    if (!pairing.has_colours && !colour.empty())
      results.problems.push_back(
          {number, in_quotes(game.rest) + " is no colour, and is passed over", false});
    add(std::move(pairing));
  }

  std::size_t player_at(std::string_view id, int number) {
    if (parse_int(id)) return entrant(parse_int(id));
    if (without_id_.size() == 1) return without_id_.front();
    results.problems.push_back(
        {number, fmt::format("it is not known who {} is", in_quotes(id)), false});
    return entrant(std::nullopt);
  }

  Pairing current_;  ///< The round or stage of the games that follow.
  std::vector<std::size_t> without_id_;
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
  return std::move(reader.results);
}

}  // namespace outflank::results_formats
