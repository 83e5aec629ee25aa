#include "outflank/render/analysis_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "outflank/render/board_text.hpp"

namespace outflank::render {
namespace {

constexpr int note_column = 12;

std::string grade_text(const MoveReport& move, Style style) {
  if (move.mobility() == 1) return style(Ink::faint, "forced");
  if (!move.grade || *move.grade <= Grade::good) return "";
  const bool is_exact = move.comparison && move.comparison->exact;
  return style(*move.grade == Grade::inaccuracy ? Ink::caution : Ink::bad,
               fmt::format("{}{}", is_exact ? "" : "likely ", name(*move.grade)));
}

std::string row_text(const MoveReport& move, Style style) {
  std::string row =
      fmt::format("{:>3} {} {:<4}{:>6}{:>7}{:>9}", move.number, name(move.before.side()),
                  move.move.name(), move.flips(), move.mobility(), move.opponent_mobility());
  if (const auto& comparison = move.comparison) {
    row += fmt::format("{:>7}", score_text(comparison->value, comparison->exact));
    const bool lost = comparison->loss() > 0;
    row += fmt::format(
        "  {:<4}{:>5}{:>6}", lost ? comparison->best.name() : "",
        lost ? score_text(comparison->best_value, comparison->exact) : "",
        lost ? fmt::format("{}{}", comparison->exact ? "" : "~", comparison->loss()) : "");
  }
  row = fmt::format("{:<60}  {}", row, grade_text(move, style));
  row.erase(row.find_last_not_of(' ') + 1);
  row += '\n';
  for (const Note& note : move.notes) {
    if (note.is_routine && !note.warning) continue;
    const std::string text = wrapped(note.text, note_column);
    row += std::string(note_column - 2, ' ') +
           (note.warning ? style(Ink::bad, "! " + text) : style(Ink::faint, "- " + text)) + '\n';
  }
  return row;
}

std::string losses_text(const GameReport& report, Side side) {
  const auto searched = [&](bool exactly) {
    return std::ranges::count_if(report.moves, [&](const MoveReport& move) {
      return move.before.side() == side && move.comparison && move.comparison->exact == exactly;
    });
  };
  const Losses losses = report.losses(side);
  std::string text;
  if (searched(true) > 0)
    text = fmt::format("{} in {}", counted(losses.exact, "disc"),
                       counted(searched(true), "solved move"));
  if (searched(false) > 0) {
    text += fmt::format("{}an estimated {} in {}", text.empty() ? "" : ", and ", losses.estimated,
                        counted(searched(false), "earlier move"));
  }
  return text.empty() ? "" : fmt::format("{} lost {}.\n", name(side), text);
}

}  // namespace

std::string analysis_text(const GameReport& report, Style style) {
  std::string text =
      style(Ink::strong, "  # Side  Move Flips  Moves  Replies  Value  Best       Loss") + '\n';
  for (const MoveReport& move : report.moves) text += row_text(move, style);
  text += fmt::format("\n{}{}.\n", report.end.is_over() ? "" : "Unfinished, with ",
                      turn_text(report.end));
  text += losses_text(report, Side::black) + losses_text(report, Side::white);
  return text +
         style(Ink::faint,
               "Values are final margins for the mover; ~ marks an estimate, ! a warning.") +
         '\n';
}

}  // namespace outflank::render
