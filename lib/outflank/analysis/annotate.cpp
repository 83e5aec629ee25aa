#include "outflank/analysis/annotate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>

#include "outflank/records/notation/line_builder.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/words/sentence.hpp"

// What the analysis adds to a comment stands in angle brackets, and starts with the move's value,
// as in "<~-14 ??; b7 loses 18 discs>". That is how a later analysis tells it from the author's
// words.

namespace outflank {
namespace {

/// A variation as an analysis adds it. Its comment names its last move, so that a later analysis
/// can tell whether someone has made it longer.
Variation better_line(const Line& moves) {
  const auto last = std::find_if_not(moves.rbegin(), moves.rend(), std::mem_fn(&Move::is_pass));
  const std::string end = last != moves.rend() ? last->name() : "";
  return {moves, {{.comment = fmt::format("<best line, to {}>", end)}}};
}

/// Whether the text between two angle brackets is what `add_analysis` writes. An author's arrows,
/// as in "<- best", are not.
bool is_analysis(std::string_view text) {
  const std::string_view head = text.substr(0, text.find("; "));
  const std::string_view value = trim(head.substr(head.starts_with('~') ? 1 : 0), " ?!");
  return value == "no value" || (parse_int(value) && !is_digit(value.front()));
}

bool is_note_on_estimates(std::string_view text) {
  return text.starts_with("Values up to move ");
}

/// Takes the last part in angle brackets that `is_own` out of `comment`, and returns what was
/// between the brackets.
std::string take_own_part(std::string& comment,
                          const std::function<bool(std::string_view)>& is_own) {
  for (std::size_t begin = comment.size(), end = std::string::npos; begin-- > 0;) {
    if (comment[begin] == '>') end = begin;
    if (comment[begin] != '<' || end == std::string::npos) continue;
    std::string own = comment.substr(begin + 1, end - begin - 1);
    if (!is_own(own)) {
      end = std::string::npos;
      continue;
    }
    const std::string after = comment.substr(end + 1);
    comment = trim(comment.substr(0, begin));
    append_comment(comment, after);
    return own;
  }
  return "";
}

/// Leaves only what the author of the record wrote, and returns whether there was more. An author
/// may write a bare "<+2>" too. An analysis leaves one only if it has also `valued_the_rest` of the
/// game, or if that is the `proved` value.
bool remove_analysis(Annotation& annotation, bool valued_the_rest, std::optional<Score> proved) {
  const std::string own = take_own_part(annotation.comment, [&](std::string_view text) {
    const std::optional<int> bare = parse_int(trim(text, " ?!"));
    return is_analysis(text) && (!bare || valued_the_rest || bare == proved);
  });
  // The mark is named there if the analysis gave it.
  if (own.substr(0, own.find(';')).ends_with(' ' + annotation.mark)) annotation.mark.clear();
  annotation.value.reset();
  std::erase_if(annotation.variations,
                [](const Variation& line) { return line == better_line(line.moves); });
  return !own.empty();
}

void add_analysis(Language language, const MoveReport& move, Annotation& annotation) {
  std::vector<std::string> remarks = {"no value"};
  if (const auto& comparison = move.comparison) {
    annotation.value = comparison->value;
    remarks[0] = fmt::format("{}{:+}", comparison->exact ? "" : "~", comparison->value);
  }
  const std::string_view mark =
      !move.praise.empty() ? "!" : mark_of(move.grade.value_or(Grade::good));
  if (annotation.mark.empty() && !mark.empty()) remarks[0] += ' ' + (annotation.mark = mark);
  if (move.explanation && move.comparison) {
    remarks.push_back(words::paragraph(
        language, {move.explanation->text, move.findability ? move.findability->text : ""}));
    annotation.variations.insert(annotation.variations.begin(),
                                 better_line(move.comparison->best_line));
  } else {
    if (!move.praise.empty()) remarks.push_back(move.praise);
    for (const Note& note : move.notes) {
      if (note.warning || !note.is_routine) remarks.push_back(note.text);
    }
  }
  if (move.comparison || remarks.size() > 1)
    append_comment(annotation.comment, fmt::format("<{}>", fmt::join(remarks, "; ")));
}

}  // namespace

Game annotated(Game game, const GameReport& report, std::optional<Side> side) {
  game.annotations.resize(std::max(game.annotations.size(), report.moves.size()));
  bool valued_the_rest = true;
  for (std::size_t i = game.annotations.size(); i-- > 0;) {
    const bool is_played = i < report.moves.size();
    const bool is_proved =
        is_played && report.moves[i].comparison && report.moves[i].comparison->exact;
    const auto proved =
        is_proved ? std::optional(report.moves[i].comparison.value().value) : std::nullopt;
    valued_the_rest &= remove_analysis(game.annotations[i], valued_the_rest, proved) || !is_played;
  }
  for (const MoveReport& move : report.moves) {
    // The other side's moves get only their values.
    const MoveReport bare = {move.number, move.before, move.move, move.is_assigned,
                             move.comparison};
    add_analysis(report.language, move.side() == side.value_or(move.side()) ? move : bare,
                 game.annotations[move.number - 1]);
  }
  // A format may have a bare number for a value, with no room to say that it is an estimate.
  take_own_part(game.comment, is_note_on_estimates);
  const auto estimated = std::find_if(
      report.moves.rbegin(), report.moves.rend(),
      [](const MoveReport& move) { return move.comparison && !move.comparison->exact; });
  if (estimated != report.moves.rend())
    append_comment(game.comment,
                   fmt::format("<Values up to move {} are estimates.>", estimated->number));
  return game;
}

}  // namespace outflank
