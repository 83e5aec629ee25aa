#include "outflank/tournament/results.hpp"

#include <fmt/core.h>

#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/tournament/formats/reading.hpp"

namespace outflank {

std::string Entrant::label() const {
  return !name.empty() ? name : id ? fmt::format("player {}", *id) : "an unknown player";
}

std::string Pairing::when() const {
  return round ? fmt::format("round {}", *round) : stage;
}

std::string EventResults::describe(const Pairing& pairing) const {
  return fmt::format("{}{}{} - {}", pairing.when(), pairing.when().empty() ? "" : ", ",
                     entrants[pairing.players.black].label(),
                     entrants[pairing.players.white].label());
}

std::string read_event_file(const std::filesystem::path& file, const std::string& encoding) try {
  ByteStream bytes = ByteStream::of_file(file);
  ByteStream text = decoded(bytes, encoding);
  const std::string_view all = text.peek(max_event_file_bytes + 1);
  if (all.size() > max_event_file_bytes) throw too_long("it", max_event_file_bytes);
  return std::string(all);
} catch (const std::runtime_error& error) {
  throw std::runtime_error(fmt::format("cannot read {}: {}", file.string(), error.what()));
}

EventResults parse_results(std::string_view text) {
  using namespace results_formats;
  if (looks_like_papp(text)) return read_papp(text);
  return looks_like_elo(text) ? read_elo(text) : read_table(text);
}

void name_entrants(EventResults& results, std::string_view players_list) {
  std::map<int, Entrant> listed;
  std::string country;
  while (!players_list.empty()) {
    const std::string_view line = trim(take_line(players_list));
    if (line.starts_with("pays")) country = trim(line.substr(4), " \t=;");
    if (std::optional<Entrant> entrant = results_formats::listed_player(line)) {
      if (entrant->country.empty()) entrant->country = country;
      listed[entrant->id.value_or(0)] = *entrant;
    }
  }
  for (Entrant& entrant : results.entrants) {
    const auto found = listed.find(entrant.id.value_or(-1));
    if (found == listed.end() || !entrant.name.empty()) continue;
    entrant.name = found->second.name;
    entrant.country = found->second.country;
  }
}

}  // namespace outflank
