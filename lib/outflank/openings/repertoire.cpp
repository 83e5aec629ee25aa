#include "outflank/openings/repertoire.hpp"

#include <algorithm>

#include "outflank/board/symmetry.hpp"

namespace outflank {
namespace {

/// The opening of a whole game. Prepared lines count for as long as a book goes.
constexpr int opening_moves = 20;

}  // namespace

SquareSet Repertoire::Entry::squares() const {
  SquareSet all;
  for (const auto& [move, count] : moves) all.insert(move);
  return all;
}

Square Repertoire::Entry::usual_move() const {
  return std::ranges::max_element(moves, {}, [](const auto& each) { return each.second; })->first;
}

void Repertoire::add(const Record& record, const PlayerChoice& owner) {
  has_named_owner_ |= !owner.name.empty() || owner.side;
  for (const RecordedLine& line : lines_of(record.game)) {
    for (const Side side : both_sides) {
      if (owner.includes(record.game, side)) add_line(record, line, side);
    }
  }
}

bool Repertoire::Entry::needs_answer_to(Square move) const {
  const Position next = position.after(move);
  return belongs_in_book(next) && !next.must_pass() &&
         (is_prepared || std::ssize(game.moves) + 1 < opening_moves);
}

void Repertoire::add_line(const Record& record, const RecordedLine& recorded, Side side) {
  const Replay& line = recorded.played;
  const bool is_game = line.end().empty_count() < least_book_empties - 1 || line.end().is_over();
  for (int number = 0; number < line.length() && (!is_game || number < opening_moves); ++number) {
    const Position& position = line.positions[number];
    if (!belongs_in_book(position) ||
        (position.side() == side && recorded.bad_moves.contains(number)))
      break;
    const auto [key, to_key] = book_format::orient(position);
    const auto [known, is_new] = numbers_[side].try_emplace(key, entries_[side].size());
    if (is_new) {
      const Game& game = record.game;
      entries_[side].push_back({record.origin,
                                {game.start,
                                 {line.moves.begin(), line.moves.begin() + number},
                                 game.black,
                                 game.white,
                                 game.event},
                                position});
    }
    Entry& entry = entries_[side][known->second];
    const Square move =
        book_format::orient(entry.position).to_key.inverse()(to_key(line.moves[number], 8), 8);
    const SquareSet same = with_mirror_moves(entry.position, {move}) & entry.squares();
    ++entry.moves[same.empty() ? move : same.front()];
    entry.is_prepared |= !is_game;
  }
}

SquareSet Repertoire::moves_at(Side side, const Position& position, int least_lines) const {
  if (!belongs_in_book(position)) return {};
  const auto [key, to_key] = book_format::orient(position);
  const auto known = numbers_[side].find(key);
  if (known == numbers_[side].end()) return {};
  const Entry& entry = entries_[side][known->second];
  SquareSet moves;
  for (const auto& [move, lines] : entry.moves) {
    if (lines >= least_lines) moves.insert(move);
  }
  return with_mirror_moves(
      position, to_key.inverse()(book_format::orient(entry.position).to_key(moves, 8), 8));
}

std::vector<Side> Repertoire::sides() const {
  BySide<std::size_t> alternatives;
  for (const Entry& entry : entries_.black)
    alternatives[entry.position.side()] += entry.moves.size() - 1;
  std::vector<Side> sides;
  for (const Side side : both_sides) {
    if (!entries_[side].empty() &&
        (has_named_owner_ || alternatives[side] <= alternatives[opposite(side)]))
      sides.push_back(side);
  }
  return sides;
}

}  // namespace outflank
