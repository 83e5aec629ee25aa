// The book, a repertoire's check and a scouting sheet, for people.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "outflank/openings/names.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/render/views.hpp"
#include "outflank/words/puzzles.hpp"

namespace outflank::render {
namespace {

constexpr std::size_t shown_plies = 8;
constexpr std::size_t most_listed_replies = 15;

std::string first_names(const Line& line, std::size_t from, std::size_t count = shown_plies) {
  const auto at = [&](std::size_t index) {
    return line.begin() + static_cast<std::ptrdiff_t>(std::min(index, line.size()));
  };
  return names(Line(at(from), at(from + count)));
}

/// As "After f5 d6 c3 d3 c4 (Tiger)".
std::string way_text(Language say, const Game& game) {
  return game.moves.empty() ? say("At the start")
                            : words::way_text(say, game.moves, opening_name(replay(game)));
}

std::string item_text(std::size_t number, const std::string& heading, const std::string& body,
                      Style style) {
  constexpr int column = 5;
  return fmt::format("{:>3}. {}\n{:{}}{}\n", number, style(Ink::strong, wrapped(heading, column)),
                     "", column, wrapped(body, column));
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
  return '\n' + wrapped(say(heading, {{"games", games}}), 0) + '\n' +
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
           const std::string worth = say(
               line.size() > 1 ? phrase("You then have {value}, with {line}.")
                               : phrase("You then have {value}."),
               {{"value", value_text(-gap.reply.valuation)}, {"line", first_names(line, 1, 5)}});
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

const NamedOpening* opening_called(std::string_view name) {
  if (const NamedOpening* opening = find_opening(name)) return opening;
  for (const Language say : Language::all()) {
    const std::array keys = {field_key(name), field_key(say("{name} opening", {{"name", name}}))};
    for (const NamedOpening& opening : named_openings()) {
      if (!say.is_english() &&
          std::ranges::count(keys, field_key(say.term("opening", opening.names.front()))) != 0)
        return &opening;
    }
  }
  return nullptr;
}

std::string value_text(const Valuation& value) {
  if (value.error == 0) return score_text(static_cast<Score>(value.estimate));
  return fmt::format("~{:+.1f}", std::round(10 * value.estimate) / 10 + 0.0);
}

BoardMarks value_marks(Language say, const std::vector<ValuedLine>& values) {
  const bool are_exact =
      std::ranges::all_of(values, [](const ValuedLine& each) { return each.value.is_exact(); });
  BoardMarks marks = {.legend = are_exact ? say("Numbers are exact values")
                                          : say("Numbers are estimated values")};
  for (const ValuedLine& each : values)
    marks.labels[each.line.front().square()] = score_text(each.value.score);
  return marks;
}

std::string book_text(const Replay& played, const Book& book, Style style) {
  const Language say = style.say;
  const Position& position = played.end();
  const std::vector<BookMove> moves = book.moves(position);
  BoardMarks marks = {.last_move = played.move_to(played.length()),
                      .legend = moves.empty() ? "" : say("Numbers are estimated values")};
  std::string rows;
  for (const BookMove& move : moves) {
    marks.labels[move.square] = score_text(static_cast<Score>(std::lround(move.value)));
    const Position next = position.after(move.square);
    const auto opening = opening_name(replay(next, {}));
    const Valuation value = book_value(position, move, book).valuation;
    rows +=
        fmt::format("{:<4}{:>7}{:>7.1f}  {:<7}{:>7}{:>9}  {}", move.square.name(),
                    value_text(value), value.error, say.term("outlook", name(outlook_of(value))),
                    move.depth, grouped(move.games), say.term("opening", opening.value_or("")));
    rows.erase(rows.find_last_not_of(' ') + 1) += '\n';
  }
  const std::string text =
      opening_line(say, opening_name(played)) + board_text(position, marks, style) + '\n';
  if (!Book::exists_for(position.rules())) return text + say(no_book_for_rules) + '\n';
  if (!moves.empty())
    return text + style(Ink::strong, say("Move  Value  Error  Outlook  Depth    Games  Opening")) +
           '\n' + rows +
           style(Ink::faint,
                 say("An outlook is an estimate too: \"drawn\" means as far as the book knows.")) +
           "\n\n" + wrapped(say("Main line: {line}", {{"line", book.main_line(position)}}), 0) +
           '\n';
  int last = played.length();
  while (last >= 0 && !book.contains(played.positions[last])) --last;
  return text +
         words::paragraph(
             say,
             {say("This position is not in the book."),
              last >= 0 ? say("The last that is, is shown by --move {n}.", {{"n", last}}) : ""}) +
         '\n';
}

std::string opening_list_text(const Book& book, Style style) {
  std::string text =
      style(Ink::strong, style.say("Name                             Black  Error  Moves")) + '\n';
  for (auto [own_names, moves] : named_openings()) {
    own_names.front() = style.say.term("opening", own_names.front());
    const std::optional<Valuation> value = value_for_black(moves, book);
    text += fmt::format("{:<32}{:>6}{:>7}  {}\n", fmt::to_string(fmt::join(own_names, ", ")),
                        value ? value_text(*value) : "-",
                        value ? fmt::format("{:.1f}", value->error) : "-", transcript(moves));
  }
  return text;
}

std::string book_exit_sentence(const GameReport& report) {
  const Language say = report.language;
  if (!Book::exists_for(report.end.rules())) return say(no_book_for_rules);
  if (!report.book_exit) return "";
  const auto& [number, line] = *report.book_exit;
  if (number > std::ssize(report.moves))
    return say("The game is still in the book, which goes on {line}.",
               {{"line", first_names(line, 0)}});
  const MoveReport& move = report.moves.at(number - 1);
  const double cost = move.comparison ? move.comparison->fractional_loss() : 0;
  const std::string_view pattern =
      line.front() == Move(move.move) || (move.comparison && cost < 0.05)
          ? phrase("The book ends at move {n}, with {side}'s {move}, which loses nothing.")
      : move.comparison
          ? phrase(
                "{side} left the book at move {n} with {move}, at a cost of about {cost} discs. "
                "The book plays {line}.")
          : phrase("{side} left the book at move {n} with {move}. The book plays {line}.");
  return say(pattern, {{"n", number},
                       {"side", move.side()},
                       {"move", move.move},
                       {"cost", cost},
                       {"line", first_names(line, 0)}});
}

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
                               say("Better: {line}.", {{"line", first_names(best.line, 0)}})}),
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
  text += style(Ink::strong, fmt::format("{:<57}{}",
                                         say("Lines played at least {n:,} {n:time|times}",
                                             {{"n", sheet.least_games}}),
                                         say("  Games  Score   Value"))) +
          '\n';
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
  text += style(Ink::strong, say("Where to aim")) + '\n';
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
              say("Punish it with {line}.", {{"line", first_names(played.line, 1)}}),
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
