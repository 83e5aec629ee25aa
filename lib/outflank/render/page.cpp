#include "outflank/render/page.hpp"

#include <fmt/format.h>

#include "outflank/embed.hpp"
#include "outflank/puzzles/reasons.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/render/json.hpp"

#define OUTFLANK_EMBED_PART(name, file) \
  OUTFLANK_EMBED(outflank_##name, "lib/outflank/render/page/" file)
OUTFLANK_EMBED_PART(page_css, "page.css");
OUTFLANK_EMBED_PART(dom_js, "dom.js");
OUTFLANK_EMBED_PART(position_js, "position.js");
OUTFLANK_EMBED_PART(board_js, "board.js");
OUTFLANK_EMBED_PART(graph_js, "graph.js");
OUTFLANK_EMBED_PART(report_css, "report.css");
OUTFLANK_EMBED_PART(discussion_js, "discussion.js");
OUTFLANK_EMBED_PART(game_view_js, "game_view.js");
OUTFLANK_EMBED_PART(report_js, "report.js");
OUTFLANK_EMBED_PART(worksheet_css, "worksheet.css");
OUTFLANK_EMBED_PART(puzzle_view_js, "puzzle_view.js");
OUTFLANK_EMBED_PART(puzzle_paper_js, "puzzle_paper.js");
OUTFLANK_EMBED_PART(puzzle_player_js, "puzzle_player.js");
OUTFLANK_EMBED_PART(tournament_css, "tournament.css");
OUTFLANK_EMBED_PART(tournament_js, "tournament.js");
OUTFLANK_EMBED_PART(lesson_js, "lesson.js");
OUTFLANK_EMBED_PART(course_js, "course.js");
OUTFLANK_EMBED_PART(worksheet_js, "worksheet.js");
OUTFLANK_EMBED_PART(live_server_js, "live_server.js");
OUTFLANK_EMBED_PART(live_forms_js, "live_forms.js");
OUTFLANK_EMBED_PART(live_tree_js, "live_tree.js");
OUTFLANK_EMBED_PART(live_opening_js, "live_opening.js");
OUTFLANK_EMBED_PART(live_known_js, "live_known.js");
OUTFLANK_EMBED_PART(live_study_js, "live_study.js");
OUTFLANK_EMBED_PART(live_shelf_js, "live_shelf.js");
OUTFLANK_EMBED_PART(live_play_js, "live_play.js");
OUTFLANK_EMBED_PART(live_drill_js, "live_drill.js");
OUTFLANK_EMBED_PART(live_js, "live.js");
OUTFLANK_EMBED_PART(live_css, "live.css");
OUTFLANK_EMBED_PART(habits_css, "habits.css");
OUTFLANK_EMBED_PART(habits_js, "habits.js");
OUTFLANK_EMBED_PART(scouting_css, "scouting.css");
OUTFLANK_EMBED_PART(scouting_js, "scouting.js");

namespace outflank::render {
namespace {

struct Parts {
  std::string_view title;
  std::string style;
  std::string script;
};

std::string joined(std::initializer_list<std::string_view> parts) {
  return fmt::to_string(fmt::join(parts, ""));
}

std::string puzzle_scripts() {
  return joined(
      {outflank_puzzle_view_js(), outflank_puzzle_paper_js(), outflank_puzzle_player_js()});
}

Parts parts_of(Page page) {
  const std::string report = joined({outflank_graph_js(), outflank_discussion_js(),
                                     outflank_game_view_js(), outflank_report_js()});
  const std::string puzzles = puzzle_scripts();
  switch (page) {
    case Page::habits:
      return {"Habits", joined({outflank_habits_css()}), joined({outflank_habits_js()})};
    case Page::scouting:
      return {"Scouting", joined({outflank_scouting_css()}), joined({outflank_scouting_js()})};
    case Page::worksheet:
      return {"Reversi puzzles", joined({outflank_worksheet_css()}),
              joined({puzzles, outflank_lesson_js(), outflank_worksheet_js()})};
    case Page::course:
      return {"A course in Reversi", joined({outflank_worksheet_css()}),
              joined({outflank_puzzle_paper_js(), outflank_lesson_js(), outflank_course_js()})};
    case Page::tournament:
      return {"Tournament",
              joined({outflank_report_css(), outflank_worksheet_css(), outflank_tournament_css()}),
              joined({report, puzzles, outflank_tournament_js()})};
    case Page::report:
      break;
  }
  return {"Game analysis", joined({outflank_report_css()}), report};
}

/// `allowed` is added to the policy that keeps a page from loading anything.
std::string head_of(const Parts& parts, std::string_view allowed = "") {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="generator" content="Outflank">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'{}">
<title>{}</title>
<style>
{}{}</style>
<noscript>This page draws its boards with JavaScript, which is switched off.</noscript>
<main></main>
)",
                     allowed, parts.title, outflank_page_css(), parts.style);
}

std::string tail_of(const Parts& parts) {
  return joined({"<script>\n\"use strict\";\n", outflank_dom_js(), outflank_position_js(),
                 outflank_board_js(), parts.script, "</script>\n</html>\n"});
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
  const Parts parts = {
      "Outflank", joined({outflank_report_css(), outflank_worksheet_css(), outflank_live_css()}),
      joined({outflank_graph_js(), outflank_discussion_js(), puzzle_scripts(), outflank_lesson_js(),
              outflank_live_server_js(), outflank_live_forms_js(), outflank_live_tree_js(),
              outflank_live_opening_js(), outflank_live_known_js(), outflank_live_study_js(),
              outflank_live_shelf_js(), outflank_live_play_js(), outflank_live_drill_js(),
              outflank_live_js()})};
  return head_of(parts, "; connect-src 'self'") + tail_of(parts);
}

PageWriter::PageWriter(Page page, AtomicFile& file) : page_(page), file_(file) {
  file_.write(head_of(parts_of(page)));
}

void PageWriter::add(std::string_view json) {
  std::string item = R"(<script type="application/json">)";
  // In JSON a "<" can only stand within a string, and there it could end the element.
  item += replaced(without_file_names(json), "<", "\\u003c");
  file_.write(item + "</script>\n");
}

void PageWriter::finish() {
  file_.write(tail_of(parts_of(page_)));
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
