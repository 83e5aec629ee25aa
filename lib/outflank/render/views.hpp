#pragma once

// The view of each result for people, as json.hpp has those for scripts.

#include <optional>
#include <string>
#include <vector>

#include "outflank/archive/explorer.hpp"
#include "outflank/archive/habits.hpp"
#include "outflank/archive/scouting.hpp"
#include "outflank/openings/names.hpp"
#include "outflank/openings/repertoire_check.hpp"
#include "outflank/play/match.hpp"
#include "outflank/puzzles/mine.hpp"
#include "outflank/puzzles/practice/class_progress.hpp"
#include "outflank/render/board_text.hpp"

namespace outflank::render {

/// A table of the moves with their notes, a graph, boards at the turning points, and what each side
/// lost. It fits 80 columns. With a `player`, only that side's moves are discussed.
std::string analysis_text(const GameReport& report, std::optional<Side> player, Style style);
/// The same, under the place of the game and where it left the games of an index.
std::string analyzed_game_text(const Record& record, const GameReport& report,
                               std::optional<Side> player,
                               const std::optional<Departure>& departure, Style style);

/// As "book", "forced" or "likely mistake"; empty for a move that needs no word.
std::string grade_label(Language say, const MoveReport& move);

/// Who led by how much after each move, in bars of plain characters. Empty if nothing was searched.
std::string value_graph(Language say, const GameReport& report);

inline constexpr std::string_view no_book_for_rules =
    phrase("There is no opening book for these rules.");

/// The opening with that name, in any language; null if there is none.
const NamedOpening* opening_called(std::string_view name);
/// As "~+1.5", or "+2" if it is exact.
std::string value_text(const Valuation& value);
/// Each move's value on its square.
BoardMarks value_marks(Language say, const std::vector<ValuedLine>& values);
/// What the book has for the end of `played`.
std::string book_text(const Replay& played, const Book& book, Style style);
std::string opening_list_text(const Book& book, Style style);
/// Who left the book, at what cost, and what it plays; empty if the game never was in it.
std::string book_exit_sentence(const GameReport& report);
std::string repertoire_check_text(const RepertoireCheck& check, bool with_meetings, Style style);
std::string scouting_text(const ScoutingSheet& sheet, std::string_view player, Style style);

/// With `by_side`, the games of `player` as each side, their choices are kept apart from their
/// opponents'.
std::string exploration_text(const Exploration& found, const std::vector<Exploration>& by_side,
                             std::string_view player, Style style);
std::string departure_text(const Departure& departure, const GameReport& report);
/// As "Ann: 12 games; 7 won, 1 drawn, 4 lost", where `games` says which they are.
std::string results_line(std::string_view player, std::string_view games, const Results& results,
                         Style style);
/// `command` turns the mistakes into a deck.
std::string habits_text(const Habits& habits, std::string_view player, std::string_view command,
                        Style style);

/// The board with the clocks, the last move, and the discs that each legal move flips.
std::string match_text(const Match& match, Style style);
std::string rating_text(Language say, const human::RatingEstimate& estimate);
std::string hint_text(Language say, const Position& position, const Advice& hint);
/// How a match that is over ended.
std::string ending_text(Language say, const Match& match);

/// The task and where it comes from, with nothing that gives the answer away.
std::string puzzle_heading(const Puzzle& puzzle, std::string_view title, Style style);
/// The moves that lead to an opening puzzle, and their name.
std::string way_to_opening(Language say, const Puzzle& puzzle);
/// The board of a task. If only some moves are on offer, they are marked in place of the flips.
std::string task_board_text(const Task& task, BoardMarks marks, Style style);
/// The heading and the board.
std::string puzzle_text(const Puzzle& puzzle, int number, Style style);
/// The answers, numbered from 1; nothing for an empty deck. The puzzles must have their reasons.
std::string answers_text(const Deck& deck, Style style);
/// The position with the score of every move, as collections of problems have it.
std::string puzzle_obf(const Puzzle& puzzle);
/// As "6-14 empty squares".
std::string empties_text(Language say, Range empties);

std::string progress_text(const std::vector<ThemeProgress>& rows, Style style);
/// Pupils against themes, in as many tables as it takes to fit 80 columns.
std::string class_text(const ClassProgress& progress, Style style);
std::string class_csv(const ClassProgress& progress);

/// What is known of a score, in few words: "+18", "win", "+4 to +12" or "~+6".
std::string assessment_text(const Assessment& value, const Rules& rules, Language say = {});
/// As "~+6, proved: win", for a solve that is under way.
std::string proof_so_far_text(const Assessment& value, const Rules& rules);
/// As "g8:+18 h1:+12".
std::string move_scores_text(Language say, const std::vector<AssessedMove>& moves,
                             const Rules& rules);
/// As "+2.4, give or take 1.9: 91% to win with best play".
std::string valuation_text(Language say, const Valuation& value);
/// A few indented lines: the result, the line of play, and every move's score if that is wanted.
std::string solution_text(const Position& position, const SearchResult& solution, bool all_moves,
                          double seconds, Style style);

}  // namespace outflank::render
