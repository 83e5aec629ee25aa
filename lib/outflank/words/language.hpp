#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace outflank {
namespace words {
struct Slot;
}

/// What people are spoken to in: English, or a language whose gettext catalogue is built in. It is
/// cheap to copy. A variable of this type that makes sentences is called `say`, by which xgettext
/// finds them.
class Language {
public:
  /// English.
  Language() = default;
  /// English first.
  static std::vector<Language> all();
  /// For a code such as "ja", or a locale such as "ja_JP.UTF-8"; nothing if it is not built in.
  static std::optional<Language> named(std::string_view locale);

  std::string_view code() const { return code_; }
  bool is_english() const { return catalogue_.empty(); }

  /// The catalogue's entry for `english`, or that text itself if there is none.
  std::string_view translation(std::string_view english) const;
  /// Translates a pattern, and fills in its slots as words/sentence.hpp describes.
  std::string operator()(std::string_view pattern, std::initializer_list<words::Slot> slots) const;
  std::string operator()(std::string_view pattern) const;

private:
  Language(std::string_view code, std::string_view catalogue)
      : code_(code), catalogue_(catalogue) {}

  std::string_view code_ = "en";
  std::string_view catalogue_;  ///< The bytes of its .mo file.
};

}  // namespace outflank
