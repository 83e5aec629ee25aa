#include "outflank/words/language.hpp"

#include <cstdint>
#include <cstring>

#include "outflank/embed.hpp"

// The build compiles each file of data/translations, and lists it in catalogues.inc.
#define OUTFLANK_CATALOGUE(code) OUTFLANK_EMBED(outflank_catalogue_##code, #code ".mo");
#include "catalogues.inc"
#undef OUTFLANK_CATALOGUE

namespace outflank {

std::vector<Language> Language::all() {
#define OUTFLANK_CATALOGUE(code) {#code, outflank_catalogue_##code()},
  return {
      {},
#include "catalogues.inc"
  };
#undef OUTFLANK_CATALOGUE
}

std::optional<Language> Language::named(std::string_view locale) {
  for (const Language language : all()) {
    if (language.code() == locale.substr(0, locale.find_first_of("_-.@"))) return language;
  }
  return std::nullopt;
}

// The C library's gettext is of no use here: it takes its language from the whole process, and only
// from a locale that is installed. A .mo file starts with the number of its entries and the places
// of two tables, one for the originals, which are sorted, and one for their translations. A row of
// either has the length and the place of a text.
std::string_view Language::translation(std::string_view english) const {
  if (is_english() || english.empty()) return english;
  const auto number_at = [&](std::size_t place) -> std::size_t {
    std::uint32_t number = 0;
    std::memcpy(&number, catalogue_.data() + place, sizeof number);
    return number;
  };
  const auto text_at = [&](std::size_t table, std::size_t row) {
    return catalogue_.substr(number_at(table + 8 * row + 4), number_at(table + 8 * row));
  };
  const std::size_t originals = number_at(12);
  const std::size_t translations = number_at(16);
  for (std::size_t first = 0, end = number_at(8); first < end;) {
    const std::size_t middle = (first + end) / 2;
    const int order = text_at(originals, middle).compare(english);
    if (order == 0) return text_at(translations, middle);
    if (order < 0) first = middle + 1;
    if (order > 0) end = middle;
  }
  return english;
}

}  // namespace outflank
