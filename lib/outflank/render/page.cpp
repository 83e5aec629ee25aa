#include "outflank/render/page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "outflank/embed.hpp"
#include "outflank/puzzles/reasons.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/render/json.hpp"

// The build lists all files of page/ in page_files.inc, each as OUTFLANK_PAGE_FILE(symbol, name).
#define OUTFLANK_PAGE_FILE(symbol, name) OUTFLANK_EMBED(symbol, "lib/outflank/render/page/" name);
#include "page_files.inc"
#undef OUTFLANK_PAGE_FILE

namespace outflank::render {
namespace {

/// Modules import each other by this and their name within page/.
constexpr std::string_view module_prefix = "outflank/";

/// Empty if page/ has no such file.
std::string_view page_file(std::string_view wanted) {
#define OUTFLANK_PAGE_FILE(symbol, name) {name, symbol()},
  static const std::map<std::string_view, std::string_view> files = {
#include "page_files.inc"
  };
#undef OUTFLANK_PAGE_FILE
  const auto found = files.find(wanted);
  return found != files.end() ? found->second : "";
}

/// Adds the modules that `module` imports, and then itself, unless they are there already.
void add_with_imports(std::string_view module, std::vector<std::string_view>& modules) {
  if (std::ranges::count(modules, module) != 0) return;
  const std::string opening = fmt::format(" from \"{}", module_prefix);
  for (std::string_view rest = page_file(module); contains(rest, opening);) {
    rest.remove_prefix(rest.find(opening) + opening.size());
    add_with_imports(rest.substr(0, rest.find('"')), modules);
  }
  modules.push_back(module);
}

struct PageKind {
  std::string_view title;
  std::string_view main_module;
  std::string_view allowed;  ///< Is added to the policy that keeps a page from loading anything.

  std::vector<std::string_view> modules() const {
    std::vector<std::string_view> all;
    add_with_imports(main_module, all);
    return all;
  }
};

PageKind kind_of(Page page) {
  // In the order of `Page`.
  constexpr auto kinds = std::to_array<PageKind>({{"Game analysis", "reports/report.js"},
                                                  {"Reversi puzzles", "puzzles/worksheet.js"},
                                                  {"A course in Reversi", "puzzles/course.js"},
                                                  {"Tournament", "reports/tournament.js"},
                                                  {"Habits", "reports/habits.js"},
                                                  {"Scouting", "reports/scouting.js"},
                                                  {"Coach", "reports/season.js"}});
  return kinds.at(static_cast<std::size_t>(page));
}

/// A module's style is in the file of the same name that ends in .css.
std::string head_of(const PageKind& kind) {
  std::string style(page_file("page.css"));
  for (const std::string_view module : kind.modules())
    style += page_file(replaced(module, ".js", ".css"));
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="Outflank">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' data:{}">
<title>{}</title>
<style>
{}</style>
<noscript>This page draws its boards with JavaScript, which is switched off.</noscript>
<main></main>
)",
                     kind.allowed, kind.title, style);
}

/// A module is imported by its address. An address can hold the module itself, which keeps the page
/// in one file.
std::string address_holding(std::string_view script) {
  std::string address = "data:text/javascript;charset=utf-8,";
  for (const char c : script) {
    // These would end the address, or the JSON string or the element around it.
    address += contains("%#\n\"\\<", c) ? fmt::format("%{:02X}", c) : std::string(1, c);
  }
  return address;
}

std::string tail_of(const PageKind& kind) {
  std::vector<std::string> imports;
  for (const std::string_view module : kind.modules())
    imports.push_back(
        fmt::format(R"("{}{}": "{}")", module_prefix, module, address_holding(page_file(module))));
  return fmt::format(R"(<script type="importmap">{{"imports": {{
{}
}}}}</script>
<script type="module">import "{}{}";</script>
</html>
)",
                     fmt::join(imports, ",\n"), module_prefix, kind.main_module);
}

/// A page is handed out, and shows no file's name, so it must not carry one. Within a string of
/// JSON a quotation mark is escaped, so only a key can look like this.
std::string without_file_names(std::string_view json) {
  constexpr std::string_view key = R"("file":")";
  std::string kept;
  for (std::size_t at = 0; (at = json.find(key)) != std::string_view::npos;) {
    kept += json.substr(0, at + key.size());
    json.remove_prefix(at + key.size());
    while (json.front() != '"') json.remove_prefix(json.front() == '\\' ? 2 : 1);
  }
  return kept.append(json);
}

}  // namespace

std::string live_page() {
  const PageKind kind = {"Outflank", "live/served.js", "; connect-src 'self'"};
  return head_of(kind) + tail_of(kind);
}

std::string standalone_page() {
  const PageKind kind = {"Outflank", "live/standalone.js",
                         " 'wasm-unsafe-eval'; connect-src 'self'; worker-src 'self'; manifest-src "
                         "'self'; img-src 'self'"};
  return head_of(kind) + tail_of(kind);
}

PageWriter::PageWriter(Page page, AtomicFile& file) : page_(page), file_(file) {
  file_.write(head_of(kind_of(page)));
}

void PageWriter::add(std::string_view json) {
  std::string item = R"(<script type="application/json">)";
  // In JSON a "<" can only stand within a string, and there it could end the element.
  item += replaced(without_file_names(json), "<", "\\u003c");
  file_.write(item + "</script>\n");
}

void PageWriter::finish() {
  file_.write(tail_of(kind_of(page_)));
}

void write_worksheet(PageWriter& page, std::string_view sheet, Deck& deck, Solver& solver) {
  std::vector<std::string> items(deck.size());
  solver.for_each(deck.size(), [&](std::size_t index, Solver& own) {
    if (!deck[index].reasons) deck[index].reasons = printed_reasons(deck[index], own);
    items[index] = playable_puzzle_json(deck[index], own);
  });
  page.add(sheet);
  for (const std::string& item : items) page.add(item);
  page.finish();
}

}  // namespace outflank::render
