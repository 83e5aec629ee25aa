#include "outflank/records/fields/fields.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

#include "outflank/records/fields/dates.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/notation/stated_result.hpp"
#include "outflank/records/notation/variant.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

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
  return game.*text == value;
}

bool add_to_comment(Game& game, const std::string& value) {
  append_part(game.comment, " ", value);
  return true;
}

/// A spreadsheet may leave its count of days in place of a date, and a server its Unix time.
std::string readable_date(const std::string& value) {
  constexpr int day_of_1970 = 25569;
  constexpr std::time_t seconds_a_day = 86400;
  if (value.starts_with('0')) return value;
  const bool has_milliseconds = value.size() == 13;
  if (const auto seconds = parse_int(has_milliseconds ? value.substr(0, 10) : value);
      is_digits(value) && seconds > 99'999'999 && seconds < 2'000'000'000)
    return fmt::format("{:%Y.%m.%d_%H:%M:%S}.UTC", fmt::gmtime(std::time_t{*seconds}));
  const auto days = static_cast<int>(parse_decimal(value).value_or(0));
  if (days < day_of_1970 || days > 2 * day_of_1970 + 20'000) return value;
  return fmt::format("{:%F}", fmt::gmtime((days - day_of_1970) * seconds_a_day));
}

/// Of a year and a date in that year, the date is kept.
bool set_date(Game& game, const std::string& value) {
  const std::string date = readable_date(value);
  if (contains(date, game.date)) game.date = date;
  return contains(game.date, date);
}

template <std::optional<int> Result::*discs>
bool set_discs(Game& game, const std::string& value) {
  const std::vector<std::string_view> words = split(value);
  const bool has_unit = words.size() == 2 && is_one_of(lower_case(words[1]), "discs disks stones");
  const auto count = parse_cell_number(has_unit ? words[0] : value);
  Result stated;
  stated.*discs = count;
  // Egaroucid writes -1 for no count.
  return count == -1 || (count >= 0 && count <= max_squares && add_statement(game.result, stated));
}

bool set_result(Game& game, const std::string& value) {
  const std::optional<Result> stated = parse_stated_result(value, game);
  return stated && add_statement(game.result, *stated);
}

/// Tables of games have 1 for Black, -1 for White and 0 for a draw.
bool set_winner(Game& game, const std::string& value) {
  const std::optional<int> number = parse_cell_number(value);
  if (!number || value == game.black || value == game.white) return set_result(game, value);
  return std::abs(*number) <= 1 && add_statement(game.result, {.outcome = outcome_of(*number)});
}

/// A margin is Black's, unless it has no sign and another field says that White won.
bool set_margin(Game& game, const std::string& value) {
  std::optional<int> margin = parse_cell_number(value);
  const Result& known = game.result;
  const bool has_white_won =
      known.black_discs && known.white_discs
          ? DiscCount{*known.black_discs, *known.white_discs}.margin(game.start.rules()) < 0
          : known.outcome == Outcome::loss;
  if (margin && has_white_won && is_digit(value.front())) margin = -*margin;
  return margin && add_statement(game.result, {.margin = margin});
}

bool set_unread(Game& game, const std::string& value) {
  append_part(game.result.unread, "; ", value);
  return true;
}

/// "Black lost on time" also names the winner, whom the moves need not show.
bool set_ending(Game& game, const std::string& value) {
  const Ending ending = parse_ending(value);
  if (ending == Ending::unstated) return lower_case(value) == "normal";
  const std::optional<Result> stated = parse_stated_result(value, game);
  // One word of a sentence proves nothing, as in "adjourned, no time left in the hall".
  if (!stated && split(value).size() > 3) return false;
  game.result.ending = ending;
  if (stated && !add_statement(game.result, {.outcome = stated->outcome})) set_unread(game, value);
  return true;
}

bool set_start(Game& game, const std::string& value) {
  std::string_view text = value;
  const auto dialect = lower_case(game.site) == "edax" ? FenDialect::edax : FenDialect::unknown;
  const auto start = looks_like_fen(text) ? parse_fen(text, dialect, game.start.rules())
                                          : take_obf(text, game.start.rules());
  if (start) {
    game.start = *start;
    return true;
  }
  const bool is_when_it_began = value.size() < 32 && is_digit(value.front()) &&
                                (contains(value, ':') || !iso_date(value).empty());
  if (is_when_it_began) return false;
  throw ReadError(
      fmt::format("the start position {} is not a board and a side to move", in_quotes(value)));
}

bool set_rules(Game& game, const std::string& value) {
  return set_variant(game, value);
}

bool set_anti(Game& game, const std::string& value) {
  const std::string word = lower_case(value);
  return is_one_of(word, "true yes 1") ? set_variant(game, "anti") : is_one_of(word, "false no 0");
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
  bool is_result = false;
};

constexpr std::array known_fields = {
    Field{"black blackplayer blackname playerblack blackplayername schwarz noir noirs 黒 黒番",
          set_text<&Game::black>},
    Field{"white whiteplayer whitename playerwhite whiteplayername weiss blanc blancs 白 白番",
          set_text<&Game::white>},
    Field{"event tournament tournoi turnier 大会", set_text<&Game::event>},
    Field{"site place", set_text<&Game::site>},
    Field{"date year datum 日付", set_date},
    Field{"round runde ronde", set_text<&Game::round>},
    Field{"comment comments note notes memo", add_to_comment},
    Field{"result resultbw score scorebw discsbw outcome finalscore finalresult ergebnis resultat "
          "resultado risultato uitslag wynik счет результат 結果 결과",
          set_result, true},
    Field{"blackdiscs blackdisks blackscore blackcount scoreblack discsblack",
          set_discs<&Result::black_discs>, true},
    Field{"whitediscs whitedisks whitescore whitecount scorewhite discswhite",
          set_discs<&Result::white_discs>, true},
    Field{"margin", set_margin, true},
    Field{"winner whowon wonby", set_winner, true},
    Field{"unreadresult", set_unread, true},
    Field{"termination ending", set_ending},
    Field{"position start startposition fen", set_start},
    Field{"variant rules", set_rules},
    Field{"anti isanti", set_anti},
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

/// Nothing is dropped: what `field` does not understand is kept as it was written.
void store(const Field* field, std::string_view name, std::string_view value, Record& record) {
  Game& game = record.game;
  const std::string text = known_text(value);
  if (text.empty() || (field != nullptr && field->set(game, text))) return;
  if (field == nullptr || !field->is_result) {
    // A copy with two tags of one of these names would be read as another game.
    const bool is_second = is_one_of(trim(name), "Event Site Date Round Black White");
    const bool is_variant = field != nullptr && field_key(name) == "variant";  // Such as XOT.
    if (is_variant && !names_usual_rules(text))
      record.remarks.push_back(
          fmt::format("the variant {} is not known, so it changes no rule", in_quotes(text)));
    game.other_tags.push_back(
        {is_variant ? "Variant" : std::string(trim(name)) + (is_second ? "2" : ""), text});
  } else if (text.starts_with(unread_label)) {
    set_unread(game, text.substr(unread_label.size()));
  } else {
    set_unread(game, field->set == set_result ? text : fmt::format("{}: {}", trim(name), text));
  }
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
  std::erase_if(key, [](char c) { return (c & 0x80) == 0 && !is_letter_or_digit(c); });
  return key;
}

bool names_the_moves(std::string_view name) {
  constexpr std::string_view keys =
      "moves gamemoves movelist movetext transcript gametranscript sequence kifu gamerecord zuge "
      "zugfolge coups 棋譜 record game history partie partij partita partida";
  return is_one_of(field_key(name), keys);
}

bool names_the_discs(std::string_view name) {
  return is_one_of(field_key(name), "discs disks stones disccount diskcount");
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
  const std::size_t colon = line.find(':');
  const std::string_view field =
      colon < 40 && !line.starts_with('[') ? field_named(line.substr(0, colon)) : "";
  // "Start:" may be a time of day, and a board is found wherever it stands.
  if (field.empty() || field == "position") return std::nullopt;
  const bool is_bold = line.substr(colon).starts_with(":** ");  // As in Markdown.
  return Tag{std::string(line.substr(0, colon)),
             std::string(line.substr(colon + (is_bold ? 3 : 1)))};
}

void set_field(Record& record, std::string_view name, std::string_view value) {
  store(find_field(name), name, value, record);
}

void set_fields(Record& record, const std::vector<Tag>& tags) {
  if (tags.size() > max_tags) throw too_long("the game's list of tags", max_tags, "tags");
  // A winner may be given by name, a margin may be the winner's, and the meaning of a FEN depends
  // on the site. So these come last.
  std::vector<std::pair<const Field*, const Tag*>> later;
  for (const Tag& tag : tags) {
    const Field* field = find_field(tag.name);
    if (field != nullptr &&
        (field->is_result || field->set == set_ending || field->set == set_start)) {
      later.emplace_back(field, &tag);
    } else {
      store(field, tag.name, tag.value, record);
    }
  }
  std::stable_partition(later.begin(), later.end(),
                        [](const auto& each) { return each.first->set != set_margin; });
  for (const auto& [field, tag] : later) store(field, tag->name, tag->value, record);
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
  add("UnreadResult", unstatable_result(game));
  add("Variant", variant_name(game.start.rules()));
  add("Position", game.has_usual_start() ? "" : to_obf(game.start));
  if (game.theoretical)
    add("Theoretical", fmt::format("{} from {} empties", game.theoretical->black_discs,
                                   game.theoretical->empties));
  add("Comment", game.comment);
  tags.insert(tags.end(), game.other_tags.begin(), game.other_tags.end());
  return tags;
}

std::string unstatable_result(const Game& game) {
  const Result& result = game.result;
  const bool has_count = result.black_discs || result.white_discs || result.margin;
  const Rules& rules = game.start.rules();
  if (!result.unread.empty() || !has_count || (!result.outcome && !result.margin))
    return result.unread;
  const std::optional<DiscCount> discs = result.discs(replay(game).end());
  return discs && result.allows(*discs, rules) ? "" : result.describe(rules);
}

std::string value_of(const std::vector<Tag>& tags, std::string_view name) {
  const auto found = std::ranges::find(tags, name, &Tag::name);
  return found != tags.end() ? std::string(trim(found->value)) : "";
}

std::optional<int> round_number(std::string_view written) {
  const std::string round = normalised(written);
  const std::size_t start = std::min(round.find_first_of("0123456789"), round.size());
  const std::string word = field_key(round.substr(0, start));
  if (!word.empty() && !is_one_of(word, words_for_round)) return std::nullopt;
  return parse_int(round.substr(start, round.find_first_not_of("0123456789", start) - start));
}

}  // namespace outflank
