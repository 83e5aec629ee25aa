#include "outflank/tournament/standings/stages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

std::vector<std::string_view> heading_words(std::string_view lower) {
  std::vector<std::string_view> words = split(lower, " \t:.,()");
  std::erase_if(words, [](std::string_view word) { return is_one_of(word, "round the"); });
  return words;
}

bool has_part(std::string_view heading, std::string_view parts) {
  const std::string lower = lower_case(heading);
  return std::ranges::any_of(split(parts), [&](auto part) { return contains(lower, part); });
}

}  // namespace

bool names_a_play_off(std::string_view heading) {
  const std::string lower = lower_case(heading);
  const std::vector<std::string_view> words = heading_words(lower);
  const auto is_telling = [](std::string_view word) {
    return is_one_of(word, "match matches place places");
  };
  // "Final" also ends the words for a semi-final in many languages.
  return has_part(heading, "final playoff play-off tie-break tiebreak") ||
         contains(lower, "added result") ||
         std::ranges::any_of(split(lower, " \t:.,()-/"), is_telling) ||
         (words.size() == 1 && is_one_of(words[0], "po f sf qf semis 3/4 3-4 3rd/4th"));
}

bool names_the_final(std::string_view heading) {
  const std::string lower = lower_case(heading);
  const std::vector<std::string_view> words = heading_words(lower);
  return words.size() == 1 && is_one_of(words[0], "f final finals finale finalissima");
}

bool names_a_qualifier(std::string_view heading) {
  return has_part(heading, "semi demi quart") || is_one_of(lower_case(heading), "sf qf");
}

bool names_a_side_event(std::string_view heading) {
  // Side events have endless names, so it is the words for the event's own matches that are known.
  constexpr std::string_view usual_words =
      "added results round the for game games match matches place places playoff playoffs play "
      "off offs po tie break tiebreak f final finals finale finales finalissima grand grande small "
      "petite kleines title world national best of decider medal partie 決勝 決勝戦 championship "
      "bronze first second third fourth pour la de spiel um platz";
  const auto is_usual = [&](std::string_view word) {
    return is_digit(word.front()) || is_one_of(word, usual_words);
  };
  const std::string lower = lower_case(heading);
  return !std::ranges::all_of(split(lower, " \t:.,()#-/&"), is_usual);
}

bool may_be_last_round(std::string_view heading) {
  return contains(lower_case(heading), "final round");
}

std::optional<int> numbered_round(std::string_view heading) {
  const bool starts_with_figure = !leading(trim(heading), is_digit).empty();
  const bool is_play_off =
      starts_with_figure && names_a_play_off(heading) && !may_be_last_round(heading);
  return is_play_off ? std::nullopt : round_number(heading);
}

void mark_play_offs(EventResults& results) {
  std::vector<Pairing>& games = results.pairings;
  std::size_t start_of_rounds = games.size();
  std::size_t end_of_rounds = 0;
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (!games[i].round || !games[i].stage.empty()) continue;
    start_of_rounds = std::min(start_of_rounds, i);
    end_of_rounds = i + 1;
  }
  for (std::size_t i = 0; i < games.size(); ++i) {
    Pairing& game = games[i];
    if (i > 0 && game.stage == games[i - 1].stage) {
      game.is_play_off = games[i - 1].is_play_off;
      continue;
    }
    game.is_play_off = names_a_play_off(game.stage) && !may_be_last_round(game.stage);
    if (game.is_play_off && i > start_of_rounds && i < end_of_rounds) {
      results.problems.push_back(
          {game.line,
           fmt::format("the games under {} are taken for play-offs, although rounds follow them",
                       in_quotes(game.stage)),
           false});
    }
    if (game.is_play_off || game.stage.empty() || end_of_rounds == 0) continue;
    game.is_play_off = i >= end_of_rounds;
    results.problems.push_back(
        {game.line,
         fmt::format("{} is no number of a round; its games {}", in_quotes(game.stage),
                     game.is_play_off ? "are taken for play-offs" : "count in the standings"),
         !game.is_play_off});
  }
  if (!std::ranges::all_of(games, &Pairing::is_play_off)) return;
  for (Pairing& game : games) game.is_play_off = false;
}

}  // namespace outflank
