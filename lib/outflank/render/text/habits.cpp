#include <fmt/format.h>

#include <algorithm>

#include "outflank/board/sides.hpp"
#include "outflank/render/views.hpp"
#include "outflank/words/glossary.hpp"
#include "outflank/words/sentence.hpp"

namespace outflank::render {
namespace {

constexpr std::size_t most_openings = 10;

std::string results_cells(const Results& results) {
  return fmt::format("{:>7}{:>7}{:>7}{:>7}{:>7}", results.games, results.wins, results.draws,
                     results.losses, percent_text(results.score()));
}

std::string leak_text(const Leak& leak) {
  return leak.discs.value() ? fmt::format("{}{:.1f}", leak.is_exact ? "" : "~", *leak.discs.value())
                            : "-";
}

std::string examples_text(const Lapses& lapses, std::size_t most, Style style) {
  std::string text;
  for (std::size_t i = 0; i < std::min(most, lapses.examples.size()); ++i) {
    const Lapses::Example& example = lapses.examples[i];
    const std::string place =
        place_of(example.origin, {.black = example.black, .white = example.white}, style.say);
    const MoveReport& move = example.move;
    const std::string where =
        style.say("{place}, move {n}", {{"place", place}, {"n", move.number}});
    const std::string why = words::paragraph(
        style.say, {move.explanation->text, move.findability ? move.findability->text : ""});
    text += "  " + style.line(Ink::faint, wrapped(where, 2)) + paragraph_text(why, 4);
  }
  return text;
}

}  // namespace

std::string results_line(std::string_view player, std::string_view games, const Results& results,
                         Style style) {
  return style.say("{player}: {games}; {won} won, {drawn} drawn, {lost} lost",
                   {{"player", style(Ink::strong, printable(player))},
                    {"games", games},
                    {"won", results.wins},
                    {"drawn", results.draws},
                    {"lost", results.losses}}) +
         '\n';
}

std::string habits_text(const Habits& habits, std::string_view player, std::string_view command,
                        Style style) {
  const Results& all = habits.results;
  const Language say = style.say;
  std::string text =
      results_line(player, say("{n:,} {n:game|games}", {{"n", all.games}}), all, style);
  if (const auto rating = habits.strength.estimate())
    text += say("Strength: {rating}", {{"rating", rating_text(say, *rating)}}) + '\n';

  if (habits.has_ungraded_moves)
    text += paragraph_text(say("Only the solved moves were graded, so only they are counted."));
  text += paragraph_text(habits.main_habit(say));

  text += style.heading(say("Phase     Discs lost a game"));
  double worst = 1;
  for (const Leak& leak : habits.by_phase) worst = std::max(worst, leak.discs.value().value_or(0));
  for (const Phase phase : all_phases) {
    const Leak& leak = habits.by_phase[static_cast<std::size_t>(phase)];
    const auto bar = static_cast<std::size_t>(30 * leak.discs.value().value_or(0) / worst);
    text += fmt::format("{:<10}{:>6}{}\n", say.term("phase", name(phase)), leak_text(leak),
                        bar > 0 ? "  " + std::string(bar, leak.is_exact ? '#' : ':') : "");
  }

  text += style.heading(
      say("Colour                      Games    Won  Drawn   Lost  Score  Discs lost a game"));
  for (const Side side : both_sides) {
    const auto& [results, leak] = habits.by_side[side];
    text += fmt::format("{:<26}{}{:>8}\n", side_text(say, side), results_cells(results),
                        leak_text(leak));
  }

  auto openings = habits.ranked_openings();
  if (!openings.empty())
    text += style.heading(say("Opening             As      Games    Won  Drawn   Lost  Score"));
  for (std::size_t i = 0; i < std::min(openings.size(), most_openings); ++i)
    text += fmt::format("{:<20}{:<6}{}\n", say.term("opening", openings[i].first.name),
                        side_text(say, openings[i].first.side), results_cells(openings[i].second));
  if (openings.size() > most_openings)
    text += say("and {n} more, which the page and the JSON list",
                {{"n", openings.size() - most_openings}}) +
            '\n';

  const Lapses& thrown = habits.wins_thrown_away;
  text += style.heading(thrown.count == 0
                            ? say("Proved wins thrown away: 0")
                            : say("Proved wins thrown away: {count}, in {n:,} {n:game|games}",
                                  {{"count", thrown.count}, {"n", thrown.games}})) +
          examples_text(thrown, 3, style);
  for (const auto& [cause, lapses] : habits.ranked_causes()) {
    text += style.heading(say(
                "{title}: {n:,} {n:mistake|mistakes}, {discs} discs, {avoidable} of them avoidable",
                {{"title", say(words::term_for(cause).title)},
                 {"n", lapses.count},
                 {"discs", loss_text(lapses.discs, lapses.is_exact)},
                 {"avoidable", loss_text(lapses.avoidable_discs, false)}})) +
            paragraph_text(say(words::term_for(cause).definition)) +
            examples_text(lapses, cause ? 2 : 1, style);
  }
  return fmt::format("{}\n{}\n{}\n", text,
                     say("~ marks an estimate. To practise the results that were thrown away:"),
                     printable(command));
}

}  // namespace outflank::render
