// The log that the pairing program PAPP keeps. Its statements end in ";":
//
//   #_Nom-Tournoi = "Club Open" ;
//   & +000101 +000102 -000103;
//   raz-couplage;
//   (000101 40 000102 24);
//   ronde-suivante;
//
// Its list of players and its settings are read here too.

#include <fmt/format.h>

#include <set>

#include "outflank/records/text/words.hpp"
#include "outflank/tournament/formats/reading.hpp"

namespace outflank::results_formats {
namespace {

/// A line of PAPP's list of players, as "101 FAMILY, First {FRA}". A change of country has no
/// name: "101 {BEL}".
std::optional<Entrant> listed_player(std::string_view line) {
  const std::optional<int> id = parse_int(take_while(line, digits));
  const std::string_view names = line.substr(0, line.find_first_of("{%<`;"));
  const std::size_t comma = std::min(names.find(','), names.size());
  std::string_view rest = line.substr(names.size());
  const std::string_view country = take_mark(rest, "{") ? rest.substr(0, rest.find('}')) : "";
  if (!id || (trim(names).empty() && country.empty())) return std::nullopt;
  return Entrant{id, full_name(names.substr(0, comma), trim(names.substr(comma), ", \t")),
                 std::string(country)};
}

/// Takes in what such a line says.
void note_player(std::map<int, Entrant>& by_id, const Entrant& player) {
  Entrant& known = by_id[player.id.value_or(0)];
  if (!player.name.empty()) known.name = player.name;
  if (!player.country.empty()) known.country = player.country;
}

class PappReader : public Builder {
public:
  void read(std::string_view line, int number) {
    if (take_mark(line, "#_")) return read_header(line, number);
    // To PAPP "%_" is nothing, and what follows it is read. So "%_%" starts a comment.
    if (take_mark(line, "%_") && take_mark(line, "%")) return read_player(line);
    line = line.substr(0, line.find_first_of("#%"));
    while (!trim(line).empty()) {
      if (statement_.empty()) start_ = number;
      const std::size_t end = line.find(';');
      statement_.append(line.substr(0, end)) += ' ';
      if (end == std::string_view::npos) break;
      obey(std::exchange(statement_, ""));
      line.remove_prefix(end + 1);
    }
  }

  void finish() {
    if (!trim(statement_).empty()) refuse(start_, statement_, "a ; at its end");
    add_couples();
    results.program = PairingProgram::papp;
    results.bye_score.emplace();
    results.open_round = round_;
    for (std::size_t place = 0; place < results.entrants.size(); ++place) {
      Entrant& player = results.entrants[place];
      player.has_withdrawn = !present_.contains(place);
      if (const auto listed = listed_.find(player.id.value_or(0)); listed != listed_.end()) {
        player.name = listed->second.name;
        player.country = listed->second.country;
      }
    }
  }

private:
  /// PAPP allows no more rounds, and by itself gives one bye in each. With these limits, no small
  /// file can stand for millions of byes.
  static constexpr int most_rounds = 128;
  static constexpr std::size_t most_byes_in_round = 100;

  void read_header(std::string_view line, int number) {
    const std::string_view key = trim(line.substr(0, line.find('=')));
    const std::string_view value = trim(line.substr(key.size()), " \t=;\"");
    if (key == "Nom-Tournoi") results.name = value;
    if (key == "Date") set_days(results, value);
    if (key != "BQ-double") return;
    if (const std::optional<double> coefficient = parse_decimal(value); coefficient >= 0) {
      results.brightwell_coefficient = coefficient;
    } else {
      refuse(number, value, "a Brightwell coefficient such as 6.000000");
    }
  }

  /// After a correction PAPP copies its whole list of new players here, with those of earlier
  /// events. So a name does not make its player an entrant.
  void read_player(std::string_view line) {
    take_mark(line, "%_");
    if (const std::optional<Entrant> player = listed_player(line)) note_player(listed_, *player);
  }

  void obey(const std::string& statement) {
    const std::string lower = lower_case(statement);
    std::string_view rest = trim(lower);
    if (take_mark(rest, "&")) {
      read_presence(rest);
    } else if (take_mark(rest, "(")) {
      read_pairing(trim(rest, " \t)"));
    } else if (rest == "raz-couplage") {
      couples_.clear();
      seats_.clear();
    } else if (rest == "ronde-suivante" && round_ <= most_rounds) {
      close_round();
    } else if (rest == "ronde-suivante") {
      refuse(start_, statement, fmt::format("at most {} rounds", most_rounds));
    } else if (!rest.empty() && !take_mark(rest, "table-toutes-rondes") &&
               !take_mark(rest, "round-robin-table")) {
      refuse(start_, statement, "a statement of PAPP's work file");
    }
  }

  void read_presence(std::string_view list) {
    for (const std::string_view word : split(list)) {
      const std::optional<int> id = parse_int(word.substr(1));
      if (!id || !contains("+-", word.front())) {
        refuse(start_, word, "a player who comes or goes, such as +000101");
      } else if (word.front() == '+') {
        present_.insert(entrant(id));
      } else {
        present_.erase(entrant(id));
        uncouple(entrant(id));
      }
    }
  }

  /// "black white", "black white discs" or "black discs white discs".
  void read_pairing(std::string_view text) {
    std::vector<double> numbers;
    const std::vector<std::string_view> words = split(text);
    for (const std::string_view word : words) {
      if (const auto number = parse_decimal(word)) numbers.push_back(*number);
    }
    const std::size_t count = numbers.size();
    const auto black = words.empty() ? std::nullopt : parse_int(words[0]);
    const auto white = count < 2 || count > 4 ? std::nullopt : parse_int(words[count == 4 ? 2 : 1]);
    if (count != words.size() || !black || !white) {
      has_lost_game_ = true;
      return refuse(start_, text, R"(a game such as "(000101 40 000102 24);")");
    }
    Pairing pairing = {start_, round_, "", {entrant(black), entrant(white)}, true};
    if (count == 3) set_discs(pairing, numbers[2], std::nullopt);
    if (count == 4) set_discs(pairing, numbers[1], numbers[3]);
    // A later pairing of either player takes the place of the earlier one.
    for (const Side side : both_sides) uncouple(pairing.players[side]);
    for (const Side side : both_sides) {
      seats_[pairing.players[side]] = couples_made_;
      present_.insert(pairing.players[side]);
    }
    couples_.emplace(couples_made_++, pairing);
  }

  void uncouple(std::size_t player) {
    if (const auto seat = seats_.find(player); seat != seats_.end()) couples_.erase(seat->second);
  }

  void add_couples() {
    for (auto& [order, pairing] : std::exchange(couples_, {})) add(std::move(pairing));
    seats_.clear();
  }

  /// Who is present and not paired has a bye, unless that may be a game which could not be read.
  void close_round() {
    std::set<std::size_t> unpaired = present_;
    for (const auto& [order, pairing] : couples_) {
      for (const Side side : both_sides) unpaired.erase(pairing.players[side]);
    }
    if (unpaired.size() > most_byes_in_round) {
      has_lost_game_ = true;
      add_fault(start_, fmt::format("round {} has no pairing for {}, who are given no byes", round_,
                                    counted(unpaired.size(), "player")));
    }
    if (std::exchange(has_lost_game_, false)) unpaired.clear();
    for (const std::size_t place : unpaired) results.entrants[place].byes.push_back({round_});
    add_couples();
    ++round_;
  }

  std::string statement_;
  int start_ = 0;  ///< The line on which that began.
  int round_ = 1;
  std::map<int, Pairing> couples_;    ///< Those of this round, in the order of their making.
  std::map<std::size_t, int> seats_;  ///< The couple in which each player was last put.
  int couples_made_ = 0;
  bool has_lost_game_ = false;
  std::set<std::size_t> present_;
  std::map<int, Entrant> listed_;
};

}  // namespace

bool looks_like_papp(std::string_view text) {
  return contains(text, "#_Nom-Tournoi") || contains(text, "ronde-suivante") ||
         contains(text, "raz-couplage");
}

EventResults read_papp(std::string_view text) {
  PappReader reader;
  for (int number = 1; !text.empty(); ++number) reader.read(take_line(text), number);
  reader.finish();
  return std::move(reader.results);
}

}  // namespace outflank::results_formats

namespace outflank {

void name_entrants(EventResults& results, std::string_view players_list) {
  std::map<int, Entrant> listed;
  std::string country;
  while (!players_list.empty()) {
    std::string_view line = trim(take_line(players_list));
    if (line.starts_with("pays")) country = trim(line.substr(4), " \t=;\"");
    results_formats::take_mark(line, "%_");
    if (std::optional<Entrant> entrant = results_formats::listed_player(line)) {
      if (entrant->country.empty()) entrant->country = country;
      results_formats::note_player(listed, *entrant);
    }
  }
  for (Entrant& entrant : results.entrants) {
    const auto found = listed.find(entrant.id.value_or(-1));
    if (found == listed.end()) continue;
    const Entrant& known = found->second;
    const bool changes_country = known.name.empty() && results.is_papp_work_file();
    if (changes_country || (entrant.name.empty() && entrant.country.empty()))
      entrant.country = known.country;
    if (entrant.name.empty()) entrant.name = known.name;
  }
}

std::optional<ByeScore> papp_bye_score(std::string_view settings) {
  while (!settings.empty()) {
    const std::string line = lower_case(take_line(settings));
    // The discs are those of the absent opponent, as in "Score-bip = 24/64;".
    const std::vector<std::string_view> words =
        split(std::string_view(line).substr(0, line.find(';')), " \t=/");
    if (words.size() < 2 || words[0] != "score-bip") continue;
    const int discs = parse_int(words[1]).value_or(-1);
    if (discs >= 0 && discs <= event_discs &&
        (words.size() == 2 || parse_int(words[2]) == event_discs))
      return ByeScore::of_discs(event_discs - discs);
  }
  return std::nullopt;
}

}  // namespace outflank
