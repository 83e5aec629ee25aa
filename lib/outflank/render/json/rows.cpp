#include "outflank/records/text/table.hpp"
#include "outflank/render/json_parts.hpp"
#include "outflank/render/text.hpp"

namespace outflank::render {

std::string rows_text(const Json& objects, RowForm form) {
  std::string text;
  for (const Json& object : objects) {
    if (form == RowForm::json) {
      text += line_of(object);
      continue;
    }
    Row headings;
    Row cells;
    for (const auto& [key, value] : object.items()) {
      headings.push_back(key);
      cells.push_back(value.is_string() ? printable(value.get<std::string>())
                      : value.is_null() ? ""
                                        : value.dump());
    }
    text += (text.empty() ? csv_line(headings) : "") + csv_line(cells);
  }
  return text;
}

}  // namespace outflank::render
