#include "output/puzzle_output.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "outflank/render/board_text.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/puzzle_text.hpp"

namespace outflank::cli {

PuzzleOutput::PuzzleOutput(Console& console, Options options, PuzzleChoice choice, int limit)
    : console_(console), options_(std::move(options)), choice_(std::move(choice)), limit_(limit) {
  if (!options_.html.empty()) page_.emplace(console, options_.html, render::Page::worksheet);
}

Delivery PuzzleOutput::prepare(Deck found, Solver& solver) {
  std::vector<Entry> entries;
  for (Puzzle& puzzle : found) {
    if (!choice_.accepts(puzzle) || (options_.takes_one_per_game && !entries.empty())) continue;
    std::string item =
        page_ ? render::playable_puzzle_json(puzzle, answers_to(puzzle.task, solver)) : "";
    entries.push_back({std::move(puzzle), std::move(item)});
  }
  return [this, entries = std::move(entries)]() mutable {
    for (Entry& entry : entries) {
      if (sieve_.size() == limit_ || !sieve_.admit(entry.puzzle.position())) continue;
      if (options_.is_sorted) {
        waiting_.push_back(std::move(entry));
      } else {
        write(entry);
      }
    }
    return sieve_.size() < limit_;
  };
}

void PuzzleOutput::write(const Entry& entry) {
  const Puzzle& puzzle = entry.puzzle;
  ++count_;
  if (page_) page_->add(entry.page_item);
  if (options_.form == Form::deck) deck_.push_back(puzzle);
  if (options_.form == Form::json) console_.print(render::puzzle_json(puzzle));
  if (options_.form == Form::obf) console_.print(render::puzzle_obf(puzzle));
  if (options_.form != Form::text) return;
  const render::Style style = console_.style();
  console_.print(render::puzzle_heading(puzzle, fmt::format("Puzzle {}", count_), style) +
                 render::board_text(puzzle.position(), {}, style) + '\n');
  answers_ += render::answer_text(puzzle, count_, style);
}

void PuzzleOutput::finish(std::string_view scope) {
  std::ranges::stable_sort(waiting_, {},
                           [](const Entry& entry) { return entry.puzzle.difficulty; });
  for (const Entry& entry : waiting_) write(entry);
  if (page_) page_->finish();
  if (options_.form == Form::deck) console_.print(pack_deck(deck_));
  if (!answers_.empty())
    console_.print(console_.style()(render::Ink::strong, "Answers") + '\n' + answers_ + '\n');

  std::string summary = render::counted(count_, "puzzle").append(scope);
  if (count_ == 0 && (page_ || options_.form == Form::deck)) {
    console_.abandon_files();
    summary += ", so no file was written";
  } else if (options_.form == Form::deck) {
    summary += ", as a deck for \"outflank drill\"";
  }
  if (options_.form == Form::text) {
    console_.summarise(summary);
  } else {
    console_.remark(summary);
  }
}

}  // namespace outflank::cli
