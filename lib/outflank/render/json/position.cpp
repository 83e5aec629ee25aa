// Single positions for scripts: replayed, solved or generated, and the benchmark of the solver.

#include "outflank/records/obf.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/json_parts.hpp"

namespace outflank::render {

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

std::string solution_json(const Record& record, const Position& position, bool all_moves,
                          const SearchResult& solution, double seconds) {
  const auto& [bounds, score] = solution.value;
  Json object = about(record.origin, record.game, "file_line");
  object["position"] = to_obf(position);
  object["score"] = score;
  object["exact"] = bounds.is_exact();
  for (const auto& [key, field] : valuation_fields)
    object[key] = rounded(solution.valuation.*field, 3);
  object["lower"] = bounds.lower;
  object["upper"] = bounds.upper;
  const auto outcome = bounds.outcome();
  object["outcome"] = outcome ? Json(name(*outcome)) : Json();
  object["move"] = solution.line.empty() ? Json() : Json(solution.line.front().name());
  object["line"] = names_of(solution.line);
  if (all_moves) {
    SquareSet estimated;
    for (const ValuedLine& each : solution.moves) {
      if (!each.value.is_exact()) estimated.insert(each.move());
    }
    object["moves"] = scores_of(first_moves(solution.moves));
    object["estimated_moves"] = names_of(estimated);
  }
  object["depth"] = or_null(solution.depth);
  object["interrupted"] = solution.interrupted;
  object["nodes"] = solution.nodes;
  object["seconds"] = rounded(seconds, 6);
  return line_of(object);
}

std::string generated_json(const GeneratedPosition& generated) {
  const auto& [position, moves, value] = generated;
  return line_of({{"position", to_obf(position)},
                  {"transcript", transcript(moves)},
                  {"score", value ? Json(value->score) : Json()},
                  {"exact", value ? Json(value->is_exact()) : Json()}});
}

std::string bench_json(Cpu cpu, std::uint64_t nodes, double seconds) {
  return line_of({{"cpu", name(cpu)}, {"nodes", nodes}, {"seconds", rounded(seconds, 6)}});
}

}  // namespace outflank::render
