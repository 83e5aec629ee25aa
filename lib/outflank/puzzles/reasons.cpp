#include "outflank/puzzles/reasons.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "outflank/analysis/causes/merits.hpp"
#include "outflank/analysis/concepts/access.hpp"
#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/analysis/concepts/edges.hpp"
#include "outflank/analysis/explain.hpp"
#include "outflank/analysis/phrases.hpp"
#include "outflank/puzzles/best_move.hpp"
#include "outflank/puzzles/kinds.hpp"

namespace outflank {
namespace {

using namespace phrases;

/// A rule of thumb that the played move breaks and the better one keeps, if there is one.
std::string plain_fault(const ExpectedLine& played, const ExpectedLine& best) {
  const Position& before = played.before();
  const auto breaks = [&](const auto& fault) {
    return fault(before, played.move()) && !fault(before, best.move());
  };
  if (before.rules().goal != Goal::most_discs) return "";
  const SquareSet opened = concepts::opened_corners(before, played.move());
  if (!opened.empty() && concepts::opened_corners(before, best.move()).empty())
    return fmt::format("it opens {} to {}", the_corners(opened), name(played.opponent()));
  if (breaks(concepts::x_square)) return "it is an X-square beside an empty corner";
  return breaks(concepts::c_square) ? "it is a C-square beside an empty corner" : "";
}

/// The explainer's account of `comparison`. `success` follows the name of the better move, and
/// `failure` that of the worse; without one, the explainer says what it loses.
Explanation contrasted(const Position& before, const Comparison& comparison,
                       const std::string& success, const std::string& failure, Solver& solver) {
  Explanation why =
      explain_loss(before, comparison, solver, Budget::quick(before.rules()).depth.value_or(0));
  const std::string wrong = comparison.played_line.front().name();
  if (!failure.empty()) why.verdict = wrong + ' ' + failure;
  if (failure.empty() && before.rules().goal == Goal::fewest_discs)
    why.verdict = fmt::format("{} is worse by {}{} discs", wrong,
                              comparison.exact ? "" : "an estimated ", comparison.loss());
  // Here the better move has been named already, so there is no doubt whose it is.
  if (const std::size_t own = why.remedy.find("'s own " + comparison.best().name());
      own == name(before.side()).size())
    why.remedy.erase(0, why.remedy.find(comparison.best().name()));
  const std::string lead = comparison.best().name() + ' ' + success;
  if (why.cause) {
    why.text =
        fmt::format("{}. {} is tempting, but{}", lead, wrong, why.sentences().substr(wrong.size()));
    return why;
  }
  // Without a cause, plain facts and the lines have to speak for themselves.
  const ExpectedLine best(before, comparison.best_line);
  const ExpectedLine played(before, comparison.played_line);
  if (!why.evidence.empty()) why.idea = plain_fault(played, best);
  const auto merit = causes::merits_of(best, 0, &played);
  why.remedy = lead + (merit ? ": it " + merit->text : "");
  why.text = why.remedy + '.';
  if (best.length() > 1)
    why.text += fmt::format(" Play goes on with {}.", best.told(1, std::min(best.length(), 4)));
  return why;
}

SquareSet threatened_corners(const Position& before, Square move) {
  return concepts::corner_moves(before.after(move).after(Move::pass()));
}

/// How the first move of `line` gets the corner that its last move takes.
std::string way_to_corner(const ExpectedLine& line) {
  const Position& before = line.before();
  if (line.length() == 1) {
    return fmt::format("takes the corner, by outflanking {}. No move can ever flip it back",
                       listed(before.flips(line.move())));
  }
  const SquareSet threats = threatened_corners(before, line.move());
  const auto edge = concepts::wedge(before, line.move());
  const std::string_view opponent = name(line.opponent());
  std::string way = threats.empty() ? fmt::format("leaves {} no good reply", opponent)
                                    : "threatens " + the_corners(threats);
  if (edge) way = fmt::format("wedges into the {} edge, and {}", edge->name, way);
  return fmt::format("{}. Whatever {} does, {} gets a corner. For example: {}", way, opponent,
                     name(line.mover()), line.told(1, line.length()));
}

Explanation with_remedy(Explanation why, Square solution, const std::string& merit) {
  why.remedy = solution.name() + ' ' + merit;
  why.text = why.remedy + '.';
  return why;
}

}  // namespace

Explanation explain_wrong_move(const Task& task, Square move, Solver& solver) {
  if (!task.choices().contains(move))
    return {.verdict = move.name() + " is not one of the choices"};
  return puzzle_kind(task.kind).play.explain(task, move, solver);
}

std::vector<std::string> other_objections(const Puzzle& puzzle) {
  const PuzzleReasons& reasons = puzzle.reasons.value();
  std::vector<std::pair<std::string, SquareSet>> groups;
  for (const auto& [move, value] : puzzle.moves) {
    const auto why = reasons.why_not.find(move);
    if (why == reasons.why_not.end() || !puzzle.task.choices().contains(move)) continue;
    const std::string fault = why->second.substr(move.name().size());
    if (move == reasons.temptation && reasons.explanation.find(fault) != std::string::npos)
      continue;
    auto group = std::ranges::find(groups, fault, &decltype(groups)::value_type::first);
    if (group == groups.end()) group = groups.insert(group, {fault, {}});
    group->second.insert(move);
  }
  std::vector<std::string> sentences;
  sentences.reserve(groups.size());
  for (const auto& [fault, moves] : groups) {
    const bool is_all = moves.size() == std::ssize(reasons.why_not) && moves.size() > 1;
    sentences.push_back((is_all ? "Any other move" : listed(moves, "or")) + fault);
  }
  return sentences;
}

std::string objection(const Explanation& explanation) {
  Explanation against = explanation;
  against.remedy.clear();
  return against.sentences();
}

Explanation reasons::by_score(const Task& task, Square move, Solver& solver) {
  const Refutation refutation = refute(task, move, solver);
  const Score best = solver.score(task.position);
  const Comparison comparison = {refutation.score.value_or(0), best, true, refutation.line,
                                 solution_line(task, solver)};
  const std::string success =
      best == 0 ? "draws"
                : fmt::format("{} {}", best > 0 ? "wins by" : "holds the loss to", std::abs(best));
  return contrasted(task.position, comparison, success, shortfall_of(comparison.value), solver);
}

Explanation reasons::by_value(const Task& task, Square move, Solver& solver) {
  const Square solution = task.answers.front();
  const Comparison comparison =
      Comparison::of(best_move::value_of(task.position, move, solver),
                     best_move::value_of(task.position, solution, solver));
  // The puzzle may come from a deck that was made with other weights.
  if (comparison.loss() <= 0)
    return with_remedy({.verdict = move.name() + " was estimated worse when the puzzle was made"},
                       solution, "is the answer");
  return contrasted(task.position, comparison, comparison.exact ? "is best" : "seems clearly best",
                    "", solver);
}

Explanation reasons::corner(const Task& task, Square move, Solver& solver) {
  const ExpectedLine wrong(task.position, refute(task, move, solver).line);
  const SquareSet threats = threatened_corners(task.position, move);
  Explanation why = {.cause = Concept::corner, .verdict = move.name() + " gets no corner in time"};
  if (task.target == 1) {
    why.verdict =
        fmt::format("{} passes up a corner that {} can take now", move.name(), name(wrong.mover()));
  } else if (wrong.length() > 1) {
    why.idea = threats.empty() ? "it makes no threat to take one"
                               : fmt::format("it threatens {}, but {} stops that", listed(threats),
                                             wrong.told(1, 2));
    why.marks.moves = {wrong.placement(1)};
  }
  const ExpectedLine right(task.position, solution_line(task, solver));
  return with_remedy(why, right.move(), way_to_corner(right));
}

Explanation reasons::safe(const Task& task, Square move, Solver& solver) {
  const Position& before = task.position;
  const Position after = before.after(move);
  const Position unmoved = before.after(Move::pass());
  const std::string_view opponent = name(after.side());
  const Square corner = concepts::corner_moves(after).front();
  const SquareSet outflanked = after.flips(corner);

  Explanation why = {
      .cause = Concept::gives_corner,
      .verdict = fmt::format("{} gives away the corner {}", move.name(), corner.name()),
      .marks = {.discs = outflanked, .moves = {{after.side(), corner}}}};
  if (unmoved.try_move(corner)) {
    why.idea = fmt::format("{} already threatens to play there, and still can", opponent);
  } else if (outflanked.contains(move)) {
    why.idea = fmt::format("from there, {} outflanks the new disc", opponent);
    if (concepts::x_square(before, move) == corner) why.cause = Concept::x_square;
    if (concepts::c_square(before, move) == corner) why.cause = Concept::c_square;
  } else {
    why.idea = fmt::format("it flips {}, which {} can then outflank from {}",
                           listed(outflanked & before.flips(move)), opponent, corner.name());
  }

  const Square solution = best_goal_move(task, solver);
  std::string merit = fmt::format("is the only move that keeps {} out of every corner", opponent);
  if (const SquareSet threats = concepts::corner_moves(unmoved); !threats.empty()) {
    const SquareSet anchors = concepts::anchors(unmoved, threats.front()) & before.flips(solution);
    merit += fmt::format(": it flips {}, which {} needs to reach {}", listed(anchors), opponent,
                         threats.front().name());
  }
  return with_remedy(why, solution, merit);
}

Explanation reasons::opening(const Task& task, Square move, Solver& /*solver*/) {
  return {.text = fmt::format("Your repertoire has {} here.", listed(task.answers)),
          .verdict = move.name() + " is not in your repertoire"};
}

}  // namespace outflank
