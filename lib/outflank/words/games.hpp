#pragma once

// The words for a whole game, and for a player's games.

#include <optional>
#include <string>
#include <string_view>

#include "outflank/records/result.hpp"
#include "outflank/words/mistakes.hpp"

namespace outflank::words {

/// How a game stood after one of its moves.
struct Standing {
  int number;                  ///< Of the move after which it is taken.
  std::optional<Side> leader;  ///< None if it was about level.
  Score lead;
  bool is_exact;
};
/// Empty if neither is known.
std::string opening_sentence(Language say, std::optional<std::string_view> name,
                             const std::optional<Standing>& standing);

/// Why the story of a game names one mistake.
enum class Weight : std::uint8_t {
  decisive,
  costliest,        ///< No one move decided the game.
  costliest_graded  ///< One of the moves that were not graded may have.
};
std::string turning_sentence(Language say, int number, const Mistake& mistake, Weight weight);
std::string no_mistake_sentence(Language say, bool is_all_graded);
/// For a record whose move with that `number` is illegal.
std::string illegal_move_sentence(Language say, int number, Side side, Move move);
/// Says that the analysis has left out moves up to that `number`.
std::string ungraded_sentence(Language say, int number);
/// As "White wins 39-25", for a game that is over.
std::string result_words(Language say, const Position& end);
/// As "White wins 39-25.", with a word on the empty squares if the score counts any.
std::string result_sentence(Language say, const Position& end);
/// The same, for a game that something other than the discs has decided.
std::string board_result_sentence(Language say, const Position& end);
/// For a game whose moves stop before its end. The `outcome` is Black's.
std::string recorded_outcome_sentence(Language say, Outcome outcome);
/// As "Black lost on time.", for a game that was cut short. The outcome is Black's, if it is known.
std::string ending_sentence(Language say, Ending ending, std::optional<Outcome> outcome);
/// To follow that sentence, if the side that lost was ahead.
std::string losers_lead_sentence(Language say, const Standing& standing);
/// For the `fault` of the move with that number.
std::string advice_sentence(Language say, Side side, int number, Concept fault);

/// What one kind of mistake has cost a player.
struct Habit {
  Concept kind;
  int mistakes;
  int games_decided;
  int discs;
  bool is_exact;
  bool are_decisions_exact;  ///< Each move that decided a game was solved.
};
std::string habit_sentence(Language say, const Habit& habit);

}  // namespace outflank::words
