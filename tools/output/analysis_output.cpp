#include "output/analysis_output.hpp"

#include <fmt/core.h>

#include "outflank/analysis/annotate.hpp"
#include "outflank/board/sides.hpp"
#include "outflank/render/analysis_text.hpp"
#include "outflank/render/archive_text.hpp"
#include "outflank/render/json.hpp"

namespace outflank::cli {

AnalysisOutput::AnalysisOutput(Console& console, Options options)
    : console_(console), options_(std::move(options)) {
  if (!options_.format.empty()) copy_.emplace(console, options_.output.file, options_.format);
  if (!options_.html.empty())
    page_.emplace(console, options_.html,
                  options_.is_summary ? render::Page::habits : render::Page::report);
}

Delivery AnalysisOutput::prepare(Record record, GameReport report, std::optional<Side> player,
                                 const std::optional<Departure>& departure) {
  if (options_.is_summary) {
    return [this, player, record = std::move(record), report = std::move(report)] {
      ++count_;
      // Where the name fits both players, both count.
      for (const Side side : both_sides) {
        if (side == player.value_or(side)) habits_.add(record, report, side);
      }
      return true;
    };
  }

  std::string json = console_.wants_json() || page_
                         ? render::analysis_json(record, report, player, departure)
                         : "";
  std::string text;
  if (prints_text()) {
    const render::Style style = console_.style();
    text = fmt::format("{}\n{}{}\n",
                       style(render::Ink::strong,
                             render::wrapped(render::place_of(record.origin, record.game), 0)),
                       departure ? render::departure_text(*departure, report) : "",
                       render::analysis_text(report, player, style));
  }
  if (copy_) record.game = annotated(std::move(record.game), report);
  return [this, json = std::move(json), text = std::move(text), record = std::move(record)] {
    ++count_;
    console_.print(console_.wants_json() ? json : text);
    if (page_) page_->add(json);
    if (copy_) copy_->add(record.origin, record.game);
    return true;
  };
}

void AnalysisOutput::finish(std::string_view player, std::string_view command) {
  if (options_.is_summary && count_ > 0) {
    const std::string json = render::habits_json(habits_, player, command);
    if (page_) page_->add(json);
    if (console_.wants_json()) console_.print(json);
    if (prints_text())
      console_.print(render::habits_text(habits_, player, command, console_.style()));
  }
  if (copy_) copy_->finish();
  if (page_) page_->finish();
  if (page_ && count_ > 0)
    console_.remark(fmt::format("wrote {} to {}", render::counted(count_, "game"), options_.html));
}

}  // namespace outflank::cli
