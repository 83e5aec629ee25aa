#include <fmt/format.h>

#include "outflank/render/views.hpp"

namespace outflank::render {
namespace {

std::string table_text(const Exploration& found, Style style) {
  std::string text;
  if (!found.moves.empty())
    text = style(Ink::strong,
                 "Move     Games  Share       Won     Drawn      Lost  Score  Margin   Value") +
           '\n';
  int stopped = found.results.games - found.rarer_games;
  for (const auto& [move, twins, results, margin, value] : found.moves) {
    stopped -= results.games;
    text += fmt::format(
        "{:<4}{:>10}{:>7}{:>10}{:>10}{:>10}{:>7}{:>8}{:>8}\n", move.name(), grouped(results.games),
        percent_text(1.0 * results.games / found.results.games), grouped(results.wins),
        grouped(results.draws), grouped(results.losses), percent_text(results.score()),
        margin.value() ? fmt::format("{:+.1f}", *margin.value()) : "-",
        value ? value_text(*value) : "-");
    if (!twins.empty()) text += style(Ink::faint, "  also as " + names(twins)) + '\n';
  }
  if (found.rarer_games > 0)
    text += fmt::format("{} had rarer moves.\n", counted(found.rarer_games, "game"));
  return stopped > 0 && stopped < found.results.games
             ? text + fmt::format("{} stopped here.\n", counted(stopped, "game"))
             : text;
}

}  // namespace

std::string exploration_text(const Exploration& found, const std::vector<Exploration>& by_side,
                             std::string_view player, Style style) {
  const Results& all = found.results;
  const Side mover = found.position.side();
  BoardMarks marks{.legend = found.moves.empty() ? "" : "1 is the most played move"};
  for (std::size_t rank = 0; rank < found.moves.size(); ++rank)
    marks.labels[found.moves[rank].move] = std::to_string(rank + 1);
  std::string text = board_text(found.position, marks, style) + '\n';
  if (all.games == 0) return text + "No game reached this position.\n";

  if (by_side.empty())
    text += fmt::format("{} reached this position; {} scored {}.\n\n{}", counted(all.games, "game"),
                        name(found.side), percent_text(all.score()), table_text(found, style));
  for (const Exploration& part : by_side) {
    if (part.results.games == 0) continue;
    text += wrapped(fmt::format("{} reached it in {} as {}, and scored {}. {}:", printable(player),
                                counted(part.results.games, "game"), name(part.side),
                                percent_text(part.results.score()),
                                part.side == mover ? "The player chose" : "The opponents chose"),
                    0) +
            '\n' + table_text(part, style) + '\n';
  }
  if (!found.moves.empty())
    text +=
        style(Ink::faint,
              fmt::format(
                  "Value: the discs that {} wins by after the move, with best play. ~ estimate.",
                  name(mover))) +
        '\n';

  if (!found.examples.empty()) text += '\n';
  for (const Record& record : found.examples) {
    const Game& game = record.game;
    const auto discs = game.result.discs(replay(game).end());
    std::string about = place_of(record.origin, game);
    for (const std::string& part : {game.event, game.date, discs ? discs->text() : ""})
      about += part.empty() ? "" : ", " + printable(part);
    text += wrapped(about, 0) + '\n';
  }
  return text;
}

std::string departure_text(const Departure& departure, const GameReport& report) {
  constexpr std::size_t most_named = 3;
  const Exploration& known = departure.known;
  if (known.results.games == 0) return "No other game in the index starts like this one.\n";
  if (!departure.number)
    return fmt::format("It never leaves known play: the index has {} with its last position.\n",
                       counted(known.results.games, "other game"));
  const MoveReport& move = report.moves.at(*departure.number - 1);
  std::string text =
      fmt::format("It left known play at move {}, {}'s {}. {} got that far", move.number,
                  name(move.side()), move.move.name(), counted(known.results.games, "other game"));
  for (std::size_t i = 0; i < std::min(known.moves.size(), most_named); ++i)
    text += fmt::format("{} {} ({})", i == 0 ? ", and went on with" : ",",
                        known.moves[i].move.name(), grouped(known.moves[i].results.games));
  return wrapped(text + '.', 0) + '\n';
}

}  // namespace outflank::render
