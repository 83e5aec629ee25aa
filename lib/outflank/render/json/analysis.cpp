#include "outflank/analysis/story.hpp"
#include "outflank/analysis/turning_points.hpp"
#include "outflank/board/stability.hpp"
#include "outflank/motifs/terms.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/json_parts.hpp"
#include "outflank/render/views.hpp"

namespace outflank::render {
namespace {

Json placements_json(const std::vector<Placement>& placements) {
  return array_of(placements, [](const Placement& each) -> Json {
    return {{"side", side_json(each.side)}, {"move", each.square.name()}};
  });
}

Json motif_json(const Motif& motif) {
  return {{"kind", name(motif.idea)},       {"side", side_json(motif.side)},
          {"move", motif.move.name()},      {"squares", names_of(motif.squares)},
          {"discs", names_of(motif.discs)}, {"area", names_of(motif.area)},
          {"after", names_of(motif.lead)},  {"then", placements_json(motif.sequel)},
          {"expected", motif.is_expected}};
}

Json tally_json(const Tally& tally) {
  constexpr std::array kinds = {"safe-moves",   "edge-discs", "region-discs",
                                "region-moves", "last-moves", "final-discs"};
  const auto count_json = [&](const Tally::Count& count) -> Json {
    return {{"moves", placements_json(count.moves)},
            {"own", count.own},
            {"opposing", tally.what == Tally::Of::safe_moves ? Json(count.opposing) : Json()}};
  };
  return {{"kind", kinds.at(static_cast<std::size_t>(tally.what))},
          {"area", names_of(tally.area)},
          {"played", count_json(tally.played)},
          {"best", count_json(tally.best)}};
}

Json stake_json(const Stake& stake) {
  return {
      {"reply", stake.reply.name()}, {"discs", rounded(stake.discs, 1)}, {"exact", stake.is_exact}};
}

Json haul_json(const Haul& haul) {
  return {{"side", side_json(haul.move.side)},
          {"move", haul.move.square.name()},
          {"played", names_of(haul.in_played)},
          {"best", names_of(haul.in_best)}};
}

Json reason_json(const Reason& reason) {
  constexpr std::array blames = {"commits", "allows", "misses"};
  return {
      {"blame", reason.motif ? Json(blames.at(static_cast<std::size_t>(reason.blame))) : Json()},
      {"evidence", array_of(reason.evidence, motif_json)},
      {"remedy", array_of(reason.remedy, motif_json)},
      {"tallies", array_of(reason.tallies, tally_json)},
      {"haul", reason.haul ? haul_json(*reason.haul) : Json()},
      {"stake", reason.stake ? stake_json(*reason.stake) : Json()}};
}

Json chances_json(const std::map<Square, double>& chances) {
  Json object = Json::object();
  for (const auto& [move, chance] : chances) object[move.name()] = rounded(chance, 4);
  return object;
}

Json practical_chance_json(const std::optional<PracticalChance>& found) {
  if (!found) return {};
  return {{"move", found->move.name()},
          {"error", found->error.name()},
          {"chance", rounded(found->chance, 2)},
          {"exact", found->is_exact},
          {"text", found->text}};
}

Json note_json(const Note& note) {
  Json object = roomy_object(5);
  object["kind"] = name(note.kind);
  object["motif"] = note.motif ? Json(name(note.motif->idea)) : Json();
  object["warning"] = note.warning;
  object["routine"] = note.is_routine;
  object["text"] = note.text;
  return object;
}

Json move_json(Language say, const MoveReport& move) {
  const auto& comparison = move.comparison;
  const Position after = move.before.after(move.move);
  Json object = roomy_object();
  // The keys are distinct, so there is no need to look for each before it is added.
  const auto add = [&members = object.get_ref<Json::object_t&>()](const char* key, Json value) {
    members.emplace_back(key, std::move(value));
  };
  add("number", move.number);
  add("side", side_json(move.side()));
  add("move", move.move.name());
  add("flips", move.flips());
  add("mobility", move.mobility());
  add("opponent_mobility", move.opponent_mobility());
  add("safe_mobility", motifs::safe_moves(move.before).size());
  add("opponent_safe_mobility", motifs::safe_moves(after).size());
  add("frontier", motifs::frontier(after, move.side()).size());
  add("opponent_frontier", motifs::frontier(after, after.side()).size());
  add("stable", stable_discs(after, move.side()).size());
  add("opponent_stable", stable_discs(after, after.side()).size());
  add("value", comparison ? Json(comparison->value) : Json());
  add("best", comparison ? Json(comparison->best().name()) : Json());
  add("best_value", comparison ? Json(comparison->best_value) : Json());
  add("loss", comparison ? Json(comparison->loss()) : Json());
  add("exact", comparison && comparison->exact);
  for (const auto& [key, field] : valuation_fields)
    add(key, comparison ? Json(rounded(comparison->valuation.*field, 3)) : Json());
  add("line", comparison ? names_of(comparison->best_line) : Json());
  add("refutation",
      comparison && comparison->loss() > 0 ? names_of(comparison->played_line) : Json());
  add("moves", move.choices.empty() ? Json() : scores_of(move.choices));
  add("likely", move.likely.empty() ? Json() : chances_json(move.likely));
  add("findability", findability_json(move.findability));
  add("practical_chance", practical_chance_json(move.practical_chance));
  add("assigned", move.is_assigned);
  add("theory", move.is_theory);
  add("grade", move.grade ? Json(name(*move.grade)) : Json());
  add("mark", move.grade ? mark_of(*move.grade) : "");
  add("label", grade_label(say, move));
  add("explanation", move.explanation ? Json(move.explanation->text) : Json());
  add("cause",
      move.explanation && move.explanation->cause ? Json(name(*move.explanation->cause)) : Json());
  const Reason* const reason = move.explanation ? &move.explanation->reason : nullptr;
  add("motif", reason != nullptr && reason->motif ? motif_json(*reason->motif) : Json());
  add("reason", reason != nullptr ? reason_json(*reason) : Json());
  add("praise", or_null(move.praise));
  add("repeats", move.explanation ? or_null(move.explanation->repeats) : Json());
  add("marks", move.explanation ? marks_json(move.explanation->marks) : Json());
  add("notes", array_of(move.notes, note_json));
  return object;
}

Json book_exit_json(const GameReport& report) {
  if (!report.book_exit) return {};
  const auto& [number, line] = *report.book_exit;
  const MoveReport* move = number <= std::ssize(report.moves) ? &report.moves[number - 1] : nullptr;
  return {
      {"number", move != nullptr ? Json(number) : Json()},
      {"side", move != nullptr ? side_json(move->side()) : Json()},
      {"move", move != nullptr ? Json(move->move.name()) : Json()},
      {"cost", move != nullptr && move->comparison ? rounded(move->comparison->fractional_loss(), 2)
                                                   : Json()},
      {"line", names_of(line)},
      {"text", book_exit_sentence(report)}};
}

Json result_json(const GameReport& report) {
  constexpr std::array endings = {"", "resignation", "time", "agreement"};
  const std::optional<Outcome> outcome = report.black_outcome();
  const DiscCount discs = DiscCount::awarded(report.end);
  const bool discs_count =
      report.end.is_over() && outcome == outcome_of(discs.margin(report.end.rules()));
  const Json winner = outcome == Outcome::draw
                          ? Json("draw")
                          : side_json(outcome == Outcome::win ? Side::black : Side::white);
  return {{"result", discs_count ? Json(discs.text()) : Json()},
          {"winner", outcome ? winner : Json()},
          {"ending", or_null(endings.at(static_cast<std::size_t>(report.recorded.ending)))},
          {"illegal_move", report.illegal_move ? Json(report.moves.size() + 1) : Json()},
          {"result_text", or_null(result_sentence(report))}};
}

Json performance_json(const GameReport& report, Side side) {
  const Performance performance = report.performance(side);
  Json grades = Json::object();
  for (const Grade grade : all_grades) grades[std::string(name(grade))] = performance.count(grade);
  Json object = {{"total_loss", or_null(performance.total_loss())},
                 {"exact", performance.exact_loss && !performance.estimated_loss},
                 {"endgame_loss", or_null(performance.exact_loss)},
                 {"grades", grades}};
  object.update(strength_json(report.strengths[side]));
  return object;
}

}  // namespace

Json findability_json(const std::optional<Findability>& findability) {
  if (!findability) return {};
  return {{"chance", rounded(findability->chance, 2)}, {"text", findability->text}};
}

Json strength_json(const human::Strength& strength) {
  const std::optional<human::RatingEstimate> estimate = strength.estimate();
  return {{"strength", estimate ? Json(estimate->rating) : Json()},
          {"strength_error", estimate ? Json(estimate->error) : Json()}};
}

Json marks_json(const Marks& marks) {
  return {{"discs", names_of(marks.discs)},
          {"area", names_of(marks.area)},
          {"moves", placements_json(marks.moves)}};
}

std::string analysis_json(const Record& record, const GameReport& report,
                          std::optional<Side> player, const std::optional<Departure>& departure) {
  Json object = about_with_event(record);
  object["player"] = player ? side_json(*player) : Json();
  object["rules"] = rules_json(report.end.rules());
  object["start"] = to_obf(report.start());
  object["opening"] = or_null(report.opening);
  object["story"] = or_null(story_of(report, player));
  object["left_book"] = book_exit_json(report);
  object["known_play"] = departure ? exploration_object(departure->known) : Json();
  if (departure) object["known_play"]["left_at"] = or_null(departure->number);
  object.update(result_json(report));
  object["recorded_result"] =
      or_null(recorded_text(report.language, report.recorded, report.end.rules()));
  object["summary"] = {{"black", performance_json(report, Side::black)},
                       {"white", performance_json(report, Side::white)}};
  const MoveReport* decider = deciding_move(report);
  object["deciding_move"] = decider != nullptr ? Json(decider->number) : Json();
  Json& points = object["turning_points"] = Json::array();
  for (const MoveReport* move : turning_points(report, player)) points.push_back(move->number);
  Json& moves = object["moves"] = Json::array();
  for (const MoveReport& move : report.moves) {
    if (move.number == report.only_move.value_or(move.number))
      moves.push_back(move_json(report.language, move));
  }
  return line_of(object);
}

}  // namespace outflank::render
