#include "outflank/tournament/results.hpp"

#include <fmt/format.h>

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
  return result.outcome ? points_for(side, *result.outcome) : 0;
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

EventResults parse_results(std::string_view text) {
  using namespace results_formats;
  EventResults results = looks_like_json(text)   ? read_flipthedisc(text)
                         : looks_like_papp(text) ? read_papp(text)
                         : looks_like_elo(text)  ? read_elo(text)
                                                 : read_table(text);
  mark_play_offs(results);
  return results;
}

}  // namespace outflank
