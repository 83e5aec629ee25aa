#include <fmt/format.h>

#include <array>
#include <vector>

#include "outflank/render/views.hpp"

namespace outflank::render {
namespace {

/// A bar reaches the row of each of these leads. Small leads matter most, so the steps grow.
constexpr std::array<Score, 4> row_leads = {2, 6, 12, 24};
constexpr int scale_width = 12;
constexpr int most_columns = 80 - scale_width;

/// The moves that get a column: all, or in a long game every second one.
std::vector<const MoveReport*> columns_of(const GameReport& report) {
  const int step = std::ssize(report.moves) > most_columns ? 2 : 1;
  std::vector<const MoveReport*> columns;
  for (const MoveReport& move : report.moves) {
    if (move.number % step == 0) columns.push_back(&move);
  }
  return columns;
}

std::string graph_row(std::string_view label, const std::string& cells) {
  return trimmed_line(fmt::format("{:>{}} |{}", label, scale_width - 2, cells));
}

}  // namespace

std::string value_graph(Language say, const GameReport& report) {
  if (report.moves.size() < 2 || !report.moves.back().comparison) return "";
  const std::vector<const MoveReport*> columns = columns_of(report);
  const auto row_for = [&](Side side, Score lead) {
    std::string cells;
    for (const MoveReport* move : columns) {
      const auto& values = move->comparison;
      const bool reaches = values && values->value * (move->side() == side ? 1 : -1) >= lead;
      cells += !reaches ? ' ' : (values->exact ? '#' : ':');
    }
    return graph_row(
        fmt::format("{} {:>+3}", lead == row_leads.back() ? side_text(say, side) : "", lead),
        cells);
  };

  std::string axis;
  std::string numbers;
  for (const MoveReport* move : columns) {
    axis += move->grade >= Grade::mistake ? '?' : '-';
    if (move->number % 10 == 0)
      numbers += fmt::format("{:>{}}", move->number, axis.size() - numbers.size());
  }
  std::string text;
  for (auto lead = row_leads.rbegin(); lead != row_leads.rend(); ++lead)
    text += row_for(Side::black, *lead);
  text += graph_row("0", axis);
  for (const Score lead : row_leads) text += row_for(Side::white, lead);
  return text + fmt::format("{:>{}}  {}\n", say("move"), scale_width - 2, numbers) +
         fmt::format("{:{}}{}\n", "", scale_width, say("# exact   : estimated   ? a mistake"));
}

}  // namespace outflank::render
