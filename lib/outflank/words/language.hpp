#pragma once

#include <initializer_list>
#include <map>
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
  bool is_english() const { return catalogue_ == nullptr; }

  /// Translates a pattern, and fills in its slots as words/sentence.hpp describes.
  std::string operator()(std::string_view pattern, std::initializer_list<words::Slot> slots) const;
  std::string operator()(std::string_view pattern) const;
  /// Translates a name that has its meaning from a `context`, such as "theme" or "opening". Any
  /// text may be given: what the catalogue lacks stays as it is.
  std::string_view term(std::string_view context, std::string_view english) const;

  /// From English. As in gettext, the key of a term is its context, the byte 4, and its name.
  using Catalogue = std::map<std::string_view, std::string_view>;
  const Catalogue& catalogue() const;

private:
  Language(std::string_view code, const Catalogue& catalogue)
      : code_(code), catalogue_(&catalogue) {}

  std::string_view code_ = "en";
  const Catalogue* catalogue_ = nullptr;
};

}  // namespace outflank
