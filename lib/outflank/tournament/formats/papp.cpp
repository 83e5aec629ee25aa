// The log that the pairing program PAPP keeps. Its statements end in ";":
//
//   #_Nom-Tournoi = "Club Open" ;
//   & +000101 +000102 -000103;
//   raz-couplage;
//   (000101 40 000102 24);
//   ronde-suivante;

#include <set>

#include "outflank/records/text/words.hpp"
#include "outflank/tournament/formats/reading.hpp"

namespace outflank::results_formats {
namespace {

class PappReader : public Builder {
public:
  void read(std::string_view line, int number) {
    if (take_mark(line, "#_")) return read_header(line);
    if (take_mark(line, "%_") && take_mark(line, "%")) return read_player(line, number);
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
    for (Pairing& pairing : open_round_) add(std::move(pairing));
    for (Entrant& each : results.entrants) each.byes = each.byes.value_or(0);
  }

private:
  void read_header(std::string_view line) {
    const std::string_view key = trim(line.substr(0, line.find('=')));
    const std::string_view value = trim(line.substr(key.size()), " \t=;\"");
    if (key == "Nom-Tournoi") results.name = value;
    if (key == "Date") results.date = first_day(value);
    if (key == "BQ-double") results.brightwell_coefficient = parse_decimal(value);
  }

  void read_player(std::string_view line, int number) {
    const std::optional<Entrant> player = listed_player(line);
    if (!player) return refuse(number, line, R"(a player such as "900001 FAMILY, First {FRA}")");
    results.entrants[entrant(player->id, player->name)].country = player->country;
  }

  void obey(const std::string& statement) {
    std::string_view rest = statement;
    if (take_mark(rest, "&")) {
      read_presence(rest);
    } else if (take_mark(rest, "(")) {
      read_pairing(trim(rest, " \t)"));
    } else if (trim(rest) == "raz-couplage") {
      open_round_.clear();
    } else if (trim(rest) == "ronde-suivante") {
      close_round();
    } else if (!rest.empty() && !take_mark(rest, "table-toutes-rondes")) {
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
    if (count != words.size() || !black || !white)
      return refuse(start_, text, R"(a game such as "(000101 40 000102 24);")");
    Pairing pairing = {start_, round_, "", {entrant(black), entrant(white)}, true};
    if (count > 2) {
      const double discs = numbers[count == 4 ? 1 : 2];
      pairing.result.outcome =
          outcome_of(static_cast<int>(2 * discs - 2 * (count == 4 ? numbers[3] : 32)));
      // Half discs are no count that a game can end with.
      pairing.result.black_discs = parse_int(words[count == 4 ? 1 : 2]);
      if (count == 4) pairing.result.white_discs = parse_int(words[3]);
    }
    // A result is written again when it is entered, corrected, or its round is closed.
    const auto earlier = seats_.find(pairing.players.black);
    if (earlier != seats_.end() && earlier->second < open_round_.size() &&
        open_round_[earlier->second].players.black == pairing.players.black) {
      open_round_[earlier->second] = pairing;
    } else {
      seats_[pairing.players.black] = open_round_.size();
      open_round_.push_back(pairing);
    }
  }

  void close_round() {
    std::set<std::size_t> unpaired = open_round_.empty() ? std::set<std::size_t>() : present_;
    for (Pairing& pairing : std::exchange(open_round_, {})) {
      for (const Side side : both_sides) unpaired.erase(pairing.players[side]);
      add(std::move(pairing));
    }
    for (const std::size_t place : unpaired)
      results.entrants[place].byes = results.entrants[place].byes.value_or(0) + 1;
    ++round_;
  }

  std::string statement_;
  int start_ = 0;  ///< The line on which that began.
  int round_ = 1;
  std::vector<Pairing> open_round_;
  std::map<std::size_t, std::size_t> seats_;  ///< Where each Black was last put in a round.
  std::set<std::size_t> present_;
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

std::optional<Entrant> listed_player(std::string_view line) {
  const std::optional<int> id = parse_int(take_while(line, digits));
  const std::string_view names = line.substr(0, line.find_first_of("{%<`;"));
  if (!id || trim(names).empty()) return std::nullopt;
  const std::size_t comma = std::min(names.find(','), names.size());
  std::string_view rest = line.substr(names.size());
  const std::string_view country = take_mark(rest, "{") ? rest.substr(0, rest.find('}')) : "";
  return Entrant{id, full_name(names.substr(0, comma), trim(names.substr(comma), ", \t")),
                 std::string(country)};
}

}  // namespace outflank::results_formats
