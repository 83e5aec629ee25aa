#include "outflank/records/fields.hpp"
#include "outflank/records/formats/csv.hpp"
#include "outflank/render/json_parts.hpp"
#include "outflank/render/tournament_views.hpp"

namespace outflank::render {
namespace {

/// The players and the discs are as the results have them, or for an extra sheet as that does.
Json game_object(const EventResults& results, const EventGame& game) {
  const Pairing pairing = game.pairing ? results.pairings[*game.pairing] : Pairing();
  const auto player = [&](Side side) {
    return game.pairing ? results.entrants[pairing.players[side]]
                        : Entrant{.name = game.sheet->game.player(side)};
  };
  return {{"round", or_null(game.pairing ? pairing.round : round_number(game.sheet->game.round))},
          {"stage", or_null(pairing.stage)},
          {"black", or_null(player(Side::black).name)},
          {"white", or_null(player(Side::white).name)},
          {"black_id", or_null(player(Side::black).id)},
          {"white_id", or_null(player(Side::white).id)},
          {"has_colours", pairing.has_colours},
          {"black_discs", or_null(pairing.result.black_discs)},
          {"white_discs", or_null(pairing.result.white_discs)},
          {"black_points", pairing.result.outcome
                               ? Json(0.5 + 0.5 * static_cast<int>(*pairing.result.outcome))
                               : Json()},
          {"status", name(game.status)},
          {"message", finding_text(game)},
          {"repaired", game.sure_repair() != nullptr},
          {"results_line", game.pairing ? Json(pairing.line) : Json()},
          {"file", game.sheet ? Json(game.sheet->origin.file) : Json()},
          {"game", game.sheet ? Json(game.sheet->origin.game) : Json()},
          {"line", game.sheet ? or_null(game.sheet->origin.line) : Json()},
          {"sheet_black", game.sheet ? or_null(game.sheet->game.black) : Json()},
          {"sheet_white", game.sheet ? or_null(game.sheet->game.white) : Json()}};
}

}  // namespace

std::string tournament_json(const EventResults& results, const CrossCheck& check) {
  std::string lines;
  for (const EventGame& game : check.games) lines += line_of(game_object(results, game));
  return lines;
}

std::string tournament_csv(const EventResults& results, const CrossCheck& check) {
  std::string lines;
  for (const EventGame& game : check.games) {
    const Json object = game_object(results, game);
    Row headings;
    Row cells;
    for (const auto& [key, value] : object.items()) {
      headings.push_back(key);
      cells.push_back(value.is_string() ? printable(value.get<std::string>())
                      : value.is_null() ? ""
                                        : value.dump());
    }
    lines += (lines.empty() ? csv_line(headings) : "") + csv_line(cells);
  }
  return lines;
}

std::string event_page_json(const EventResults& results, const CrossCheck& check,
                            const std::vector<std::size_t>& analysed,
                            const std::vector<std::string>& puzzles) {
  const Standings standings = standings_of(results);
  Json players = Json::array();
  for (const auto& [entrant, place, points, games, byes, discs, brightwell] : standings.table) {
    players.push_back({{"entrant", entrant},
                       {"place", place},
                       {"name", results.entrants[entrant].label()},
                       {"country", results.entrants[entrant].country},
                       {"points", points},
                       {"byes", byes},
                       {"discs", or_null(discs)},
                       {"brightwell", or_null(brightwell)}});
  }
  // The page is for publishing, so it has no file names and nothing of what is to be chased.
  Json games = Json::array();
  for (const EventGame& game : check.games) {
    if (!game.pairing) continue;
    const Pairing& pairing = results.pairings[*game.pairing];
    const auto& [black_discs, white_discs, margin, outcome, ending, unread] = game.official;
    games.push_back(
        {{"round", or_null(pairing.round)},
         {"stage", or_null(pairing.stage)},
         {"black", game.players.black},
         {"white", game.players.white},
         {"has_colours", pairing.has_colours || game.sheet},
         {"discs", black_discs && white_discs ? Json({*black_discs, *white_discs}) : Json()},
         {"outcome", outcome ? Json(static_cast<int>(*outcome)) : Json()},
         {"analysis", nullptr}});
  }
  for (std::size_t i = 0; i < analysed.size(); ++i) games[analysed[i]]["analysis"] = i;
  Json playable = Json::array();
  for (const std::string& puzzle : puzzles) playable.push_back(Json::parse(puzzle));
  return line_of({{"name", results.name},
                  {"country", results.country},
                  {"date", results.date},
                  {"coefficient", standings.coefficient},
                  {"counts_play_offs", standings.counts_play_offs},
                  {"players", players},
                  {"games", games},
                  {"puzzles", playable}});
}

}  // namespace outflank::render
