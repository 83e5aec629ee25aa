#include "outflank/records/fields.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

#include "outflank/records/board_notation.hpp"
#include "outflank/records/free_text/caption.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/records/variant.hpp"

namespace outflank {
namespace {

/// Each of these stores a value, and says whether it could be understood.
using Setter = bool (*)(Game&, const std::string&);

/// A spreadsheet may have made "33.0", "33,0" or "3.3E1" of 33.
std::optional<int> parse_cell_number(std::string_view value) {
  std::string text = normalised(value);
  std::ranges::replace(text, ',', '.');
  const std::optional<double> number = parse_decimal(text);
  return number && *number == std::round(*number) ? std::optional<int>(*number) : std::nullopt;
}

template <std::string Game::*text>
bool set_text(Game& game, const std::string& value) {
  if ((game.*text).empty()) game.*text = value;
  return true;
}

bool add_to_comment(Game& game, const std::string& value) {
  game.comment += (game.comment.empty() ? "" : " ") + value;
  return true;
}

/// A spreadsheet may leave its count of days in place of a date.
bool set_date(Game& game, const std::string& value) {
  constexpr int day_of_1970 = 25569;
  constexpr std::time_t seconds_a_day = 86400;
  const auto days = static_cast<int>(parse_decimal(value).value_or(0));
  if (days < day_of_1970 || days > 2 * day_of_1970 + 20'000)
    return set_text<&Game::date>(game, value);
  return set_text<&Game::date>(
      game, fmt::format("{:%F}", fmt::gmtime((days - day_of_1970) * seconds_a_day)));
}

template <std::optional<int> Result::*discs>
bool set_discs(Game& game, const std::string& value) {
  const auto count = parse_cell_number(value);
  if (count >= 0 && count <= max_squares) game.result.*discs = count;
  return count == -1 || game.result.*discs;  // Egaroucid writes -1 for no count.
}

bool set_winner(Game& game, const std::string& value) {
  const std::string word = lower_case(value);
  const auto names_side = [&](Side side) { return word != "x" && parse_side(word) == side; };
  const auto number = parse_cell_number(word);
  if (names_side(Side::black) || number == 1 || value == game.black) {
    game.result.outcome = Outcome::win;
  } else if (names_side(Side::white) || number == -1 || value == game.white) {
    game.result.outcome = Outcome::loss;
  } else if (word == "draw" || word == "tie" || number == 0) {
    game.result.outcome = Outcome::draw;
  }
  return game.result.outcome.has_value();
}

bool set_result(Game& game, const std::string& value) {
  const std::string text = normalised(value);
  if (text == "*") return true;
  if (parse_ending(text) != Ending::unstated) game.result.ending = parse_ending(text);
  if (const auto result = parse_result(trim(std::string_view(text).substr(0, text.find('('))))) {
    // The fuller of two statements stands, such as a tag's "33-31" against a closing "1-0".
    if (result->black_discs || !game.result.black_discs) {
      game.result = {
          result->black_discs, result->white_discs, {}, result->outcome, game.result.ending};
    }
    return true;
  }
  const std::string score = value_of(caption_in("Score " + text), "Result");
  if (parse_result(score)) return set_result(game, score);
  const bool names_winner = contains(text, " wins") || contains(text, " won");
  // A bare number could be Black's discs, Black's margin or the winner, so it is not guessed at.
  return !parse_decimal(text) &&
         (set_winner(game, names_winner ? text.substr(0, text.rfind(" w")) : text) ||
          game.result.ending != Ending::unstated);
}

bool set_margin(Game& game, const std::string& value) {
  game.result.margin = parse_cell_number(value);
  return game.result.margin.has_value();
}

bool set_ending(Game& game, const std::string& value) {
  if (parse_ending(value) != Ending::unstated) game.result.ending = parse_ending(value);
  return true;
}

bool set_start(Game& game, const std::string& value) {
  std::string_view text = value;
  const auto dialect = lower_case(game.site) == "edax" ? FenDialect::edax : FenDialect::unknown;
  const auto start = looks_like_fen(text) ? parse_fen(text, dialect, game.start.rules())
                                          : take_obf(text, game.start.rules());
  if (!start)
    throw ReadError(
        fmt::format("the start position {} is not a board and a side to move", in_quotes(value)));
  game.start = *start;
  return true;
}

bool set_rules(Game& game, const std::string& value) {
  if (!set_variant(game, value)) game.other_tags.push_back({"Variant", value});
  return true;
}

bool set_theoretical(Game& game, const std::string& value) {
  const auto words = split(value);
  const auto discs = parse_int(words.front());
  const auto empties = words.size() == 4 ? parse_int(words[2]) : std::nullopt;
  const auto is_count = [](std::optional<int> count) { return count >= 0 && count <= max_squares; };
  if (discs && empties && is_count(discs) && is_count(empties))
    game.theoretical = {*empties, *discs};
  return game.theoretical.has_value();
}

struct Field {
  std::string_view keys;  ///< With spaces between them.
  Setter set;
};

constexpr std::array known_fields = {
    Field{"black blackplayer blackname playerblack blackplayername schwarz noir 黒 黒番",
          set_text<&Game::black>},
    Field{"white whiteplayer whitename playerwhite whiteplayername weiss blanc 白 白番",
          set_text<&Game::white>},
    Field{"event tournament tournoi turnier 大会", set_text<&Game::event>},
    Field{"site place", set_text<&Game::site>},
    Field{"date year datum 日付", set_date},
    Field{"round runde ronde", set_text<&Game::round>},
    Field{"comment comments note notes memo repaired", add_to_comment},
    Field{"result score finalscore finalresult ergebnis resultat resultado risultato uitslag wynik "
          "счет результат 結果 결과",
          set_result},
    Field{"blackdiscs blackdisks blackscore blackcount scoreblack discsblack",
          set_discs<&Result::black_discs>},
    Field{"whitediscs whitedisks whitescore whitecount scorewhite discswhite",
          set_discs<&Result::white_discs>},
    Field{"margin", set_margin},
    Field{"winner", set_winner},
    Field{"termination ending", set_ending},
    Field{"position start startposition fen", set_start},
    Field{"variant rules", set_rules},
    Field{"theoretical", set_theoretical},
};

const Field* find_field(std::string_view name) {
  static const auto by_key = [] {
    std::unordered_map<std::string_view, const Field*> all;
    for (const Field& field : known_fields) {
      for (const std::string_view key : split(field.keys)) all.emplace(key, &field);
    }
    return all;
  }();
  const auto found = by_key.find(field_key(name));
  return found != by_key.end() ? found->second : nullptr;
}

std::string result_text(const Game& game) {
  const Result& result = game.result;
  const bool is_only_winner =
      result.outcome && !result.black_discs && !result.white_discs && !result.margin;
  if (const auto discs = result.discs(replay(game).end()); discs && !is_only_winner)
    return discs->text();
  const auto outcome = result.margin ? outcome_of(*result.margin) : result.outcome;
  if (!outcome) return "";
  if (outcome == Outcome::draw) return "1/2-1/2";
  return outcome == Outcome::win ? "1-0" : "0-1";
}

}  // namespace

std::string field_key(std::string_view name) {
  std::string key = without_case_or_accents(name);
  std::erase_if(key, [](char c) { return (c & 0x80) == 0 && !is_letter(c) && !is_digit(c); });
  return key;
}

bool names_the_moves(std::string_view name) {
  constexpr std::string_view keys =
      "moves gamemoves movelist movetext transcript gametranscript sequence kifu gamerecord zuge "
      "zugfolge coups 棋譜";
  return is_one_of(field_key(name), keys);
}

std::string_view field_named(std::string_view name) {
  const Field* field = find_field(name);
  return field != nullptr ? field->keys.substr(0, field->keys.find(' ')) : "";
}

bool has_field(const std::vector<Tag>& tags, std::string_view field) {
  return std::ranges::any_of(tags, [&](const Tag& tag) { return field_named(tag.name) == field; });
}

bool names_a_game(const std::vector<Tag>& tags) {
  return std::ranges::any_of(tags, [](const Tag& tag) {
    return is_one_of(field_named(tag.name), "black white result winner blackdiscs");
  });
}

std::optional<Tag> field_in(std::string_view line) {
  // A tag of PGN that has lost its first bracket is read as one.
  const bool is_tag = line.ends_with("\"]") && line.find('"') < line.find(':');
  if (is_tag) line.remove_suffix(2);
  const std::size_t colon = line.find(is_tag ? '"' : ':');
  const std::string_view field =
      colon < 40 && !line.starts_with('[') ? field_named(line.substr(0, colon)) : "";
  // "Start:" may be a time of day, and a board is found wherever it stands.
  if (field.empty() || field == "position") return std::nullopt;
  const bool is_bold = line.substr(colon).starts_with(":** ");  // As in Markdown.
  return Tag{std::string(line.substr(0, colon)),
             std::string(line.substr(colon + (is_bold ? 3 : 1)))};
}

void set_field(Record& record, std::string_view name, std::string_view value) {
  const std::string text = known_text(value);
  if (text.empty()) return;
  const Field* field = find_field(name);
  if (field == nullptr) {
    record.game.other_tags.push_back({std::string(trim(name)), text});
  } else if (!field->set(record.game, text)) {
    record.remarks.push_back(fmt::format("{} {} was not understood, so it was not checked",
                                         trim(name), in_quotes(text)));
    record.game.other_tags.push_back({"Unread" + field_key(name), text});
  }
}

void set_fields(Record& record, const std::vector<Tag>& tags) {
  if (tags.size() > max_tags) throw too_long("the game's list of tags", max_tags, "tags");
  // A winner may be given by name, and the meaning of a FEN depends on the site.
  std::vector<std::pair<int, const Tag*>> ordered;
  ordered.reserve(tags.size());
  for (const Tag& tag : tags) {
    const std::string_view field = field_named(tag.name);
    ordered.emplace_back(field == "winner" ? 2 : is_one_of(field, "result position") ? 1 : 0, &tag);
  }
  std::ranges::sort(ordered);
  for (const auto& [rank, tag] : ordered) {
    const Result before = record.game.result;
    set_field(record, tag->name, tag->value);
    if (const Result& after = record.game.result;
        before.black_discs && before.black_discs != after.black_discs) {
      const Rules& rules = record.game.start.rules();
      record.remarks.push_back(fmt::format("the record gives two results, {} and {}",
                                           before.describe(rules), after.describe(rules)));
    }
  }
}

std::vector<Tag> fields_of(const Game& game) {
  std::vector<Tag> tags = {{"Event", game.event},        {"Site", game.site},
                           {"Date", game.date},          {"Round", game.round},
                           {"Black", game.black},        {"White", game.white},
                           {"Result", result_text(game)}};
  const auto add = [&](std::string name, std::string value) {
    if (!value.empty()) tags.push_back({std::move(name), std::move(value)});
  };
  constexpr std::array<std::string_view, 4> endings = {"", "resignation", "time forfeit",
                                                       "agreement"};
  add("Termination", std::string(endings[static_cast<std::size_t>(game.result.ending)]));
  add("Variant", variant_name(game.start.rules()));
  add("Position", game.has_usual_start() ? "" : to_obf(game.start));
  if (game.theoretical)
    add("Theoretical", fmt::format("{} from {} empties", game.theoretical->black_discs,
                                   game.theoretical->empties));
  add("Comment", game.comment);
  tags.insert(tags.end(), game.other_tags.begin(), game.other_tags.end());
  return tags;
}

std::string value_of(const std::vector<Tag>& tags, std::string_view name) {
  const auto found = std::ranges::find(tags, name, &Tag::name);
  return found != tags.end() ? std::string(trim(found->value)) : "";
}

std::optional<int> round_number(std::string_view written) {
  const std::string round = normalised(written);
  const std::size_t start = std::min(round.find_first_of("0123456789"), round.size());
  const std::string word = field_key(round.substr(0, start));
  if (!word.empty() && !is_one_of(word, "r rd round runde ronde ronda turno")) return std::nullopt;
  return parse_int(round.substr(start, round.find_first_not_of("0123456789", start) - start));
}

std::optional<int> year_in(std::string_view date) {
  const auto* year =
      std::search_n(date.begin(), date.end(), 4, true, [](char c, bool) { return is_digit(c); });
  return year == date.end() ? std::nullopt : parse_int(std::string(year, year + 4));
}

}  // namespace outflank
