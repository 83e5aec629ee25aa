#pragma once

// The words for a move that is worse than another.

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "outflank/board/position.hpp"
#include "outflank/words/ideas.hpp"

namespace outflank::words {

/// What a move comes to.
struct Verdict {
  enum class Kind : std::uint8_t {
    none,               ///< Its reason says it all.
    loses,              ///< It is `discs` worse than the best move.
    ends_with,          ///< The game then ends with the score `discs`.
    too_slow,           ///< It gets no corner within the moves of a puzzle.
    not_a_choice,       ///< It is not on offer, and loses little.
    not_in_repertoire,  ///< It is only `discs` worse than the repertoire's move, if at all.
    outdated            ///< Only the weights that made a puzzle estimate it worse.
  };
  Kind kind = Kind::none;
  Score discs = 0;
  bool is_exact = true;
  std::optional<Outcome> thrown_away;  ///< The result that it gives up; for an estimate, the lead.
  bool was_lost = false;               ///< The best move loses too.

  friend bool operator==(const Verdict&, const Verdict&) = default;
};

/// All that is known against a move.
struct Mistake {
  Position before;
  Line line;  ///< The move, and the play that follows.
  Square best;
  Verdict verdict;
  Reason reason;

  Square move() const { return line.front().square(); }
};

/// The parts of what is said, each without its last full stop; see `Explanation`.
struct Account {
  std::string verdict;
  std::string idea;
  std::string evidence;
  std::string remedy;

  std::string text(Language say) const;
};

/// An explanation is no longer than this.
inline constexpr int most_words = 60;

/// How the move is introduced.
enum class Role : std::uint8_t {
  played,
  tempting,  ///< In the answer to a puzzle.
  next_best  ///< After a sentence that says that the better move is best.
};

/// The least weighty sentences are left out until `spare_words` more would fit.
Account account_of(Language say, const Mistake& mistake, Voice voice = Voice::club,
                   Role role = Role::played, int spare_words = 0);
/// The verdict and the idea alone, said of each of `moves`, or else of any move but the best.
std::string shared_objection(Language say, const Mistake& mistake, std::optional<SquareSet> moves,
                             Voice voice);

/// For a move that misses the same better move as move `earlier` did. If it `is_alike` in its
/// reason, what the better move does is not told again.
std::string reminder(Language say, const Mistake& mistake, int earlier, bool is_alike);
/// For the best move, given what is known against the next best.
std::string best_move_text(Language say, const Mistake& next_best);
/// One sentence for the best move: what it does that the next best does not, or else its `merits`,
/// or else what is wrong with the next best.
std::string point_sentence(Language say, const Mistake& next_best, std::span<const Motif> merits);
/// For a move that is as good as any other.
std::string equal_move_text(Language say, Square move, bool is_exact,
                            std::span<const Motif> merits);
std::string forced_move_text(Language say, Square move);
/// For a move that is far better than any other. It may be the only one by which a result is
/// `kept`.
std::string praise(Language say, Square move, std::optional<Outcome> kept, bool is_exact,
                   std::span<const Motif> merits);

}  // namespace outflank::words
