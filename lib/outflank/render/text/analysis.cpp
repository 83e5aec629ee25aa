#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "outflank/analysis/story.hpp"
#include "outflank/analysis/turning_points.hpp"
#include "outflank/board/sides.hpp"
#include "outflank/render/views.hpp"

namespace outflank::render {
namespace {

constexpr int note_column = 6;

std::string grade_text(const MoveReport& move, Style style) {
  const std::string label = grade_label(style.say, move);
  const Ink ink = move.grade <= Grade::good         ? Ink::faint
                  : move.grade == Grade::inaccuracy ? Ink::caution
                                                    : Ink::bad;
  return label.empty() ? "" : style(ink, label);
}

std::string row_text(const MoveReport& move, Style style) {
  std::string row = fmt::format("{:>3} {:<5} {:<4}{:>6}{:>7}{:>9}", move.number,
                                side_text(style.say, move.side()), move.move.name(), move.flips(),
                                move.mobility(), move.opponent_mobility());
  if (const auto& values = move.comparison) {
    row += fmt::format("{:>7}", score_text(values->value, values->exact));
    if (values->loss() > 0 && !move.is_assigned) {
      row += fmt::format("  {:<4}{:>5}{:>6}", values->best().name(),
                         score_text(values->best_value, values->exact),
                         loss_text(values->loss(), values->exact));
    }
  }
  return trimmed_line(fmt::format("{:<60}  {}", row, grade_text(move, style)));
}

std::string remark_line(char sign, std::string_view words, Ink ink, Style style) {
  return std::string(note_column - 2, ' ') +
         style.line(ink, fmt::format("{} {}", sign, wrapped(words, note_column)));
}

std::string discussion_text(const MoveReport& move, Style style) {
  std::string text;
  for (const Note& note : move.notes) {
    // Beside an explanation, a routine warning would only be a second guess at the cause.
    if (note.is_routine && (!note.warning || move.explanation)) continue;
    text += note.warning ? remark_line('!', note.text, Ink::bad, style)
                         : remark_line('-', note.text, Ink::faint, style);
  }
  if (!move.praise.empty()) text += remark_line('+', move.praise, Ink::strong, style);
  if (move.explanation) text += remark_line('>', move.explanation->text, Ink::strong, style);
  if (move.findability) text += remark_line('%', move.findability->text, Ink::faint, style);
  return text;
}

/// A lost game has a practical chance at many moves, and the table tells only each side's best.
const MoveReport* best_practical_chance(const GameReport& report, Side side) {
  const auto chance = [&](const MoveReport& move) {
    return move.side() == side && move.practical_chance ? move.practical_chance->chance : 0;
  };
  const auto best = std::ranges::max_element(report.moves, {}, chance);
  return best != report.moves.end() && chance(*best) > 0 ? &*best : nullptr;
}

std::string turning_point_text(const MoveReport& move, bool has_decided, Style style) {
  const Comparison& values = *move.comparison;
  const auto line = [&](Score value, const Line& moves) {
    return fmt::format("{:<4}{:>4}  {:<10} {}\n", moves.front().name(),
                       score_text(value, values.exact),
                       values.exact ? style.say("best play:") : style.say("expected:"),
                       wrapped(line_text(style.say, moves), 21));
  };
  const std::string_view heading =
      !has_decided   ? phrase("Before move {n}, {side}'s {move}")
      : values.exact ? phrase("Before move {n}, {side}'s {move}, which decided the game")
                     : phrase("Before move {n}, {side}'s {move}, which probably decided the game");
  std::map<Square, std::string> labels = {{move.move, "?"}};
  labels[values.best()] = "!";
  const std::string marked = move.move.name().append(mark_of(move.grade.value_or(Grade::good)));
  return style.line(
             Ink::strong,
             style.say(heading, {{"n", move.number}, {"side", move.side()}, {"move", marked}})) +
         board_text(move.before, {.labels = labels}, style) +
         paragraph_text(move.explanation ? move.explanation->text : "") +
         line(values.value, values.played_line) +
         (values.loss() > 0 ? line(values.best_value, values.best_line) : "") + '\n';
}

std::string single_move_text(const MoveReport& move, Style style) {
  if (!move.comparison) return "";
  std::string text = turning_point_text(move, false, style);
  if (!move.comparison->exact) {
    text += style.say("After {move}, {side} has {value}.",
                      {{"move", move.move},
                       {"side", move.side()},
                       {"value", valuation_text(style.say, move.comparison->valuation)}}) +
            '\n';
  }
  if (move.choices.empty()) return text;
  const std::string scores = move_scores_text(style.say, move.choices, move.before.rules());
  return text + paragraph_text(style.say("Every move: {scores}", {{"scores", scores}}));
}

std::string outcome_text(Language say, const GameReport& report, const MoveReport* decider) {
  std::string text = result_sentence(report);
  if (text.empty()) {
    text = say(report.recorded.has_score()
                   ? phrase("Unfinished, with {turn}; the record says {result}.")
                   : phrase("Unfinished, with {turn}."),
               {{"turn", turn_text(report.end, say)},
                {"result", recorded_text(say, report.recorded, report.end.rules())}});
  }
  if (decider == nullptr) return text;
  return words::paragraph(
      say,
      {text,
       say(decider->comparison->exact ? phrase("It turned on move {n}, {side}'s {move}.")
                                      : phrase("It probably turned on move {n}, {side}'s {move}."),
           {{"n", decider->number}, {"side", decider->side()}, {"move", decider->move}})});
}

std::string performance_table(const GameReport& report, Style style) {
  std::string rows;
  for (const Side side : both_sides) {
    const Performance played = report.performance(side);
    if (!played.total_loss()) continue;
    rows += fmt::format("{:<5}{:>12}{:>14}{:>6}{:>6}{:>12}{:>9}{:>9}\n", side_text(style.say, side),
                        loss_text(*played.total_loss(), !played.estimated_loss),
                        played.exact_loss ? std::to_string(*played.exact_loss) : "-",
                        played.count(Grade::best), played.count(Grade::good),
                        played.count(Grade::inaccuracy), played.count(Grade::mistake),
                        played.count(Grade::blunder));
  }
  if (rows.empty()) return "";
  std::string strengths;
  for (const Side side : both_sides) {
    if (const auto rating = report.strengths[side].estimate())
      strengths += style.say("{side} played at a strength of {rating}.",
                             {{"side", side}, {"rating", rating_text(style.say, *rating)}}) +
                   '\n';
  }
  const std::string columns =
      style.say("       Discs lost   In endgame   Best  Good  Inaccuracy  Mistake  Blunder");
  return style.line(Ink::strong, columns) + rows + strengths;
}

}  // namespace

std::string grade_label(Language say, const MoveReport& move) {
  if (move.is_assigned) return say("assigned");
  if (move.mobility() == 1) return say("forced");
  if (move.is_theory) return say("book");
  if (!move.grade || !move.comparison || move.grade <= Grade::good) return "";
  const std::string_view grade = say.term("grade", name(*move.grade));
  return move.comparison->exact ? std::string(grade) : say("likely {grade}", {{"grade", grade}});
}

std::string rating_text(Language say, const human::RatingEstimate& estimate) {
  return say("about {rating}, give or take {error}",
             {{"rating", estimate.rating}, {"error", estimate.error}});
}

std::string analysis_text(const GameReport& report, std::optional<Side> player, Style style) {
  const Language say = style.say;
  std::string text = paragraph_text(story_of(report, player));
  if (!text.empty()) text += '\n';
  text += opening_line(say, report.opening);
  if (!report.only_move) text += paragraph_text(book_exit_sentence(report));
  text += style.heading(say("  # Side  Move Flips  Moves  Replies  Value  Best       Loss"));
  for (const MoveReport& move : report.moves) {
    if (move.number != report.only_move.value_or(move.number)) continue;
    text += row_text(move, style);
    if (move.side() != player.value_or(move.side())) continue;
    text += discussion_text(move, style);
    if (&move == best_practical_chance(report, move.side()))
      text += remark_line('%', move.practical_chance->text, Ink::faint, style);
  }
  const std::string key =
      say("Value: the discs that the mover wins by, with best play. ~ estimate, ! warning.");
  text += style.line(Ink::faint, key) + '\n';
  if (report.only_move)
    return text + single_move_text(report.moves.at(*report.only_move - 1), style);
  if (const std::string graph = value_graph(say, report); !graph.empty()) text += graph + '\n';

  const MoveReport* const decider = deciding_move(report);
  for (const MoveReport* move : turning_points(report, player))
    text += turning_point_text(*move, move == decider && report.end.is_over(), style);
  return text + paragraph_text(outcome_text(say, report, decider)) +
         performance_table(report, style);
}

std::string analyzed_game_text(const Record& record, const GameReport& report,
                               std::optional<Side> player,
                               const std::optional<Departure>& departure, Style style) {
  return fmt::format(
      "{}\n{}{}\n", style(Ink::strong, wrapped(place_of(record.origin, record.game, style.say), 0)),
      departure ? departure_text(*departure, report) : "", analysis_text(report, player, style));
}

}  // namespace outflank::render
