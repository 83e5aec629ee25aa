#pragma once

// Every text in this folder is a whole sentence or clause with named slots, and passes through
// `say`, the reader's `Language`. A translation may put the slots in any order, or leave some out.
//
//     {x}             as it is; a fraction as "2.5", a set as "a1, b1 and c1", a line as "a1 b1 c1"
//     {x:disc|discs}  the first for the number 1 or a set of one square, and else the second
//     {x:+}           a number with its sign
//     {x:,}           a number as "12,500"
//     {x:#}           the size of a set
//     {x:or}          a set as "a1, b1 or c1"
//     {x:bare}        a set as "a1 b1 c1"
//     {x:edge}        an edge as "top"
//     {x:ends}        a diagonal as "a1-h8"
//
// A pattern that names a slot which is not given throws std::logic_error.
//
// tools/translations extracts the patterns. In the other files of this folder, it takes every
// string literal for one, unless that is a bare name in lower case. Anywhere else, a pattern has to
// be the whole first argument of `say` or `phrase`.

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "outflank/board/move.hpp"
#include "outflank/board/rules.hpp"
#include "outflank/words/language.hpp"

namespace outflank {

/// Marks a text for the catalogues, where `say` is only given it later.
constexpr std::string_view phrase(std::string_view english) {
  return english;
}

namespace words {

/// As "2.5".
std::string in_tenths(double number);

struct Slot {
  template <typename Value>
  Slot(std::string_view called, Value given) : name(called) {
    if constexpr (std::integral<Value>) {
      value = static_cast<std::int64_t>(given);
    } else if constexpr (std::floating_point<Value>) {
      value = in_tenths(given);
    } else if constexpr (std::convertible_to<Value, std::string_view>) {
      value = std::string(std::move(given));
    } else {
      value = std::move(given);
    }
  }

  std::string_view name;
  std::variant<std::int64_t, Side, Square, SquareSet, Line, std::string> value;
};

/// As "a", "a and b" or "a, b and c".
std::string listed(Language say, std::span<const std::string> items, bool are_alternatives = false);
/// The sentences that are not empty, each with a full stop.
std::string paragraph(Language say, std::span<const std::string> sentences);
inline std::string paragraph(Language say, std::initializer_list<std::string> sentences) {
  return paragraph(say, std::span(sentences.begin(), sentences.size()));
}

}  // namespace words
}  // namespace outflank
