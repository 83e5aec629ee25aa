#include "outflank/records/fields/fields.hpp"
#include "outflank/render/json_parts.hpp"
#include "outflank/render/tournament_views.hpp"

namespace outflank::render {
namespace {

/// The players and the discs are as the results have them, or for an extra sheet as that does.
Json game_object(const EventResults& results, const EventGame& game) {
  const Pairing pairing = game.pairing ? results.pairings[*game.pairing] : Pairing();
  const auto player = [&](Side side) {
    if (!game.pairing) return Entrant{.name = game.sheet->game.player(side)};
    const Entrant& entrant = results.entrants[pairing.players[side]];
    return Entrant{entrant.id, entrant.name};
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
          {"black_points", pairing.is_decided() ? Json(pairing.points(Side::black)) : Json()},
          {"status", name(game.status)},
          {"message", finding_text(game)},
          {"repaired", game.preferred_repair() != nullptr || game.has_guessed_moves()},
          {"results_line", pairing.line > 0 ? Json(pairing.line) : Json()},
          {"file", game.sheet ? Json(game.sheet->origin.file) : Json()},
          {"game", game.sheet ? Json(game.sheet->origin.game) : Json()},
          {"line", game.sheet ? or_null(game.sheet->origin.line) : Json()},
          {"sheet_black", game.sheet ? or_null(game.sheet->game.black) : Json()},
          {"sheet_white", game.sheet ? or_null(game.sheet->game.white) : Json()},
          {"white_points", pairing.is_decided() ? Json(pairing.points(Side::white)) : Json()},
          {"play_off", pairing.is_play_off}};
}

/// A whole number, but for PAPP's half discs.
Json discs_json(std::optional<double> discs) {
  return discs && *discs == std::round(*discs) ? Json(std::lround(*discs)) : or_null(discs);
}

void add_accuracy(Json& object, const std::optional<Accuracy>& found) {
  object["analysed_games"] = found ? found->games : 0;
  object["loss_per_game"] = found ? rounded(found->loss_per_game(), 1) : Json();
  object["endgame_loss_per_game"] =
      found ? rounded_or_null(found->endgame_loss_per_game(), 1) : Json();
  object["good_moves"] = found ? rounded(found->good_share(), 4) : Json();
  object["blunders"] = found ? Json(found->blunders) : Json();
}

std::vector<Json> standing_objects(const EventReport& event) {
  const auto& [results, standings, check, accuracy] = event;
  std::vector<std::optional<int>> final_places(results.entrants.size());
  for (const PlayOff& match : play_offs_of(results, standings)) {
    if (!match.place || !match.has_winner) continue;
    final_places[match.players[0]] = *match.place;
    final_places[match.players[1]] = *match.place + 1;
  }
  std::vector<std::string> disagreements(results.entrants.size());
  for (const Disagreement& each : standings.disagreements) {
    std::string& text = disagreements[each.entrant];
    text += (text.empty() ? "" : "; ") + disagreement_text({}, results, each);
  }
  std::vector<Json> objects;
  for (const Standing& row : standings.table) {
    const Entrant& player = results.entrants[row.entrant];
    const Scorecard& card = standings.scorecards.cards[row.entrant];
    objects.push_back(
        {{"rank", or_null(row.rank)},
         {"id", or_null(player.id)},
         {"name", or_null(player.name)},
         {"points", row.points},
         {"discs", discs_json(row.discs)},
         {"tie_break", or_null(row.tie_break)},
         {"coefficient", standings.rule ? rounded(standings.rule->coefficient, 6) : Json()},
         {"country", or_null(player.country)},
         {"games", card.count(RoundEntry::Kind::game)},
         {"byes", card.count(RoundEntry::Kind::bye)},
         {"withdrew", card.has_withdrawn},
         {"play_off_place", or_null(final_places[row.entrant])},
         {"disagreement", or_null(disagreements[row.entrant])}});
    add_accuracy(objects.back(), accuracy.of(row.entrant));
  }
  return objects;
}

}  // namespace

std::string tournament_rows(const EventResults& results, const CrossCheck& check, RowForm form) {
  return rows_text(array_of(check.games, std::bind_front(game_object, std::cref(results))), form);
}

std::string standings_rows(const EventReport& event, RowForm form) {
  return rows_text(standing_objects(event), form);
}

}  // namespace outflank::render
