#include "outflank/analysis/mistake.hpp"

#include <algorithm>

#include "outflank/analysis/grade.hpp"

namespace outflank {
namespace {

Marks marks_of(const words::Mistake& mistake) {
  const Reason& reason = mistake.reason;
  Marks marks;
  const auto mark_move = [&](Placement move) {
    const bool is_first = move.side == mistake.before.side() &&
                          (move.square == mistake.move() || move.square == mistake.best);
    if (!is_first && std::ranges::count(marks.moves, move.square, &Placement::square) == 0)
      marks.moves.push_back(move);
  };
  if (const auto& motif = reason.motif) {
    marks.discs = motif->discs - mistake.before.empties();
    marks.area = motif->area;
    const bool is_about_replies =
        motif->idea == Idea::opens_square || motif->idea == Idea::opens_moves ||
        (motif->idea == Idea::denies_square && reason.blame == Blame::misses) ||
        (reason.blame == Blame::allows && reason.evidence.empty());
    for (const Square reply : is_about_replies ? motif->squares : SquareSet())
      mark_move({opposite(mistake.before.side()), reply});
  }
  if (marks.area.empty() && !reason.tallies.empty()) marks.area = reason.tallies.front().area;
  for (const Motif& motif : reason.evidence) {
    mark_move({motif.side, motif.move});
    for (const Placement move : motif.sequel) mark_move(move);
    if (marks.discs.empty() && motif.lead.size() <= 1)
      marks.discs = motif.discs - mistake.before.empties();
    if (marks.area.empty()) marks.area = motif.area;
  }
  if (marks.moves.empty()) {
    for (const Motif& motif : reason.remedy) mark_move({motif.side, motif.move});
  }
  return marks;
}

}  // namespace

words::Mistake mistake_of(const Position& before, const Comparison& comparison, Reason reason) {
  words::Verdict verdict = {words::Verdict::Kind::loses, comparison.loss(), comparison.exact};
  const Outcome promised = prospect(comparison.best_valuation);
  verdict.was_lost = promised == Outcome::loss;
  if (comparison.exact ? prospect(comparison.valuation) != promised
                       : promised == Outcome::win && comparison.value <= 0)
    verdict.thrown_away = promised;
  return {before, comparison.played_line, comparison.best(), verdict, std::move(reason)};
}

words::Mistake mistake_of(const MoveReport& move) {
  return mistake_of(move.before, move.comparison.value(), move.explanation.value().reason);
}

Explanation explanation_of(const words::Mistake& mistake, Language language) {
  return {.cause = mistake.reason.kind,
          .text = words::account_of(language, mistake).text(language),
          .marks = marks_of(mistake),
          .reason = mistake.reason};
}

std::string standalone_text(const MoveReport& move, Language language) {
  const Explanation& why = move.explanation.value();
  return why.repeats ? explanation_of(mistake_of(move), language).text : why.text;
}

}  // namespace outflank
