#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/board/position.hpp"

namespace outflank {

/// The played move beside the best one, both for the side that moved, and from searches of one
/// kind.
struct Comparison {
  Score value;
  Square best;  ///< The played move, if none is better.
  Score best_value;
  bool exact;

  Score loss() const { return best_value - value; }
};

enum class Grade : std::uint8_t { best, good, inaccuracy, mistake, blunder };
std::string_view name(Grade grade);

enum class Concept : std::uint8_t {
  x_square,
  c_square,
  corner,
  gives_corner,
  mobility,
  forced_pass
};
std::string_view name(Concept kind);

/// A fact about a move. It is a warning only if the move lost value, and the best move avoids it.
struct Note {
  Concept kind;
  bool warning;
  std::string text;
  bool is_routine = false;  ///< So common that it is worth a reader's time only as a warning.
};

struct MoveReport {
  int number;  ///< From 1.
  Position before;
  Square move;
  std::optional<Comparison> comparison;  ///< None without a search.
  std::optional<Grade> grade;            ///< None for a forced move, too.
  std::vector<Note> notes;

  int flips() const { return before.flips(move).size(); }
  int mobility() const { return before.legal_moves().size(); }
  int opponent_mobility() const { return before.after(move).legal_moves().size(); }
};

/// The discs that one side gave away.
struct Losses {
  int exact = 0;
  int estimated = 0;
};

struct GameReport {
  std::vector<MoveReport> moves;
  Position end;

  Losses losses(Side side) const;
};

}  // namespace outflank
