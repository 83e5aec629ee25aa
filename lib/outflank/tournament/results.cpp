#include "outflank/tournament/results.hpp"

#include <fmt/format.h>

#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/tournament/formats/reading.hpp"
#include "outflank/tournament/standings/stages.hpp"

namespace outflank {

ByeScore ByeScore::of_discs(double discs) {
  return {2 * discs > event_discs ? 1 : 2 * discs == event_discs ? 0.5 : 0, discs};
}

std::string Entrant::label() const {
  return !name.empty() ? name : id ? fmt::format("player {}", *id) : "an unknown player";
}

double Pairing::points(Side side) const {
  return result.outcome ? 0.5 + 0.5 * sign_of(side) * static_cast<int>(*result.outcome) : 0;
}

std::optional<double> Pairing::discs(Side side) const {
  if (fractional_discs)
    return side == Side::black ? *fractional_discs : event_discs - *fractional_discs;
  return side == Side::black ? result.black_discs : result.white_discs;
}

std::string Pairing::when() const {
  return round ? fmt::format("round {}", *round) : stage;
}

std::string EventResults::describe(const Pairing& pairing) const {
  return fmt::format("{}{}{} - {}", pairing.when(), pairing.when().empty() ? "" : ", ",
                     entrants[pairing.players.black].label(),
                     entrants[pairing.players.white].label());
}

std::string read_event_file(const std::filesystem::path& file, const std::string& encoding,
                            const std::function<void(int line)>& on_undecoded) try {
  ByteStream bytes = ByteStream::of_file(file);
  ByteStream text = decoded(bytes, encoding, on_undecoded);
  const std::string_view all = text.peek(max_event_file_bytes + 1);
  if (all.size() > max_event_file_bytes) throw too_long("it", max_event_file_bytes);
  return std::string(all);
} catch (const std::runtime_error& error) {
  throw std::runtime_error(fmt::format("cannot read {}: {}", file.string(), error.what()));
}

EventResults parse_results(std::string_view text) {
  using namespace results_formats;
  EventResults results = looks_like_json(text)   ? read_flipthedisc(text)
                         : looks_like_papp(text) ? read_papp(text)
                         : looks_like_elo(text)  ? read_elo(text)
                                                 : read_table(text);
  mark_play_offs(results);
  return results;
}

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
