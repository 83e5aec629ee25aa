#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/console.hpp"
#include "outflank/render/page.hpp"

namespace outflank::cli {

/// Shows results in a web page, as JSON or as text, as the options ask. A page takes the place of
/// the text, unless -o names a file for that.
class ResultViews {
public:
  /// It is called only if that view is wanted.
  using View = std::function<std::string()>;

  /// `page_file` is null if no page is wanted.
  ResultViews(Console& console, const Output& results, render::Page page, AtomicFile* page_file)
      : console_(console),
        shows_text_(results.is("text") && (page_file == nullptr || !results.file.empty())) {
    if (page_file != nullptr) page_.emplace(page, *page_file, say);
  }

  /// The page gets the same JSON as the console, unless there is a `page_json`.
  void show(const View& json, const View& text, const View& page_json = {}) {
    const std::string object = console_.wants_json() || (page_ && !page_json) ? json() : "";
    if (page_) page_->add(page_json ? page_json() : object);
    if (console_.wants_json()) console_.print(object);
    if (shows_text_) console_.print(text());
  }

  void finish() {
    if (page_) page_->finish();
  }

private:
  Console& console_;
  bool shows_text_;
  std::optional<render::PageWriter> page_;
};

}  // namespace outflank::cli
