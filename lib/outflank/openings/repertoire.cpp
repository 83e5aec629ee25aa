#include "outflank/openings/repertoire.hpp"

#include <algorithm>
#include <set>

#include "outflank/openings/book_graph.hpp"
#include "outflank/openings/grow.hpp"

namespace outflank {
namespace {

/// The opening of a whole game. Prepared lines count for as long as a book goes.
constexpr int opening_moves = 20;
/// A reply is common if it has this share of the games from its position, and so many of them.
constexpr double common_share = 0.05;
constexpr int least_common_games = 3;

int games_in(const Position& position, const std::vector<BookMove>& moves) {
  int games = 0;
  SquareSet counted;
  for (const BookMove& move : moves) {
    if (!counted.contains(move.square)) games += move.games;
    counted |= with_mirror_moves(position, {move.square});
  }
  return games;
}

/// Follows the repertoire move by move, so that the chances of all ways to a position add up.
void find_unanswered(const std::vector<Repertoire::Entry>& entries, const Book& book,
                     Solver& solver, RepertoireCheck& check) {
  std::vector<const Repertoire::Entry*> in_order;
  in_order.reserve(entries.size());
  for (const Repertoire::Entry& entry : entries) in_order.push_back(&entry);
  std::ranges::stable_sort(in_order, std::greater(),
                           [](const auto* entry) { return entry->position.empty_count(); });
  std::map<book_format::Key, double> chances;
  std::set<book_format::Key> covered;
  for (const Repertoire::Entry* entry : in_order)
    covered.insert(book_format::orient(entry->position).key);

  for (const Repertoire::Entry* entry : in_order) {
    const Position& position = entry->position;
    const book_format::Key key = book_format::orient(position).key;
    const double chance = entry->game.moves.empty() ? 1 : chances[key];
    if (position.side() == check.side) {
      int lines = 0;
      for (const auto& [move, count] : entry->moves) lines += count;
      for (const auto& [move, count] : entry->moves)
        chances[book_format::key_after(position, move)] += chance * count / lines;
      continue;
    }
    const std::vector<BookMove> replies = book.moves(position);
    const int games = games_in(position, replies);
    const SquareSet answered = with_mirror_moves(position, entry->squares());
    SquareSet seen;
    for (const BookMove& reply : replies) {
      if (seen.contains(reply.square) || reply.games == 0) continue;
      seen |= with_mirror_moves(position, {reply.square});
      const double share = static_cast<double>(reply.games) / games;
      const book_format::Key next = book_format::key_after(position, reply.square);
      chances[next] += chance * share;
      if (answered.contains(reply.square) || covered.contains(next) || share < common_share ||
          reply.games < least_common_games)
        continue;
      check.unanswered.push_back(
          {entry, line_from(value_moves(position, {reply.square}, book, solver), reply.square),
           share, chance * share});
    }
  }
  std::ranges::stable_sort(check.unanswered, std::greater(), &UnansweredReply::chance);
}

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

RepertoireCheck check_repertoire(const Repertoire& repertoire, Side side, const Book& book,
                                 Solver& solver) {
  const std::vector<Repertoire::Entry>& entries = repertoire.entries(side);
  std::vector<std::vector<ValuedLine>> values(entries.size());
  solver.for_each(entries.size(), [&](std::size_t i, Solver& own) {
    if (entries[i].position.side() == side)
      values[i] = value_moves(entries[i].position, entries[i].squares(), book, own);
  });
  RepertoireCheck check = {side};
  for (std::size_t i = 0; i < entries.size(); ++i) {
    for (const Square move : values[i].empty() ? SquareSet() : entries[i].squares()) {
      ++check.own_moves;
      LosingMove found = {&entries[i], line_from(values[i], move), values[i].front()};
      if (found.loss() >= notable_loss) check.losing.push_back(std::move(found));
    }
  }
  std::ranges::stable_sort(check.losing, std::greater(), &LosingMove::loss);
  find_unanswered(entries, book, solver, check);
  return check;
}

}  // namespace outflank
