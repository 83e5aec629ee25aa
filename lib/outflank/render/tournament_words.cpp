// The sentences on an event's standings, which its text and its page share.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "outflank/render/tournament_views.hpp"

namespace outflank::render {
namespace {

std::string points_text(double points) {
  return fmt::format("{} point{}", points, points == 1 ? "" : "s");
}

std::string source_note(const Standings& standings) {
  switch (standings.table_use) {
    case TableUse::figures_and_order:
      return "This is the results' own table.";
    case TableUse::figures:
      return "The points are those that the results state. They state no order.";
    case TableUse::nothing:
      break;
  }
  return "The table is worked out from the games.";
}

std::string quotient_note(const TieBreakRule& rule, const Scorecards& all) {
  const auto any_card = [&](const auto& test) { return std::ranges::any_of(all.cards, test); };
  const auto any_entry = [&](RoundEntry::Kind kind) {
    return any_card([&](const Scorecard& card) { return card.count(kind) > 0; });
  };
  const bool has_withdrawals = any_card(&Scorecard::has_withdrawn);
  const bool has_absences =
      any_card([&](const Scorecard& card) { return std::ssize(card.entries) < all.rounds; });
  std::vector<std::string> self_draws;
  if (any_entry(RoundEntry::Kind::bye)) self_draws.emplace_back("a bye");
  if (any_entry(RoundEntry::Kind::forfeit)) self_draws.emplace_back("a forfeit");
  if (has_absences && !rule.is_flipthediscs) self_draws.emplace_back("a missed round");
  if (has_withdrawals) self_draws.emplace_back("a game against a player who withdrew");

  std::string note = fmt::format(
      "The tie-break is the Brightwell quotient: the player's discs in each game, plus {} times "
      "that opponent's points{}.",
      rule.is_flipthediscs ? fmt::format("{}/{}", event_discs, std::max(all.rounds, 1))
                           : fmt::to_string(rule.coefficient),
      rule.is_flipthediscs ? ", with the sum rounded" : "");
  if (!self_draws.empty()) {
    note += fmt::format(
        " In it, {} counts as a draw against oneself: {} discs, and the player's own points.",
        one_of(self_draws), event_discs / 2);
  }
  if (rule.is_flipthediscs && has_absences) {
    note += fmt::format(" A missed round counts nothing{}.",
                        has_withdrawals ? ", nor does the bye of a player who withdrew" : "");
  }
  return note;
}

std::string tie_break_note(const Standings& standings) {
  const auto known = std::ranges::count_if(
      standings.table, [](const Standing& row) { return row.tie_break.has_value(); });
  if (!standings.rule) {
    return known > 0 ? "The tie-breaks are as the results state them."
                     : "It does not say how ties were broken, and the usual rules do not give its "
                       "order from the games.";
  }
  if (known == 0) return "Ties are not broken, as the results lack the discs.";
  std::string note = standings.rule->coefficient == 0
                         ? "The tie-break is the total of discs."
                         : quotient_note(*standings.rule, standings.scorecards);
  if (standings.is_rule_inferred)
    note += " The results do not name their tie-break; this is a usual one that gives their order.";
  if (standings.rule->coefficient != 0 && standings.table_use != TableUse::figures_and_order)
    note += " The total of discs breaks a tie that is left.";
  if (known < std::ssize(standings.table))
    note += " It is not known for a player with a game whose discs the results lack.";
  return note;
}

std::string bye_note(const Scorecards& all) {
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
    ways.push_back(fmt::format("{} and {} discs", points_text(points), discs));
  return ways.empty() ? "" : fmt::format("A bye is {}.", fmt::join(ways, ", or "));
}

}  // namespace

std::string standings_notes(const EventReport& event) {
  const Standings& standings = event.standings;
  const std::vector<Pairing>& games = event.results.pairings;
  std::vector<std::string> notes = {source_note(standings), tie_break_note(standings),
                                    bye_note(standings.scorecards)};
  if (std::ranges::any_of(games, &Pairing::is_forfeit)) {
    notes.push_back(
        fmt::format("Unless its discs are given, a forfeit is {} to any winner.",
                    counted(std::lround(standings.scorecards.bye_score.discs), "disc")));
  }
  if (standings.evens_withdrawn_games)
    notes.emplace_back("The column of discs has 32 for a game against a player who withdrew.");
  if (std::ranges::any_of(games, &Pairing::is_play_off)) {
    notes.emplace_back(standings.scorecards.table_has_play_offs
                           ? "The points and discs include the play-offs."
                           : "The play-offs are not counted in it.");
  }
  if (const auto open = event.results.open_round;
      open && std::ranges::count(games, open, &Pairing::round) > 0)
    notes.push_back(fmt::format("Round {} is not finished, and does not count yet.", *open));
  std::erase(notes, "");
  return fmt::to_string(fmt::join(notes, " "));
}

std::string disagreement_text(const EventResults& results, const Disagreement& disagreement) {
  const auto& [kind, entrant, in_table, by_games] = disagreement;
  const std::string player = results.entrants[entrant].label();
  switch (kind) {
    case Disagreement::Kind::points:
      return fmt::format("{}: the table has {}, and the games give {}", player,
                         points_text(in_table), by_games);
    case Disagreement::Kind::discs:
      return fmt::format("{}: the table has {} discs, and the games give {}", player, in_table,
                         by_games);
    case Disagreement::Kind::unlisted:
      return player + " has games, but is not in the table";
    case Disagreement::Kind::order:
      break;
  }
  return player + " has a better tie-break than the player above";
}

std::string play_off_title(const PlayOff& match) {
  if (match.place) return match.place == 1 ? "Final" : "Match for third place";
  if (match.is_semi_final) return "Semi-final";
  return lower_case(match.stage) == "added results" ? "Play-off" : match.stage;
}

std::string play_off_text(const EventResults& results, const PlayOff& match) {
  const std::string first = results.entrants[match.players[0]].label();
  const std::string second = results.entrants[match.players[1]].label();
  const Pairing& game = results.pairings[match.pairings.front()];
  const std::string score =
      match.pairings.size() > 1
          ? fmt::format("{}-{}", match.points[0], match.points[1])
          : pairing_score(game, game.players.black == match.players[0] ? Side::black : Side::white);
  if (!match.has_winner) {
    return fmt::format("{} - {}{}. The results do not say who won the match.", first, second,
                       score.empty() ? "" : ": " + score);
  }
  return fmt::format("{} beat {} {}{}.", first, second, score,
                     match.place == 1 ? ", and wins the title"
                     : match.place    ? ", and takes third place"
                                      : "");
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
