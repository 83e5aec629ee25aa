#include "outflank/live/study.hpp"

#include <map>

#include "outflank/collection/notes.hpp"
#include "outflank/records/fields/dates.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/words/games.hpp"

namespace outflank::live {
namespace {

constexpr std::string_view latest_game_setting = "latest game";

/// The moves that follow `path`, and what may be done with each.
Json branches_view(const StoredGame& stored, const MoveTree& tree, Path& path) {
  Json branches = Json::array();
  for (const MoveNode& node : tree.find(path)->children) {
    path.push_back(node.move);
    branches.push_back({{"move", node.move.name()},
                        {"mark", node.note.mark},
                        {"comment", node.note.comment},
                        {"was_played", was_played(stored, path)},
                        {"may_promote", promotable_length(stored, tree, path).has_value()},
                        {"children", branches_view(stored, tree, path)}});
    path.pop_back();
  }
  return branches;
}

/// A game with the id 0 is not in the collection yet.
Json study_view(const Call& call, const StoredGame& stored) {
  const Game& game = stored.game;
  const Position end = replay(game).end();
  Path path;
  return {{"game", stored.id != 0 ? Json(stored.id) : Json()},
          {"revision", stored.revision},
          {"state", name(stored.state)},
          {"black", game.black},
          {"white", game.white},
          {"event", game.event},
          {"date", game.date},
          {"is_date_certain", is_whole_date(iso_date(game.date)) || is_certain_date(game.date)},
          {"comment", game.comment},
          {"result", value_of(fields_of(game), "Result")},
          {"ending",
           words::ending_sentence(call.say, game.result.ending, game.result.black_outcome(end))},
          {"rules", render::rules_json(game.start.rules())},
          {"start", to_obf(game.start)},
          {"tree", branches_view(stored, MoveTree(game), path)},
          {"may_undelete", has_deletions(call.collection, stored.id)}};
}

/// Makes the `change` to the game of the request, or to a new one.
Json changed_view(const Call& call, const std::function<StoredGame(GameId)>& change) {
  StoredGame stored = {};
  call.collection.database().transaction([&] {
    stored =
        change(call.names_a_game() ? call.game_id() : call.collection.insert({}, GameState::study));
    remember_game(call.collection, stored.id);
  });
  return study_view(call, stored);
}

}  // namespace

void remember_game(Collection& collection, GameId id) {
  collection.set(latest_game_setting, std::to_string(id));
}

Json study(const Call& call) {
  if (call.names_a_game()) return study_view(call, call.collection.get(call.game_id()));
  const std::optional<int> latest = parse_int(call.collection.setting(latest_game_setting));
  const std::optional<StoredGame> stored =
      latest && call.fields.value("latest", false) ? call.collection.find(*latest) : std::nullopt;
  return study_view(call, stored.value_or(StoredGame{}));
}

Json set_up(const Call& call) {
  const Game game = {call.start()};
  // A position is studied once, but there may be many games from the usual start.
  const GameId id = game.has_usual_start() ? call.collection.insert(game, GameState::study)
                                           : call.collection.add(game, "").id;
  remember_game(call.collection, id);
  return study_view(call, call.collection.get(id));
}

Json play_moves(const Call& call) {
  return changed_view(call, [&](GameId id) { return add_moves(call.collection, id, call.path()); });
}

Json comment(const Call& call) {
  return changed_view(call, [&](GameId id) {
    return set_comment(call.collection, id, call.path(), call.text("text"), call.text("seen"));
  });
}

Json set_detail(const Call& call) {
  const std::map<std::string, std::string Game::*> details = {{"black", &Game::black},
                                                              {"white", &Game::white},
                                                              {"event", &Game::event},
                                                              {"date", &Game::date}};
  const auto detail = details.find(call.text("field"));
  if (detail == details.end()) throw std::invalid_argument("a game has no such detail");
  return changed_view(call, [&](GameId id) {
    return call.collection.change(id, [&](StoredGame& stored) {
      stored.game.*detail->second = trim(without_controls(call.text("text")));
    });
  });
}

Json promote_line(const Call& call) {
  return changed_view(call, [&](GameId id) { return promote(call.collection, id, call.path()); });
}

Json delete_line(const Call& call) {
  return changed_view(call, [&](GameId id) {
    return delete_moves(call.collection, id, call.path(), call.fields.at("revision"));
  });
}

Json undelete_line(const Call& call) {
  Path restored;
  Json view = changed_view(call, [&](GameId id) {
    restored = undo_deletion(call.collection, id);
    return call.collection.get(id);
  });
  view["restored"] = transcript({restored.begin(), restored.end()});
  return view;
}

}  // namespace outflank::live
