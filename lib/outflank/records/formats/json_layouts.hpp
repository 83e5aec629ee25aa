#pragma once

// The layouts in which sites and programs keep games as JSON. Each reader is given one value that
// its test has accepted, and a record to copy, which knows the line and the rules.

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/records/reader.hpp"

namespace outflank::json {

using Value = nlohmann::json;

bool is_flipthedisc(const Value& value);
std::vector<Record> read_flipthedisc(const Value& tournament, const Record& blank);

bool is_othello_quest(const Value& value);
void read_othello_quest(const Value& value, Record& record);

bool is_egaroucid(const Value& value);
void read_egaroucid(const Value& value, Record& record);

/// The member of that name, or the element at that index; null if there is none.
const Value& at(const Value& object, const char* key);
const Value& element(const Value& array, std::size_t index);
/// The elements, if `value` is an array; otherwise none.
const Value::array_t& elements(const Value& value);
/// A string as it is, a number in digits, and anything else as empty.
std::string text_of(const Value& value);

}  // namespace outflank::json
