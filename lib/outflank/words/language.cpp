#include "outflank/words/language.hpp"

#include <cstdint>
#include <cstring>

#include "outflank/embed.hpp"

// The build compiles each file of data/translations, and lists it in catalogues.inc.
#define OUTFLANK_CATALOGUE(code) OUTFLANK_EMBED(outflank_catalogue_##code, #code ".mo");
#include "catalogues.inc"
#undef OUTFLANK_CATALOGUE

namespace outflank {
namespace {

/// The C library's gettext is of no use here: it takes its language from the whole process, and
/// only from a locale that is installed. A .mo file starts with the number of its entries and the
/// places of two tables, one for the originals and one for their translations. A row of either has
/// the length and the place of a text.
Language::Catalogue read_catalogue(std::string_view bytes) {
  const auto number_at = [&](std::size_t place) -> std::size_t {
    std::uint32_t number = 0;
    std::memcpy(&number, bytes.data() + place, sizeof number);
    return number;
  };
  const auto text_at = [&](std::size_t table, std::size_t row) {
    return bytes.substr(number_at(table + 8 * row + 4), number_at(table + 8 * row));
  };
  Language::Catalogue catalogue;
  for (std::size_t row = 0; row < number_at(8); ++row)
    catalogue.emplace(text_at(number_at(12), row), text_at(number_at(16), row));
  catalogue.erase("");  // That entry describes the file.
  return catalogue;
}

}  // namespace

std::vector<Language> Language::all() {
#define OUTFLANK_CATALOGUE(code) {#code, read_catalogue(outflank_catalogue_##code())},
  static const std::map<std::string_view, Catalogue> catalogues = {
#include "catalogues.inc"
  };
#undef OUTFLANK_CATALOGUE
  std::vector<Language> languages(1);
  for (const auto& [code, catalogue] : catalogues) languages.push_back({code, catalogue});
  return languages;
}

std::optional<Language> Language::named(std::string_view locale) {
  for (const Language language : all()) {
    if (language.code() == locale.substr(0, locale.find_first_of("_-.@"))) return language;
  }
  return std::nullopt;
}

const Language::Catalogue& Language::catalogue() const {
  static const Catalogue none;
  return is_english() ? none : *catalogue_;
}

std::string_view Language::term(std::string_view context, std::string_view english) const {
  const auto found = catalogue().find(std::string(context).append("\4").append(english));
  return found != catalogue().end() ? found->second : english;
}

}  // namespace outflank
