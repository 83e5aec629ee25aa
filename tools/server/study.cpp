#include "server/study.hpp"

#include <algorithm>

#include "cli/console.hpp"
#include "outflank/analysis/analyze.hpp"
#include "outflank/openings/names.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/write.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/views.hpp"

namespace outflank::cli {
namespace {

using render::line_of;

constexpr int most_search_depth = 30;
constexpr int listed_games = 10;

Record record_of(Game game) {
  return {.game = std::move(game)};
}

Position open_position(const Game& game) {
  const Position position = replay(game).end();
  if (position.is_over()) throw std::invalid_argument("the game is over");
  return position;
}

Match match_from(const Json& request) {
  const Json& computer = request.at("computer");
  return {.game = game_from(request),
          .is_computer = {computer == "black", computer == "white"},
          .level = Level::parse(request.at("level").get<std::string>()).value_or(Level::medium())};
}

}  // namespace

std::string read_upload(const Json& about, const std::string& bytes,
                        const std::atomic<bool>& stop) {
  constexpr std::size_t longest_opening_name = 60;
  const NamedOpening* opening =
      bytes.size() <= longest_opening_name ? find_opening(bytes) : nullptr;
  std::vector<std::string> notices;
  ReadOptions options = {rules_from(about.at("rules"))};
  options.encoding = about.value("encoding", "");
  if (const std::string layout = about.value("layout", ""); !layout.empty())
    options.layout = layout == "lines" ? Layout::lines : Layout::wrapped;
  Json doubts = Json::object();  // The page offers the choices that settle them.
  options.on_notice = [&](ReadNotice notice) {
    const ReadNotice::Remedy remedy = std::exchange(notice.remedy, ReadNotice::Remedy::none);
    if (remedy != ReadNotice::Remedy::none)
      doubts[remedy == ReadNotice::Remedy::encoding ? "encoding" : "layout"] = true;
    if (notices.size() < max_opened_games) notices.push_back(notice_text(notice));
  };
  GameReader reader(
      Input::text(opening != nullptr ? transcript(opening->moves) : bytes, about.at("name")),
      options);
  Json opened = opened_games(reader, &stop);
  for (const std::string& notice : notices) opened["messages"].push_back(notice);
  opened["doubts"] = doubts;
  return line_of(opened);
}

std::string pgn_of(const Json& request) {
  return line_of({{"text", write_games({game_from(request)})}});
}

std::string completed_game(const Json& request) {
  std::vector<std::string> none;
  return line_of({{"game", game_object(record_of(game_from(request)), none)}});
}

std::string move_values(const Json& request, Solver& solver) {
  const Position position = open_position(game_from(request));
  const int depth = std::clamp(request.at("depth").get<int>(), 1, most_search_depth);
  const SearchResult result =
      solver.search(position, {.budget = Budget::of_depth(depth, position.rules()),
                               .best_moves = Query::all_moves,
                               .is_repeatable = false});
  return line_of({{"moves", render::scores_of(first_moves(result.moves))},
                  {"exact", result.value.is_exact()},
                  {"depth", render::or_null(result.depth)},
                  {"is_deepest", result.value.is_exact() || depth == most_search_depth},
                  {"line", render::names_of(result.line)}});
}

std::string analysis_of(const Json& request, const Book& book, Solver& solver) {
  const Record record = record_of(game_from(request));
  if (record.game.moves.empty()) throw std::invalid_argument("the game has no move");
  AnalysisOptions options = {.book = book};
  if (!request.value("whole", false))
    options.only_move = static_cast<int>(record.game.moves.size());
  return render::analysis_json(record, analyze(record.game, options, solver), {}, {});
}

std::string known_play(const Json& request, const Book& book, const Index* index) {
  const Record record = record_of(game_from(request));
  const Replay played = replay(record.game);
  Json known = Json::parse(render::book_json(record, played, book));
  if (index == nullptr) return line_of(known);
  const Exploration found = explore(*index, played.end(), {}, listed_games);
  Json& archive = known["archive"] = render::exploration_object(found);
  std::vector<std::string> none;
  archive["examples"] = Json::array();
  for (const Record& example : found.examples)
    archive["examples"].push_back(game_object(example, none));
  return line_of(known);
}

std::string computer_move(const Json& request, const Book& book, Solver& solver) {
  const Match match = match_from(request);
  open_position(match.game);
  return line_of({{"move", match.computer_move(request.at("seed"), book, solver).name()}});
}

Json levels_json() {
  Json levels = Json::array();
  for (const std::string& name : Level::names()) {
    const Level level = Level::parse(name).value();
    levels.push_back({{"name", name}, {"number", level.number()}, {"rating", level.rating()}});
  }
  return levels;
}

std::string match_start(const Json& request) {
  const Side receiver = request.at("computer") == "black" ? Side::white : Side::black;
  const int corners = std::clamp(request.at("handicap").get<int>(), 0, 4);
  return line_of(
      {{"start", to_obf(handicap_start(rules_from(request.at("rules")), receiver, corners))}});
}

std::string match_hint(const Json& request, Solver& solver) {
  const Match match = match_from(request);
  const Position position = open_position(match.game);
  const Advice hint = match.hint(solver);
  return line_of(
      {{"move", hint.best.line.front().name()}, {"text", render::hint_text(position, hint)}});
}

std::string coach_warning(const Json& request, Solver& solver) {
  const Match match = match_from(request);
  const std::optional<Square> move = Square::parse(request.at("move").get<std::string>());
  if (!move || !match.position().try_move(*move))
    throw std::invalid_argument("that is not a legal move");
  const std::optional<Explanation> warning = match.warning_about(*move, solver);
  return line_of({{"text", warning ? Json(warning->text) : Json()},
                  {"marks", warning ? render::marks_json(warning->marks) : Json()}});
}

std::string match_record(const Json& request) {
  Match match = match_from(request);
  if (const auto side = match.lone_person()) match.game.player(*side) = "You";
  if (const int minutes = request.at("minutes"); minutes > 0) match.set_time_limit(60.0 * minutes);
  match.clocks.black.seconds_used = request.at("seconds").at("black");
  match.clocks.white.seconds_used = request.at("seconds").at("white");
  if (const Json& forfeit = request.at("forfeit"); !forfeit.is_null())
    match.forfeit(forfeit == "time" ? Ending::time : Ending::resignation);
  std::vector<std::string> none;
  return line_of({{"game", game_object(record_of(match.record()), none)},
                  {"ending", match.is_over() ? Json(render::ending_text(match)) : Json()}});
}

}  // namespace outflank::cli
