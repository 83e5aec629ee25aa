#include "outflank/words/people.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "outflank/words/sentence.hpp"

namespace outflank::words {
namespace {

constexpr double usually = 0.6;
constexpr double commonly = 0.4;
constexpr double seldom = 0.25;

/// As "about three in four tournament players". The model is no finer than these steps.
std::string share_of(Language say, double chance, Peers peers) {
  constexpr auto shares =
      std::to_array<std::pair<double, std::string_view>>({{0.01, "hardly any {players}"},
                                                          {0.05, "about one in twenty {players}"},
                                                          {0.1, "about one in ten {players}"},
                                                          {0.2, "about one in five {players}"},
                                                          {0.33, "about one in three {players}"},
                                                          {0.4, "about two in five {players}"},
                                                          {0.5, "about half of all {players}"},
                                                          {0.6, "about three in five {players}"},
                                                          {0.67, "about two in three {players}"},
                                                          {0.75, "about three in four {players}"},
                                                          {0.9, "about nine in ten {players}"},
                                                          {0.99, "nearly all {players}"}});
  const auto nearest = std::ranges::min(
      shares, {}, [&](const auto& share) { return std::abs(share.first - chance); });
  const std::string players =
      say(peers ? "players rated {n}" : "tournament players", {{"n", peers.value_or(0)}});
  return say(nearest.second, {{"players", players}});
}

}  // namespace

std::string findability_sentence(Language say, const Findability& findability, Peers peers) {
  const auto& [played, played_chance, good, good_chance] = findability;
  if (played_chance >= commonly && good_chance < usually) {
    return say("It is a common mistake: {share} play {move} too.",
               {{"share", share_of(say, played_chance, peers)}, {"move", played}});
  }
  const std::string_view pattern =
      good_chance < seldom    ? "This was hard to see: {share} find {good:or}."
      : good_chance < usually ? "It can be found: {share} play {good:or}."
      : peers                 ? "You would usually see this: {share} find {good:or}."
                              : "This is usually seen: {share} find {good:or}.";
  return say(pattern, {{"share", share_of(say, good_chance, peers)}, {"good", good}});
}

std::string rarity_sentence(Language say, double chance, Peers peers) {
  return say("Few see it: {share} would play it.", {{"share", share_of(say, chance, peers)}});
}

std::string practical_chance_sentence(Language say, Square move, double chance, Square error,
                                      bool is_exact, Peers opponents) {
  return say(is_exact ? "The best practical chance is {move}: {share} then give up the win, most "
                        "often by {error}."
                      : "The best practical chance seems to be {move}: {share} then give up the "
                        "lead, most often by {error}.",
             {{"move", move}, {"share", share_of(say, chance, opponents)}, {"error", error}});
}

}  // namespace outflank::words
