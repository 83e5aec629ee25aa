#include "outflank/live/coach.hpp"

#include "outflank/render/season_views.hpp"

namespace outflank::live {

Json coach(const Call& call) {
  constexpr std::size_t games_in_a_request = 4;
  constexpr std::size_t games_on_the_page = 10;
  // Reviews are stored and shared with `outflank coach`, so they use its book, whatever the board's
  // is.
  const SeasonOptions options = {.period = call.period(),
                                 .analysis = {.language = call.say},
                                 .latest_told = games_on_the_page};
  const std::optional<Pupil> pupil =
      call.typed(phrase("that name fits no player, or several; type it as the games have it"),
                 [&] { return choose_pupil(call.collection, call.text("player")); });
  // A look at another player does not make them the one whom `outflank coach` reports on.
  if (pupil) remember(call.collection, *pupil);
  if (pupil && !last_pupil(call.collection)) set_last_pupil(call.collection, *pupil);
  Json view = {{"player", pupil ? Json(pupil->name) : Json()},
               {"pupils", render::array_of(pupils_of(call.collection),
                                           [](const Pupil& each) { return each.name; })},
               {"messages", Json::array()}};
  if (!pupil) return view;

  std::vector<PupilsGame> waiting =
      games_of(call.collection, *pupil, options.period, options.analysis);
  std::erase_if(waiting, [](const PupilsGame& game) { return game.review.has_value(); });
  view["waiting"] = waiting.size() - std::min(waiting.size(), games_in_a_request);
  call.searches.run_batch(Purpose::analysis, call.stop, [&](BatchOptions batch) {
    batch.on_notice = [&](const std::string& notice) { view["messages"].push_back(notice); };
    if (waiting.empty()) {
      view["season"] = Json::parse(
          render::season_json(call.say, season_of(call.collection, *pupil, options, batch), 0));
    } else {
      waiting.resize(std::min(waiting.size(), games_in_a_request));
      review_games(call.collection, waiting, options.analysis, batch);
    }
  });
  return view;
}

}  // namespace outflank::live
