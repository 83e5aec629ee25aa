#include "outflank/words/season.hpp"

#include <algorithm>
#include <array>

#include "outflank/words/glossary.hpp"
#include "outflank/words/sentence.hpp"

namespace outflank::words {

std::string change_title(Language say, const Change& change) {
  constexpr std::array titles = {"Strength", "Discs lost", "Proved wins thrown away"};
  return say(change.topic == Change::Topic::cause
                 ? term_for(change.cause).title
                 : titles.at(static_cast<std::size_t>(change.topic)));
}

std::string change_sentence(Language say, const Change& change) {
  // In the order of `Change::Topic`.
  constexpr std::array patterns = {
      "about {before} in your {n} games before, about {after} in the last {n}",
      "about {before} in your {n} games before, about {after} in the last {n}",
      "{before} in your {n} games before, {after} in the last {n}",
      "{before} {before:mistake|mistakes} in your {n} games before, {after} in the last {n}"};
  const std::string_view verdict = !change.is_clear             ? ""
                                   : change.is_for_the_better() ? "That is a clear gain."
                                                                : "That is clearly worse.";
  return paragraph(say,
                   {say(patterns.at(static_cast<std::size_t>(change.topic)),
                        {{"before", change.before}, {"after", change.after}, {"n", change.games}}),
                    say(verdict)});
}

std::string trend_sentence(Language say, std::span<const Change> changes, int games,
                           int needed_games) {
  if (changes.empty())
    return say(
        "It takes {needed} whole games by the standard rules to look for a change; you have {n}.",
        {{"needed", needed_games}, {"n", games}});
  const auto clear = std::ranges::count(changes, true, &Change::is_clear);
  return say(clear == 0 ? "Over so few games, each of these differences could be chance."
             : clear < std::ssize(changes)
                 ? "Any difference that is not called clear could be chance."
                 : "");
}

std::string opening_exit_sentence(Language say, const OpeningExit& exit) {
  const std::string_view pattern =
      !exit.is_prepared    ? "At move {n} you played {move}, where you usually play {known:or}."
      : exit.known.empty() ? "The game followed your repertoire to its end, up to move {last}."
      : exit.is_own_move   ? "You left your repertoire at move {n} with {move}; it has {known:or}."
                           : "Your opponent left your repertoire at move {n} with {move}; it "
                             "answers only {known}.";
  return say(
      pattern,
      {{"n", exit.number}, {"last", exit.number - 1}, {"move", exit.move}, {"known", exit.known}});
}

std::string outcome_words(Language say, std::optional<Outcome> outcome, Side side) {
  return say(!outcome                   ? "You had {side}"
             : outcome == Outcome::win  ? "You won as {side}"
             : outcome == Outcome::draw ? "You drew as {side}"
                                        : "You lost as {side}",
             {{"side", side}});
}

std::string costliest_sentence(Language say, int number, const std::string& explanation) {
  return say("Your costliest was move {n}: {why}", {{"n", number}, {"why", explanation}});
}

std::string puzzles_sentence(Language say, int puzzles, int waiting) {
  return say(puzzles == 0   ? "Your mistakes have not made a puzzle yet."
             : waiting == 0 ? "Your mistakes have made {n} {n:puzzle|puzzles}, and none is due."
                            : "Your mistakes have made {n} {n:puzzle|puzzles}, and {due} "
                              "{due:is|are} due.",
             {{"n", puzzles}, {"due", waiting}});
}

}  // namespace outflank::words
