#include "cli/inputs/puzzle_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "cli/options.hpp"
#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/themes.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/render/views.hpp"

namespace outflank::cli {

void PuzzleOptions::declare(Command& command) {
  command.choices("--theme", themes, theme_names(), "Only puzzles with one of these themes");
  command.choices("--main-theme", main_themes, theme_names(),
                  "The same, by each puzzle's main theme alone", false);
  command.text("--difficulty", "LIST", difficulty,
               "Only easy, medium, hard or expert puzzles; or a range from 0 to 100, as 20-40");
  command.choice("--level", level, names_of(all_puzzle_levels), "Whom the puzzles are for");
}

std::optional<PuzzleLevel> PuzzleOptions::chosen_level() const {
  return find_named(all_puzzle_levels, level);
}

PuzzleFilter PuzzleOptions::filter() const {
  PuzzleFilter chosen = {.themes = themes, .main_themes = main_themes};
  if (const auto only = chosen_level()) chosen.levels = {*only};
  if (!difficulty.empty() && is_digit(difficulty.front())) {
    chosen.difficulty = parse_range("--difficulty", difficulty, 100);
    return chosen;
  }
  for (const std::string_view word : split(difficulty, ",")) {
    if (std::ranges::count(bands, chosen.bands.emplace_back(lower_case(word)), &Band::name) == 0)
      throw std::invalid_argument("--difficulty: " + in_quotes(word) +
                                  " is not easy, medium, hard or expert");
  }
  return chosen;
}

std::string no_puzzle_text(PuzzleCondition narrowest, const MiningOptions& options) {
  const std::string stage = "with " + render::empties_text({}, options.empties);
  constexpr std::string_view any_stage = "--level looks at every stage of the game";
  switch (narrowest) {
    case PuzzleCondition::empties:
      return fmt::format("the games have no position {}; change --empties", stage);
    case PuzzleCondition::player:
      return fmt::format("that player or side is never to move {}; check --player and --side",
                         stage);
    case PuzzleCondition::mistake:
      return fmt::format(
          "--mistakes finds none {}; {}", stage,
          options.filter.levels.empty() ? any_stage : "leave it out, or give more games");
    case PuzzleCondition::kind:
      return fmt::format("no {} {} is a puzzle of the kind {}{}; widen --kind or --empties{}",
                         options.only_mistakes ? "mistake" : "position", stage,
                         render::one_of(options.rules.kinds),
                         options.rules.strict ? " under --strict" : "",
                         options.filter.levels.empty() ? ", or try --level beginner" : "");
    case PuzzleCondition::theme:
      return "there are puzzles, but none has that theme; widen or leave out --theme and "
             "--main-theme";
    case PuzzleCondition::difficulty:
      return "there are puzzles, but none has that difficulty; widen or leave out --difficulty";
    case PuzzleCondition::level:
      return "there are puzzles, but none is of that level; try another --level";
    case PuzzleCondition::exclusion:
      return "every puzzle that fits is in a deck named by --exclude";
    case PuzzleCondition::input:
    case PuzzleCondition::all_met:
      break;
  }
  return "";
}

}  // namespace outflank::cli
