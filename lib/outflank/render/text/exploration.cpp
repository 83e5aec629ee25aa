#include <fmt/format.h>

#include "outflank/render/views.hpp"

namespace outflank::render {
namespace {

std::string table_text(const Exploration& found, Style style) {
  const Language say = style.say;
  const std::string columns =
      say("Move     Games  Share       Won     Drawn      Lost  Score  Margin   Value");
  std::string text = found.moves.empty() ? "" : style.line(Ink::strong, columns);
  int stopped = found.results.games - found.rarer_games;
  for (const auto& [move, twins, results, margin, value] : found.moves) {
    stopped -= results.games;
    text += fmt::format(
        "{:<4}{:>10}{:>7}{:>10}{:>10}{:>10}{:>7}{:>8}{:>8}\n", move.name(), grouped(results.games),
        percent_text(1.0 * results.games / found.results.games), grouped(results.wins),
        grouped(results.draws), grouped(results.losses), percent_text(results.score()),
        margin.value() ? tenths_text(*margin.value()) : "-", value ? value_text(*value) : "-");
    if (!twins.empty())
      text += style.line(Ink::faint, "  " + say("also as {moves}", {{"moves", names(twins)}}));
  }
  if (found.rarer_games > 0)
    text += say("{n:,} {n:game|games} had rarer moves.", {{"n", found.rarer_games}}) + '\n';
  if (stopped > 0 && stopped < found.results.games)
    text += say("{n:,} {n:game|games} stopped here.", {{"n", stopped}}) + '\n';
  return text;
}

}  // namespace

std::string exploration_text(const Exploration& found, const std::vector<Exploration>& by_side,
                             std::string_view player, Style style) {
  const Results& all = found.results;
  const Language say = style.say;
  const Side mover = found.position.side();
  BoardMarks marks{.legend = found.moves.empty() ? "" : say("1 is the most played move")};
  for (std::size_t rank = 0; rank < found.moves.size(); ++rank)
    marks.labels[found.moves[rank].move] = std::to_string(rank + 1);
  std::string text = board_text(found.position, marks, style) + '\n';
  if (all.games == 0) return text + say("No game reached this position.") + '\n';

  if (by_side.empty())
    text += say("{n:,} {n:game|games} reached this position; {side} scored {score}.",
                {{"n", all.games}, {"side", found.side}, {"score", percent_text(all.score())}}) +
            "\n\n" + table_text(found, style);
  for (const Exploration& part : by_side) {
    if (part.results.games == 0) continue;
    text += paragraph_text(
                say("{player} reached it in {n:,} {n:game|games} as {side}, and scored "
                    "{score}. {who} chose:",
                    {{"player", printable(player)},
                     {"n", part.results.games},
                     {"side", part.side},
                     {"score", percent_text(part.results.score())},
                     {"who", part.side == mover ? say("The player") : say("The opponents")}})) +
            table_text(part, style) + '\n';
  }
  if (!found.moves.empty())
    text += style.line(
        Ink::faint,
        say("Value: the discs that {side} wins by after the move, with best play. ~ estimate.",
            {{"side", mover}}));

  if (!found.examples.empty()) text += '\n';
  for (const Record& record : found.examples) {
    const Game& game = record.game;
    const auto discs = game.result.counted_discs(replay(game).end());
    std::string about = place_of(record.origin, game, say);
    for (const std::string& part : {game.event, game.date, discs ? discs->text() : ""})
      about += part.empty() ? "" : ", " + printable(part);
    text += paragraph_text(about);
  }
  return text;
}

std::string departure_text(const Departure& departure, const GameReport& report) {
  constexpr std::size_t most_named = 3;
  const Exploration& known = departure.known;
  const Language say = report.language;
  const auto games = known.results.games;
  if (games == 0) return say("No other game in the index starts like this one.") + '\n';
  if (!departure.number)
    return say("It never leaves known play: the index has {n:,} other {n:game|games} with its last "
               "position.",
               {{"n", games}}) +
           '\n';
  const MoveReport& move = report.moves.at(*departure.number - 1);
  std::string moves;
  for (std::size_t i = 0; i < std::min(known.moves.size(), most_named); ++i)
    moves += fmt::format("{}{} ({})", i == 0 ? "" : say(", "), known.moves[i].move.name(),
                         grouped(known.moves[i].results.games));
  const std::string left = say("It left known play at move {n}, {side}'s {move}.",
                               {{"n", move.number}, {"side", move.side()}, {"move", move.move}});
  const std::string others = say(
      moves.empty() ? phrase("{n:,} other {n:game|games} got that far.")
                    : phrase("{n:,} other {n:game|games} got that far, and went on with {moves}."),
      {{"n", games}, {"moves", moves}});
  return paragraph_text(words::paragraph(say, {left, others}));
}

}  // namespace outflank::render
