// The opening book and the names of openings, for people.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cmath>

#include "outflank/openings/names.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/render/views.hpp"

namespace outflank::render {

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
  return '~' + tenths_text(value.estimate);
}

BoardMarks value_marks(Language say, const std::vector<ValuedLine>& values) {
  const bool are_exact =
      std::ranges::all_of(values, [](const ValuedLine& each) { return each.value.is_exact(); });
  BoardMarks marks = {.legend = are_exact ? say("Numbers are exact values")
                                          : say("Numbers are estimated values")};
  for (const ValuedLine& each : values) marks.labels[each.move()] = score_text(each.value.score);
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
    rows += trimmed_line(
        fmt::format("{:<4}{:>7}{:>7.1f}  {:<7}{:>7}{:>9}  {}", move.square.name(),
                    value_text(value), value.error, say.term("outlook", name(outlook_of(value))),
                    move.depth, grouped(move.games), say.term("opening", opening.value_or(""))));
  }
  const std::string text =
      opening_line(say, opening_name(played)) + board_text(position, marks, style) + '\n';
  if (!Book::exists_for(position.rules())) return text + say(no_book_for_rules) + '\n';
  if (!moves.empty())
    return text +
           style.line(Ink::strong, say("Move  Value  Error  Outlook  Depth    Games  Opening")) +
           rows +
           style.line(
               Ink::faint,
               say("An outlook is an estimate too: \"drawn\" means as far as the book knows.")) +
           '\n' + paragraph_text(say("Main line: {line}", {{"line", book.main_line(position)}}));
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
      style.line(Ink::strong, style.say("Name                             Black  Error  Moves"));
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
  if (number > std::ssize(report.moves) && report.illegal_move) return "";
  if (number > std::ssize(report.moves))
    return say("The game is still in the book, which goes on {line}.",
               {{"line", excerpt(line, 0)}});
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
                       {"line", excerpt(line, 0)}});
}

}  // namespace outflank::render
