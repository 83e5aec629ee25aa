#pragma once

// A repertoire as puzzles, one for each position in which the player has a move to remember.

#include "outflank/openings/repertoire.hpp"
#include "outflank/puzzles/deck.hpp"

namespace outflank {

struct OpeningDeck {
  Deck puzzles;      ///< Each line from its start. The theme is the opening's name.
  int left_out = 0;  ///< Positions of whole games, in which the player's moves lose value.
};

/// Prepared lines are taken as they are. Of whole games, only what is worth learning is: sound
/// moves that were repeated, or are in the book.
OpeningDeck opening_puzzles(const Repertoire& repertoire, const Book& book, Solver& solver);

/// Gives each opening puzzle of `deck` the answers of all others on its position or a mirror image.
void share_answers(Deck& deck);
/// The answers of an opening puzzle, in a text that all its mirror images share.
std::string answers_key(const Puzzle& puzzle);

/// An opening puzzle as it arises after another of the four first moves, by `number` modulo 4. Any
/// other puzzle stays as it is.
Puzzle from_first_move(Puzzle puzzle, std::uint64_t number);
/// The same for a player who has had it `tries` times, so that each try has the next first move.
Puzzle for_try(const Puzzle& puzzle, std::uint64_t seed, int tries);
/// An opening puzzle as it arises at the end of `way`, which has to be its position or a mirror
/// image of that.
Puzzle at_end_of(Game way, const Puzzle& puzzle);

}  // namespace outflank
