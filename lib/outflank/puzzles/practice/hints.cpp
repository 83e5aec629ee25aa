#include "outflank/puzzles/practice/hints.hpp"

#include <optional>

#include "outflank/puzzles/themes.hpp"
#include "outflank/words/puzzles.hpp"

namespace outflank {
namespace {

/// With more, it is no help to be told to count.
constexpr int most_countable_empties = 20;

/// The quarter or half of the board that rules out some `choices`, but does not give `answer` away.
std::optional<Hint> where_to_look(const Rules& rules, SquareSet choices, Square answer,
                                  Language language) {
  const int half = rules.size / 2;
  const bool is_top = answer.row() < half;
  const bool is_left = answer.column() < half;
  const SquareSet rows =
      rules.squares().where([&](Square each) { return (each.row() < half) == is_top; });
  const SquareSet columns =
      rules.squares().where([&](Square each) { return (each.column() < half) == is_left; });
  for (const SquareSet area : {rows & columns, rows, columns}) {
    if (const int left = (choices & area).size(); left > 1 && left < choices.size())
      return Hint{words::area_hint(language, area, rules), area};
  }
  if (choices.size() < 3) return std::nullopt;
  return Hint{words::leave_out_hint(language, (choices - SquareSet{answer}).back())};
}

}  // namespace

std::vector<Hint> hints_for(const Task& task, std::string_view theme, Solver& solver,
                            Language language) {
  const Square answer = best_goal_move(task, solver);
  std::vector<Hint> hints;
  const bool is_past_counting =
      theme == "counting" && task.position.empty_count() > most_countable_empties;
  const bool gives_move_away = squares_named_by(theme, task.position, task.choices()).size() == 1;
  if (std::string idea = words::theme_hint(language, theme);
      !idea.empty() && !is_past_counting && !gives_move_away)
    hints.push_back({std::move(idea)});
  if (auto where = where_to_look(task.position.rules(), task.choices(), answer, language))
    hints.push_back(std::move(*where));
  if (hints.empty()) hints.emplace_back();
  hints.back().text = words::last_hint(language, hints.back().text);
  hints.push_back({words::move_hint(language, answer), {answer}});
  return hints;
}

}  // namespace outflank
