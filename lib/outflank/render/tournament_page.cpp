// What the page of an event is made from. It is for publishing, so it has no file names and nothing
// of what is to be chased.

#include "outflank/render/json_parts.hpp"
#include "outflank/render/tournament_views.hpp"

namespace outflank::render {
namespace {

/// How the game that a reader can open differs from the official result; empty if it does not.
std::string sheet_difference(Language say, const Pairing& pairing, const EventGame& game) {
  const Game& sheet = game.sheet.value().game;
  const Position end = replay(sheet).end();
  const Rules& rules = end.rules();
  const Result& official = game.official;
  std::string on_sheet;
  if (end.is_over()) {
    const DiscCount discs = DiscCount::awarded(end);
    if (pairing.is_forfeit ||
        !(official.allows(discs, rules) || official.allows(DiscCount::plain(end), rules)))
      on_sheet = say("The moves on the score sheet end {result}", {{"result", discs.text()}});
  } else if (pairing.is_forfeit) {
    on_sheet = say("The score sheet has these moves");
  } else if (const auto winner = sheet.result.black_outcome(end);
             winner && official.outcome && winner != official.outcome) {
    on_sheet =
        say("The score sheet says {result}", {{"result", recorded_text(say, sheet.result, rules)}});
  }
  const std::string result =
      pairing.is_forfeit ? say("a forfeit") : recorded_text(say, official, rules);
  return words::paragraph(
      say, {on_sheet.empty() ? ""
                             : say("{sheet}, but the official result is {result}.",
                                   {{"sheet", on_sheet}, {"result", result}}),
            game.has_other_colours ? say("The score sheet and the results differ on who had Black.")
                                   : ""});
}

Json page_games(Language say, const EventReport& event, const std::vector<std::size_t>& analysed) {
  Json games = Json::array();
  for (std::size_t place = 0; place < event.results.pairings.size(); ++place) {
    const Pairing& pairing = event.results.pairings[place];
    const EventGame& game = event.check.games[place];
    const Side as_paired = game.players.black == pairing.players.black ? Side::black : Side::white;
    const bool has_own_sheet = game.sheet && game.status != SheetStatus::unconfirmed;
    games.push_back({{"round", or_null(pairing.round)},
                     {"stage", or_null(pairing.stage)},
                     {"is_play_off", pairing.is_play_off},
                     {"black", game.players.black},
                     {"white", game.players.white},
                     {"has_colours", pairing.has_colours || has_own_sheet},
                     {"score", pairing_score(pairing, as_paired)},
                     {"analysis", nullptr},
                     {"difference", nullptr}});
  }
  for (std::size_t i = 0; i < analysed.size(); ++i) {
    const std::size_t place = analysed[i];
    games[place]["analysis"] = i;
    games[place]["difference"] =
        or_null(sheet_difference(say, event.results.pairings[place], event.check.games[place]));
  }
  return games;
}

Json page_entries(const Scorecard& card) {
  Json entries = Json::array();
  for (const RoundEntry& entry : card.entries) {
    entries.push_back({{"round", or_null(entry.round)},
                       {"game", entry.kind == RoundEntry::Kind::bye ? Json() : Json(entry.pairing)},
                       {"is_forfeit", entry.kind == RoundEntry::Kind::forfeit},
                       {"points", entry.points},
                       {"discs", or_null(entry.discs)}});
  }
  return entries;
}

Json page_accuracy(const std::optional<Accuracy>& accuracy) {
  if (!accuracy) return {};
  return {{"games", accuracy->games},
          {"loss", rounded(accuracy->loss_per_game(), 1)},
          {"endgame_loss", rounded_or_null(accuracy->endgame_loss_per_game(), 1)},
          {"good_moves", accuracy->good_share()},
          {"blunders", accuracy->blunders}};
}

Json page_players(const EventReport& event) {
  Json players = Json::array();
  for (const auto& [entrant, rank, points, discs, tie_break] : event.standings.table) {
    const Scorecard& card = event.standings.scorecards.cards[entrant];
    players.push_back({{"entrant", entrant},
                       {"rank", or_null(rank)},
                       {"country", event.results.entrants[entrant].country},
                       {"points", points},
                       {"discs", or_null(discs)},
                       {"tie_break", or_null(tie_break)},
                       {"withdrew", card.has_withdrawn},
                       {"entries", page_entries(card)},
                       {"possible_byes", card.possible_byes},
                       {"accuracy", page_accuracy(event.accuracy.of(entrant))}});
  }
  return players;
}

}  // namespace

std::string event_page_json(Language say, const EventReport& event,
                            const std::vector<std::size_t>& analysed,
                            const std::vector<std::string>& puzzles) {
  const EventResults& results = event.results;
  Json names = Json::array();
  for (const Entrant& entrant : results.entrants) names.push_back(entrant.label());
  Json disagreements = Json::array();
  for (const Disagreement& each : event.standings.disagreements)
    disagreements.push_back(disagreement_text(say, results, each));
  Json play_offs = Json::array();
  for (const PlayOff& match : play_offs_of(results, event.standings)) {
    play_offs.push_back({{"title", play_off_title(say, match)},
                         {"outcome", play_off_text(say, results, match)},
                         {"is_final", match.place == 1},
                         {"games", match.pairings}});
  }
  Json playable = Json::array();
  for (const std::string& puzzle : puzzles) playable.push_back(Json::parse(puzzle));
  return line_of({{"name", results.name},
                  {"country", results.country},
                  {"date", results.date},
                  {"names", names},
                  {"players", page_players(event)},
                  {"notes", standings_notes(say, event)},
                  {"disagreements", disagreements},
                  {"rounds", event.standings.scorecards.rounds},
                  {"round_numbers", event.standings.scorecards.round_numbers},
                  {"games", page_games(say, event, analysed)},
                  {"play_offs", play_offs},
                  {"puzzles", playable}});
}

}  // namespace outflank::render
