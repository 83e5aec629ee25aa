#pragma once

// The --json view of each result: one object, on one line. The manual lists the fields, and scripts
// rely on them: add fields freely, but never rename or remove one.

#include <cstdint>
#include <string>

#include "outflank/analysis/report.hpp"
#include "outflank/archive/explorer.hpp"
#include "outflank/archive/habits.hpp"
#include "outflank/archive/scouting.hpp"
#include "outflank/openings/building/grow.hpp"
#include "outflank/openings/repertoire_check.hpp"
#include "outflank/puzzles/course/course.hpp"
#include "outflank/puzzles/mining/generator.hpp"
#include "outflank/puzzles/practice/class_progress.hpp"
#include "outflank/puzzles/practice/schedule.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/search/assessment.hpp"
#include "outflank/search/cpu.hpp"
#include "outflank/validate/verdict.hpp"

namespace outflank::render {

/// How a table is written: as a line of JSON for each row, or for a spreadsheet.
enum class RowForm : std::uint8_t { json, csv };

std::string verdict_json(const Record& record, const Verdict& verdict);
/// The position after `number` moves.
std::string replay_json(const Record& record, const Replay& played, int number);
std::string solution_json(const Record& record, const Position& position, bool all_moves,
                          const SearchResult& solution, double seconds);
/// `player` is the side of the player that the user asked about.
std::string analysis_json(const Record& record, const GameReport& report,
                          std::optional<Side> player, const std::optional<Departure>& departure);
std::string habits_json(Language say, const Habits& habits, std::string_view player,
                        std::string_view command);
/// `by_side` are the games of one player as each side, if a player was asked about.
std::string exploration_json(const Exploration& found,
                             const std::vector<Exploration>& by_side = {});
std::string scouting_json(const ScoutingSheet& sheet, std::string_view player);
/// The end of `played`.
std::string book_json(const Record& record, const Replay& played, const Book& book);
std::string growth_json(const GrowthProgress& growth);
/// These two have a line for each opening, and for each finding.
std::string opening_list_json(const Book& book);
std::string repertoire_check_json(const RepertoireCheck& check, bool with_meetings);
std::string index_json(std::uint64_t games, std::uint64_t bytes);
std::string generated_json(const GeneratedPosition& generated);
std::string puzzle_json(Language say, const Puzzle& puzzle);
/// For a page: with the response to every move at every turn, so that it can be played without a
/// solver.
std::string playable_puzzle_json(Language say, const Puzzle& puzzle, Solver& solver);
/// What a page of puzzles has besides them. Outside a course, both lessons are null.
std::string sheet_json(Language say, std::string_view title, const Lesson* lesson,
                       const Lesson* next);
std::string course_json(Language say, std::string_view title, const std::vector<Lesson>& lessons);
/// A line for each pupil and theme.
std::string class_json(const ClassProgress& progress);
std::string progress_rows(const std::vector<ThemeProgress>& rows, RowForm form);
std::string bench_json(Cpu cpu, std::uint64_t nodes, double seconds);

}  // namespace outflank::render
