#pragma once

// One person is written in many ways: "Müller, Anna", "anna MÜLLER", "Muller Anna".

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace outflank {

/// The same for names that differ only in case, accents, punctuation or the order of their words.
std::string name_key(std::string_view name);

/// Whether both are the same by that measure.
bool is_same_name(std::string_view one, std::string_view other);

/// Whether every word of `wanted` is a word of `name`, by the same measure. In scripts that put no
/// space between words, a part of a word will do.
bool has_words(std::string_view name, std::string_view wanted);

/// The one of `names` that is `words`, or else the only one that has them. Throws
/// std::invalid_argument, with the names that might be meant, if none has them or several do.
std::string find_player(const std::string& words, const std::set<std::string>& names);

/// Up to `count` of `names` that are most like `wanted`, the nearest first, by `slips_between`.
std::vector<std::string> nearest_names(const std::set<std::string>& names, std::string_view wanted,
                                       std::size_t count, std::size_t most_slips = SIZE_MAX);

}  // namespace outflank
