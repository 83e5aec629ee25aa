#include "outflank/analysis/annotate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

Annotation annotation_of(const MoveReport& move) {
  Annotation annotation{
      .mark = std::string(!move.praise.empty() ? "!" : mark_of(move.grade.value_or(Grade::good)))};
  std::vector<std::string> remarks;
  if (const auto& comparison = move.comparison) {
    annotation.value = comparison->value;
    remarks.push_back(fmt::format("{}{:+}", comparison->exact ? "" : "~", comparison->value));
  }
  if (move.explanation) {
    remarks.push_back(move.explanation->text);
    annotation.better_line = move.comparison->best_line;
  } else {
    if (!move.praise.empty()) remarks.push_back(move.praise);
    for (const Note& note : move.notes) {
      if (note.warning || !note.is_routine) remarks.push_back(note.text);
    }
  }
  annotation.comment = fmt::format("{}", fmt::join(remarks, "; "));
  return annotation;
}

/// What the record said of a move stays, but nothing is said twice.
void merge(Annotation found, Annotation& recorded) {
  if (found.mark.empty()) found.mark = recorded.mark;
  if (!recorded.comment.empty())
    found.comment =
        recorded.comment + (contains(recorded.comment, found.comment) ? "" : "; " + found.comment);
  found.variations = std::move(recorded.variations);
  std::erase_if(found.variations,
                [&](const Variation& line) { return line == Variation{found.better_line}; });
  recorded = std::move(found);
}

}  // namespace

Game annotated(Game game, const GameReport& report) {
  game.annotations.resize(std::max(game.annotations.size(), report.moves.size()));
  for (std::size_t i = 0; i < report.moves.size(); ++i)
    merge(annotation_of(report.moves[i]), game.annotations[i]);
  // A format may have a bare number for a value, with no room to say that it is an estimate.
  const auto estimated = std::find_if(
      report.moves.rbegin(), report.moves.rend(),
      [](const MoveReport& move) { return move.comparison && !move.comparison->exact; });
  if (estimated != report.moves.rend()) {
    game.comment += fmt::format("{}Values up to move {} are estimates.",
                                game.comment.empty() ? "" : " ", estimated->number);
  }
  return game;
}

}  // namespace outflank
