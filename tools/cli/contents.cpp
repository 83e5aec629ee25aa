#include "cli/contents.hpp"

#include <fmt/core.h>

#include <array>
#include <stdexcept>

#include "outflank/records/format.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank::cli {

bool suits(const std::filesystem::path& path, Contents contents) {
  const std::string extension = lower_case(path.extension().string());
  if (is_one_of(extension, ".html .htm")) return contents == Contents::page;
  if (extension == ".svg") return contents == Contents::diagram;
  const std::string_view format = format_for_file(path);
  return format.empty() || contents == Contents::games ||
         (contents == Contents::report && is_one_of(format, "transcript json csv"));
}

void check_name(const std::filesystem::path& path, Contents contents) {
  constexpr std::array<std::string_view, 5> nouns = {"a report", "games", "a page", "a diagram",
                                                     "a deck or index"};
  const std::string extension = lower_case(path.extension().string());
  if (is_one_of(extension, ".gz .zip"))
    throw std::invalid_argument(
        fmt::format("cannot write a {} file; pack the output afterwards", extension));
  if (is_one_of(extension, ".pdf .doc .docx .odt .xls .xlsx .ods .png .jpg"))
    throw std::invalid_argument(fmt::format(
        "cannot write a {} file; a spreadsheet opens .csv, and a browser prints .html and .svg",
        extension));
  if (!suits(path, contents))
    throw std::invalid_argument(
        fmt::format("{} is no name for {}; give the output a name of its own", path.string(),
                    nouns[static_cast<std::size_t>(contents)]));
}

}  // namespace outflank::cli
