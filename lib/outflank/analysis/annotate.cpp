#include "outflank/analysis/annotate.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace outflank {
namespace {

Annotation annotation_of(const MoveReport& move) {
  Annotation annotation{.mark = std::string(move.grade ? mark_of(*move.grade) : "")};
  std::vector<std::string> remarks;
  if (const auto& comparison = move.comparison) {
    annotation.value = comparison->value;
    remarks.push_back(fmt::format("{}{:+}", comparison->exact ? "" : "~", comparison->value));
  }
  if (move.explanation) {
    remarks.push_back(move.explanation->text);
    annotation.better_line = move.comparison->best_line;
  } else {
    for (const Note& note : move.notes) {
      if (note.warning || !note.is_routine) remarks.push_back(note.text);
    }
  }
  annotation.comment = fmt::format("{}", fmt::join(remarks, "; "));
  return annotation;
}

}  // namespace

Game annotated(Game game, const GameReport& report) {
  for (const MoveReport& move : report.moves) game.annotations.push_back(annotation_of(move));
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
