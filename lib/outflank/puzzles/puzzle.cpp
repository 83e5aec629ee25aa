#include "outflank/puzzles/puzzle.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "outflank/board/symmetry.hpp"
#include "outflank/records/obf.hpp"

namespace outflank {
namespace {

constexpr int fewest_choices = 3;

bool has_one_winning_move(const Position& position, Solver& solver) {
  if (!solver.reaches(position, 2)) return false;
  int winners = 0;
  for (const Square move : position.legal_moves()) {
    if (!solver.reaches(position.after(move), 0) && ++winners > 1) return false;
  }
  return true;
}

}  // namespace

std::string Puzzle::id() const {
  // FNV-1a over text, so that an id outlives any change to how positions are held.
  const bool is_anti = position.rules().goal == Goal::fewest_discs;
  std::uint64_t hash = 0xcbf29ce484222325;
  std::string least = to_obf(position);
  for (const Symmetry symmetry : symmetries) least = std::min(least, to_obf(symmetry(position)));
  for (const char c : least + (is_anti ? " anti win" : " win")) {
    hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  }
  return fmt::format("{:016x}", hash);
}

std::optional<Puzzle> find_winning_puzzle(const Position& position, Solver& solver) {
  if (position.legal_moves().size() < fewest_choices || !has_one_winning_move(position, solver))
    return std::nullopt;
  Puzzle puzzle{position};
  puzzle.moves = solver.solve(position, {.all_moves = true}).moves;
  puzzle.line = solver.first_best_line(position, puzzle.moves.front().value.score);
  return puzzle;
}

}  // namespace outflank
