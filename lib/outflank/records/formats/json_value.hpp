#pragma once

#include "outflank/records/reader.hpp"

namespace outflank::json {

/// A JSON value, with numbers kept as they were written. What is missing looks like null.
struct Value {
  enum class Kind : std::uint8_t { scalar, list, object };
  Kind kind = Kind::scalar;
  std::string key;   ///< Within an object.
  std::string text;  ///< Of a string or a number.
  std::vector<Value> parts;

  const Value& operator[](std::string_view name) const;
  const Value& at(std::size_t index) const;
  bool has(std::string_view name) const { return !(*this)[name].key.empty(); }
};

/// Takes a value off `text`. Comments, a comma before a closing
/// bracket and NaN are allowed, as programs and people write them. Throws `ReadError`.
Value take_value(TextStream& text);

/// The layouts of particular sites and programs. Each adds the games of a value that is its own to
/// `records`, as copies of `blank`, and returns false for any other.
bool read_flipthedisc(const Value& value, const Record& blank, std::vector<Record>& records);
bool read_othello_quest(const Value& value, const Record& blank, std::vector<Record>& records);
bool read_egaroucid(const Value& value, const Record& blank, std::vector<Record>& records);

}  // namespace outflank::json
