#include "outflank/puzzles/deck.hpp"

#include <algorithm>
#include <cmath>

#include "outflank/built_in.hpp"
#include "outflank/puzzles/kinds.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/notation/variant.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/store/kept_file.hpp"

namespace outflank {
namespace {

// What is stored is plain text and numbers, so that a deck outlives any change to the types above.
// To add a field, raise the format's version and that of its class, and read it only from then on.
// Version 2 added the kinds whose answers are stored.
constexpr KeptFormat deck_format = {"deck", 2};

struct StoredMove {
  std::string line;  ///< The solution or the refutation, from this move on.
  int score = 0;

  void serialize(auto& archive, unsigned /*version*/) { transfer(archive, line, score); }
};

struct StoredPuzzle {
  std::string position;  ///< With its rules.
  std::string kind;
  int target = 0;
  std::string solution;  ///< Then the other answers of an opening, or the decoys of a choice.
  bool is_exact = true;
  std::vector<StoredMove> moves;
  std::vector<std::string> themes;
  int difficulty_in_tenths = 0;

  std::string file;  ///< Without its folder; empty for a generated position.
  int game = 0;
  int line = 0;                     ///< 0 for none.
  std::vector<std::string> fields;  ///< Of the source game: names and values in turn.
  std::string transcript;
  std::string played;

  void serialize(auto& archive, unsigned /*version*/) {
    transfer(archive, position, kind, target, solution, is_exact, moves, themes,
             difficulty_in_tenths, file, game, line, fields, transcript, played);
  }
};

StoredPuzzle stored_form(const Puzzle& puzzle) {
  const auto& [origin, game, played] = puzzle.source;
  Line named = {puzzle.solution()};
  for (const Square answer : puzzle.task.answers - SquareSet{puzzle.solution()})
    named.emplace_back(answer);
  named.insert(named.end(), puzzle.task.decoys.begin(), puzzle.task.decoys.end());
  StoredPuzzle stored{.position = position_with_rules(puzzle.position()),
                      .kind = puzzle.task.kind,
                      .target = puzzle.task.target,
                      .solution = names(named),
                      .is_exact = puzzle.moves.front().value.is_exact(),
                      .themes = puzzle.themes,
                      .difficulty_in_tenths = static_cast<int>(std::lround(10 * puzzle.difficulty)),
                      .file = origin ? std::filesystem::path(origin->file).filename().string() : "",
                      .game = origin ? origin->game : 0,
                      .line = origin ? origin->line.value_or(0) : 0,
                      .transcript = transcript(game.moves),
                      .played = played ? played->name() : ""};
  for (const auto& [move, value] : puzzle.moves)
    stored.moves.push_back(
        {names(move == puzzle.solution() ? puzzle.line : puzzle.refutations.at(move)),
         value.score});
  // A deck is handed out, so it says no more of its games than a puzzle shows.
  for (const auto& [field, value] :
       fields_of({game.start, {}, game.black, game.white, game.event, "", "", game.date})) {
    if (!value.empty() && field != "Result")
      stored.fields.insert(stored.fields.end(), {field, value});
  }
  return stored;
}

void require(bool holds) {
  if (!holds) throw std::runtime_error("one of its puzzles is not legal");
}

Line legal_line(const Position& position, std::string_view text) {
  Line line = parse_line(text);
  require(!line.empty() && !line.front().is_pass() && position.try_move(line.front().square()) &&
          !replay(position, line).illegal);
  return line;
}

PuzzleSource source_of(const StoredPuzzle& stored) {
  Record record;
  for (std::size_t i = 0; i + 1 < stored.fields.size(); i += 2)
    set_field(record, stored.fields[i], stored.fields[i + 1]);
  const std::optional<Line> moves = parse_glued_moves(stored.transcript);
  require(moves || stored.transcript.empty());
  record.game.moves = moves.value_or(Line());
  const Origin origin{stored.file, stored.game,
                      stored.line != 0 ? std::optional(stored.line) : std::nullopt};
  return {stored.file.empty() ? std::nullopt : std::optional(origin), std::move(record.game),
          Square::parse(stored.played)};
}

void add_stored_answers(Task& task, std::string_view text) {
  if (!task.is_opening() && !puzzle_kind(task.kind).traits.asks_for_best_move) return;
  for (const Move move : parse_line(text)) {
    require(!move.is_pass() && task.position.try_move(move.square()));
    if (task.is_opening() || task.answers.empty()) {
      task.answers.insert(move.square());
    } else {
      require(!task.answers.contains(move.square()));
      task.decoys.push_back(move.square());
    }
  }
  require(!task.is_opening() || task.position.rules() == Rules());
}

Puzzle checked_puzzle(const StoredPuzzle& stored) {
  const Position position = parse_position_with_rules(stored.position);
  const Bounds widest = Bounds::widest(position.rules());
  const Range targets = puzzle_kind(stored.kind).traits.counts_moves
                            ? Range{1, max_corner_moves}
                            : Range{widest.lower, widest.upper};
  require(targets.contains(stored.target));
  Puzzle puzzle{.task = {position, stored.kind, stored.target},
                .themes = stored.themes,
                .difficulty = stored.difficulty_in_tenths / 10.0,
                .source = source_of(stored)};
  add_stored_answers(puzzle.task, stored.solution);
  for (const auto& [text, score] : stored.moves) {
    Line line = legal_line(position, text);
    const Square move = line.front().square();
    require(score == widest.clamp(score));
    puzzle.moves.push_back({move, {stored.is_exact ? Bounds{score, score} : widest, score}});
    if (move.name() == stored.solution.substr(0, stored.solution.find(' '))) {
      puzzle.line = std::move(line);
    } else {
      puzzle.refutations[move] = std::move(line);
    }
  }
  require(!puzzle.line.empty() && !puzzle.refutations.empty() &&
          std::ssize(puzzle.refutations) + 1 == position.legal_moves().size());
  return puzzle;
}

}  // namespace

std::string pack_deck(const Deck& deck) {
  std::vector<StoredPuzzle> stored(deck.size());
  std::ranges::transform(deck, stored.begin(), stored_form);
  return pack_kept(deck_format, stored);
}

Deck unpack_deck(std::string_view bytes, std::string_view name) {
  return unpack_kept<std::vector<StoredPuzzle>>(deck_format, bytes, name, [](const auto& stored) {
    Deck deck;
    for (const StoredPuzzle& puzzle : stored) deck.push_back(checked_puzzle(puzzle));
    return deck;
  });
}

Deck load_deck(const std::filesystem::path& path) {
  return unpack_deck(read_kept_file(path), path.string());
}

Deck starter_deck() {
  return unpack_deck(built_in::starter_deck(), "the starter deck");
}

}  // namespace outflank
