#include <fmt/format.h>

#include <algorithm>

#include "outflank/records/text/table.hpp"
#include "outflank/render/views.hpp"

namespace outflank::render {
namespace {

constexpr std::size_t table_columns = 80;

std::string cell_text(const Tries& cell) {
  return cell.tries == 0 ? "-" : fmt::format("{}/{}", cell.solved, cell.tries);
}

}  // namespace

std::string progress_text(const std::vector<ThemeProgress>& rows, Style style) {
  std::string text =
      style.line(Ink::strong, style.say("Theme             Puzzles  Seen  Learned   Due  Right"));
  for (const ThemeProgress& row : rows) {
    const std::string right =
        row.tries == 0
            ? "-"
            : percent_text(static_cast<double>(row.solved) / static_cast<double>(row.tries));
    text += fmt::format("{:<17}{:>8}{:>6}{:>9}{:>6}{:>7}\n",
                        printable(style.say.term("theme", row.theme)), row.puzzles, row.seen,
                        row.learned, row.due, right);
  }
  return text;
}

std::string class_text(const ClassProgress& progress, Style style) {
  std::vector<std::string> names = {style.say("Pupil")};
  for (const ClassProgress::Pupil& pupil : progress.pupils) names.push_back(printable(pupil.name));
  std::size_t name_width = 0;
  for (const std::string& name : names) name_width = std::max(name_width, display_width(name));

  std::string text = style.say("Each cell has the right answers, and the tries.") + '\n';
  for (auto theme = progress.themes.begin(); theme != progress.themes.end();) {
    std::vector<std::string> rows = names;
    for (std::string& row : rows) row = fmt::format("{:<{}}", row, name_width);
    for (std::size_t used = name_width; theme != progress.themes.end(); ++theme) {
      const std::string heading = printable(style.say.term("theme", *theme));
      const std::size_t width = std::max<std::size_t>(display_width(heading), 7) + 2;
      if (used > name_width && used + width > table_columns) break;
      used += width;
      rows.front() += fmt::format("{:>{}}", heading, width);
      for (std::size_t i = 1; i < rows.size(); ++i)
        rows[i] +=
            fmt::format("{:>{}}", cell_text(progress.pupils[i - 1].by_theme.at(*theme)), width);
    }
    text += style.heading(rows.front());
    for (std::size_t i = 1; i < rows.size(); ++i) text += rows[i] + '\n';
  }
  return text;
}

std::string class_csv(const ClassProgress& progress) {
  // A spreadsheet would take "3/5" for a date.
  Row heading = {"pupil"};
  for (const std::string& theme : progress.themes)
    heading.insert(heading.end(), {theme + " solved", theme + " tries"});
  std::string text = csv_line(heading);
  for (const auto& [name, by_theme] : progress.pupils) {
    Row row = {name};
    for (const std::string& theme : progress.themes) {
      const auto [tries, solved] = by_theme.at(theme);
      row.insert(row.end(), {std::to_string(solved), std::to_string(tries)});
    }
    text += csv_line(row);
  }
  return text;
}

}  // namespace outflank::render
