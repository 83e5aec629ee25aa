#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/board/position.hpp"
#include "outflank/board/sides.hpp"
#include "outflank/human/rating.hpp"
#include "outflank/motifs/reason.hpp"
#include "outflank/records/result.hpp"
#include "outflank/search/query.hpp"
#include "outflank/words/language.hpp"

namespace outflank {

/// The played move beside the best one, both for the side that moved, and from searches of one
/// kind. Exact lines are best play to the end of the game; others are the play that is expected.
struct Comparison {
  Score value = 0;
  Score best_value = 0;
  bool exact;
  Line played_line;  ///< Starts with the played move.
  Line best_line;    ///< The same line, if no move is better.
  Valuation valuation = Valuation::exact(value);
  Valuation best_valuation = Valuation::exact(best_value);

  /// The best value is rounded so that `loss` is the nearest whole number to `fractional_loss`.
  static Comparison of(const ValuedLine& played, const ValuedLine& best);

  Square best() const { return best_line.front().square(); }
  Score loss() const { return best_value - value; }
  double fractional_loss() const { return best_valuation.estimate - valuation.estimate; }
  double error() const { return (valuation.error + best_valuation.error) / 2; }
};

enum class Grade : std::uint8_t { best, good, inaccuracy, mistake, blunder };
inline constexpr std::array all_grades = {Grade::best, Grade::good, Grade::inaccuracy,
                                          Grade::mistake, Grade::blunder};
std::string_view name(Grade grade);
/// "?!", "?" or "??"; nothing for a good move.
std::string_view mark_of(Grade grade);

/// A fact about a move. It is a warning only if the move lost value, and the best move avoids it.
struct Note {
  Concept kind;
  bool warning;
  std::string text;
  bool is_routine = false;     ///< So common that it is worth a reader's time only as a warning.
  std::optional<Motif> motif;  ///< What the text tells of.
};

/// What to point at on the board before the move, while an explanation is read.
struct Marks {
  SquareSet discs;               ///< Those whose flipping matters.
  SquareSet area;                ///< A region, an edge, a diagonal or a wall.
  std::vector<Placement> moves;  ///< The later moves that the words name.
};

/// Why a move is bad, or good.
struct Explanation {
  std::optional<Concept> cause;  ///< None if no idea tells the move from the good ones.
  std::string text;              ///< All of it, in 60 words at most.
  Marks marks;
  /// The number of an earlier move that missed the same better move.
  std::optional<int> repeats;
  Reason reason;  ///< What the words tell, as data.
};

/// How people fare where a mistake was made.
struct Findability {
  double chance;  ///< That they find the better move, or another that loses little.
  std::string text;
};

/// The best try in a lost position.
struct PracticalChance {
  Square move;
  Square error;   ///< The likeliest of the replies that throw the win away.
  double chance;  ///< That the opponent plays one of those. It is always an estimate.
  bool is_exact;  ///< It is proved that they throw it away.
  std::string text;
};

// Programs initialise it in this order. NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding)
struct MoveReport {
  int number;  ///< From 1.
  Position before;
  Square move;
  bool is_assigned = false;              ///< Part of an opening that the players were given.
  std::optional<Comparison> comparison;  ///< None without a search.
  std::vector<AssessedMove> choices;     ///< Every legal move, best first, if that was asked for.
  std::optional<Grade> grade;            ///< None for a forced or assigned move, too.
  std::vector<Note> notes;
  std::optional<Explanation> explanation;  ///< For an inaccuracy or worse.
  /// It leads to a position of the book, and loses less than a mistake does. Its grade is then good
  /// or best.
  bool is_theory = false;
  /// For a move that few find, and that is far better than any other; otherwise empty.
  std::string praise;
  /// The chance that people play each legal move. It is empty unless the move is explained or all
  /// moves were asked for, and under rules that the model of human play does not know.
  std::map<Square, double> likely;
  std::optional<Findability> findability;  ///< For an explained move that has those chances.
  std::optional<PracticalChance> practical_chance;

  Side side() const { return before.side(); }
  int flips() const { return before.flips(move).size(); }
  int mobility() const { return before.legal_moves().size(); }
  /// It is a mistake that the player's peers avoid at least one time in three.
  bool is_avoidable() const {
    return explanation && (!findability || findability->chance >= 1.0 / 3);
  }
  /// It is proved that the position was won, and that this move does not win.
  bool throws_win() const {
    return comparison && comparison->exact && comparison->best_value > 0 && comparison->value <= 0;
  }
  int opponent_mobility() const { return before.after(move).legal_moves().size(); }
};

/// How one side played its graded moves.
struct Performance {
  std::optional<int> exact_loss;      ///< Discs given away in the solved endgame, if there was one.
  std::optional<int> estimated_loss;  ///< And before it.
  std::array<int, all_grades.size()> by_grade{};

  void add(const MoveReport& move);
  int count(Grade grade) const { return by_grade[static_cast<std::size_t>(grade)]; }
  std::optional<int> total_loss() const;
};

/// The last position of a game that is in the book.
struct BookExit {
  int number;  ///< Of the move from there; one past the last if the game stops there.
  Line line;   ///< The book's best play from there.
};

struct GameReport {
  std::vector<MoveReport> moves;
  Position end;
  std::optional<std::string_view> opening;
  std::optional<int> only_move;  ///< The number of the one move that was asked about.
  Result recorded;               ///< The result as the record gives it.
  std::optional<BookExit> book_exit;
  BySide<human::Strength> strengths;  ///< As the game shows them.
  Language language;                  ///< That of all its texts.
  std::optional<Move> illegal_move;   ///< The record goes on with this, at `end`.

  const Position& start() const { return moves.empty() ? end : moves.front().before; }
  Performance performance(Side side) const;
  /// The record says that the clock, a resignation or an agreement ended the game.
  bool is_cut_short() const { return recorded.ending != Ending::unstated; }
  /// If the game was cut short, only the record can tell this, whatever the board shows.
  std::optional<Outcome> black_outcome() const;
};

}  // namespace outflank
