#include "outflank/live/matches.hpp"

#include <fmt/format.h>

#include <utility>

#include "outflank/collection/listing.hpp"
#include "outflank/records/fields/dates.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/notation/variant.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/render/views.hpp"
#include "outflank/search/stopwatch.hpp"

namespace outflank::live {
namespace {

/// After a longer gap between two looks at a match, it was out of sight, and its clock stood.
constexpr double longest_watched_gap = 2.5;
/// A running clock is stored so often, which is the most that a crash can give back to a player.
constexpr double most_unsaved_seconds = 5;
constexpr std::string_view latest_match_setting = "latest match";

Match match_in(const StoredGame& stored) {
  Match match = Match::resumed(stored.game);
  if (!match.was_played_here)
    throw std::invalid_argument(fmt::format("game {} was not played here", stored.id));
  return match;
}

Match requested_match(const Call& call) {
  return match_in(call.collection.get(call.game_id()));
}

/// Whether the match still has the "moves" that the user saw when making the request.
bool is_as_seen(const Call& call, const Match& match) {
  return transcript(match.game.moves) == call.text("moves");
}

bool is_persons_turn(const Match& match) {
  return !match.is_over() && !match.is_computer[match.position().side()];
}

/// The notes that were made in the study stay. So do moves that were taken back, if they have
/// notes or the study goes on from them.
void store_match(Language say, const Match& match, StoredGame& stored) {
  MoveTree notes(stored.game);
  const Path before = replay(stored.game).moves;
  if (const std::size_t kept = match.game.moves.size(); kept < before.size()) {
    const auto taken_back = std::span(before).first(kept + 1);
    if (notes.find(taken_back)->is_bare() && notes.find(before)->children.empty()) {
      notes.cut(taken_back);
    } else if (kept == 0) {
      throw std::invalid_argument(
          say("the first move cannot be taken back, as you have written notes from there on; start "
              "a new game"));
    }
  }
  const Game earlier = std::exchange(stored.game, match.record());
  // The user may have given the computer another name.
  for (const Side side : both_sides) stored.game.player(side) = earlier.player(side);
  stored.game.annotations.clear();
  stored.edit_tree([&](MoveTree& tree) { tree.merge(notes); });
  if (match.is_over()) stored.state = GameState::played;
}

/// The moves and passes since a person last had the turn.
std::string latest_turns(Language say, Match match) {
  const Replay played = replay(match.game);
  const std::size_t first = match.undo() ? match.game.moves.size() : 0;
  Line turns;
  for (std::size_t index = first; index < played.moves.size(); ++index) {
    turns.emplace_back(played.moves[index]);
    if (played.positions[index].after(played.moves[index]).must_pass())
      turns.push_back(Move::pass());
  }
  return render::turns_text(say, played.positions[first], turns);
}

Json player_view(Language say, const Match& match, Side side) {
  const std::optional<double> left = match.clocks[side].seconds_left();
  return {
      {"side", render::side_json(side)},
      {"name", match.is_computer[side] ? say("computer, level {n}", {{"n", match.level.number()}})
               : match.game.player(side) == nameless_person ? say("You")
                                                            : match.game.player(side)},
      {"discs", match.position().discs(side).size()},
      {"clock", left ? Json(render::clock_text(std::ceil(*left))) : Json()},
      {"is_to_move", !match.is_over() && match.position().side() == side}};
}

Json match_view(Language say, GameId id, const Match& match) {
  const Position position = match.position();
  Json flips = Json::object();
  for (const Square move : position.legal_moves()) {
    if (const int count = position.flips(move).size(); count > 0) flips[move.name()] = count;
  }
  return {{"game", id},
          {"moves", transcript(match.game.moves)},
          {"last", match.game.moves.empty() ? Json() : Json(match.game.moves.back().name())},
          {"position", to_obf(position)},
          {"rules", render::rules_json(position.rules())},
          {"flips", flips},
          {"players", {player_view(say, match, Side::black), player_view(say, match, Side::white)}},
          {"turns", latest_turns(say, match)},
          {"ending", match.is_over() ? Json(render::ending_text(say, match)) : Json()},
          {"may_move", is_persons_turn(match)},
          {"may_undo", !match.is_over() && Match(match).undo()}};
}

std::optional<GameId> latest_match(const Collection& collection) {
  const std::optional<int> chosen = parse_int(collection.setting(latest_match_setting));
  if (chosen && collection.find(*chosen)) return *chosen;
  return latest_game_under_way(collection);
}

}  // namespace

Json Matches::update(const Call& call, GameId id, const std::function<void(Match&)>& act) {
  const std::lock_guard lock(mutex_);
  const StoredGame seen = call.collection.get(id);
  Match match = match_in(seen);
  if (seen.state != GameState::under_way) return match_view(call.say, id, match);

  Timer& timer = timers_[id];
  const auto now = std::chrono::steady_clock::now();
  const double gap =
      std::chrono::duration<double>(now - std::exchange(timer.last_watched, now)).count();
  if (gap <= longest_watched_gap && is_persons_turn(match)) timer.unsaved_seconds += gap;
  match.charge(timer.unsaved_seconds);
  const bool is_timed = match.clocks.black.seconds_allowed.has_value();
  if (!act && !match.is_over() && (!is_timed || timer.unsaved_seconds < most_unsaved_seconds))
    return match_view(call.say, id, match);

  bool is_stale = false;
  call.collection.change(id, [&](StoredGame& stored) {
    match = match_in(stored);  // Another process may have played on.
    if (is_persons_turn(match)) match.charge(timer.unsaved_seconds);
    is_stale = act && !is_as_seen(call, match);
    if (act && !is_stale && !match.is_over()) act(match);
    store_match(call.say, match, stored);
    call.collection.set(latest_match_setting, std::to_string(id));
  });
  timer.unsaved_seconds = 0;
  Json view = match_view(call.say, id, match);
  view["is_stale"] = is_stale;
  return view;
}

Json Matches::begin(const Call& call) {
  const Json& computer = call.fields.at("computer");
  const auto now = std::chrono::system_clock::now();
  const Level level(call.fields.at("level").get<int>());
  Match match = {.is_computer = {computer == "black", computer == "white"}, .level = level};
  match.game.date = local_time("%Y.%m.%d");
  match.game.other_tags = {{"Seed", std::to_string(now.time_since_epoch().count())}};
  match.game.start = Position(call.rules());
  const double minutes = call.fields.value("minutes", 0.0);
  match.apply({.person = std::string(trim(without_controls(call.text("name")))),
               .handicap = std::clamp(call.fields.value("handicap", 0), 0, 4),
               .minutes = minutes > 0 ? std::optional(minutes) : std::nullopt});

  if (call.fields.value("preview", false)) return match_view(call.say, 0, match);

  GameId id = 0;
  call.collection.database().transaction([&] {
    id = call.collection.insert(match.record(), GameState::under_way);
    call.collection.set(latest_match_setting, std::to_string(id));
  });
  return update(call, id, nullptr);
}

Json Matches::watch(const Call& call) {
  const std::optional<GameId> id =
      call.fields.contains("game") ? std::optional(call.game_id()) : latest_match(call.collection);
  return id ? update(call, *id, nullptr) : Json{{"game", nullptr}};
}

Json Matches::move(const Call& call) {
  const Match seen = requested_match(call);
  const std::optional<Square> move = Square::parse(call.text("move"));
  const auto is_playable = [&](const Match& match) {
    return move && is_persons_turn(match) && match.position().try_move(*move);
  };
  if (call.fields.value("coach", false) && is_playable(seen) && is_as_seen(call, seen)) {
    const Json warning = call.search(Purpose::match, [&](Solver& solver) -> Json {
      const std::optional<Explanation> found = seen.warning_about(move.value(), solver, call.say);
      if (!found) return {};
      return {{"move", call.text("move")},
              {"text", found->text},
              {"marks", render::marks_json(found->marks)}};
    });
    if (!warning.is_null()) {
      Json view = watch(call);
      view["warning"] = warning;
      return view;
    }
  }
  return update(call, call.game_id(), [&](Match& match) {
    if (!is_playable(match)) throw std::invalid_argument(call.say("that is not a legal move"));
    match.game.moves.emplace_back(move.value());
  });
}

Json Matches::reply(const Call& call) {
  const Match seen = requested_match(call);
  if (seen.is_over() || is_persons_turn(seen) || !is_as_seen(call, seen)) return watch(call);
  Move move = Move::pass();
  double seconds = 0;
  call.searches.run(Purpose::match, call.stop, [&](Solver& solver) {
    const Stopwatch thinking;
    const std::int64_t seed = text_hash(value_of(seen.game.other_tags, "Seed"));
    move = seen.computer_move(static_cast<std::uint64_t>(seed), call.setup.book, solver);
    seconds = thinking.seconds();
  });
  Json view = update(call, call.game_id(), [&](Match& match) {
    match.charge(seconds);
    if (!match.is_over()) match.game.moves.push_back(move);
  });
  view.erase("is_stale");  // Another window has had the same move made, which is no news.
  return view;
}

Json Matches::undo(const Call& call) {
  return update(call, call.game_id(), [](Match& match) { match.undo(); });
}

Json Matches::resign(const Call& call) {
  return update(call, call.game_id(), [](Match& match) {
    if (is_persons_turn(match)) match.forfeit(Ending::resignation);
  });
}

Json Matches::hint(const Call& call) {
  const Match match = requested_match(call);
  if (match.is_over()) throw std::invalid_argument("the game is over");
  return call.search(Purpose::match, [&](Solver& solver) -> Json {
    const Advice advice = match.hint(call.setup.book, solver, call.say);
    return {{"moves", transcript(match.game.moves)},
            {"move", advice.best.line.front().name()},
            {"text", render::hint_text(call.say, match.position(), advice)}};
  });
}

Json levels_view() {
  Json levels = Json::array();
  for (int number = 1; number <= Level::count; ++number)
    levels.push_back({{"number", number}, {"rating", Level(number).rating()}});
  return levels;
}

}  // namespace outflank::live
