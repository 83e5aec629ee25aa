#include "outflank/puzzles/mining/opening_puzzles.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <utility>

#include "outflank/openings/names.hpp"
#include "outflank/records/notation/orientation.hpp"
#include "outflank/records/obf.hpp"

namespace outflank {
namespace {

constexpr double unknown_difficulty = 50;

/// The share of the book's games, in percent, that went on with another move.
double difficulty_of(const Task& task, const Book& book) {
  double games = 0;
  double others = 0;
  for (const BookMove& move : book.moves(task.position)) {
    games += move.games;
    others += task.answers.contains(move.square) ? 0 : move.games;
  }
  return games > 0 ? std::round(1000 * others / games) / 10 : unknown_difficulty;
}

bool is_worth_learning(const Repertoire::Entry& entry, const Book& book) {
  const Position& position = entry.position;
  // The first move, and any other that is forced but for its mirror images, needs no learning.
  if (with_mirror_moves(position, entry.squares()) == position.legal_moves()) return false;
  return entry.is_prepared || entry.moves.at(entry.usual_move()) > 1 || book.contains(position);
}

/// Nothing, if the moves come from games and none is sound.
std::optional<Puzzle> puzzle_of(Repertoire::Entry entry, const Book& book, Solver& solver) {
  const Position& position = entry.position;
  const std::vector<ValuedLine> values =
      value_moves(position, position.legal_moves(), book, solver);
  std::erase_if(entry.moves, [&](const auto& each) {
    return !entry.is_prepared && loss_of(values, each.first) >= notable_loss;
  });
  if (entry.moves.empty()) return std::nullopt;
  Puzzle puzzle = {.task = {position, std::string(opening_kind), 0,
                            with_mirror_moves(position, entry.squares())},
                   .line = {entry.usual_move()},
                   .moves = first_moves(values),
                   .source = {entry.origin, entry.game}};
  for (const Square move : position.legal_moves() - SquareSet{puzzle.solution()})
    puzzle.refutations[move] = {move};
  if (const auto opening = opening_name(replay(entry.game))) puzzle.themes.emplace_back(*opening);
  puzzle.difficulty = difficulty_of(puzzle.task, book);
  return puzzle;
}

/// The symmetry that takes `from` to `to`, which has to be one of its mirror images.
Symmetry turn_between(const Position& from, const Position& to) {
  for (const Symmetry turn : symmetries) {
    if (turn(from) == to) return turn;
  }
  throw std::logic_error("the positions are not mirror images");
}

Puzzle turned_opening(Puzzle puzzle, Symmetry turn) {
  const int size = puzzle.position().rules().size;
  puzzle.task.position = turn(puzzle.task.position);
  puzzle.task.answers = turn(puzzle.task.answers, size);
  puzzle.line = turned(puzzle.line, turn, size);
  for (AssessedMove& move : puzzle.moves) move.square = turn(move.square, size);
  for (const auto& [move, refutation] : std::exchange(puzzle.refutations, {}))
    puzzle.refutations[turn(move, size)] = turned(refutation, turn, size);
  Game& game = puzzle.source.game;
  game.start = turn(game.start);
  game.moves = turned(game.moves, turn, size);
  return puzzle;
}

}  // namespace

OpeningDeck opening_puzzles(const Repertoire& repertoire, const Book& book, Solver& solver) {
  std::vector<const Repertoire::Entry*> entries;
  for (const Side side : repertoire.sides()) {
    for (const Repertoire::Entry& entry : repertoire.entries(side)) {
      if (entry.position.side() == side && is_worth_learning(entry, book))
        entries.push_back(&entry);
    }
  }
  std::vector<std::optional<Puzzle>> found(entries.size());
  solver.for_each(entries.size(), [&](std::size_t i, Solver& own) {
    found[i] = puzzle_of(*entries[i], book, own);
  });
  OpeningDeck deck;
  for (std::optional<Puzzle>& puzzle : found) {
    if (puzzle) deck.puzzles.push_back(std::move(*puzzle));
  }
  deck.left_out = static_cast<int>(found.size() - deck.puzzles.size());
  return deck;
}

void share_answers(Deck& deck) {
  std::map<Position, std::vector<Task*>> by_position;
  for (Puzzle& puzzle : deck) {
    if (puzzle.task.is_opening()) by_position[canonical(puzzle.position())].push_back(&puzzle.task);
  }
  for (const auto& [image, tasks] : by_position) {
    const int size = image.rules().size;
    SquareSet answers;
    for (const Task* task : tasks)
      answers |= turn_between(task->position, image)(task->answers, size);
    for (Task* task : tasks) task->answers = turn_between(image, task->position)(answers, size);
  }
}

std::string answers_key(const Puzzle& puzzle) {
  // As in an id, the image is chosen by its text, which outlives any change to how it is held.
  std::set<std::pair<std::string, std::string>> images;
  for (const Symmetry turn : symmetries) {
    std::string answers;
    for (const Square answer : turn(puzzle.task.answers, puzzle.position().rules().size))
      answers += answer.name();
    images.emplace(to_obf(turn(puzzle.position())), answers);
  }
  return images.begin()->second;
}

Puzzle from_first_move(Puzzle puzzle, std::uint64_t number) {
  if (!puzzle.task.is_opening()) return puzzle;
  // The four that leave the start as it is.
  return turned_opening(std::move(puzzle), {number % 2 == 1, number % 2 == 1, number % 4 >= 2});
}

Puzzle at_end_of(Game way, const Puzzle& puzzle) {
  Puzzle image = turned_opening(puzzle, turn_between(puzzle.position(), replay(way).end()));
  image.source.game = std::move(way);
  return image;
}

Puzzle for_try(const Puzzle& puzzle, std::uint64_t seed, int tries) {
  return from_first_move(puzzle, seed + static_cast<unsigned char>(puzzle.id().back()) +
                                     static_cast<std::uint64_t>(tries));
}

}  // namespace outflank
