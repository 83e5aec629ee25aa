#include "outflank/openings/names.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/json_parts.hpp"

namespace outflank::render {
namespace {

Json valued_json(const ValuedLine& move) {
  return {{"move", move.line.front().name()},
          {"value", rounded(move.valuation.estimate, 2)},
          {"line", names_of(move.line)}};
}

Json finding_json(const char* kind, Side side, const Repertoire::Entry& entry) {
  Json object = about(entry.origin, entry.game, "file_line");
  object.update({{"kind", kind},
                 {"side", side_json(side)},
                 {"transcript", transcript(entry.game.moves)},
                 {"position", to_obf(entry.position)},
                 {"opening", or_null(opening_name(replay(entry.game)))}});
  return object;
}

Json meeting_json(Side side, const Meeting& meeting) {
  Json replies = Json::object();
  for (const auto& [move, games] : meeting.replies.moves)
    replies[move.name()] = {{"games", games}, {"prepared", meeting.prepared.contains(move)}};
  Json object = finding_json("meets", side, meeting.entry);
  object.update({{"games", meeting.replies.games()},
                 {"chance", rounded(meeting.chance, 4)},
                 {"ends", meeting.entry.moves.empty()},
                 {"replies", std::move(replies)}});
  return object;
}

Json repeated_line_json(const RepeatedLine& line) {
  return results_json(line.results, {{"before", names_of(line.before)},
                                     {"moves", names_of(line.moves)},
                                     {"level", line.level},
                                     {"value", rounded(line.value.estimate, 2)},
                                     {"opening", or_null(line.opening)},
                                     {"transposes", line.transposes}});
}

Json weak_point_json(const WeakPoint& point) {
  Json object = results_json(point.results,
                             {{"before", names_of(point.before)},
                              {"opening", or_null(opening_name(replay(Position(), point.before)))},
                              {"reached", point.reached}});
  object.update(valued_json(point.played));
  object.update({{"loss", rounded(point.loss(), 2)},
                 {"best", valued_json(point.best)},
                 {"cost", rounded(point.cost, 2)},
                 {"reach_chance", rounded(point.reach_chance, 3)},
                 {"error_chance", rounded(point.error_chance, 3)}});
  return object;
}

}  // namespace

std::string book_json(const Record& record, const Replay& played, const Book& book) {
  Json object = about(record.origin, record.game, "file_line");
  object.update({{"position", to_obf(played.end())},
                 {"opening", or_null(opening_name(played))},
                 {"moves", Json::object()}});
  for (const BookMove& move : book.moves(played.end())) {
    const Valuation value = book_value(played.end(), move, book).valuation;
    object["moves"][move.square.name()] = {{"value", rounded(move.value, 2)},
                                           {"error", rounded(value.error, 2)},
                                           {"outlook", name(outlook_of(value))},
                                           {"depth", move.depth},
                                           {"games", move.games}};
  }
  object.update({{"exact", false}, {"line", names_of(book.main_line(played.end()))}});
  return line_of(object);
}

std::string opening_list_json(const Book& book) {
  std::string lines;
  for (const auto& [own_names, moves] : named_openings()) {
    const std::optional<Valuation> value = value_for_black(moves, book);
    lines += line_of({{"opening", own_names.front()},
                      {"names", own_names},
                      {"transcript", transcript(moves)},
                      {"black_value", value ? Json(value->estimate) : Json()},
                      {"error", value ? Json(rounded(value->error, 2)) : Json()}});
  }
  return lines;
}

std::string growth_json(const GrowthProgress& growth) {
  return line_of({{"positions", growth.size},
                  {"searched", growth.searched},
                  {"finished", growth.is_finished}});
}

std::string repertoire_check_json(const RepertoireCheck& check, bool with_meetings) {
  std::string lines;
  for (const LosingMove& move : check.losing) {
    Json object = finding_json("loses", check.side, *move.entry);
    object.update(valued_json(move.played));
    object.update({{"loss", rounded(move.loss(), 2)}, {"best", valued_json(move.best)}});
    lines += line_of(object);
  }
  for (const UnansweredReply& gap : check.unanswered) {
    Json object = finding_json("unanswered", check.side, *gap.entry);
    object.update(valued_json(gap.reply));
    object.update({{"share", rounded(gap.share, 4)},
                   {"chance", rounded(gap.chance, 4)},
                   {"games", gap.games},
                   {"usual_line", names_of(gap.usual_line)}});
    lines += line_of(object);
  }
  if (with_meetings) {
    for (const Meeting& meeting : check.meetings)
      lines += line_of(meeting_json(check.side, meeting));
  }
  return lines;
}

std::string scouting_json(const ScoutingSheet& sheet, std::string_view player) {
  Json object = results_json(sheet.results, {{"player", player}, {"side", side_json(sheet.side)}});
  object.update({{"least_games", sheet.least_games},
                 {"lines", array_of(sheet.lines, repeated_line_json)},
                 {"weak_points", array_of(sheet.weak_points, weak_point_json)}});
  return line_of(object);
}

}  // namespace outflank::render
