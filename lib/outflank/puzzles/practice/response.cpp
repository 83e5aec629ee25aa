#include "outflank/puzzles/practice/response.hpp"

#include <algorithm>
#include <utility>

#include "outflank/puzzles/reasons.hpp"

namespace outflank {
namespace {

/// So much of the expected play is shown for a move that has no refutation of its own.
constexpr std::size_t expected_plies = 4;

/// The `refutation`, unless the reason rests on other play: a pupil who reads that a corner falls
/// has to see it fall.
Line line_to_show(const words::Mistake& mistake, Line refutation) {
  if (refutation.size() == 1) refutation = first_plies(mistake.line, expected_plies);
  const Reason& reason = mistake.reason;
  std::vector<Motif> told = reason.evidence;
  if (reason.motif && reason.blame == Blame::allows) told.push_back(*reason.motif);
  for (const Motif& motif : told) {
    if (motif.lead.empty() || motif.lead.front() != mistake.line.front()) continue;
    Line named = motif.lead;
    named.emplace_back(motif.move);
    const bool is_shown = std::ranges::mismatch(named, refutation).in1 == named.end();
    return is_shown ? refutation : named;
  }
  return refutation;
}

}  // namespace

Response respond(const Task& task, Square move, Solver& solver) {
  if (keeps_goal(task, move, solver)) {
    Exchange exchange = defend(task, move, solver);
    return {Response::Kind::right, std::move(exchange.line), std::move(exchange.next)};
  }
  words::Rebuttal rebuttal = rebut(task, move, solver);
  if (rebuttal.mistake.verdict.kind == words::Verdict::Kind::not_a_choice)
    return {Response::Kind::aside, {move}, std::nullopt, std::move(rebuttal)};
  Line line = line_to_show(rebuttal.mistake, refute(task, move, solver));
  return {Response::Kind::wrong, std::move(line), std::nullopt, std::move(rebuttal)};
}

}  // namespace outflank
