#include "outflank/records/names.hpp"

#include <algorithm>
#include <vector>

#include "outflank/records/encoding.hpp"
#include "outflank/records/words.hpp"

namespace outflank {
namespace {

/// The letters from U+00C0 to U+017F, without their accents.
constexpr char32_t first_accented = 0xc0;
constexpr std::string_view plain_letters =
    "aaaaaaaceeeeiiiidnooooo ouuuuytsaaaaaaaceeeeiiiidnooooo ouuuuyty"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
    "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
static_assert(plain_letters.size() == 0x180 - first_accented);

constexpr bool is_combining_accent(char32_t code) {
  return code >= 0x300 && code < 0x370;
}

/// In lower case, without accents, and with a space for punctuation.
std::string folded(std::string_view name) {
  const std::string text = fold_to_ascii(to_utf8(name));
  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view before = rest;
    const char32_t code = take_character(rest);
    if (code < 0x80) {
      plain += is_letter(before[0]) || is_digit(before[0]) ? lower_case(before[0]) : ' ';
    } else if (code - first_accented < plain_letters.size()) {
      plain += plain_letters[code - first_accented];
    } else if (!is_combining_accent(code)) {
      plain += before.substr(0, before.size() - rest.size());
    }
  }
  return plain;
}

/// Chinese, Japanese, Korean and Thai take three bytes a character.
bool is_unspaced_script(std::string_view word) {
  return static_cast<unsigned char>(word.front()) >= 0xe0;
}

}  // namespace

std::string name_key(std::string_view name) {
  const std::string plain = folded(name);
  std::vector<std::string_view> words = split(plain);
  std::ranges::sort(words);
  std::string key;
  for (const std::string_view word : words) key.append(word) += ' ';
  return key;
}

bool has_words(std::string_view name, std::string_view wanted) {
  const std::string plain = folded(name);
  const std::string plain_wanted = folded(wanted);
  const std::vector<std::string_view> words = split(plain);
  const std::vector<std::string_view> wanted_words = split(plain_wanted);
  if (wanted_words.empty()) return name == wanted;
  return std::ranges::all_of(wanted_words, [&](std::string_view word) {
    return is_unspaced_script(word) ? contains(plain, word) : std::ranges::count(words, word) != 0;
  });
}

}  // namespace outflank
