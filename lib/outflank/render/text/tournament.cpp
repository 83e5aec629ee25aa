#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <climits>

#include "outflank/render/tournament_views.hpp"

namespace outflank::render {
namespace {

constexpr int indent = 4;

std::string paragraph(const std::string& words, int column) {
  return std::string(column, ' ') + wrapped(printable(words), column) + '\n';
}

template <typename Number>
std::string or_dash(std::optional<Number> number) {
  return number ? fmt::to_string(*number) : "-";
}

std::string titled(std::string_view heading, const std::string& text, Style style) {
  return text.empty() ? "" : '\n' + style(Ink::strong, heading) + '\n' + text;
}

/// Of the column of names. One very long name does not widen it for all.
std::size_t name_width(const EventResults& results) {
  constexpr std::size_t least = 26;
  constexpr std::size_t most = 40;
  std::size_t width = least;
  for (const Entrant& player : results.entrants)
    width = std::max(width, display_width(player.name));
  return std::min(width, most);
}

std::string table_text(const EventReport& event, Style style) {
  const Language say = style.say;
  constexpr std::string_view columns = "{:>4}  {:<{}}{:>7}{:>7}{:>7}{:>11}";
  const std::size_t width = name_width(event.results);
  std::string text =
      style(Ink::strong, fmt::format(columns, "#", say("Player"), width, say("Points"),
                                     say("Games"), say("Discs"), say("Tie-break"))) +
      '\n';
  for (const Standing& row : event.standings.table) {
    const Scorecard& card = event.standings.scorecards.cards[row.entrant];
    std::vector<std::string> remarks;
    if (const int byes = card.count(RoundEntry::Kind::bye))
      remarks.push_back(say("{n} {n:bye|byes}", {{"n", byes}}));
    if (const int forfeits = card.count(RoundEntry::Kind::forfeit))
      remarks.push_back(say("{n} {n:forfeit|forfeits}", {{"n", forfeits}}));
    if (card.has_withdrawn) remarks.push_back(say("withdrew"));
    text += fmt::format(
        columns, or_dash(row.rank), printable(event.results.entrants[row.entrant].label()), width,
        row.points, card.count(RoundEntry::Kind::game), or_dash(row.discs), or_dash(row.tie_break));
    text += fmt::format("{}{}\n", remarks.empty() ? "" : "  ", fmt::join(remarks, ", "));
  }
  return text + paragraph(standings_notes(style.say, event), 0);
}

std::string accuracy_text(const EventReport& event, Style style) {
  const Language say = style.say;
  constexpr std::string_view columns = "      {:<{}}{:>7}{:>7}{:>9}{:>7}{:>10}\n";
  const std::size_t width = name_width(event.results);
  std::string text;
  for (const Standing& row : event.standings.table) {
    const std::optional<Accuracy> found = event.accuracy.of(row.entrant);
    if (!found) continue;
    const std::optional<double> endgame = found->endgame_loss_per_game();
    text += fmt::format(columns, printable(event.results.entrants[row.entrant].label()), width,
                        found->games, fmt::format("~{:.1f}", found->loss_per_game()),
                        endgame ? fmt::format("{:.1f}", *endgame) : "-",
                        '~' + percent_text(found->good_share()), found->blunders);
  }
  if (text.empty()) return "";
  return titled(say("Accuracy"),
                fmt::format(columns, say("Player"), width, say("Games"), say("Lost"),
                            say("Endgame"), say("Good"), say("Blunders")) +
                    text + say("Discs lost in a game, and in its endgame; ~ marks an estimate.") +
                    '\n',
                style);
}

std::string spellings_text(const EventResults& results, const CrossCheck& check, Style style) {
  std::string text;
  for (const auto& [place, spellings] : check.spellings)
    text += paragraph(
        fmt::format("{}: {}", results.entrants[place].label(), fmt::join(spellings, "; ")), 2);
  return titled("Spellings that were merged", text, style);
}

/// The games that `is_listed`, under their rounds.
std::string games_text(const EventResults& results, const CrossCheck& check,
                       const auto& is_listed) {
  std::map<std::pair<int, std::string>, std::string> by_round;
  for (const EventGame& game : check.games) {
    if (!is_listed(game)) continue;
    if (!game.pairing) {
      by_round[{INT_MAX, "Sheets without a pairing"}] +=
          paragraph(place_of(game.sheet->origin, game.sheet->game), 2) +
          paragraph(game.message, indent);
      continue;
    }
    const Pairing& pairing = results.pairings[*game.pairing];
    const std::string heading = pairing.round           ? fmt::format("Round {}", *pairing.round)
                                : pairing.stage.empty() ? "No round given"
                                                        : pairing.stage;
    std::string& text = by_round[{pairing.round.value_or(INT_MAX - 1), heading}];
    text +=
        paragraph(fmt::format("{} - {}: {}", results.entrants[pairing.players.black].label(),
                              results.entrants[pairing.players.white].label(), name(game.status)),
                  2);
    if (game.sheet)
      text += paragraph(game.sheet->origin.text() + ": " + finding_text(game), indent);
  }
  std::string all;
  for (const auto& [round, text] : by_round) all += printable(round.second) + '\n' + text;
  return all;
}

}  // namespace

std::string finding_text(const EventGame& game) {
  if (const Repair* repair = game.preferred_repair())
    return fmt::format("{}; by the official result, probably {}", game.message,
                       repair->description);
  // Many small changes reach a score that is only miscounted.
  if (game.repairs.empty() ||
      (game.status == SheetStatus::score_differs && game.repairs.size() > 1))
    return game.message;
  return fmt::format("{}; maybe {}{}", game.message, game.repairs.front().description,
                     game.repairs.size() > 1 ? ", among other ways" : "");
}

std::string standings_text(const EventReport& event, Style style) {
  const EventResults& results = event.results;
  std::string text;
  if (const std::string title(trim(fmt::format("{}  {}", results.name, results.date)));
      !title.empty())
    text = style(Ink::strong, printable(title)) + "\n\n";
  std::string play_offs;
  for (const PlayOff& match : play_offs_of(results, event.standings))
    play_offs += paragraph(
        play_off_title(style.say, match) + ": " + play_off_text(style.say, results, match), 2);
  std::string disagreements;
  for (const Disagreement& each : event.standings.disagreements)
    disagreements += paragraph(disagreement_text(style.say, results, each), 2);
  return text + table_text(event, style) + titled(style.say("Play-offs"), play_offs, style) +
         titled(style.say("Where the games disagree with the table"), disagreements, style) +
         accuracy_text(event, style);
}

std::string tournament_text(const EventReport& event, Style style) {
  const EventResults& results = event.results;
  const CrossCheck& check = event.check;
  std::string text = standings_text(event, style) + spellings_text(results, check, style);
  if (std::ranges::none_of(check.games,
                           [](const EventGame& game) { return game.sheet.has_value(); }))
    return text + "\nThere are no sheets, so all games are missing.\n";
  const auto section = [&](std::string_view heading, const auto& is_listed) {
    text += titled(heading, games_text(results, check, is_listed), style);
  };
  section("Worth knowing",
          [](const EventGame& game) { return game.is_settled() && !game.message.empty(); });
  section("To chase", [](const EventGame& game) { return !game.is_settled(); });
  return text + '\n';
}

std::string tournament_summary(const CrossCheck& check) {
  std::vector<std::string> parts;
  for (const SheetStatus status : all_sheet_statuses) {
    if (status != SheetStatus::extra && check.count(status) > 0)
      parts.push_back(fmt::format("{} {}", grouped(check.count(status)), name(status)));
  }
  const auto extra = check.count(SheetStatus::extra);
  return fmt::format(
      "{}: {}{}{}", counted(check.games.size() - extra, "game"), fmt::join(parts, ", "),
      extra > 0 ? "; " + counted(extra, "extra sheet") : "",
      check.ignored > 0 ? fmt::format("; {} set aside", counted(check.ignored, "sheet")) : "");
}

}  // namespace outflank::render
