// The examples of outflank-architecture(7). A test keeps the two the same.

#include "jobs.hpp"

#include <iostream>
#include <outflank/analysis/analyze.hpp>
#include <outflank/puzzles/mine.hpp>
#include <outflank/records/write.hpp>
#include <outflank/validate/validate.hpp>

using namespace outflank;

void check_and_repair(const char* file) {
  std::vector<Game> copy;
  for (const CheckedGame& game : validate_games(GameReader(Input::file(file)), {.repair = true})) {
    if (is_fault(game.verdict.status))
      std::cout << game.record.origin.text() << ": " << game.verdict.message << '\n';
    if (!game.record.fault) copy.push_back(game.corrected());
  }
  std::cout << write_games(copy, "pgn");
}

void explain_mistakes(const char* file) {
  for (const AnalyzedGame& game : analyze_games(GameReader(Input::file(file)), {.depth = 8})) {
    if (!game.report) continue;
    for (const MoveReport& move : game.report->moves) {
      if (move.explanation) std::cout << move.number << ". " << move.explanation->text << '\n';
    }
  }
}

void make_puzzles(const char* file) {
  const MiningOptions options = {.empties = {8, 12}, .only_mistakes = true, .count = 20};
  const BatchOptions batch = {.on_progress = [](double done) { std::cerr << done << '\r'; }};
  for (const Puzzle& puzzle : mine_puzzles(GameReader(Input::file(file)), options, batch))
    std::cout << puzzle.task.text() << ": " << puzzle.solution().name() << '\n';
}

void solve_endings(const char* file) {
  Solver solver;
  GameReader games(Input::file(file));
  while (const std::optional<Record> record = games.next()) {
    if (const std::optional<Position> position = replay(record->game).at_empties(12))
      std::cout << solver.score(*position) << '\n';
  }
}
