// A tournament as flipthedisc.com serves it. The site has its own ids for the players:
//
//   {"info": {"name": ...}, "players_list": [{"id": 7, "wof_id": 101, "surname": ...}],
//    "standings": [{"player_id": 7, "score": 4.5, "mbq": 423}],
//    "rounds": [{"currentRound": 1, "pairing": [[{"id": 7, "score": 40, "result": 2}, {"id":
//    8}]]}]}

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "outflank/records/formats/json/json_text.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/tournament/formats/reading.hpp"

namespace outflank::results_formats {
namespace {

using json::elements;
using json::member;
using json::text_of;
using json::Value;

/// The opponent of a player who has a bye.
constexpr int site_bye_id = -1;
/// The rounds of play-offs have numbers above it.
constexpr int last_site_round = 100;

std::optional<double> number_at(const Value& object, const char* key) {
  return parse_decimal(text_of(object, key));
}

std::optional<int> integer_at(const Value& object, const char* key) {
  const std::optional<double> number = number_at(object, key);
  return number && *number == std::round(*number) ? std::optional<int>(*number)
                                                  : parse_int(text_of(object, key));
}

/// "2026-07-04T09:05:48.000Z" becomes "2026.07.04".
std::string day_at(const Value& object, const char* key) {
  std::string day = text_of(object, key).substr(0, 10);
  std::ranges::replace(day, '-', '.');
  return day;
}

class SiteReader : public Builder {
public:
  void read(const Value& event) {
    const Value& info = member(event, "info");
    results.name = text_of(info, "name");
    results.country = text_of(info, "country_code");
    results.date = day_at(info, "start_date");
    results.last_date = day_at(info, "end_date");
    results.program = PairingProgram::flipthedisc;
    results.bye_score = {1, event_discs / 2.0};
    if (const auto coefficient = number_at(info, "mbq_coef"); coefficient >= 0)
      results.brightwell_coefficient = coefficient;
    for (const Value& listed : elements(member(event, "players_list"))) player(listed, "id");
    for (const Value& row : elements(member(event, "standings"))) {
      const std::optional<std::size_t> place = player(row, "player_id");
      if (const auto points = number_at(row, "score"); points && place)
        add_to_table({*place, *points, std::nullopt, number_at(row, "mbq")}, 0);
    }
    for (const Value& round : elements(member(event, "rounds"))) read_round(round);
  }

private:
  /// The place of the entrant, who is added if new. Namesakes without the federation's number are
  /// told apart by the site's.
  std::optional<std::size_t> player(const Value& object, const char* id_key) {
    const std::optional<int> site_id = integer_at(object, id_key);
    if (!site_id || site_id == site_bye_id) return std::nullopt;
    const auto [place, is_new] = by_site_id_.emplace(*site_id, results.entrants.size());
    if (is_new) {
      results.entrants.push_back(
          {.id = integer_at(object, "wof_id"),
           .name = full_name(text_of(object, "surname"), text_of(object, "name")),
           .country = text_of(object, "country_code"),
           .has_withdrawn = !member(object, "left_after_round").is_null()});
    }
    return place->second;
  }

  void read_round(const Value& round) {
    const int number = integer_at(round, "currentRound").value_or(0);
    Pairing blank = {.has_colours = true};
    if (number > last_site_round) {
      blank.stage = "Play-off";
      for (const Value& named : elements(member(round, "roundNames"))) {
        const std::string name = text_of(named, "round_name");
        if (integer_at(named, "round") != number || name.empty()) continue;
        blank.stage = name == "F" ? "Final" : name == "SF" ? "Semi-final" : name;
      }
    } else if (number > 0) {
      blank.round = number;
    }
    const std::string stage = blank.stage;
    for (const Value& pair : elements(member(round, "pairing"))) {
      if (!pair.is_string()) {
        read_pair(pair, blank);
      } else if (const auto& category = pair.get_ref<const std::string&>(); !stage.empty()) {
        blank.stage = category == "open" ? stage : fmt::format("{} ({})", stage, category);
      }
    }
  }

  /// Black's entry has the score and the moves.
  void read_pair(const Value& pair, Pairing pairing) {
    const bool is_pair = pair.is_array() && pair.size() == 2;
    const auto black = is_pair ? player(pair[0], "id") : std::nullopt;
    const auto white = is_pair ? player(pair[1], "id") : std::nullopt;
    if (black && white) {
      pairing.players = {*black, *white};
      set_discs(pairing, number_at(pair[0], "score"), std::nullopt);
      if (const auto half_points = integer_at(pair[0], "result"))
        pairing.result.outcome = outcome_of(std::clamp(*half_points, 0, 2) - 1);
      results.has_moves |= !trim(text_of(pair[0], "transcript")).empty();
      add(std::move(pairing));
    } else if (const auto alone = black ? black : white;
               alone && integer_at(pair[black ? 1 : 0], "id") == site_bye_id) {
      if (pairing.stage.empty()) results.entrants[*alone].byes.push_back({pairing.round});
    } else {
      add_fault(0, fmt::format("a pairing of {} does not have two players with ids",
                               pairing.when().empty() ? "the event" : pairing.when()));
    }
  }

  std::map<int, std::size_t> by_site_id_;
};

}  // namespace

bool looks_like_json(std::string_view text) {
  return trim(text).starts_with('{');
}

EventResults read_flipthedisc(std::string_view text) {
  SiteReader reader;
  try {
    reader.read(Value::parse(text, nullptr, true, /*ignore_comments=*/true));
  } catch (const Value::parse_error& error) {
    const std::string_view before = text.substr(0, error.byte - 1);
    reader.add_fault(1 + static_cast<int>(std::ranges::count(before, '\n')),
                     error.byte > text.size() ? "the JSON is cut off" : "the JSON is damaged");
  } catch (const Value::out_of_range&) {
    reader.add_fault(0, "a number in the JSON is too large");
  }
  return std::move(reader.results);
}

}  // namespace outflank::results_formats
