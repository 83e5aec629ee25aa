#include "outflank/records/formats/json_value.hpp"

// RapidJSON 1.1 adds to a null pointer when it asks whether its empty stack has room.
#ifdef __clang__
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#ifdef __clang__
#pragma clang attribute pop
#endif

#include "outflank/records/text/encoding.hpp"

namespace outflank::json {
namespace {

// NOLINTBEGIN(readability-identifier-naming): RapidJSON names these functions.
struct Builder : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Builder> {
  bool Default() { return add({}); }
  bool String(const char* text, std::size_t size, bool /*copy*/) {
    const std::string_view value(text, size);
    return add({.text = value == "NaN" ? "" : to_utf8(value)});
  }
  bool Key(const char* text, std::size_t size, bool /*copy*/) {
    key = to_utf8({text, size});
    return true;
  }
  bool StartObject() { return add({Value::Kind::object}); }
  bool StartArray() { return add({Value::Kind::list}); }
  bool EndObject(std::size_t /*count*/) {
    open.pop_back();
    return true;
  }
  bool EndArray(std::size_t count) { return EndObject(count); }
  // NOLINTEND(readability-identifier-naming)

  bool add(Value value) {
    if (++parts > max_json_parts) throw too_long("the JSON value", max_json_parts, "parts");
    if (open.size() > max_nesting) throw too_deep("JSON values");
    value.key = std::exchange(key, "");
    Value& added = open.back()->parts.emplace_back(std::move(value));
    if (added.kind != Value::Kind::scalar) open.push_back(&added);
    return true;
  }

  Value root;
  std::vector<Value*> open = {&root};
  std::string key;
  std::size_t parts = 0;
};

const Value& null() {
  static const Value none;
  return none;
}

}  // namespace

const Value& Value::operator[](std::string_view name) const {
  const auto found = std::ranges::find(parts, name, &Value::key);
  return found != parts.end() ? *found : null();
}

const Value& Value::at(std::size_t index) const {
  return index < parts.size() ? parts[index] : null();
}

Value take_value(TextStream& text) {
  using namespace rapidjson;
  for (std::size_t size = max_record_bytes;; size = max_json_bytes) {
    const std::string_view ahead = text.ahead(size);
    MemoryStream stream(ahead.data(), ahead.size());
    Builder builder;
    const ParseResult result =
        Reader()
            .Parse<kParseStopWhenDoneFlag | kParseNumbersAsStringsFlag | kParseCommentsFlag |
                   kParseTrailingCommasFlag | kParseNanAndInfFlag>(stream, builder);
    if (!result.IsError()) {
      text.skip(ahead.substr(0, stream.Tell()));
      return std::move(builder.root.parts.front());
    }
    if (stream.Tell() < size) {
      const std::string_view before = ahead.substr(0, result.Offset());
      throw ReadError(fmt::format("the JSON is damaged on line {}, at {}: {}",
                                  text.line() + std::ranges::count(before, '\n'),
                                  in_quotes(to_utf8(trim(ahead.substr(before.size(), 100)))),
                                  GetParseError_En(result.Code())));
    }
    if (size == max_json_bytes) throw too_long("the JSON value", max_json_bytes);
  }
}

}  // namespace outflank::json
