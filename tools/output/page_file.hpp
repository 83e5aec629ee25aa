#pragma once

#include <string>
#include <string_view>

#include "cli/console.hpp"
#include "outflank/render/page.hpp"

namespace outflank::cli {

/// The page that --html names.
class PageFile {
public:
  PageFile(Console& console, const std::string& path, render::Page page)
      : file_(console.create(path, Contents::page)), page_(page) {
    file_.write(render::page_head(page));
  }

  void add(std::string_view json) { file_.write(render::page_item(json)); }
  void finish() { file_.write(render::page_foot(page_)); }

private:
  AtomicFile& file_;
  render::Page page_;
};

}  // namespace outflank::cli
