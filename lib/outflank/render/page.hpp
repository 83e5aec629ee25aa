#pragma once

// A page is one HTML file that needs no other: the modules and styles that it uses from the folder
// page/, and the objects that --json prints. The modules build the view, and only ever show their
// texts as text.

#include <cstdint>
#include <string_view>

#include "outflank/puzzles/deck.hpp"
#include "outflank/system/atomic_file.hpp"

namespace outflank::render {

enum class Page : std::uint8_t { report, worksheet, course, tournament, habits, scouting, season };

/// The page of `outflank serve`, which has no items, and asks the server instead. It has all the
/// languages, and is in the `usual` one until its reader chooses another.
std::string live_page(Language usual);
/// The same page for the static site, where it asks the library as WebAssembly. Its usual language
/// is the browser's.
std::string standalone_page();

/// Writes a page as its items come.
class PageWriter {
public:
  PageWriter(Page page, AtomicFile& file, Language language);
  Language language() const { return language_; }
  void add(std::string_view json);
  void finish();

private:
  Page page_;
  AtomicFile& file_;
  Language language_;
};

/// Adds the `sheet_json`, then the puzzles with the answer to every move that can be tried, and
/// finishes the page. A puzzle that has no reasons gets its `printed_reasons`.
void write_worksheet(PageWriter& page, std::string_view sheet, Deck& deck, Solver& solver);

/// Whether a `PageWriter` has written this page as the front page or a lesson of a course.
bool is_course_page(std::string_view html);

}  // namespace outflank::render
