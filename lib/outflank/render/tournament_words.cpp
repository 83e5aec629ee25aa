// The sentences on an event's standings, which its text and its page share.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "outflank/render/tournament_views.hpp"

namespace outflank::render {
namespace {

std::string points_text(Language say, double points) {
  return points == 1 ? say("1 point") : say("{n} points", {{"n", fmt::to_string(points)}});
}

std::string source_note(Language say, const Standings& standings) {
  switch (standings.table_use) {
    case TableUse::figures_and_order:
      return say("This is the results' own table.");
    case TableUse::figures:
      return say("The points are those that the results state. They state no order.");
    case TableUse::nothing:
      break;
  }
  return say("The table is worked out from the games.");
}

std::string quotient_note(Language say, const TieBreakRule& rule, const Scorecards& all) {
  const auto any_card = [&](const auto& test) { return std::ranges::any_of(all.cards, test); };
  const auto any_entry = [&](RoundEntry::Kind kind) {
    return any_card([&](const Scorecard& card) { return card.count(kind) > 0; });
  };
  const bool has_withdrawals = any_card(&Scorecard::has_withdrawn);
  const bool has_absences =
      any_card([&](const Scorecard& card) { return std::ssize(card.entries) < all.rounds; });
  std::vector<std::string> self_draws;
  if (any_entry(RoundEntry::Kind::bye)) self_draws.emplace_back(say("a bye"));
  if (any_entry(RoundEntry::Kind::forfeit)) self_draws.emplace_back(say("a forfeit"));
  if (has_absences && !rule.is_flipthediscs) self_draws.emplace_back(say("a missed round"));
  if (has_withdrawals) self_draws.emplace_back(say("a game against a player who withdrew"));

  std::vector<std::string> notes = {
      say(rule.is_flipthediscs
              ? phrase("The tie-break is the Brightwell quotient: the player's discs in each game, "
                       "plus {n} times that opponent's points, with the sum rounded.")
              : phrase("The tie-break is the Brightwell quotient: the player's discs in each game, "
                       "plus {n} times that opponent's points."),
          {{"n", rule.is_flipthediscs ? fmt::format("{}/{}", event_discs, std::max(all.rounds, 1))
                                      : fmt::to_string(rule.coefficient)}})};
  if (!self_draws.empty()) {
    notes.push_back(say(
        "In it, {cases} counts as a draw against oneself: {n} discs, and the player's own points.",
        {{"cases", words::listed(say, self_draws, true)}, {"n", fmt::to_string(event_discs / 2)}}));
  }
  if (rule.is_flipthediscs && has_absences) {
    notes.push_back(
        has_withdrawals
            ? say("A missed round counts nothing, nor does the bye of a player who withdrew.")
            : say("A missed round counts nothing."));
  }
  return words::paragraph(say, notes);
}

std::string tie_break_note(Language say, const Standings& standings) {
  const auto known = std::ranges::count_if(
      standings.table, [](const Standing& row) { return row.tie_break.has_value(); });
  if (!standings.rule) {
    return known > 0 ? say("The tie-breaks are as the results state them.")
                     : say("It does not say how ties were broken, and the usual rules do not give "
                           "its order from the games.");
  }
  if (known == 0) return say("Ties are not broken, as the results lack the discs.");
  std::vector<std::string> notes = {
      standings.rule->coefficient == 0 ? say("The tie-break is the total of discs.")
                                       : quotient_note(say, *standings.rule, standings.scorecards)};
  if (standings.is_rule_inferred)
    notes.push_back(say(
        "The results do not name their tie-break; this is a usual one that gives their order."));
  if (standings.rule->coefficient != 0 && standings.table_use != TableUse::figures_and_order)
    notes.push_back(say("The total of discs breaks a tie that is left."));
  if (known < std::ssize(standings.table))
    notes.push_back(say("It is not known for a player with a game whose discs the results lack."));
  return words::paragraph(say, notes);
}

std::string bye_note(Language say, const Scorecards& all) {
  std::set<std::pair<double, double>> scores;
  for (const Scorecard& card : all.cards) {
    for (const RoundEntry& entry : card.entries) {
      if (entry.kind == RoundEntry::Kind::bye)
        scores.emplace(entry.points, entry.discs.value_or(0));
    }
  }
  std::vector<std::string> ways;
  ways.reserve(scores.size());
  for (const auto& [points, discs] : scores)
    ways.push_back(say("{points} and {discs} discs",
                       {{"points", points_text(say, points)}, {"discs", fmt::to_string(discs)}}));
  return ways.empty()
             ? ""
             : say("A bye is {score}.", {{"score", fmt::to_string(fmt::join(ways, say(", or ")))}});
}

}  // namespace

std::string standings_notes(Language say, const EventReport& event) {
  const Standings& standings = event.standings;
  const std::vector<Pairing>& games = event.results.pairings;
  std::vector<std::string> notes = {source_note(say, standings), tie_break_note(say, standings),
                                    bye_note(say, standings.scorecards)};
  if (std::ranges::any_of(games, &Pairing::is_forfeit)) {
    notes.push_back(
        say("Unless its discs are given, a forfeit is {n} {n:disc|discs} to any winner.",
            {{"n", std::lround(standings.scorecards.bye_score.discs)}}));
  }
  if (standings.evens_withdrawn_games)
    notes.emplace_back(say("The column of discs has 32 for a game against a player who withdrew."));
  if (std::ranges::any_of(games, &Pairing::is_play_off)) {
    notes.emplace_back(standings.scorecards.table_has_play_offs
                           ? say("The points and discs include the play-offs.")
                           : say("The play-offs are not counted in it."));
  }
  if (const auto open = event.results.open_round;
      open && std::ranges::count(games, open, &Pairing::round) > 0)
    notes.push_back(say("Round {n} is not finished, and does not count yet.", {{"n", *open}}));
  const auto undecided = std::ranges::count_if(games, [&](const Pairing& game) {
    return !game.is_decided() && !(game.round && game.round == event.results.open_round);
  });
  if (undecided > 0) {
    notes.push_back(
        say("The results leave {n} {n:game|games} without an outcome.", {{"n", undecided}}));
  }
  return words::paragraph(say, notes);
}

std::string disagreement_text(Language say, const EventResults& results,
                              const Disagreement& disagreement) {
  const auto& [kind, entrant, in_table, by_games] = disagreement;
  const std::string player = results.entrants[entrant].label();
  switch (kind) {
    case Disagreement::Kind::points:
      return say("{player}: the table has {points}, and the games give {n}",
                 {{"player", player},
                  {"points", points_text(say, in_table)},
                  {"n", fmt::to_string(by_games)}});
    case Disagreement::Kind::discs:
      return say("{player}: the table has {discs} discs, and the games give {n}",
                 {{"player", player},
                  {"discs", fmt::to_string(in_table)},
                  {"n", fmt::to_string(by_games)}});
    case Disagreement::Kind::unlisted:
      return say("{player} has games, but is not in the table", {{"player", player}});
    case Disagreement::Kind::order:
      break;
  }
  return say("{player} has a better tie-break than the player above", {{"player", player}});
}

std::string play_off_title(Language say, const PlayOff& match) {
  if (match.place) return match.place == 1 ? say("Final") : say("Match for third place");
  if (match.is_semi_final) return say("Semi-final");
  return lower_case(match.stage) == "added results" ? say("Play-off") : match.stage;
}

std::string play_off_text(Language say, const EventResults& results, const PlayOff& match) {
  const std::string first = results.entrants[match.players[0]].label();
  const std::string second = results.entrants[match.players[1]].label();
  const Pairing& game = results.pairings[match.pairings.front()];
  const std::string score =
      match.pairings.size() > 1
          ? fmt::format("{}-{}", match.points[0], match.points[1])
          : pairing_score(game, game.players.black == match.players[0] ? Side::black : Side::white);
  if (!match.has_winner) {
    return say(
        "{match}. The results do not say who won the match.",
        {{"match", fmt::format("{} - {}{}", first, second, score.empty() ? "" : ": " + score)}});
  }
  return say(match.place == 1 ? phrase("{winner} beat {loser} {score}, and wins the title.")
             : match.place    ? phrase("{winner} beat {loser} {score}, and takes third place.")
                              : phrase("{winner} beat {loser} {score}."),
             {{"winner", first}, {"loser", second}, {"score", score}});
}

std::string pairing_score(const Pairing& pairing, Side first) {
  const Side second = opposite(first);
  if (!pairing.is_decided()) return "";
  if (pairing.is_forfeit)
    return fmt::format("{}F-{}F", pairing.points(first), pairing.points(second));
  const std::optional<double> own = pairing.discs(first);
  const std::optional<double> other = pairing.discs(second);
  if (own && other) return fmt::format("{}-{}", *own, *other);
  return pairing.result.outcome == Outcome::draw
             ? "½-½"
             : fmt::format("{}-{}", pairing.points(first), pairing.points(second));
}

}  // namespace outflank::render
