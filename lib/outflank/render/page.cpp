#include "outflank/render/page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "outflank/embed.hpp"
#include "outflank/puzzles/reasons.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/json_parts.hpp"
#include "outflank/words/sentence.hpp"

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
  constexpr auto kinds =
      std::to_array<PageKind>({{phrase("Game analysis"), "reports/report.js"},
                               {phrase("Reversi puzzles"), "puzzles/worksheet.js"},
                               {phrase("A course in Reversi"), "puzzles/course.js"},
                               {phrase("Tournament"), "reports/tournament.js"},
                               {phrase("Habits"), "reports/habits.js"},
                               {phrase("Scouting"), "reports/scouting.js"},
                               {phrase("Coach"), "reports/season.js"}});
  return kinds.at(static_cast<std::size_t>(page));
}

/// In JSON a "<" can only stand within a string, and there it could end the element.
std::string json_element(std::string_view attributes, std::string_view json) {
  return fmt::format("<script {}>{}</script>\n", attributes, replaced(json, "<", "\\u003c"));
}

/// What shared/language.js needs of each language: the translations of the strings that the modules
/// have, and those of all terms, since the items may name any of them.
std::string catalogues_element(const PageKind& kind, const std::vector<Language>& languages) {
  std::set<std::string_view> strings;
  for (const std::string_view module : kind.modules()) {
    for (const std::string_view piece : split(page_file(module), "\"")) strings.insert(piece);
  }
  Json catalogues;
  for (const Language language : languages) {
    Json& entries = catalogues[std::string(language.code())] = Json::object();
    for (const auto& [english, text] : language.catalogue()) {
      if (strings.contains(english) || contains(english, '\4'))
        entries[std::string(english)] = text;
    }
  }
  return json_element(R"(type="text/plain" id="catalogues")", catalogues.dump());
}

/// A module's style is in the file of the same name that ends in .css. Without a language, the page
/// takes the browser's.
std::string head_of(const PageKind& kind, std::optional<Language> language) {
  const Language say = language.value_or(Language());
  std::string style(page_file("page.css"));
  for (const std::string_view module : kind.modules())
    style += page_file(replaced(module, ".js", ".css"));
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<meta charset="utf-8">
<meta name="generator" content="Outflank">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline' data:{}">
<title>{}</title>
<style>
{}</style>
<noscript>{}</noscript>
<main></main>
)",
                     language ? say.code() : "", kind.allowed, say(kind.title), style,
                     say("This page draws its boards with JavaScript, which is switched off."));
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

std::string live_page(Language usual) {
  const PageKind kind = {"Outflank", "transport/served.js", "; connect-src 'self'"};
  return head_of(kind, usual) + catalogues_element(kind, Language::all()) + tail_of(kind);
}

std::string standalone_page() {
  const PageKind kind = {"Outflank", "transport/standalone.js",
                         " 'wasm-unsafe-eval'; connect-src 'self'; worker-src 'self'; manifest-src "
                         "'self'; img-src 'self'"};
  return head_of(kind, std::nullopt) + catalogues_element(kind, Language::all()) + tail_of(kind);
}

PageWriter::PageWriter(Page page, AtomicFile& file, Language language)
    : page_(page), file_(file), language_(language) {
  file_.write(head_of(kind_of(page), language) + catalogues_element(kind_of(page), {language}));
}

void PageWriter::add(std::string_view json) {
  file_.write(json_element(R"(type="application/json")", without_file_names(json)));
}

void PageWriter::finish() {
  file_.write(tail_of(kind_of(page_)));
}

void write_worksheet(PageWriter& page, std::string_view sheet, Deck& deck, Solver& solver) {
  std::vector<std::string> items(deck.size());
  solver.for_each(deck.size(), [&](std::size_t index, Solver& own) {
    if (!deck[index].reasons)
      deck[index].reasons = printed_reasons(deck[index], own, page.language());
    items[index] = playable_puzzle_json(page.language(), deck[index], own);
  });
  page.add(sheet);
  for (const std::string& item : items) page.add(item);
  page.finish();
}

bool is_course_page(std::string_view html) {
  return contains(html, R"(<meta name="generator" content="Outflank">)") &&
         (contains(html, R"("lesson":{)") || contains(html, R"("lessons":[)"));
}

}  // namespace outflank::render
