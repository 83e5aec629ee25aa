#pragma once

// One person is written in many ways: "Müller, Anna", "anna MÜLLER", "Muller Anna".

#include <string>
#include <string_view>

namespace outflank {

/// The same for names that differ only in case, accents, punctuation or the order of their words.
std::string name_key(std::string_view name);

/// Whether every word of `wanted` is a word of `name`, by the same measure. In scripts that put no
/// space between words, a part of a word will do.
bool has_words(std::string_view name, std::string_view wanted);

}  // namespace outflank
