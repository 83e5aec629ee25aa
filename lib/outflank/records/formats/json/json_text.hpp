#pragma once

// JSON values out of a stream of text, and what the readers of games ask of them.

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/records/reader.hpp"

namespace outflank::json {

using Value = nlohmann::json;

/// Takes a value off `text`. Comments, a comma before a closing bracket and NaN are allowed, as
/// programs and people write them. A damaged value is taken too, and throws `ReadError`. After one
/// that is past a limit, nothing more of `text` is read.
Value take_value(TextStream& text);

/// These give null for what is missing, or is asked of a value of another kind.
const Value& member(const Value& object, std::string_view key);
const Value& element(const Value& list, std::size_t index);
/// The elements of a list; none for any other value.
const Value::array_t& elements(const Value& list);

/// A string or number as text; empty for any other value.
std::string text_of(const Value& value);
inline std::string text_of(const Value& object, std::string_view key) {
  return text_of(member(object, key));
}

/// Reads the layouts of particular sites and programs. It adds their games to `records`, as copies
/// of `blank`, and returns false for any other value.
bool read_site_layout(const Value& value, const Record& blank, std::vector<Record>& records);

}  // namespace outflank::json
