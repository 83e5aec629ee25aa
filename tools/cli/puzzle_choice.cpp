#include "cli/puzzle_choice.hpp"

#include <algorithm>
#include <stdexcept>

#include "cli/options.hpp"
#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/themes.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank::cli {

void PuzzleChoice::declare(Command& command) {
  command.choices("--theme", themes_, theme_names(), "Only puzzles with one of these themes");
  command.text("--difficulty", "LIST", difficulty_,
               "Only easy, medium, hard or expert ones; or a range A-B");
}

void PuzzleChoice::check() {
  if (!difficulty_.empty() && is_digit(difficulty_.front())) {
    percent_ = parse_range("--difficulty", difficulty_, 100);
    return;
  }
  const std::string words = lower_case(difficulty_);
  for (const std::string_view word : split(words, ",")) {
    if (std::ranges::count(bands, word, &Band::name) == 0)
      throw std::invalid_argument("--difficulty: " + in_quotes(word) +
                                  " is not easy, medium, hard or expert");
    bands_.emplace_back(word);
  }
}

bool PuzzleChoice::accepts(const Puzzle& puzzle) const {
  return (themes_.empty() || std::ranges::find_first_of(themes_, puzzle.themes) != themes_.end()) &&
         (bands_.empty() || std::ranges::count(bands_, band_of(puzzle.difficulty)) != 0) &&
         puzzle.difficulty >= percent_.least && puzzle.difficulty <= percent_.most;
}

}  // namespace outflank::cli
