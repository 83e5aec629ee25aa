#include "outflank/render/json.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

#include "outflank/records/obf.hpp"
#include "outflank/records/words.hpp"

namespace outflank::render {
namespace {

using Json = nlohmann::ordered_json;

/// In ASCII, so that no name can steer the terminal that shows it.
std::string line_of(const Json& object) {
  return object.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

Json or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

template <typename Value>
Json or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

template <typename Moves>
Json names_of(const Moves& moves) {
  Json array = Json::array();
  for (const auto move : moves) array.push_back(move.name());
  return array;
}

Json rounded(double seconds) {
  return std::round(seconds * 1e6) / 1e6;
}

/// `solve` has a line of play, so there the line of the file needs another name.
Json about(const Origin& origin, const Game& game, const char* line_field = "line") {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(16);
  object["file"] = origin.file;
  object["game"] = origin.game;
  object[line_field] = or_null(origin.line);
  object["black"] = or_null(game.black);
  object["white"] = or_null(game.white);
  return object;
}

Json scores_of(const std::vector<AssessedMove>& moves) {
  Json object = Json::object();
  for (const auto& [square, value] : moves) object[square.name()] = value.score;
  return object;
}

Json move_json(const MoveReport& move) {
  const auto& comparison = move.comparison;
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(16);
  object["number"] = move.number;
  object["side"] = lower_case(name(move.before.side()));
  object["move"] = move.move.name();
  object["flips"] = move.flips();
  object["mobility"] = move.mobility();
  object["opponent_mobility"] = move.opponent_mobility();
  object["value"] = comparison ? Json(comparison->value) : Json();
  object["best"] = comparison ? Json(comparison->best.name()) : Json();
  object["best_value"] = comparison ? Json(comparison->best_value) : Json();
  object["loss"] = comparison ? Json(comparison->loss()) : Json();
  object["exact"] = comparison && comparison->exact;
  object["grade"] = move.grade ? Json(name(*move.grade)) : Json();
  Json& notes = object["notes"] = Json::array();
  for (const Note& note : move.notes) {
    notes.push_back({{"kind", name(note.kind)}, {"warning", note.warning}, {"text", note.text}});
  }
  return object;
}

}  // namespace

std::string verdict_json(const Record& record, const Verdict& verdict) {
  Json object = about(record.origin, record.game);
  object["status"] = name(verdict.status);
  object["move"] = or_null(verdict.move);
  object["legal"] = verdict.move ? names_of(verdict.legal) : Json();
  object["message"] = or_null(verdict.message);
  object["remarks"] = verdict.remarks;
  const auto& original = verdict.duplicate_of;
  object["duplicate_of"] = original ? Json{{"file", original->file},
                                           {"game", original->game},
                                           {"line", or_null(original->line)}}
                                    : Json();
  Json& repairs = object["repairs"] = verdict.repairs ? Json::array() : Json();
  for (const Repair& repair : verdict.repairs.value_or(std::vector<Repair>())) {
    repairs.push_back({{"transcript", transcript(repair.moves)},
                       {"description", repair.description},
                       {"edits", repair.edits},
                       {"fits_result", repair.fits_result},
                       {"unambiguous", repair.is_unambiguous}});
  }
  return line_of(object);
}

std::string replay_json(const Record& record, const Replay& played, int number) {
  const Position& position = played.positions[number];
  Json object = about(record.origin, record.game);
  object["number"] = number;
  object["move"] = number > 0 ? Json(played.moves[number - 1].name()) : Json();
  object["position"] = to_obf(position);
  object["over"] = position.is_over();
  Json& legal = object["legal"] = Json::object();
  for (const Square square : position.legal_moves())
    legal[square.name()] = position.flips(square).size();
  return line_of(object);
}

std::string solution_json(const Record& record, const Position& position, const Request& request,
                          const Solution& solution, double seconds) {
  const auto& [bounds, score] = solution.value;
  Json object = about(record.origin, record.game, "file_line");
  object["position"] = to_obf(position);
  object["score"] = score;
  object["exact"] = bounds.is_exact();
  object["lower"] = bounds.lower;
  object["upper"] = bounds.upper;
  const auto outcome = bounds.outcome();
  object["outcome"] = outcome ? Json(name(*outcome)) : Json();
  object["move"] = solution.line.empty() ? Json() : Json(solution.line.front().name());
  object["line"] = names_of(solution.line);
  if (request.all_moves) object["moves"] = scores_of(solution.moves);
  object["depth"] = or_null(solution.depth);
  object["interrupted"] = solution.interrupted;
  object["nodes"] = solution.nodes;
  object["seconds"] = rounded(seconds);
  return line_of(object);
}

std::string analysis_json(const Record& record, const GameReport& report) {
  Json object = about(record.origin, record.game);
  object["opening"] = nullptr;
  Json& moves = object["moves"] = Json::array();
  for (const MoveReport& move : report.moves) moves.push_back(move_json(move));
  return line_of(object);
}

std::string generated_json(const GeneratedPosition& generated) {
  return line_of(
      {{"position", to_obf(generated.position)}, {"transcript", transcript(generated.moves)}});
}

std::string puzzle_json(const Puzzle& puzzle) {
  const auto& [origin, game, played] = puzzle.source;
  Json source = origin ? about(*origin, game) : Json::object();
  source["transcript"] = game.has_usual_start() ? Json(transcript(game.moves)) : Json();
  source["played"] = played ? Json(played->name()) : Json();
  return line_of({{"id", puzzle.id()},
                  {"position", to_obf(puzzle.position)},
                  {"kind", "win"},
                  {"solution", puzzle.solution().name()},
                  {"line", names_of(puzzle.line)},
                  {"moves", scores_of(puzzle.moves)},
                  {"themes", nullptr},
                  {"difficulty", nullptr},
                  {"source", source}});
}

std::string bench_json(Cpu cpu, std::uint64_t nodes, double seconds) {
  return line_of({{"cpu", name(cpu)}, {"nodes", nodes}, {"seconds", rounded(seconds)}});
}

}  // namespace outflank::render
