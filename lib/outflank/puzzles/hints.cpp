#include "outflank/puzzles/hints.hpp"

#include <fmt/core.h>

#include <array>
#include <optional>

#include "outflank/puzzles/themes.hpp"

namespace outflank {
namespace {

/// The quarter or half of the board that rules out some `choices`, but does not give `answer` away.
std::optional<Hint> where_to_look(const Rules& rules, SquareSet choices, Square answer) {
  const int half = rules.size / 2;
  const bool is_top = answer.row() < half;
  const bool is_left = answer.column() < half;
  SquareSet rows;
  SquareSet columns;
  for (const Square square : rules.squares()) {
    if ((square.row() < half) == is_top) rows.insert(square);
    if ((square.column() < half) == is_left) columns.insert(square);
  }
  const std::string_view height = is_top ? "top" : "bottom";
  const std::string_view side = is_left ? "left" : "right";
  const std::array parts = {Hint{fmt::format("{} {} quarter", height, side), rows & columns},
                            Hint{fmt::format("{} half", height), rows},
                            Hint{fmt::format("{} half", side), columns}};
  for (const auto& [part, area] : parts) {
    if (const int left = (choices & area).size(); left > 1 && left < choices.size())
      return Hint{fmt::format("Look in the {} of the board.", part), area};
  }
  if (choices.size() < 3) return std::nullopt;
  return Hint{fmt::format("Leave out {}.", (choices - SquareSet{answer}).back().name())};
}

}  // namespace

std::vector<Hint> hints_for(const Task& task, std::string_view theme, Solver& solver) {
  const Square answer = best_goal_move(task, solver);
  std::vector<Hint> hints;
  if (const std::string_view idea = theme_hint(theme); !idea.empty())
    hints.push_back({std::string(idea)});
  if (auto where = where_to_look(task.position.rules(), task.choices(), answer))
    hints.push_back(std::move(*where));
  if (hints.empty()) hints.push_back({"There is little to choose from here."});
  hints.back().text += " The next hint gives the move away.";
  hints.push_back({fmt::format("Play {}.", answer.name()), {answer}});
  return hints;
}

}  // namespace outflank
