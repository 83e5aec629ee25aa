#include "cli/output.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cstdlib>
#include <stdexcept>

#include "outflank/records/format.hpp"
#include "outflank/render/text.hpp"

namespace outflank::cli {

namespace {

/// The extensions of the forms that are not formats of games.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> other_forms = {
    {{"text", ".txt"},
     {"obf", ".obf"},
     {"html", ".html .htm"},
     {"svg", ".svg"},
     {"deck", ".deck"},
     {"index", ".index"},
     {"book", ".book"}}};

/// With spaces between them, the usual one first.
std::string_view extensions_of(std::string_view form) {
  const auto other =
      std::ranges::find(other_forms, form, [](const auto& each) { return each.first; });
  return other != other_forms.end() ? other->second
                                    : find_format(form == "sgf-edax" ? "sgf" : form)->extensions;
}

/// Whether a file with this extension is expected to hold one form in particular.
bool promises_a_form(const std::string& extension) {
  return !format_for_file("x" + extension).empty() || extension == ".tsv" ||
         std::ranges::any_of(other_forms,
                             [&](const auto& each) { return is_one_of(extension, each.second); });
}

void refuse_foreign_extension(const std::string& extension) {
  if (is_one_of(extension, ".gz .zip .xz .bz2 .zst .tar .tgz .7z"))
    throw std::invalid_argument(fmt::format(
        "cannot write a {} file; write a plain one, and pack the output afterwards", extension));
  if (is_one_of(extension, ".pdf .doc .docx .odt .xls .xlsx .ods .png .jpg .jpeg"))
    throw std::invalid_argument(
        fmt::format("cannot write a {} file; if this tool's --help lists them, write .html or .svg "
                    "to print from a browser, or .csv for a spreadsheet",
                    extension));
}

}  // namespace

bool Output::is(std::string_view forms) const {
  return is_one_of(form, forms);
}

Output choose_output(const std::string& file, std::string_view offered, std::string_view asked) {
  const std::vector<std::string_view> forms = split(asked.empty() ? offered : asked);
  Output output = {std::string(forms.front()), file == "-" ? "" : file};
  const std::string extension = extension_of(output.file);
  refuse_foreign_extension(extension);
  std::vector<std::string> suitable;
  for (const std::string_view form : forms) {
    if (is_one_of(extension, extensions_of(form))) return {std::string(form), output.file};
    const std::string usual(split(extensions_of(form)).front());
    if (std::ranges::count(suitable, usual) == 0) suitable.push_back(usual);
  }
  // Any form that people can read may be kept as plain text.
  if (!promises_a_form(extension) ||
      (extension == ".txt" && !output.is("wthor html svg deck index book")))
    return output;
  throw std::invalid_argument(
      fmt::format("what this writes does not belong in {}; name a file that ends in {}", file,
                  render::one_of(suitable)));
}

std::string forms_of_games() {
  return fmt::format("pgn {}", fmt::join(writable_format_names(), " "));
}

std::string extension_of(const std::filesystem::path& path) {
  return lower_case(path.extension().string());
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
