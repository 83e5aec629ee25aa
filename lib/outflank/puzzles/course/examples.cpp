#include "outflank/puzzles/course/examples.hpp"

#include <algorithm>

#include "outflank/board/shapes.hpp"
#include "outflank/motifs/detect.hpp"
#include "outflank/motifs/terms.hpp"

namespace outflank {
namespace {

using Drawn = std::optional<words::Illustration>;

/// A caption lists no more squares than a child will look up.
constexpr int most_listed = 5;

Drawn drawn_if(bool holds, words::Illustration illustration) {
  return holds ? Drawn(std::move(illustration)) : std::nullopt;
}

/// The solution's line, or the refutation of another move.
const Line& line_after(const Puzzle& puzzle, Square move) {
  return move == puzzle.solution() ? puzzle.line : puzzle.refutations.at(move);
}

Drawn greedy_move(const Puzzle& puzzle, Square move) {
  const motifs::Turn turn(puzzle.position(), move);
  const SquareSet flips = turn.flips();
  const auto flips_fewer = [&](Square other) {
    return turn.before.flips(other).size() < flips.size();
  };
  for (const Square other : turn.before.legal_moves() - SquareSet{move}) {
    if (!flips_fewer(other)) return std::nullopt;
  }
  // The opponent can take some of them back at once.
  for (const Square reply : turn.after.legal_moves()) {
    if ((turn.after.flips(reply) & flips).size() >= 2)
      return {{{move}, {puzzle.solution()}, flips, {}, flips.size()}};
  }
  return std::nullopt;
}

Drawn corner_taken(const Puzzle& puzzle, Square move) {
  const motifs::Turn turn(puzzle.position(), move);
  return drawn_if(motifs::shows(Idea::takes_corner, turn) && turn.flips().size() <= 3,
                  {.line = {move}, .discs = turn.flips()});
}

Drawn x_square_punished(const Puzzle& puzzle, Square move) {
  const motifs::Turn turn(puzzle.position(), move);
  const std::optional<Motif> beside = motifs::detect(Idea::x_square, turn);
  if (!beside) return std::nullopt;
  const Square corner = beside->squares.front();
  const SquareSet flips = turn.after.flips(corner);
  return drawn_if(flips.contains(move), {.line = {move, corner}, .discs = flips});
}

Drawn corners_kept_shut(const Puzzle& puzzle, Square move) {
  const Rules& rules = puzzle.position().rules();
  return drawn_if(!around(rules.corners(), rules).contains(move) &&
                      motifs::corner_moves(puzzle.position().after(move)).empty(),
                  {{move}});
}

Drawn nothing_made_stable(const Puzzle& puzzle, Square move) {
  const motifs::Turn turn(puzzle.position(), move);
  const SquareSet flips = turn.flips();
  for (const Square reply : turn.after.legal_moves()) {
    const SquareSet lost = turn.after.flips(reply) & flips;
    if (lost.size() >= 2 && 2 * lost.size() >= flips.size() &&
        motifs::made_stable(turn.before, move).empty())
      return {{{move, reply}, {}, lost, {}, flips.size()}};
  }
  return std::nullopt;
}

Drawn discs_made_stable(const Puzzle& puzzle, Square move) {
  const Position& before = puzzle.position();
  const SquareSet stable = motifs::made_stable(before, move);
  const SquareSet edge = motifs::edge_through(move, before.rules());
  // The row of the mover's discs that the move is part of has to reach a corner.
  const auto is_anchored = [&](SquareSet row) {
    return (stable - row).empty() && !(row & before.rules().corners()).empty();
  };
  const SquareSet own = before.after(move).opponent() & edge;
  return drawn_if(stable.size() >= 3 && std::ranges::any_of(groups_of(own), is_anchored),
                  {{move}, {}, stable, edge, stable.size()});
}

Drawn safe_replies(const Puzzle& puzzle, Square move, Range wanted) {
  const motifs::Turn turn(puzzle.position(), move);
  const SquareSet safe = motifs::safe_moves(turn.after);
  return drawn_if(wanted.contains(safe.size()) && motifs::corner_moves(turn.after).empty() &&
                      !motifs::has_corner_in_hand(turn.before, move),
                  {.line = {move}, .squares = safe, .count = safe.size()});
}

Drawn many_safe_replies(const Puzzle& puzzle, Square move) {
  return safe_replies(puzzle, move, {4, most_listed + 1});
}

Drawn few_safe_replies(const Puzzle& puzzle, Square move) {
  return safe_replies(puzzle, move, {1, 2});
}

Drawn moves_opened(const Puzzle& puzzle, Square move) {
  const SquareSet opened = motifs::opened_moves(puzzle.position(), move);
  const SquareSet flips = motifs::frontier_flips(puzzle.position(), move);
  return drawn_if(
      Range{2, most_listed}.contains(opened.size()) && Range{2, most_listed}.contains(flips.size()),
      {{move}, opened, flips, {}, flips.size()});
}

Drawn quiet_move_played(const Puzzle& puzzle, Square move) {
  const motifs::Turn turn(puzzle.position(), move);
  return drawn_if(motifs::shows(Idea::quiet, turn) && turn.flips().size() <= 3 &&
                      motifs::opened_moves(turn.before, move).empty(),
                  {.line = {move}, .discs = turn.flips()});
}

Drawn gap_filled(const Puzzle& puzzle, Square move) {
  const Position after = puzzle.position().after(move);
  const Square gap = puzzle.solution();
  return drawn_if(after.try_move(gap) && motifs::safe_moves(puzzle.position()).contains(move),
                  {.line = {move, gap}, .area = motifs::edge_through(gap, after.rules())});
}

Drawn wedge_played(const Puzzle& puzzle, Square move) {
  const motifs::Turn turn(puzzle.position(), move);
  const SquareSet edge = motifs::edge_through(move, turn.rules());
  const SquareSet corners = edge & motifs::empty_corners(turn.before);
  for (const Square corner : motifs::shows(Idea::wedge, turn) ? corners : SquareSet()) {
    if (motifs::can_force(turn.after, turn.side(), {corner}, 1))
      return {{.line = {move}, .squares = {corner}, .area = edge}};
  }
  return std::nullopt;
}

Drawn tempo_missed(const Puzzle& puzzle, Square move) {
  const SquareSet opened = motifs::opened_moves(puzzle.position(), move);
  return drawn_if(Range{1, most_listed}.contains(opened.size()), {{move}, opened});
}

Drawn tempo_gained(const Puzzle& puzzle, Square move) {
  const std::optional<Motif> tempo = motifs::detect(Idea::tempo, {puzzle.position(), move});
  return tempo ? Drawn({.line = {move}, .area = tempo->area}) : std::nullopt;
}

/// The mover's discs at the end of `line`, if it fills the board.
std::optional<int> final_discs(const ExpectedLine& line) {
  if (line.end().empty_count() > 0) return std::nullopt;
  return line.end().discs(line.mover()).size();
}

/// The move starts a region of that `size`, which both sides then fill in turn.
Drawn region_filled(const Puzzle& puzzle, Square move, int size) {
  const ExpectedLine line(puzzle.position(), line_after(puzzle, move));
  const SquareSet region = motifs::region_of(puzzle.position(), move);
  const std::optional<int> discs = final_discs(line);
  if (region.size() != size || !discs) return std::nullopt;
  const Line turns = line.turns_before(size);
  return drawn_if(std::ssize(turns) == size && (region & line.position(size).empties()).empty(),
                  {.line = turns, .area = region, .count = *discs});
}

Drawn even_region_opened(const Puzzle& puzzle, Square move) {
  return region_filled(puzzle, move, 2);
}

Drawn odd_region_taken(const Puzzle& puzzle, Square move) {
  return region_filled(puzzle, move, 3);
}

Drawn edge_left_alone(const Puzzle& puzzle, Square move) {
  const Position& before = puzzle.position();
  const auto attack = motifs::detect(Idea::attacks_unbalanced_edge, {before, puzzle.solution()});
  if (!attack || attack->area.contains(move) || !motifs::safe_moves(before).contains(move))
    return std::nullopt;
  return {{.line = {move}, .area = attack->area}};
}

Drawn trap_sprung(const Puzzle& puzzle, Square move) {
  const Position& before = puzzle.position();
  const auto attack = motifs::detect(Idea::attacks_unbalanced_edge, {before, move});
  if (!attack) return std::nullopt;
  const Square bait = attack->squares.front();
  const SquareSet far = (attack->area & motifs::empty_corners(before)) - attack->squares;
  const std::optional<Position> taken = before.after(move).try_move(bait);
  if (!taken || far.empty()) return std::nullopt;
  for (const Square wedge : (taken->legal_moves() & attack->area) - far) {
    const motifs::Turn turn(*taken, wedge);
    if (motifs::shows(Idea::wedge, turn) && motifs::can_force(turn.after, before.side(), far, 1))
      return {{.line = {move, bait, wedge}, .squares = far, .area = attack->area}};
  }
  return std::nullopt;
}

Drawn counted_out(const Puzzle& puzzle, Square move) {
  const Line& line = line_after(puzzle, move);
  const std::optional<int> discs = final_discs({puzzle.position(), line});
  return drawn_if(discs && std::ranges::none_of(line, &Move::is_pass),
                  {.line = line, .count = discs.value_or(0)});
}

}  // namespace

std::optional<Demonstration> demonstrate(const Puzzle& puzzle, Illustrators illustrators) {
  const Drawn right = illustrators.right(puzzle, puzzle.solution());
  if (!right) return std::nullopt;
  // Of the decoys, only the first is sure to fail for the lesson's reason.
  const Task& task = puzzle.task;
  const SquareSet others = task.decoys.empty() ? task.choices() - SquareSet{puzzle.solution()}
                                               : SquareSet{task.decoys.front()};
  for (const Square move : others) {
    if (const Drawn wrong = illustrators.wrong(puzzle, move)) return {{*wrong, *right}};
  }
  return std::nullopt;
}

namespace examples {
const Illustrators corner = {greedy_move, corner_taken};
const Illustrators x_square = {x_square_punished, corners_kept_shut};
const Illustrators stable_discs = {nothing_made_stable, discs_made_stable};
const Illustrators mobility = {many_safe_replies, few_safe_replies};
const Illustrators quiet_move = {moves_opened, quiet_move_played};
const Illustrators wedge = {gap_filled, wedge_played};
const Illustrators tempo = {tempo_missed, tempo_gained};
const Illustrators parity = {even_region_opened, odd_region_taken};
const Illustrators trap = {edge_left_alone, trap_sprung};
const Illustrators counting = {counted_out, counted_out};
}  // namespace examples

}  // namespace outflank
