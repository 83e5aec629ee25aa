#include "cli/file_names.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdlib>
#include <stdexcept>

#include "outflank/records/text/words.hpp"
#include "outflank/records/write.hpp"

namespace outflank::cli {

std::string extension_of(const std::filesystem::path& path) {
  return lower_case(path.extension().string());
}

void check_name(const std::filesystem::path& path, Contents contents) {
  // In the order of `Contents`: what it is called, and the extension to suggest.
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> names = {
      {{"a report", ".txt, or .json for JSON"},
       {"games", ".pgn"},
       {"a game in PGN", ".pgn"},
       {"a web page", ".html"},
       {"a diagram", ".svg"},
       {"a deck of puzzles", ".deck"},
       {"an index", ".index"},
       {"an opening book", ".book"}}};
  const auto [noun, usual] = names.at(static_cast<std::size_t>(contents));
  const std::string extension = extension_of(path);
  if (is_one_of(extension, ".gz .zip"))
    throw std::invalid_argument(fmt::format(
        "cannot write a {} file; write a plain one, and pack the output afterwards", extension));
  if (is_one_of(extension, ".pdf .doc .docx .odt .xls .xlsx .ods .png .jpg"))
    throw std::invalid_argument(
        fmt::format("cannot write a {} file; if this tool's --help lists them, write .html or .svg "
                    "to print from a browser, or .csv for a spreadsheet",
                    extension));
  const std::string_view format = format_for_file(path);
  bool fits = format.empty() || contents == Contents::games ||
              (contents == Contents::report && is_one_of(format, "transcript json csv")) ||
              (contents == Contents::match && is_one_of(format, "transcript pgn"));
  if (is_one_of(extension, ".html .htm")) fits = contents == Contents::page;
  if (extension == ".svg") fits = contents == Contents::diagram;
  if (!fits)
    throw std::invalid_argument(
        fmt::format("the output is {}, which does not belong in {}; name a file that ends in {}",
                    noun, path.string(), usual));
}

std::filesystem::path data_folder() {
  const char* data = std::getenv("XDG_DATA_HOME");
  if (data != nullptr && *data == '/') return std::filesystem::path(data) / "outflank";
  const char* home = std::getenv("HOME");
  if (home == nullptr || *home == '\0')
    throw std::runtime_error("there is nowhere to save: set HOME or XDG_DATA_HOME");
  return std::filesystem::path(home) / ".local/share/outflank";
}

}  // namespace outflank::cli
