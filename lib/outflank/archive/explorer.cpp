#include "outflank/archive/explorer.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "outflank/board/sides.hpp"
#include "outflank/records/notation/orientation.hpp"

namespace outflank {
namespace {

bool is_same_game(const Occurrence& occurrence, const Replay& game) {
  if (occurrence.moves.size() != game.moves.size()) return false;
  // In a symmetric position, the orientation of the occurrence need not be the one that fits.
  return std::ranges::any_of(symmetries, [&](Symmetry symmetry) {
    return std::ranges::equal(occurrence.moves, game.moves, [&](char index, Square move) {
      return symmetry(Square::from_index(index), occurrence.start->rules().size) == move;
    });
  });
}

}  // namespace

Exploration explore(const Index& index, const Position& position, const GameFilter& filter,
                    int examples, const Replay* except) {
  Exploration found{position.after_forced_pass(),
                    filter.side.value_or(position.after_forced_pass().side())};
  const int sign = sign_of(found.side);
  std::map<Square, Square> stand_ins;
  std::map<Square, Continuation> continuations;
  for (const Square move : found.position.legal_moves()) {
    const Square usual = usual_mirror_move(found.position, move);
    stand_ins.emplace(move, usual);
    continuations.emplace(
        usual, Continuation{usual, with_mirror_moves(found.position, {move}) - SquareSet{usual}});
  }
  std::deque<Occurrence> latest;
  index.find(position, filter, [&](const Occurrence& game) {
    if (except != nullptr && is_same_game(game, *except)) {
      except = nullptr;
      return true;
    }
    found.results.add(game.black_outcome, found.side);
    latest.push_front(game);
    if (std::ssize(latest) > examples) latest.pop_back();
    if (game.played == game.moves.size()) return true;
    const auto stand_in = stand_ins.find(game.move(game.played));
    if (stand_in == stand_ins.end()) throw index.damage("a game in it is illegal");
    Continuation& next = continuations.at(stand_in->second);
    next.results.add(game.black_outcome, found.side);
    if (game.black_margin) next.margin.add(sign * *game.black_margin);
    return true;
  });

  for (const auto& [move, continuation] : continuations) {
    if (continuation.results.games > 0) found.moves.push_back(continuation);
  }
  std::ranges::stable_sort(found.moves, std::greater(),
                           [](const Continuation& each) { return each.results.games; });
  for (const Occurrence& game : latest) found.examples.push_back(index.record_of(game));
  return found;
}

std::vector<Exploration> explore_by_side(const Index& index, const Position& position,
                                         const GameFilter& filter, int examples) {
  std::vector<Exploration> by_side;
  for (const Side side : {position.side(), opposite(position.side())}) {
    if (filter.player.empty() || !filter.allows(side)) continue;
    GameFilter one_side = filter;
    one_side.side = side;
    by_side.push_back(explore(index, position, one_side, examples));
  }
  return by_side;
}

void add_values(Exploration& found, int least_games, const Book& book, Solver& solver) {
  for (; !found.moves.empty() && found.moves.back().results.games < least_games;
       found.moves.pop_back())
    found.rarer_games += found.moves.back().results.games;
  SquareSet wanted;
  for (const Continuation& each : found.moves) wanted.insert(each.move);
  if (wanted.empty()) return;
  const std::vector<ValuedLine> values = value_moves(found.position, wanted, book, solver);
  for (Continuation& each : found.moves) each.value = line_from(values, each.move).valuation;
}

void for_each_game_through(const Index& index, const Position& position, const GameFilter& filter,
                           const std::function<void(const Record&)>& report) {
  index.find(position, filter, [&](const Occurrence& occurrence) {
    Record record = index.record_of(occurrence);
    Game& game = record.game;
    if (occurrence.to_query(game.start) == game.start)
      game.moves = turned(game.moves, occurrence.to_query, game.start.rules().size);
    report(record);
    return true;
  });
}

int usual_least_known_games(const Index& index) {
  constexpr int games_of_large_index = 100;
  int games = 0;
  index.find(Position(), {},
             [&](const Occurrence& /*game*/) { return ++games < games_of_large_index; });
  return games < games_of_large_index ? 1 : 3;
}

Departure find_departure(const Index& index, const Replay& game, int least_games) {
  const auto is_known = [&](const Position& position) {
    int games = 0;
    bool has_met_itself = false;
    index.find(position, {}, [&](const Occurrence& other) {
      const bool is_itself = !has_met_itself && is_same_game(other, game);
      has_met_itself |= is_itself;
      games += is_itself ? 0 : 1;
      return games < least_games;
    });
    return games >= least_games;
  };
  int number = 1;
  while (number <= game.length() && is_known(game.positions[number])) ++number;
  return {number <= game.length() ? std::optional(number) : std::nullopt,
          explore(index, game.positions[number - 1], {}, 0, &game)};
}

Opposition opposition_in(const Index& index, const std::string& player) {
  const auto played = [&index, player](const Position& position, Side theirs) {
    const Exploration found = explore(index, position, {.player = player, .side = theirs}, 0);
    PlayedMoves moves = {found.position};
    for (const Continuation& each : found.moves)
      moves.moves.push_back({each.move, each.results.games});
    return moves;
  };
  return {played, player};
}

}  // namespace outflank
