// The book, a repertoire's check and a scouting sheet, for people.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "outflank/openings/names.hpp"
#include "outflank/render/views.hpp"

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
std::string way_text(const Game& game) {
  if (game.moves.empty()) return "At the start";
  const auto opening = opening_name(replay(game));
  return "After " + names(game.moves) + (opening ? fmt::format(" ({})", *opening) : "");
}

std::string item_text(std::size_t number, const std::string& heading, const std::string& body,
                      Style style) {
  constexpr int column = 5;
  return fmt::format("{:>3}. {}\n{:{}}{}\n", number, style(Ink::strong, wrapped(heading, column)),
                     "", column, wrapped(body, column));
}

std::string losing_text(const ValuedLine& played, const ValuedLine& best) {
  return fmt::format("loses about {:.1f} discs: it is worth {}, and {} is worth {}.",
                     best.valuation.estimate - played.valuation.estimate,
                     value_text(played.valuation), best.line.front().name(),
                     value_text(best.valuation));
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
        fmt::format("     And {} more, which --json lists.\n", all.size() - most_listed_replies);
  return text;
}

std::string meetings_text(const RepertoireCheck& check, Style style) {
  const std::string games = check.opponent.empty()
                                ? "the games of the index"
                                : fmt::format("the games of {} as {}", printable(check.opponent),
                                              name(opposite(check.side)));
  if (check.meetings.empty()) return '\n' + wrapped("None of " + games + " meets it.", 0) + '\n';
  return '\n' + wrapped("Where it meets " + games + ", the likeliest first:", 0) + '\n' +
         findings_text(check.meetings, style, [](const Meeting& meeting) {
           const bool ends = meeting.entry.moves.empty();
           std::vector<std::string> replies;
           for (const auto& [move, count] : meeting.replies.moves) {
             const bool is_gap = !ends && !meeting.prepared.contains(move);
             replies.push_back(fmt::format("{} in {}{}", move.name(), grouped(count),
                                           is_gap ? " (not prepared)" : ""));
           }
           return std::pair(
               way_text(meeting.entry.game),
               fmt::format("{}{}: {}.", ends ? "Your line ends here. " : "",
                           counted(meeting.replies.games(), "game"), fmt::join(replies, ", ")));
         });
}

std::string unanswered_text(const RepertoireCheck& check, Style style) {
  const bool is_one_player = !check.opponent.empty();
  if (check.unanswered.empty()) {
    if (!is_one_player) return "\nEvery common reply has an answer.\n";
    return check.meetings.empty() ? ""
                                  : "\nWithin your lines, each of those replies has an answer.\n";
  }
  const std::string heading =
      is_one_player ? "Their lines that you have not prepared" : "Common replies without an answer";
  return '\n' + heading + ", the likeliest first:\n" +
         findings_text(check.unanswered, style, [&](const UnansweredReply& gap) {
           const Line& line = gap.reply.line;
           const std::string how_often =
               is_one_player ? fmt::format("{} of their games ({})", grouped(gap.games),
                                           percent_text(gap.share))
                             : percent_text(gap.share) + " of games";
           std::string body = fmt::format(
               "{} is played there in {}, so expect it in {} of yours. You then have {}{}.",
               line.front().name(), how_often,
               gap.chance < 0.005 ? "under 1%" : percent_text(gap.chance),
               value_text(-gap.reply.valuation),
               line.size() > 1 ? ", with " + first_names(line, 1, 5) : "");
           if (is_one_player && gap.usual_line.size() > 1)
             body += fmt::format(" Their usual line is {}.", names(gap.usual_line));
           return std::pair(way_text(gap.entry->game), body);
         });
}

std::string line_row(const RepeatedLine& line) {
  constexpr int width = 56;
  const int indent = std::min(2 * line.level, width / 2);
  std::string words = fmt::format("{}. {}", line.before.size() + 1, names(line.moves));
  if (line.opening) words += fmt::format(" ({})", *line.opening);
  if (line.transposes) words += ", as above";
  std::string text;
  std::string row(indent, ' ');
  for (const std::string_view word : split(words)) {
    if (row.size() + word.size() > width)
      text += std::exchange(row, std::string(indent + 3, ' ')) + '\n';
    row.append(word) += ' ';
  }
  return text + fmt::format("{:<{}}{:>7}{:>7}{:>8}\n", row, width + 1, grouped(line.results.games),
                            percent_text(line.results.score()), value_text(line.value));
}

}  // namespace

std::string value_text(const Valuation& value) {
  if (value.error == 0) return score_text(static_cast<Score>(value.estimate));
  return fmt::format("~{:+.1f}", std::round(10 * value.estimate) / 10 + 0.0);
}

BoardMarks value_marks(const std::vector<ValuedLine>& values) {
  const bool are_exact =
      std::ranges::all_of(values, [](const ValuedLine& each) { return each.value.is_exact(); });
  BoardMarks marks = {.legend =
                          are_exact ? "Numbers are exact values" : "Numbers are estimated values"};
  for (const ValuedLine& each : values)
    marks.labels[each.line.front().square()] = score_text(each.value.score);
  return marks;
}

std::string book_text(const Replay& played, const Book& book, Style style) {
  const Position& position = played.end();
  const std::vector<BookMove> moves = book.moves(position);
  BoardMarks marks = {.last_move = played.move_to(played.length()),
                      .legend = moves.empty() ? "" : "Numbers are estimated values"};
  std::string rows;
  for (const BookMove& move : moves) {
    marks.labels[move.square] = score_text(static_cast<Score>(std::lround(move.value)));
    const Position next = position.after(move.square);
    const auto opening = opening_name(replay(next, {}));
    const Valuation value = book_value(position, move, book).valuation;
    rows += fmt::format("{:<4}{:>7}{:>7.1f}  {:<7}{:>7}{:>9}  {}", move.square.name(),
                        value_text(value), value.error, name(outlook_of(value)), move.depth,
                        grouped(move.games), opening.value_or(""));
    rows.erase(rows.find_last_not_of(' ') + 1) += '\n';
  }
  const auto opening = opening_name(played);
  std::string text = (opening ? fmt::format("Opening: {}\n", *opening) : "") +
                     board_text(position, marks, style) + '\n';
  if (!Book::exists_for(position.rules())) return text + std::string(no_book_for_rules) + '\n';
  if (!moves.empty())
    return text + style(Ink::strong, "Move  Value  Error  Outlook  Depth    Games  Opening") +
           '\n' + rows +
           style(Ink::faint,
                 "An outlook is an estimate too: \"drawn\" means as far as the book knows.") +
           "\n\n" + wrapped("Main line: " + names(book.main_line(position)), 0) + '\n';
  int last = played.length();
  while (last >= 0 && !book.contains(played.positions[last])) --last;
  return text + "This position is not in the book." +
         (last >= 0 ? fmt::format(" The last that is, is shown by --move {}.\n", last) : "\n");
}

std::string opening_list_text(const Book& book, Style style) {
  std::string text =
      style(Ink::strong, fmt::format("{:<32}{:>6}  Error  Moves", "Name", "Black")) + '\n';
  for (const auto& [own_names, moves] : named_openings()) {
    const std::optional<Valuation> value = value_for_black(moves, book);
    text += fmt::format("{:<32}{:>6}{:>7}  {}\n", fmt::to_string(fmt::join(own_names, ", ")),
                        value ? value_text(*value) : "-",
                        value ? fmt::format("{:.1f}", value->error) : "-", transcript(moves));
  }
  return text;
}

std::string book_exit_sentence(const GameReport& report) {
  if (!Book::exists_for(report.end.rules())) return std::string(no_book_for_rules);
  if (!report.book_exit) return "";
  const auto& [number, line] = *report.book_exit;
  if (number > std::ssize(report.moves))
    return "The game is still in the book, which goes on " + first_names(line, 0) + '.';
  const MoveReport& move = report.moves.at(number - 1);
  if (line.front() == Move(move.move) ||
      (move.comparison && move.comparison->fractional_loss() < 0.05))
    return fmt::format("The book ends at move {}, with {}'s {}, which loses nothing.", number,
                       name(move.side()), move.move.name());
  const std::string cost = move.comparison ? fmt::format(", at a cost of about {:.1f} discs",
                                                         move.comparison->fractional_loss())
                                           : "";
  return fmt::format("{} left the book at move {} with {}{}. The book plays {}.", name(move.side()),
                     number, move.move.name(), cost, first_names(line, 0));
}

std::string repertoire_check_text(const RepertoireCheck& check, bool with_meetings, Style style) {
  std::string text = style(Ink::strong, fmt::format("As {}: {} to remember", name(check.side),
                                                    counted(check.own_moves, "move"))) +
                     "\n\n";
  text += fmt::format("{} {:.0f} discs or more{}\n",
                      check.losing.empty() ? "No move loses" : "Moves that lose", notable_loss,
                      check.losing.empty() ? "." : ":");
  for (std::size_t i = 0; i < check.losing.size(); ++i) {
    const auto& [entry, played, best] = check.losing[i];
    text += item_text(i + 1, way_text(entry->game),
                      fmt::format("{} {} Better: {}.", played.line.front().name(),
                                  losing_text(played, best), first_names(best.line, 0)),
                      style);
  }
  if (with_meetings) text += meetings_text(check, style);
  return text + unanswered_text(check, style) + '\n';
}

std::string scouting_text(const ScoutingSheet& sheet, std::string_view player, Style style) {
  const Results& all = sheet.results;
  std::string text =
      style(Ink::strong, fmt::format("{} as {}", printable(player), name(sheet.side)));
  text += fmt::format(": {}, {} won, {} drawn, {} lost\n\n", counted(all.games, "game"),
                      grouped(all.wins), grouped(all.draws), grouped(all.losses));
  if (sheet.lines.empty())
    return text + fmt::format("No line was played {} times.\n\n", sheet.least_games);
  text += style(Ink::strong, fmt::format("{:<57}  Games  Score   Value",
                                         fmt::format("Lines played at least {}",
                                                     counted(sheet.least_games, "time")))) +
          '\n';
  for (const RepeatedLine& line : sheet.lines) text += line_row(line);
  text +=
      style(Ink::faint,
            fmt::format(
                "Score and value are {}'s. A line starts with its move number. ~ estimate.\n"
                "Games count in any order of moves, so a line can have more than the one above.",
                name(sheet.side))) +
      "\n\n";
  if (sheet.weak_points.empty())
    return text + fmt::format(
                      "No repeated move that loses {:.0f} discs or more is worth steering for.\n\n",
                      notable_loss);
  text += style(Ink::strong, "Where to aim") + '\n';
  for (std::size_t i = 0; i < sheet.weak_points.size(); ++i) {
    const auto& [before, results, reached, played, best, cost, reach_chance, error_chance] =
        sheet.weak_points[i];
    text += item_text(
        i + 1, way_text({.moves = before}),
        fmt::format("{} played {} in {} of {}, and scored {}. It {} Punish it with {}. "
                    "Your moves on the way cost about {:.1f} discs. The chance that {} gets there "
                    "is about {}, and that of the error then {}.",
                    name(sheet.side), played.line.front().name(), grouped(results.games),
                    counted(reached, "game"), percent_text(results.score()),
                    losing_text(played, best), first_names(played.line, 1), cost, name(sheet.side),
                    percent_text(reach_chance), percent_text(error_chance)),
        style);
  }
  return text + '\n';
}

}  // namespace outflank::render
