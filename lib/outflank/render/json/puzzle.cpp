#include "outflank/openings/names.hpp"
#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/kinds.hpp"
#include "outflank/puzzles/mining/opening_puzzles.hpp"
#include "outflank/puzzles/practice/hints.hpp"
#include "outflank/puzzles/reasons.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/practice_json.hpp"

namespace outflank::render {
namespace {

Json puzzle_object(Language say, const Puzzle& puzzle) {
  const auto& [origin, game, played] = puzzle.source;
  Json source = origin ? about(*origin, game) : Json::object();
  if (!origin && !(game.black + game.white).empty())
    source = {{"black", or_null(game.black)}, {"white", or_null(game.white)}};
  source["event"] = or_null(game.event);
  source["date"] = or_null(game.date);
  source["transcript"] = game.has_usual_start() ? Json(transcript(game.moves)) : Json();
  source["played"] = played ? Json(played->name()) : Json();
  Json refutations = Json::object();
  for (const auto& [move, refutation] : puzzle.refutations) {
    if (!puzzle.task.answers.contains(move)) refutations[move.name()] = names_of(refutation);
  }
  Json object = {
      {"id", puzzle.id()},
      {"position", to_obf(puzzle.position())},
      {"rules", rules_json(puzzle.position().rules())},
      {"kind", puzzle.task.kind},
      {"task", puzzle.task.text(say)},
      {"within",
       puzzle_kind(puzzle.task.kind).traits.counts_moves ? Json(puzzle.task.target) : Json()},
      {"solution", puzzle.solution().name()},
      {"line", names_of(puzzle.line)},
      {"moves", scores_of(puzzle.moves)},
      {"exact", puzzle.moves.front().value.is_exact()},
      {"refutations", refutations},
      {"themes", puzzle.themes},
      {"difficulty", puzzle.difficulty},
      {"band", band_of(puzzle.felt_difficulty())},
      {"source", source},
      {"theme", puzzle.theme()},
      {"level", name(puzzle.level())}};
  if (puzzle.pupil_difficulty) object["pupil_difficulty"] = *puzzle.pupil_difficulty;
  if (puzzle.task.is_opening()) object["answers"] = names_of(puzzle.task.answers);
  if (!puzzle.task.decoys.empty()) object["choices"] = names_of(puzzle.task.choices());
  if (puzzle.reasons) {
    object["explanation"] = puzzle.reasons->explanation;
    object["merit"] = puzzle.reasons->merit;
    object["temptation"] = puzzle.reasons->temptation.name();
    Json& why_not = object["why_not"] = Json::object();
    for (const auto& [move, words] : puzzle.reasons->why_not) why_not[move.name()] = words;
  }
  return object;
}

/// Only the first turn has a `theme`.
Json unanswered_turn(Language say, const Task& task, std::string_view theme, Solver& solver) {
  Json hints = Json::array();
  for (const Hint& hint : hints_for(task, theme, solver, say))
    hints.push_back({{"text", hint.text}, {"area", names_of(hint.area)}});
  return {{"hints", std::move(hints)}, {"moves", Json::object()}};
}

/// With the response to each legal move, and so with all later turns.
Json answered_turn(Language say, const Task& task, std::string_view theme, words::Voice voice,
                   Solver& solver) {
  Json turn = unanswered_turn(say, task, theme, solver);
  for (const Square move : task.position.legal_moves()) {
    Response response = respond(task, move, solver);
    const std::optional<Task> next = std::exchange(response.next, std::nullopt);
    Json& item = turn["moves"][move.name()] = response_object(say, response, voice, solver);
    if (next) item["next"] = answered_turn(say, *next, "", voice, solver);
  }
  return turn;
}

/// With what a page says besides: in a printed answer, after several moves, and of an opening.
Json page_object(Language say, const Puzzle& puzzle) {
  Json object = puzzle_object(say, puzzle);
  object["is_estimate"] = puzzle.has_estimated_answer();
  object["is_played_out"] = puzzle.task.is_played_out();
  if (puzzle.reasons) {
    object["objections"] = puzzle.reasons->objections;
    object["recap"] = words::recap_text(say, puzzle.reasons->explanation);
  }
  if (puzzle.task.is_opening()) {
    const Replay way = replay(puzzle.source.game);
    object["way"] = words::way_text(say, puzzle.source.game.moves, opening_name(way));
    if (const auto last = way.move_to(way.length())) object["last"] = last->name();
  }
  return object;
}

Json text_object(Language say, const LessonText& text) {
  Json paragraphs = Json::array();
  for (const auto& [words, diagram] : text.paragraphs)
    paragraphs.push_back({{"words", say(words)}, {"diagram", or_null(diagram)}});
  return {{"title", say(text.title)}, {"paragraphs", std::move(paragraphs)}};
}

Json illustration_object(Language say, const words::Illustration& shown, Side side,
                         std::string_view pattern) {
  return {{"line", names_of(shown.line)},
          {"squares", names_of(shown.squares)},
          {"discs", names_of(shown.discs)},
          {"area", names_of(shown.area)},
          {"words", words::caption_of(say, shown, side, pattern)}};
}

}  // namespace

Json lesson_object(Language say, const Lesson& lesson) {
  const Side side = lesson.example.position().side();
  const auto& [wrong, right] = lesson.demonstration;
  Json object = text_object(say, lesson.text);
  object.update({{"number", lesson.number},
                 {"name", lesson.name},
                 {"example", puzzle_object(say, lesson.example)},
                 {"wrong", illustration_object(say, wrong, side, lesson.text.wrong_caption)},
                 {"right", illustration_object(say, right, side, lesson.text.right_caption)}});
  return object;
}

Json assignment_object(Language say, const Assignment& assignment, Solver& solver) {
  Puzzle puzzle = assignment.puzzle;
  puzzle.reasons = main_reasons(puzzle, solver, say);
  Json object = page_object(say, puzzle);
  object["turn"] = unanswered_turn(say, puzzle.task, puzzle.theme(), solver);
  object["is_repeat"] = assignment.kind == Assignment::Kind::repeat;
  return object;
}

Json response_object(Language say, const Response& response, words::Voice voice, Solver& solver) {
  constexpr std::array kinds = {"right", "wrong", "aside"};
  Json object = {{"kind", kinds.at(static_cast<std::size_t>(response.kind))},
                 {"line", names(response.line)}};
  if (response.rebuttal) object["why"] = words::objection(say, *response.rebuttal, voice);
  if (response.next) object["next"] = unanswered_turn(say, *response.next, "", solver);
  return object;
}

std::string puzzle_json(Language say, const Puzzle& puzzle) {
  return line_of(puzzle_object(say, puzzle));
}

std::string playable_puzzle_json(Language say, const Puzzle& puzzle, Solver& solver) {
  Json object = page_object(say, puzzle);
  object["turn"] = answered_turn(say, puzzle.task, puzzle.theme(), voice_for(puzzle), solver);
  return line_of(object);
}

std::string sheet_json(Language say, std::string_view title, const Lesson* lesson,
                       const Lesson* next) {
  return line_of({{"title", title},
                  {"lesson", lesson != nullptr ? lesson_object(say, *lesson) : Json()},
                  {"next", next != nullptr ? Json(next->name) : Json()}});
}

std::string course_json(Language say, std::string_view title, const std::vector<Lesson>& lessons) {
  Json all = Json::array();
  for (const Lesson& lesson : lessons) {
    Json& worksheet = all.emplace_back(lesson_object(say, lesson))["worksheet"];
    for (const Puzzle& puzzle : lesson.puzzles) worksheet.push_back(page_object(say, puzzle));
  }
  return line_of(
      {{"title", title}, {"rules", text_object(say, lesson_text("rules"))}, {"lessons", all}});
}

std::string class_json(const ClassProgress& progress) {
  std::string lines;
  for (const auto& [pupil, by_theme] : progress.pupils) {
    for (const std::string& theme : progress.themes) {
      const auto [tries, solved] = by_theme.at(theme);
      lines += line_of({{"pupil", pupil}, {"theme", theme}, {"tries", tries}, {"solved", solved}});
    }
  }
  return lines;
}

std::string progress_rows(const std::vector<ThemeProgress>& rows, RowForm form) {
  const auto object_of = [](const ThemeProgress& row) -> Json {
    return {{"theme", row.theme},     {"puzzles", row.puzzles}, {"seen", row.seen},
            {"learned", row.learned}, {"due", row.due},         {"tries", row.tries},
            {"solved", row.solved}};
  };
  return rows_text(array_of(rows, object_of), form);
}

}  // namespace outflank::render
