#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/hints.hpp"
#include "outflank/puzzles/kinds.hpp"
#include "outflank/puzzles/opening_puzzles.hpp"
#include "outflank/puzzles/reasons.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/json_parts.hpp"

namespace outflank::render {
namespace {

Json puzzle_object(const Puzzle& puzzle) {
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
    if (!puzzle.task.answers.contains(move)) refutations[move.name()] = names_of(refutation.line);
  }
  Json object = {
      {"id", puzzle.id()},
      {"position", to_obf(puzzle.position())},
      {"rules", rules_json(puzzle.position().rules())},
      {"kind", puzzle.task.kind},
      {"task", puzzle.task.text()},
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
  if (puzzle.task.kind == opening_kind) object["answers"] = names_of(puzzle.task.answers);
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

/// Each move on offer has its `line`. A wrong one has the reason `why`; a right one the `next`
/// turn, unless it reaches the goal. Only the first turn has a `theme`.
Json turn_object(const Task& task, std::string_view theme, words::Voice voice, Turns turns,
                 Solver& solver) {
  Json moves = Json::object();
  for (const Square move : task.choices()) {
    if (keeps_goal(task, move, solver)) {
      const auto [line, next] = defend(task, move, solver);
      moves[move.name()] = {
          {"line", names(line)},
          {"next", !next                 ? Json()
                   : turns == Turns::all ? turn_object(*next, "", voice, turns, solver)
                                         : Json(true)}};
    } else {
      moves[move.name()] = {{"line", names(refute(task, move, solver).line)},
                            {"why", words::objection(rebut(task, move, solver), voice)}};
    }
  }
  Json hints = Json::array();
  for (const Hint& hint : hints_for(task, theme, solver))
    hints.push_back({{"text", hint.text}, {"area", names_of(hint.area)}});
  return {{"hints", std::move(hints)}, {"moves", std::move(moves)}};
}

/// With what a printed answer needs.
Json page_object(const Puzzle& puzzle) {
  Json object = puzzle_object(puzzle);
  object["objections"] = puzzle.reasons.value().objections;
  return object;
}

Json text_object(const LessonText& text) {
  Json paragraphs = Json::array();
  for (const auto& [words, diagram] : text.paragraphs)
    paragraphs.push_back({{"words", words}, {"diagram", or_null(diagram)}});
  return {{"title", text.title}, {"paragraphs", std::move(paragraphs)}};
}

Json lesson_object(const Lesson& lesson) {
  Json object = text_object(lesson.text);
  object.update({{"number", lesson.number},
                 {"name", lesson.name},
                 {"example", puzzle_object(lesson.example)}});
  return object;
}

}  // namespace

std::string puzzle_json(const Puzzle& puzzle) {
  return line_of(puzzle_object(puzzle));
}

std::string playable_puzzle_json(const Puzzle& puzzle, Solver& solver, Turns turns) {
  Json object = page_object(puzzle);
  object["turn"] = turn_object(puzzle.task, puzzle.theme(), voice_for(puzzle), turns, solver);
  return line_of(object);
}

std::string turn_json(const Task& task, Solver& solver) {
  return line_of(turn_object(task, "", words::Voice::club, Turns::first, solver));
}

std::string sheet_json(std::string_view title, const Lesson* lesson, const Lesson* next) {
  return line_of({{"title", title},
                  {"lesson", lesson != nullptr ? lesson_object(*lesson) : Json()},
                  {"next", next != nullptr ? Json(next->name) : Json()}});
}

std::string course_json(std::string_view title, const std::vector<Lesson>& lessons) {
  Json all = Json::array();
  for (const Lesson& lesson : lessons) {
    Json& worksheet = all.emplace_back(lesson_object(lesson))["worksheet"];
    for (const Puzzle& puzzle : lesson.worksheet) worksheet.push_back(page_object(puzzle));
  }
  return line_of(
      {{"title", title}, {"rules", text_object(lesson_text("rules"))}, {"lessons", all}});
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

std::string progress_json(const ThemeProgress& row) {
  return line_of({{"theme", row.theme},
                  {"puzzles", row.puzzles},
                  {"seen", row.seen},
                  {"learned", row.learned},
                  {"due", row.due},
                  {"tries", row.tries},
                  {"solved", row.solved}});
}

}  // namespace outflank::render
