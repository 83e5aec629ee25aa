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
  return paragraph.empty() ? "" : "  " + wrapped(paragraph, 2) + '\n';
}

std::string told_game_text(const Season::ToldGame& told, Style style) {
  const auto& [stored, side, review, opening_exit] = told;
  const std::string& opponent = stored.game.player(opposite(side));
  const std::string heading =
      with_commas({fmt::format("Game {}: {}{}", stored.id,
                               words::outcome_words(Language(), review.outcome, side),
                               opponent.empty() ? "" : " against " + opponent),
                   stored.game.event, stored.game.date});
  return '\n' + style(Ink::strong, wrapped(heading, 0)) + '\n' +
         indented(words::paragraph(Language(), {review.result, review.turning})) +
         indented(review.costliest ? words::costliest_sentence(Language(), review.costliest->number,
                                                               review.costliest->text)
                                   : "") +
         indented(opening_exit ? words::opening_exit_sentence(Language(), *opening_exit) : "");
}

std::string changes_text(const Season& season, Style style) {
  std::string text = indented(words::trend_sentence(Language(), season.changes, season.comparable,
                                                    2 * least_compared_games));
  for (const words::Change& change : season.changes) {
    const std::string line = indented(words::change_title(Language(), change) + ": " +
                                      words::change_sentence(Language(), change));
    text += change.is_clear ? style(change.is_for_the_better() ? Ink::good : Ink::bad, line) : line;
  }
  return text;
}

std::string stretches_text(const std::vector<Stretch>& stretches) {
  std::string text = "  Games  From        To          Discs lost a game  Strength\n";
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
  const auto heading = [&](std::string_view words) {
    return '\n' + style(Ink::strong, words) + '\n';
  };
  const auto& [since, until] = season.period;
  const Results& all = season.results;
  std::string text =
      style(Ink::strong, printable(season.pupil)) +
      fmt::format(": {}{}{}; {} won, {} drawn, {} lost\n", counted(all.games, "game"),
                  since.empty() ? "" : " from " + since, until.empty() ? "" : " up to " + until,
                  all.wins, all.draws, all.losses) +
      fmt::format("{} added and {} analysed just now; the collection has {}.\n",
                  counted(added, "game"), grouped(season.searched),
                  grouped(season.collection_size));
  if (season.undated > 0)
    text += fmt::format("Left out for lack of a date: {}.\n", counted(season.undated, "game"));
  if (all.games == 0) return text;

  const auto wanted = season.period.is_all_time() ? std::ssize(season.fresh) : all.games;
  if (wanted == 0) text += "No game is new since the last report, so here are the latest again.\n";
  if (wanted > std::ssize(season.told))
    text += fmt::format("Here are the latest {}; --since and --until choose others.\n",
                        season.told.size());
  for (const Season::ToldGame& told : season.told) text += told_game_text(told, style);

  text += heading("What has changed") + changes_text(season, style);
  if (!season.stretches.empty())
    text += heading("Strength over time (~ marks an estimate)") + stretches_text(season.stretches);
  return text + heading("To practise") +
         indented(season.habit ? words::habit_sentence(Language(), *season.habit) : "") +
         indented(words::puzzles_sentence(Language(), static_cast<int>(season.puzzles.size()),
                                          season.outlook.due + season.outlook.unseen));
}

std::string listed_game_text(const ListedGame& game) {
  const std::string players = fmt::format("{} - {}", game.black.empty() ? "?" : game.black,
                                          game.white.empty() ? "?" : game.white);
  const std::string result = game.is_under_way     ? "under way"
                             : game.result.empty() ? counted(game.moves, "move")
                                                   : game.result;
  return fmt::format(
      "{:>6}  {}\n", game.id,
      with_commas({players, result, game.variant, game.event, game.date, game.opening}));
}

}  // namespace outflank::render
