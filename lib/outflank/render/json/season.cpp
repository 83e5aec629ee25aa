#include "outflank/records/obf.hpp"
#include "outflank/render/json_parts.hpp"
#include "outflank/render/season_views.hpp"

namespace outflank::render {
namespace {

Json highlight_json(const std::optional<Review::Highlight>& highlight, const Replay& game) {
  if (!highlight) return {};
  const Position& before = game.positions.at(highlight->number - 1);
  return {{"number", highlight->number},
          {"side", side_json(before.side())},
          {"position", to_obf(before)},
          {"move", game.moves.at(highlight->number - 1).name()},
          {"best", highlight->best.at(0).name()},
          {"best_line", names_of(highlight->best)},
          {"refutation", names_of(highlight->played)},
          {"marks", marks_json(highlight->marks)},
          {"explanation", highlight->text}};
}

Json opening_exit_json(Language say, const std::optional<words::OpeningExit>& exit) {
  if (!exit) return {};
  return {{"number", exit->number},         {"move", exit->move.name()},
          {"known", names_of(exit->known)}, {"own_move", exit->is_own_move},
          {"prepared", exit->is_prepared},  {"text", words::opening_exit_sentence(say, *exit)}};
}

Json told_game_json(Language say, const Season::ToldGame& told) {
  const auto& [stored, side, review, opening_exit] = told;
  const Game& game = stored.game;
  const Replay played = replay(game);
  return {{"id", stored.id},
          {"black", or_null(game.black)},
          {"white", or_null(game.white)},
          {"event", or_null(game.event)},
          {"date", or_null(game.date)},
          {"rules", rules_json(game.start.rules())},
          {"side", side_json(side)},
          {"outcome", review.outcome ? Json(name(*review.outcome)) : Json()},
          {"outcome_text", words::outcome_words(say, review.outcome, side)},
          {"result_text", or_null(review.result)},
          {"loss", review.loss},
          {"exact", review.is_loss_exact},
          {"text", review.turning},
          {"turn", highlight_json(review.turn, played)},
          {"costliest", highlight_json(review.costliest, played)},
          {"left_repertoire", opening_exit_json(say, opening_exit)}};
}

Json change_json(Language say, const words::Change& change) {
  constexpr std::array topics = {"strength", "discs-lost", "wins-thrown-away"};
  return {
      {"kind",
       change.cause ? name(*change.cause) : topics.at(static_cast<std::size_t>(change.topic))},
      {"title", words::change_title(say, change)},
      {"games", change.games},
      {"before", change.before},
      {"after", change.after},
      {"trend", !change.is_clear ? Json() : Json(change.is_for_the_better() ? "better" : "worse")},
      {"text", words::change_sentence(say, change)}};
}

Json stretch_json(const Stretch& stretch) {
  Json object = {{"games", stretch.games},
                 {"from", or_null(stretch.first_date)},
                 {"to", or_null(stretch.last_date)},
                 {"loss_per_game", rounded(stretch.loss_per_game, 1)}};
  object.update(strength_json(stretch.strength));
  return object;
}

}  // namespace

std::string season_json(Language say, const Season& season, int added) {
  const int due = season.outlook.ready();
  return line_of(
      {{"player", or_null(season.pupil)},
       {"games", season.collection_size},
       {"added", added},
       {"analysed", season.searched},
       {"due", due},
       {"puzzles", season.puzzles.size()},
       {"puzzles_text", words::puzzles_sentence(say, static_cast<int>(season.puzzles.size()), due)},
       {"since", or_null(season.period.since)},
       {"until", or_null(season.period.until)},
       {"undated", season.undated},
       {"results", results_json(season.results)},
       {"reviews", array_of(season.told, std::bind_front(told_game_json, say))},
       {"changes", array_of(season.changes, std::bind_front(change_json, say))},
       {"trend_text", or_null(words::trend_sentence(say, season.changes, season.comparable,
                                                    2 * least_compared_games))},
       {"stretches", array_of(season.stretches, stretch_json)},
       {"main_habit", season.habit ? Json(words::habit_sentence(say, *season.habit)) : Json()}});
}

Json listed_game_object(const ListedGame& game) {
  return {{"id", game.id},
          {"black", or_null(game.black)},
          {"white", or_null(game.white)},
          {"event", or_null(game.event)},
          {"date", or_null(game.date)},
          {"opening", or_null(game.opening)},
          {"variant", or_null(game.variant)},
          {"result", or_null(game.result)},
          {"moves", game.moves},
          {"under_way", game.is_under_way}};
}

std::string listed_game_json(const ListedGame& game) {
  return line_of(listed_game_object(game));
}

}  // namespace outflank::render
