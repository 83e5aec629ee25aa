#include <fmt/format.h>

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

std::string standings_text(const EventResults& results, Style style) {
  const Standings standings = standings_of(results);
  std::string text =
      style(Ink::strong, fmt::format("{:>4}  {:<34}{:>7}{:>7}{:>7}{:>12}", "#", "Player", "Points",
                                     "Games", "Discs", "Brightwell")) +
      '\n';
  std::vector<std::string> differences;
  int stated = 0;
  for (const Standing& row : standings.table) {
    const Entrant& player = results.entrants[row.entrant];
    text +=
        fmt::format("{:>4}  {:<34}{:>7}{:>7}{:>7}{:>12}{}\n", row.place, printable(player.label()),
                    row.points, row.games, or_dash(row.discs), or_dash(row.brightwell),
                    row.byes > 0 ? "  " + counted(row.byes, "bye") : "");
    stated += player.stated_points ? 1 : 0;
    if (player.stated_points.value_or(row.points) != row.points)
      differences.push_back(
          fmt::format("{} has {} there", player.label(), player.stated_points.value_or(0)));
  }
  const bool has_play_offs = std::ranges::any_of(
      results.pairings, [](const Pairing& each) { return !each.stage.empty(); });
  std::string notes = fmt::format("The Brightwell coefficient is {}.", standings.coefficient);
  if (has_play_offs && !standings.counts_play_offs) notes += " Play-offs are not counted.";
  if (stated > 0) {
    notes += differences.empty()
                 ? " All points are as the results state them."
                 : fmt::format(" Some points differ from the results' own table: {}.",
                               fmt::join(differences, "; "));
  }
  return text + paragraph(notes, 0);
}

std::string spellings_text(const EventResults& results, const CrossCheck& check, Style style) {
  std::string text;
  for (const auto& [place, spellings] : check.spellings)
    text += paragraph(
        fmt::format("{}: {}", results.entrants[place].label(), fmt::join(spellings, "; ")), 2);
  return text.empty() ? "" : '\n' + style(Ink::strong, "Spellings that were merged") + '\n' + text;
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
  if (const Repair* repair = game.sure_repair())
    return fmt::format("{}; by the official result, {}", game.message, repair->description);
  // Many small changes reach a score that is only miscounted.
  if (game.repairs.empty() ||
      (game.status == SheetStatus::score_differs && game.repairs.size() > 1))
    return game.message;
  return fmt::format("{}; maybe {}{}", game.message, game.repairs.front().description,
                     game.repairs.size() > 1 ? ", among other ways" : "");
}

std::string tournament_text(const EventResults& results, const CrossCheck& check, Style style) {
  std::string text;
  if (const std::string title(trim(fmt::format("{}  {}", results.name, results.date)));
      !title.empty())
    text = style(Ink::strong, printable(title)) + "\n\n";
  text += standings_text(results, style) + spellings_text(results, check, style);
  if (std::ranges::none_of(check.games,
                           [](const EventGame& game) { return game.sheet.has_value(); }))
    return text + "\nThere are no sheets, so all games are missing.\n";
  const auto section = [&](std::string_view heading, const auto& is_listed) {
    if (const std::string games = games_text(results, check, is_listed); !games.empty())
      text += '\n' + style(Ink::strong, heading) + '\n' + games;
  };
  section("Worth knowing", [](const EventGame& game) {
    return game.status == SheetStatus::ok && !game.message.empty();
  });
  section("To chase", [](const EventGame& game) { return game.status != SheetStatus::ok; });
  return text + '\n';
}

std::string tournament_summary(const CrossCheck& check) {
  const auto count = [&](SheetStatus status) {
    return std::ranges::count(check.games, status, &EventGame::status);
  };
  std::vector<std::string> parts;
  for (const SheetStatus status : all_sheet_statuses) {
    if (status != SheetStatus::extra && count(status) > 0)
      parts.push_back(fmt::format("{} {}", grouped(count(status)), name(status)));
  }
  const auto extra = count(SheetStatus::extra);
  return fmt::format(
      "{}: {}{}{}", counted(check.games.size() - extra, "game"), fmt::join(parts, ", "),
      extra > 0 ? "; " + counted(extra, "extra sheet") : "",
      check.ignored > 0 ? fmt::format("; {} set aside", counted(check.ignored, "sheet")) : "");
}

}  // namespace outflank::render
