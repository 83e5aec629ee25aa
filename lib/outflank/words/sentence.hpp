#pragma once

// Every text in this folder is a whole sentence or clause with named slots, and passes through
// `say`. A translation may put the slots in any order, or leave some out.

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "outflank/board/move.hpp"
#include "outflank/board/rules.hpp"

namespace outflank::words {

struct Slot {
  std::string_view name;
  std::variant<int, Side, Square, SquareSet, Line, std::string> value;
};

/// Fills in a pattern. Throws std::logic_error if it names a slot that is not given.
///
///     {x}             as it is; a set as "a1, b1 and c1", and a line as "a1 b1 c1"
///     {x:disc|discs}  the first for the number 1 or a set of one square, and else the second
///     {x:+}           a number with its sign
///     {x:#}           the size of a set
///     {x:or}          a set as "a1, b1 or c1"
///     {x:bare}        a set as "a1 b1 c1"
///     {x:edge}        an edge as "top"
///     {x:ends}        a diagonal as "a1-h8"
std::string say(std::string_view pattern, std::initializer_list<Slot> slots = {});

/// As "a", "a and b" or "a, b and c".
std::string listed(std::span<const std::string> items, bool are_alternatives = false);
/// The sentences that are not empty, each with a full stop.
std::string paragraph(std::span<const std::string> sentences);
inline std::string paragraph(std::initializer_list<std::string> sentences) {
  return paragraph(std::span(sentences.begin(), sentences.size()));
}

}  // namespace outflank::words
