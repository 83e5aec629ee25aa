#include "outflank/words/glossary.hpp"

#include <array>
#include <cstddef>

namespace outflank::words {
namespace {

/// In the order of `Concept`.
constexpr auto terms = std::to_array<Term>({
    {"X-squares", "An X-square touches an empty corner diagonally.",
     "playing X-squares that give up the corner",
     "before playing an X-square, check whether the opponent can reach its diagonal"},
    {"C-squares", "A C-square touches an empty corner along an edge.",
     "playing C-squares that give up the corner",
     "before playing a C-square, follow each reply on that edge to its end"},
    {"Missed corners", "A corner can never be flipped, and makes the discs beside it safe.",
     "missing chances to win a corner",
     "at each turn, look for a move that gains access to a corner"},
    {"Corners given away",
     "A move gives away a corner if it flips a disc that the opponent can outflank from there.",
     "flipping discs that open a corner",
     "before each move, check its flips in every direction, above all on the long diagonals"},
    {"Running out of moves",
     "A side with no safe move left has to play one that gives something away.",
     "losing the fight for safe moves", "count the safe moves that each side would have left"},
    {"Quiet moves",
     "A quiet move flips only interior discs, so it gives the opponent few new moves.",
     "overlooking quiet moves", "look for both sides' quiet moves before choosing yours"},
    {"Walls", "A wall is a row of one side's frontier discs, which that side cannot play past.",
     "breaking through the opponent's wall",
     "leave the opponent's wall standing for as long as you have moves elsewhere"},
    {"Edges", "The last moves on an edge decide who keeps its discs.",
     "misjudging who ends up with an edge",
     "play out each edge in your head, and count who keeps it"},
    {"Unbalanced edges",
     "An unbalanced edge is five discs in a row from one C-square; it is attacked from the "
     "X-square "
     "at the open end.",
     "misjudging unbalanced edges",
     "when an edge has five in a row, check the X-square attack on it"},
    {"Gaps", "An odd gap between two discs of one side on an edge invites a wedge.",
     "leaving odd gaps on an edge", "avoid a gap of one or three squares between your edge discs"},
    {"Wedges", "A wedge stands on an edge between two opposing discs, and often wins a corner.",
     "overlooking wedges", "before a move on an edge, check who could play between the discs"},
    {"Parity", "The last move in a region of empty squares gains discs that stay.",
     "giving away the last move in a region",
     "count the empty squares of each region, and play into the odd ones"},
    {"Passes", "A side with no legal move passes, and the other moves twice in a row.",
     "overlooking passes",
     "in the ending, check that you keep a move and whether the opponent does"},
    {"Swindles",
     "In a swindle, one side gets both of a pair of squares, as the other cannot answer.",
     "overlooking swindles",
     "for each pair of empty squares, check that the answer there is legal"},
    {"Access", "A side has access to a square if it can legally play there.",
     "overlooking which squares a move opens or closes",
     "before each move, ask which squares it opens or closes, for each side"},
    {"Poisoned moves",
     "A move is poisoned if it would also flip frontier discs in a second direction.",
     "overlooking poisoned moves",
     "find the opponent's best move, and look for a way to make it flip more"},
    {"Key squares", "A key square is a good move for whichever side gets there first.",
     "leaving the opponent a square that both sides want",
     "ask where the opponent wants to play, and consider playing there first"},
    {"Frontier discs", "A frontier disc touches an empty square, so it gives the opponent moves.",
     "flipping too many frontier discs", "prefer the move that flips the fewest frontier discs"},
    {"Free moves", "A free move is one that the opponent cannot take, so it can be kept for later.",
     "using up free moves too soon",
     "play the squares that both sides can reach first, and save those that only you can"},
    {"Tempo",
     "A side gains a tempo if it gets the last move in one place, and the other has to play "
     "elsewhere.",
     "losing tempo", "before starting an exchange on an edge, count who gets its last move"},
    {"Diagonals",
     "A side that has every disc on a long diagonal can play its X-squares, as the other cannot "
     "reach the corners.",
     "overlooking the long diagonals", "watch who can take or cut each long diagonal"},
    {"Stoner traps",
     "In a Stoner trap, an X-square and then an attack on the edge win one corner or the other.",
     "overlooking Stoner traps",
     "when an edge includes just one C-square, check the X-square at its other end"},
    {"Order of moves", "Of two moves that a side wants, one may spoil the other if it comes first.",
     "playing the right moves in the wrong order",
     "when you want two moves, try them in both orders"},
    {"Stable discs", "A stable disc cannot be flipped again, so it counts in the final score.",
     "letting stable discs go", "count the discs that each move wins for good"},
    {"Wipe-outs", "A side that has no disc left has lost the game.", "overlooking wipe-outs",
     "when one side has few discs, check whether a single move can flip them all"},
    {"Corners taken", "Under anti, a corner is a burden: it and the discs beside it stay yours.",
     "taking corners that the opponent should get",
     "leave the corners to the opponent, and keep other moves in hand"},
    {"Counting", "Near the end, the best move is often found only by playing the lines out.",
     "miscounting endings",
     "in the ending, play out each region in your head, and count the discs won and lost"},
});
static_assert(terms.size() == concept_count);

}  // namespace

const Term& term_for(std::optional<Concept> kind) {
  static constexpr Term none = {"No single cause",
                                "No one idea tells these moves from the good ones."};
  return kind ? terms.at(static_cast<std::size_t>(*kind)) : none;
}

}  // namespace outflank::words
