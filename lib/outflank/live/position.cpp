#include "outflank/live/position.hpp"

#include "outflank/collection/analyses.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/render/json.hpp"
#include "outflank/search/stopwatch.hpp"

namespace outflank::live {
namespace {

constexpr Range value_depths = {2, 30};
/// The search goes no deeper once a step has taken this long, as the next would take several times
/// as long.
constexpr double longest_step_seconds = 8;
constexpr int listed_examples = 10;

std::optional<int> depth_after(int depth, const SearchResult& result, double seconds) {
  if (result.value.is_exact() || depth == value_depths.most || seconds > longest_step_seconds)
    return std::nullopt;
  const bool was_quick = depth < 14 && seconds < 0.1;
  return depth + (was_quick ? 4 : 2);
}

/// The stored game, if it has ended and `line` is a start of it.
std::optional<StoredGame> whole_game_along(const Call& call, const Game& line) {
  if (!call.names_a_game()) return std::nullopt;
  std::optional<StoredGame> stored = call.collection.find(call.game_id());
  if (!stored || stored->game.start != line.start) return std::nullopt;
  const Line& moves = stored->game.moves;
  const bool has_ended = stored->state == GameState::played || replay(stored->game).end().is_over();
  const bool is_along = std::ranges::mismatch(line.moves, moves).in1 == line.moves.end();
  return has_ended && is_along ? stored : std::nullopt;
}

}  // namespace

Json values(const Call& call) {
  const Position position = replay(call.line()).end();
  if (position.is_over()) throw std::invalid_argument("the game is over");
  const int depth =
      std::clamp(call.fields.value("depth", 0), value_depths.least, value_depths.most);
  return call.search(Purpose::values, [&](Solver& solver) -> Json {
    const Stopwatch watch;
    const SearchResult result =
        solver.search(position, {.budget = Budget::of_depth(depth, position.rules()),
                                 .best_moves = Query::all_moves,
                                 .is_repeatable = false});
    return {{"moves", render::scores_of(first_moves(result.moves))},
            {"exact", !result.depth},  // A wipe-out is proved while the other moves have estimates.
            {"depth", render::or_null(result.depth)},
            {"next_depth", render::or_null(depth_after(depth, result, watch.seconds()))}};
  });
}

Json analysis(const Call& call) {
  const Game line = call.line();
  if (line.moves.empty()) throw std::invalid_argument("there is no move to analyse");
  const std::optional<StoredGame> whole =
      call.fields.value("alone", false) ? std::nullopt : whole_game_along(call, line);
  AnalysisOptions options = {.book = call.setup.book, .language = call.say};
  if (!whole) options.only_move = static_cast<int>(line.moves.size());
  return call.search(Purpose::analysis, [&](Solver& solver) {
    const GameReport report = whole ? analyze(call.collection, *whole, options, solver).report
                                    : analyze(line, options, solver);
    Record record;
    record.game = whole ? whole->game : line;
    Json view = Json::parse(render::analysis_json(record, report, {}, {}));
    view["transcript"] = transcript(record.game.moves);
    return view;
  });
}

Exploration index_examples(const Setup& setup, const Position& position) {
  return setup.index != nullptr ? explore(*setup.index, position, {}, listed_examples)
                                : Exploration{};
}

Json known_play(const Call& call) {
  Record record;
  record.game = call.line();
  const Replay played = replay(record.game);
  Json view = Json::parse(render::book_json(record, played, call.setup.book));
  if (call.setup.index == nullptr) return view;
  const Exploration found = index_examples(call.setup, played.end());
  view["archive"] = render::exploration_object(found);
  view["archive"]["examples"] = render::array_of(found.examples, [](const Record& example) -> Json {
    const Game& game = example.game;
    return {{"black", game.black},
            {"white", game.white},
            {"event", game.event},
            {"date", game.date},
            {"result", value_of(fields_of(game), "Result")}};
  });
  return view;
}

Json usual_start(const Call& call) {
  return {{"start", to_obf(Position(call.rules()))}};
}

}  // namespace outflank::live
