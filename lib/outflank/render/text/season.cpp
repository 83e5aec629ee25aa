#include <fmt/format.h>
#include <fmt/ranges.h>

#include "outflank/render/season_views.hpp"
#include "outflank/render/views.hpp"
#include "outflank/words/sentence.hpp"

namespace outflank::render {
namespace {

/// The parts that are not empty, with commas between them.
std::string with_commas(std::vector<std::string> parts) {
  std::erase(parts, "");
  return printable(fmt::to_string(fmt::join(parts, ", ")));
}

std::string indented(std::string_view paragraph) {
  return paragraph_text(paragraph, 2);
}

std::string told_game_text(const Season::ToldGame& told, Style style) {
  const auto& [stored, side, review, opening_exit] = told;
  const std::string& opponent = stored.game.player(opposite(side));
  const std::string heading =
      with_commas({style.say(opponent.empty() ? phrase("Game {n}: {outcome}")
                                              : phrase("Game {n}: {outcome} against {opponent}"),
                             {{"n", stored.id},
                              {"outcome", words::outcome_words(style.say, review.outcome, side)},
                              {"opponent", opponent}}),
                   stored.game.event, stored.game.date});
  return style.heading(wrapped(heading, 0)) +
         indented(words::paragraph(style.say, {review.result, review.turning})) +
         indented(review.costliest ? words::costliest_sentence(style.say, review.costliest->number,
                                                               review.costliest->text)
                                   : "") +
         indented(opening_exit ? words::opening_exit_sentence(style.say, *opening_exit) : "");
}

std::string changes_text(const Season& season, Style style) {
  std::string text = indented(words::trend_sentence(style.say, season.changes, season.comparable,
                                                    2 * least_compared_games));
  for (const words::Change& change : season.changes) {
    const std::string line = indented(
        style.say("{title}: {text}", {{"title", words::change_title(style.say, change)},
                                      {"text", words::change_sentence(style.say, change)}}));
    text += change.is_clear ? style(change.is_for_the_better() ? Ink::good : Ink::bad, line) : line;
  }
  return text;
}

std::string stretches_text(Language say, const std::vector<Stretch>& stretches) {
  std::string text = say("  Games  From        To          Discs lost a game  Strength") + '\n';
  for (const Stretch& stretch : stretches) {
    const std::optional<human::RatingEstimate> rating = stretch.strength.estimate();
    text += fmt::format("  {:>5}  {:<12}{:<12}{:>17}  {}\n", stretch.games,
                        stretch.first_date.empty() ? "-" : stretch.first_date,
                        stretch.last_date.empty() ? "-" : stretch.last_date,
                        fmt::format("~{:.0f}", stretch.loss_per_game),
                        rating ? fmt::format("~{} +/- {}", rating->rating, rating->error) : "-");
  }
  return text;
}

}  // namespace

std::string season_text(const Season& season, int added, Style style) {
  const auto& [since, until] = season.period;
  const Results& all = season.results;
  const Language say = style.say;
  std::string games = say("{n:,} {n:game|games}", {{"n", all.games}});
  if (!since.empty()) games = say("{games} from {date}", {{"games", games}, {"date", since}});
  if (!until.empty()) games = say("{games} up to {date}", {{"games", games}, {"date", until}});
  std::string text =
      results_line(season.pupil, games, all, style) +
      say("{added:,} {added:game|games} added and {analysed:,} analysed just now; the collection "
          "has {all:,}.",
          {{"added", added}, {"analysed", season.searched}, {"all", season.collection_size}}) +
      '\n';
  if (season.undated > 0)
    text +=
        say("Left out for lack of a date: {n:,} {n:game|games}.", {{"n", season.undated}}) + '\n';
  if (all.games == 0) return text;

  const auto wanted = season.period.is_all_time() ? std::ssize(season.fresh) : all.games;
  if (wanted == 0)
    text += say("No game is new since the last report, so here are the latest again.") + '\n';
  if (wanted > std::ssize(season.told))
    text += say("Only the latest {n} of {all:,} games are described. To see the others, use "
                "--since and --until.",
                {{"n", season.told.size()}, {"all", wanted}}) +
            '\n';
  for (const Season::ToldGame& told : season.told) text += told_game_text(told, style);

  text += style.heading(say("What has changed")) + changes_text(season, style);
  if (!season.stretches.empty())
    text += style.heading(say("Strength over time (~ marks an estimate)")) +
            stretches_text(say, season.stretches);
  return text + style.heading(say("To practise")) +
         indented(season.habit ? words::habit_sentence(style.say, *season.habit) : "") +
         indented(words::puzzles_sentence(style.say, static_cast<int>(season.puzzles.size()),
                                          season.outlook.ready()));
}

std::string listed_game_text(Language say, const ListedGame& game) {
  const std::string result = game.is_under_way ? say("under way")
                             : game.result.empty()
                                 ? say("{n:,} {n:move|moves}", {{"n", game.moves}})
                                 : game.result;
  return fmt::format(
      "{:>6}  {}\n", game.id,
      with_commas({players_text(game.black, game.white), result, game.variant, game.event,
                   game.date, std::string(say.term("opening", game.opening))}));
}

}  // namespace outflank::render
