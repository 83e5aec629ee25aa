#include "outflank/archive/scouting.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "outflank/board/symmetry.hpp"
#include "outflank/human/choice.hpp"
#include "outflank/openings/names.hpp"
#include "outflank/openings/repertoire.hpp"

namespace outflank {
namespace {

using book_format::Key;

constexpr std::size_t lines_on_a_page = 32;
constexpr std::size_t most_weak_points = 6;
/// Only so many of the most repeated moves are valued, as each may need a search.
constexpr std::size_t most_valued_habits = 1000;
constexpr std::size_t punishing_plies = 9;

/// The player's games from each position, by the position that the next move led to.
using Tree = std::map<Key, std::map<Key, Results>>;

struct Branch {
  Square move;
  Results results;
};

/// Those with at least `least_games`, the most played first. Of mirror moves, the usual one.
std::vector<Branch> branches_at(const Tree& tree, const Position& position, int least_games) {
  const auto node = tree.find(book_format::orient(position).key);
  if (node == tree.end()) return {};
  std::vector<Branch> branches;
  for (const Square move : position.legal_moves()) {
    const auto next = node->second.find(book_format::key_after(position, move));
    if (next != node->second.end() && next->second.games >= least_games &&
        move == usual_mirror_move(position, move))
      branches.push_back({move, next->second});
  }
  std::ranges::sort(branches, {},
                    [](const Branch& each) { return std::pair(-each.results.games, each.move); });
  return branches;
}

/// Walks the tree once, from the start, and meets each position by its most played way.
struct Walk {
  const Tree& tree;
  Side side;
  int least_games;
  std::vector<RepeatedLine> lines;
  std::vector<WeakPoint> habits;  ///< Their values are still to be found.
  std::set<Key> visited;
  std::set<Key> own_turns;

  void follow(const Line& before, const Position& position, int level, bool has_same_games) {
    const bool is_own = position.side() == side;
    if (is_own) own_turns.insert(book_format::orient(position).key);
    const std::vector<Branch> branches = branches_at(tree, position, least_games);
    int reached = 0;
    for (const Branch& branch : branches_at(tree, position, 1)) reached += branch.results.games;
    for (const auto& [move, results] : branches) {
      if (is_own) habits.push_back({before, results, reached, {.line = {move}}});
      // A line goes on while there is no other branch to show, and most of its games stay in it.
      const bool goes_on = has_same_games && branches.size() == 1 &&
                           4 * results.games > 3 * lines.back().results.games &&
                           results.games <= lines.back().results.games;
      if (!goes_on) lines.push_back({before, {}, level});
      lines.back().moves.emplace_back(move);
      lines.back().results = results;
      const Position next = position.after(move).after_forced_pass();
      if (visited.insert(book_format::orient(next).key).second) {
        follow(joined(before, {move}), next, lines.back().level + 1, true);
      } else {
        lines.back().transposes = true;
      }
    }
  }

  /// The chance that the player's own choices lead from one position to another, by any order of
  /// moves, if the opponent steers for it. `known` has the chances that were found on the way.
  double chance_to_reach(Key from, Key target, std::map<Key, double>& known) const {
    const auto node = tree.find(from);
    if (from == target || node == tree.end()) return from == target ? 1 : 0;
    if (const auto found = known.find(from); found != known.end()) return found->second;
    double games = 0;
    double reaching = 0;
    double steered = 0;
    for (const auto& [next, results] : node->second) {
      const double chance = results.games < least_games ? 0 : chance_to_reach(next, target, known);
      games += results.games;
      reaching += results.games * chance;
      steered = std::max(steered, chance);
    }
    return known[from] = own_turns.contains(from) ? reaching / games : steered;
  }
};

Walk walk(const Tree& tree, Side side, int least_games) {
  Walk walked = {tree, side, least_games};
  walked.follow({}, Position(), 0, false);
  return walked;
}

void describe(RepeatedLine& line, Side side, const Book& book, Solver& solver) {
  const Replay played = replay(Position(), joined(line.before, line.moves));
  const Position& last = played.positions[played.length() - 1];
  const Valuation value =
      line_from(value_moves(last, {played.moves.back()}, book, solver), played.moves.back())
          .valuation;
  line.value = last.side() == side ? value : -value;
  if (opening_name(played) != opening_name(replay(Position(), line.before)))
    line.opening = opening_name(played);
}

void value(WeakPoint& habit, const Book& book, Solver& solver) {
  const Square move = habit.played.move();
  const std::vector<ValuedLine> values =
      value_moves(replay(Position(), habit.before).end(), {move}, book, solver);
  habit.played = line_from(values, move);
  habit.best = values.front();
}

/// Finds what it costs to steer for a habit, and how likely the player is to keep to it.
void weigh(WeakPoint& habit, Side side, const Book& book, Solver& solver) {
  // What people play counts as so many games beside the player's own.
  constexpr double games_of_prior = 3;
  const Replay way = replay(Position(), habit.before);
  for (int index = 0; index < way.length(); ++index) {
    if (way.positions[index].side() == side) continue;
    const Square move = way.moves[index];
    habit.cost += loss_of(value_moves(way.positions[index], {move}, book, solver), move);
  }
  const double usual = human::Choice(way.end(), way.move_to(way.length()), solver)
                           .typical_chances()
                           .at(habit.played.move());
  habit.error_chance =
      (habit.results.games + games_of_prior * usual) / (habit.reached + games_of_prior);
}

/// Where the book ends too soon, the search goes on with the line.
void lengthen(WeakPoint& point, const Book& book, Solver& solver) {
  Line& line = point.played.line;
  const Position end = replay(Position(), joined(point.before, line)).end();
  if (line.size() < punishing_plies && !end.is_over())
    line = joined(line, value_moves(end, {}, book, solver).front().line);
  line = first_plies(line, punishing_plies);
}

}  // namespace

ScoutingSheet scout(const Index& index, const GameFilter& filter, std::optional<int> least_games,
                    const Book& book, Solver& solver) {
  const Side side = filter.side.value();
  ScoutingSheet sheet = {side, {}, least_games.value_or(2)};
  Tree tree;
  index.find(Position(), filter, [&](const Occurrence& game) {
    sheet.results.add(game.black_outcome, side);
    Position position;
    for (std::size_t number = game.played; number < game.moves.size() && belongs_in_book(position);
         ++number) {
      const std::optional<Position> next = position.try_move(game.move(number));
      if (!next) throw index.damage("a game in it is illegal");
      const Key key = book_format::orient(position).key;
      position = next->after_forced_pass();
      tree[key][book_format::orient(position).key].add(game.black_outcome, side);
    }
    return true;
  });

  // A large archive has too many moves that occur twice for them to be habits.
  constexpr int games_for_each_repeat = 500;
  if (!least_games) sheet.least_games = std::max(2, sheet.results.games / games_for_each_repeat);
  Walk walked = walk(tree, side, sheet.least_games);
  std::vector<WeakPoint> habits = std::move(walked.habits);
  while (!least_games && walked.lines.size() > lines_on_a_page) {
    sheet.least_games += 1 + sheet.least_games / 8;
    walked.lines = walk(tree, side, sheet.least_games).lines;
  }
  sheet.lines = std::move(walked.lines);
  solver.for_each(sheet.lines.size(),
                  [&](std::size_t i, Solver& own) { describe(sheet.lines[i], side, book, own); });

  std::ranges::stable_sort(habits, std::greater(),
                           [](const WeakPoint& each) { return each.results.games; });
  habits.resize(std::min(habits.size(), most_valued_habits));
  solver.for_each(habits.size(), [&](std::size_t i, Solver& own) { value(habits[i], book, own); });
  std::erase_if(habits, [](const WeakPoint& each) { return each.loss() < notable_loss; });
  solver.for_each(habits.size(),
                  [&](std::size_t i, Solver& own) { weigh(habits[i], side, book, own); });
  std::erase_if(habits, [](const WeakPoint& each) { return each.expected_gain() <= 0; });
  for (WeakPoint& habit : habits) {
    std::map<Key, double> known;
    habit.reach_chance = walked.chance_to_reach(
        book_format::orient(Position()).key,
        book_format::orient(replay(Position(), habit.before).end()).key, known);
  }
  std::ranges::stable_sort(habits, std::greater(), [](const WeakPoint& each) {
    return each.reach_chance * each.expected_gain();
  });
  habits.resize(std::min(habits.size(), most_weak_points));
  for (WeakPoint& point : habits) lengthen(point, book, solver);
  sheet.weak_points = std::move(habits);
  return sheet;
}

}  // namespace outflank
