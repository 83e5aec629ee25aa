#include "outflank/puzzles/reasons.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "outflank/analysis/causes/find_cause.hpp"
#include "outflank/analysis/mistake.hpp"
#include "outflank/motifs/detect.hpp"
#include "outflank/openings/repertoire.hpp"
#include "outflank/puzzles/difficulty.hpp"
#include "outflank/puzzles/kinds.hpp"
#include "outflank/puzzles/mining/best_move.hpp"

namespace outflank {
namespace {

using VerdictKind = words::Verdict::Kind;

/// A move that is not among the choices is no mistake unless it loses so many discs.
constexpr Score least_unoffered_loss = 4;
/// A line of the book that is shorter than this says too little of why a move fails.
constexpr std::size_t least_telling_plies = 6;

words::Mistake analysed(const Position& before, const Comparison& comparison, Solver& solver) {
  const int depth = Budget::quick(before.rules()).depth.value_or(0);
  return mistake_of(before, comparison,
                    causes::find_cause(causes::survey(before, comparison, solver, depth)));
}

/// The reason against a move after which the opponent can take `corner`, where the `solution`
/// keeps it out.
Reason corner_given(const Position& before, Square move, Square corner, Square solution) {
  const motifs::Turn wrong = motifs::Turn(before, move).about({corner});
  const std::optional<Motif> opened = motifs::detect(Idea::opens_corner, wrong);
  const std::optional<Motif> remedy =
      motifs::first_of({Idea::takes_corner, Idea::denies_square, Idea::keeps_out},
                       motifs::Turn(before, solution).about({corner}));
  Reason reason = {Concept::gives_corner};
  if (remedy) reason.remedy = {*remedy};
  const ExpectedLine line(before, {move, corner});
  const std::optional<Motif> taken = motifs::detect(Idea::takes_corner, {line, 1});
  if (opened && taken) {
    reason.motif = motifs::first_of({Idea::x_square, Idea::c_square, Idea::opens_corner}, wrong);
    reason.kind = concept_of(reason.motif.value_or(*opened).idea);
    reason.evidence = {*taken};
  } else {  // The threat was there before.
    reason.blame = Blame::allows;
    reason.motif = taken;
  }
  return reason;
}

/// Whether the verdict and the idea of one would serve for the other.
bool fail_alike(const words::Mistake& one, const words::Mistake& other) {
  const auto gist = [](const Reason& reason) {
    const auto& motif = reason.motif;
    return motif ? std::tuple(motif->idea, motif->squares, motif->discs, motif->area)
                 : std::tuple(Idea(), SquareSet(), SquareSet(), SquareSet());
  };
  return one.verdict == other.verdict && one.reason.kind == other.reason.kind &&
         one.reason.blame == other.reason.blame && gist(one.reason) == gist(other.reason) &&
         one.reason.tallies.empty() && other.reason.tallies.empty();
}

/// An objection to each of `rebuttals`, with one for all that fail alike.
std::vector<std::string> grouped_objections(std::vector<words::Rebuttal> rebuttals,
                                            bool are_all_moves, words::Voice voice,
                                            Language language) {
  std::vector<std::string> objections;
  while (!rebuttals.empty()) {
    const words::Rebuttal first = rebuttals.front();
    SquareSet moves = {first.mistake.move()};
    std::erase_if(rebuttals, [&](const words::Rebuttal& each) {
      if (fail_alike(each.mistake, first.mistake)) moves.insert(each.mistake.move());
      return moves.contains(each.mistake.move());
    });
    const bool is_all = are_all_moves && rebuttals.empty() && objections.empty();
    objections.push_back(moves.size() == 1
                             ? words::objection(language, first, voice)
                             : words::shared_objection(language, first.mistake,
                                                       is_all ? std::nullopt : std::optional(moves),
                                                       voice));
  }
  return objections;
}

}  // namespace

words::Rebuttal rebut(const Task& task, Square move, Solver& solver) {
  const PuzzleKind& kind = puzzle_kind(task.kind);
  return {kind.aim, kind.play.explain(task, move, solver),
          task.is_played_out() ? solver.score(task.position) : 0, task.answers, task.choices()};
}

words::Voice voice_for(const Puzzle& puzzle) {
  return puzzle.level() == PuzzleLevel::beginner ? words::Voice::beginner : words::Voice::club;
}

PuzzleReasons main_reasons(const Puzzle& puzzle, Solver& solver, Language language) {
  const words::Voice voice = voice_for(puzzle);
  const Square temptation = rate(puzzle, solver).temptation;
  const words::Rebuttal rebuttal = rebut(puzzle.task, temptation, solver);
  PuzzleReasons reasons = {temptation, words::answer_text(language, rebuttal, voice)};
  reasons.merit = words::solution_text(language, rebuttal, voice);
  // A repertoire may have every legal move, and then nothing tempts.
  if (temptation != puzzle.solution())
    reasons.why_not[temptation] = words::objection(language, rebuttal, voice);
  return reasons;
}

PuzzleReasons printed_reasons(const Puzzle& puzzle, Solver& solver, Language language) {
  const Task& task = puzzle.task;
  PuzzleReasons reasons = main_reasons(puzzle, solver, language);
  // An opening is a matter of memory, so its answer does not go through the other moves.
  if (task.is_opening()) return reasons;
  const words::Voice voice = voice_for(puzzle);
  std::vector<words::Rebuttal> others;
  for (const Square move : task.choices() - SquareSet{puzzle.solution(), reasons.temptation})
    reasons.why_not[move] =
        words::objection(language, others.emplace_back(rebut(task, move, solver)), voice);
  reasons.objections = grouped_objections(std::move(others), task.decoys.empty(), voice, language);
  return reasons;
}

void add_reasons(Puzzle& puzzle, Solver& solver, Language language) {
  const Task& task = puzzle.task;
  PuzzleReasons reasons = printed_reasons(puzzle, solver, language);
  for (const Square move :
       task.position.legal_moves() - task.answers - SquareSet{puzzle.solution()}) {
    if (!reasons.why_not.contains(move))
      reasons.why_not[move] =
          words::objection(language, rebut(task, move, solver), voice_for(puzzle));
  }
  puzzle.reasons = std::move(reasons);
}

words::Mistake reasons::by_score(const Task& task, Square move, Solver& solver) {
  const Comparison comparison = {-solver.score(task.position.after(move)),
                                 solver.score(task.position), true, refute(task, move, solver),
                                 solution_line(task, solver)};
  words::Mistake mistake = analysed(task.position, comparison, solver);
  mistake.verdict = {VerdictKind::ends_with, comparison.value};
  return mistake;
}

words::Mistake reasons::by_value(const Task& task, Square move, Solver& solver) {
  const Position& before = task.position;
  const Square solution = task.answers.front();
  const Comparison comparison = Comparison::of(best_move::value_of(before, move, solver),
                                               best_move::value_of(before, solution, solver));
  if (!task.choices().contains(move) && comparison.loss() < least_unoffered_loss)
    return {before,
            {move},
            solution,
            {.kind = VerdictKind::not_a_choice, .is_exact = comparison.exact}};
  // The puzzle may come from a deck that was made with other weights.
  if (comparison.loss() <= 0) return {before, {move}, solution, {VerdictKind::outdated}};
  // A pupil who is shown a corner fall has to be told of that.
  const auto opened = motifs::detect(Idea::opens_corner, {before, move});
  if (opened && before.rules().goal == Goal::most_discs) {
    const Square corner = opened->squares.front();
    if (!before.after(solution).try_move(corner) && refute(task, move, solver).at(1) == corner)
      return mistake_of(before, comparison, corner_given(before, move, corner, solution));
  }
  return analysed(before, comparison, solver);
}

words::Mistake reasons::corner(const Task& task, Square move, Solver& solver) {
  const ExpectedLine wrong(task.position, refute(task, move, solver));
  const ExpectedLine right(task.position, solution_line(task, solver));
  words::Mistake mistake = {task.position, {move}, right.move(), {}, {Concept::corner}};
  Reason& reason = mistake.reason;
  const auto add = [](std::vector<Motif>& motifs, std::initializer_list<Idea> ideas,
                      const motifs::Turn& turn) {
    if (auto motif = motifs::first_of(ideas, turn)) motifs.push_back(std::move(*motif));
  };
  if (right.length() == 1) {
    reason.motif = motifs::detect(Idea::leaves_corner, {wrong, 0});
    add(reason.remedy, {Idea::takes_corner}, {right, 0});
    return mistake;
  }
  mistake.verdict = {VerdictKind::too_slow};
  add(reason.evidence, {Idea::threatens_corner}, {wrong, 0});
  if (!reason.evidence.empty() && wrong.alternates(1)) {
    add(reason.evidence, {Idea::takes_corner, Idea::denies_square},
        motifs::Turn(wrong, 1).about(reason.evidence.front().squares));
  }
  add(reason.remedy, {Idea::wedge, Idea::cuts_diagonal, Idea::threatens_corner, Idea::squeeze},
      {right, 0});
  add(reason.remedy, {Idea::forces_corner}, {right, 0});
  add(reason.remedy, {Idea::gets_corner}, {right, 0});
  return mistake;
}

words::Mistake reasons::safe(const Task& task, Square move, Solver& solver) {
  const Line line = refute(task, move, solver);
  const Square solution = best_goal_move(task, solver);
  Reason reason = corner_given(task.position, move, line.back().square(), solution);
  // The answer says of itself that it keeps the opponent out.
  std::erase_if(reason.remedy, [](const Motif& each) { return each.idea == Idea::keeps_out; });
  return {task.position, line, solution, {}, std::move(reason)};
}

words::Mistake reasons::opening(const Task& task, Square move, Solver& solver) {
  const Position& before = task.position;
  const std::vector<ValuedLine> values =
      value_moves(before, task.answers | SquareSet{move}, Book::built_in(), solver);
  ValuedLine played = line_from(values, move);
  ValuedLine prepared = *std::ranges::find_if(
      values, [&](const ValuedLine& each) { return task.answers.contains(each.move()); });
  const double loss = prepared.valuation.estimate - played.valuation.estimate;
  if (loss < notable_loss) {
    return {before,
            {move},
            prepared.move(),
            {VerdictKind::not_in_repertoire, static_cast<Score>(std::lround(loss)), false}};
  }
  for (Line* line : {&played.line, &prepared.line}) {
    if (line->size() < least_telling_plies)
      *line = best_move::value_of(before, line->front().square(), solver).line;
  }
  return analysed(before, Comparison::of(played, prepared), solver);
}

}  // namespace outflank
