// Preparation for people: a repertoire's check and a scouting sheet, which list their findings
// alike.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "outflank/openings/names.hpp"
#include "outflank/render/views.hpp"
#include "outflank/words/puzzles.hpp"

namespace outflank::render {
namespace {

constexpr std::size_t most_listed_replies = 15;

/// As "After f5 d6 c3 d3 c4 (Tiger)".
std::string way_text(Language say, const Game& game) {
  if (!game.has_usual_start()) {
    return game.moves.empty() ? say("If a game gets to your set-up position")
                              : say("After {line}, if a game gets to your set-up position",
                                    {{"line", game.moves}});
  }
  return game.moves.empty() ? say("At the start")
                            : words::way_text(say, game.moves, opening_name(replay(game)));
}

std::string item_text(std::size_t number, const std::string& heading, const std::string& body,
                      Style style) {
  constexpr int column = 5;
  return fmt::format("{:>3}. ", number) + style.line(Ink::strong, wrapped(heading, column)) +
         paragraph_text(body, column);
}

std::string losing_text(Language say, const std::string& subject, const ValuedLine& played,
                        const ValuedLine& best) {
  return say(
      "{it} loses about {discs} discs: it is worth {value}, and {best} is worth {best_value}.",
      {{"it", subject},
       {"discs", best.valuation.estimate - played.valuation.estimate},
       {"value", value_text(played.valuation)},
       {"best", best.line.front().name()},
       {"best_value", value_text(best.valuation)}});
}

/// A numbered list of the first of `all`, each with the heading and the body that `tell` gives.
template <typename Finding>
std::string findings_text(const std::vector<Finding>& all, Style style, const auto& tell) {
  std::string text;
  for (std::size_t i = 0; i < std::min(all.size(), most_listed_replies); ++i) {
    const auto [heading, body] = tell(all[i]);
    text += item_text(i + 1, heading, body, style);
  }
  if (all.size() > most_listed_replies)
    text +=
        "     " +
        style.say("And {n} more, which --json lists.", {{"n", all.size() - most_listed_replies}}) +
        '\n';
  return text;
}

std::string meetings_text(const RepertoireCheck& check, Style style) {
  const Language say = style.say;
  const std::string games =
      say(check.opponent.empty() ? phrase("the games of the index")
                                 : phrase("the games of {player} as {side}"),
          {{"player", printable(check.opponent)}, {"side", opposite(check.side)}});
  const std::string_view heading = check.meetings.empty()
                                       ? phrase("None of {games} meets it.")
                                       : phrase("Where it meets {games}, the likeliest first:");
  return '\n' + paragraph_text(say(heading, {{"games", games}})) +
         findings_text(check.meetings, style, [&](const Meeting& meeting) {
           const bool ends = meeting.entry.moves.empty();
           std::vector<std::string> replies;
           for (const auto& [move, count] : meeting.replies.moves) {
             const bool is_gap = !ends && !meeting.prepared.contains(move);
             replies.push_back(
                 say(is_gap ? phrase("{move} in {n:,} (not prepared)") : phrase("{move} in {n:,}"),
                     {{"move", move}, {"n", count}}));
           }
           const std::string played =
               say("{n:,} {n:game|games}: {replies}.",
                   {{"n", meeting.replies.games()},
                    {"replies", fmt::to_string(fmt::join(replies, say(", ")))}});
           return std::pair(
               way_text(say, meeting.entry.game),
               words::paragraph(say, {ends ? say("Your line ends here.") : "", played}));
         });
}

std::string unanswered_text(const RepertoireCheck& check, Style style) {
  const Language say = style.say;
  const bool is_one_player = !check.opponent.empty();
  if (check.unanswered.empty()) {
    if (!is_one_player) return '\n' + say("Every common reply has an answer.") + '\n';
    return check.meetings.empty()
               ? ""
               : '\n' + say("Within your lines, each of those replies has an answer.") + '\n';
  }
  const std::string heading =
      is_one_player ? say("Their lines that you have not prepared, the likeliest first:")
                    : say("Common replies without an answer, the likeliest first:");
  return '\n' + heading + '\n' +
         findings_text(check.unanswered, style, [&](const UnansweredReply& gap) {
           const Line& line = gap.reply.line;
           const std::string how_often =
               say(is_one_player ? phrase("{n:,} of their games ({share})")
                                 : phrase("{share} of games"),
                   {{"n", gap.games}, {"share", percent_text(gap.share)}});
           const std::string expected =
               say("{move} is played there in {games}, so expect it in {chance} of yours.",
                   {{"move", line.front().name()},
                    {"games", how_often},
                    {"chance", gap.chance < 0.005 ? say("under 1%") : percent_text(gap.chance)}});
           const std::string worth =
               say(line.size() > 1 ? phrase("You then have {value}, with {line}.")
                                   : phrase("You then have {value}."),
                   {{"value", value_text(-gap.reply.valuation)}, {"line", excerpt(line, 1, 5)}});
           const std::string usual =
               is_one_player && gap.usual_line.size() > 1
                   ? say("Their usual line is {line}.", {{"line", gap.usual_line}})
                   : "";
           return std::pair(way_text(say, gap.entry->game),
                            words::paragraph(say, {expected, worth, usual}));
         });
}

std::string line_row(Language say, const RepeatedLine& line) {
  constexpr int width = 56;
  const int indent = std::min(2 * line.level, width / 2);
  std::string words = fmt::format("{}. {}", line.before.size() + 1, names(line.moves));
  if (line.opening) words += fmt::format(" ({})", say.term("opening", *line.opening));
  if (line.transposes) words = say("{line}, as above", {{"line", words}});
  std::string text;
  std::string row(indent, ' ');
  for (const std::string_view word : split(words)) {
    if (display_width(row) + display_width(word) > width)
      text += std::exchange(row, std::string(indent + 3, ' ')) + '\n';
    row.append(word) += ' ';
  }
  return text + fmt::format("{:<{}}{:>7}{:>7}{:>8}\n", row, width + 1, grouped(line.results.games),
                            percent_text(line.results.score()), value_text(line.value));
}

}  // namespace

std::string repertoire_check_text(const RepertoireCheck& check, bool with_meetings, Style style) {
  const Language say = style.say;
  std::string text = style(Ink::strong, say("As {side}: {n:,} {n:move|moves} to remember",
                                            {{"side", check.side}, {"n", check.own_moves}})) +
                     "\n\n";
  text += say(check.losing.empty() ? phrase("No move loses {n} discs or more.")
                                   : phrase("Moves that lose {n} discs or more:"),
              {{"n", std::lround(notable_loss)}}) +
          '\n';
  for (std::size_t i = 0; i < check.losing.size(); ++i) {
    const auto& [entry, played, best] = check.losing[i];
    text += item_text(
        i + 1, way_text(say, entry->game),
        words::paragraph(say, {losing_text(say, played.line.front().name(), played, best),
                               say("Better: {line}.", {{"line", excerpt(best.line, 0)}})}),
        style);
  }
  if (with_meetings) text += meetings_text(check, style);
  return text + unanswered_text(check, style) + '\n';
}

std::string scouting_text(const ScoutingSheet& sheet, std::string_view player, Style style) {
  const Language say = style.say;
  const Results& all = sheet.results;
  const std::string title =
      style(Ink::strong,
            say("{player} as {side}", {{"player", printable(player)}, {"side", sheet.side}}));
  std::string text =
      say("{title}: {n:,} {n:game|games}, {won:,} won, {drawn:,} drawn, {lost:,} lost",
          {{"title", title},
           {"n", all.games},
           {"won", all.wins},
           {"drawn", all.draws},
           {"lost", all.losses}}) +
      "\n\n";
  if (sheet.lines.empty())
    return text + say("No line was played {n} times.", {{"n", sheet.least_games}}) + "\n\n";
  text += style.line(Ink::strong, fmt::format("{:<57}{}",
                                              say("Lines played at least {n:,} {n:time|times}",
                                                  {{"n", sheet.least_games}}),
                                              say("  Games  Score   Value")));
  for (const RepeatedLine& line : sheet.lines) text += line_row(say, line);
  text += style(Ink::faint,
                say("Score and value are {side}'s. A line starts with its move number. ~ estimate.",
                    {{"side", sheet.side}}) +
                    '\n' +
                    say("Games count in any order of moves, so a line can have more than the one "
                        "above.")) +
          "\n\n";
  if (sheet.weak_points.empty())
    return text +
           say("No repeated move that loses {n} discs or more is worth steering for.",
               {{"n", std::lround(notable_loss)}}) +
           "\n\n";
  text += style.line(Ink::strong, say("Where to aim"));
  for (std::size_t i = 0; i < sheet.weak_points.size(); ++i) {
    const auto& [before, results, reached, played, best, cost, reach_chance, error_chance] =
        sheet.weak_points[i];
    const std::string body = words::paragraph(
        say, {say("{side} played {move} in {games:,} of {n:,} {n:game|games}, and scored {score}.",
                  {{"side", sheet.side},
                   {"move", played.line.front().name()},
                   {"games", results.games},
                   {"n", reached},
                   {"score", percent_text(results.score())}}),
              losing_text(say, say("It"), played, best),
              say("Punish it with {line}.", {{"line", excerpt(played.line, 1)}}),
              say("Your moves on the way cost about {cost} discs. The chance that {side} gets "
                  "there is about {reach}, and that of the error then {error}.",
                  {{"cost", cost},
                   {"side", sheet.side},
                   {"reach", percent_text(reach_chance)},
                   {"error", percent_text(error_chance)}})});
    text += item_text(i + 1, way_text(say, {.moves = before}), body, style);
  }
  return text + '\n';
}

}  // namespace outflank::render
