#include "outflank/puzzles/mining/shortcuts.hpp"

#include <algorithm>
#include <list>
#include <utility>

#include "outflank/board/shapes.hpp"

namespace outflank {
namespace {

constexpr std::size_t watched_puzzles = 10;
constexpr std::ptrdiff_t most_solved_by_one = 3;

}  // namespace

Shortcuts shortcuts_to(const Position& position, SquareSet choices, Square answer) {
  const Rules& rules = position.rules();
  Shortcuts found;
  const auto try_rule = [&](Shortcut shortcut, SquareSet picked) {
    if ((picked & choices) == SquareSet{answer}) found.set(static_cast<std::size_t>(shortcut));
  };
  try_rule(Shortcut::corner, rules.corners());
  try_rule(Shortcut::on_edge, choices - interior(rules));
  try_rule(Shortcut::off_edge, interior(rules));
  for (const SquareSet corners : {rules.corners(), rules.corners() & position.empties()}) {
    const SquareSet beside = around(corners, rules) - corners;
    try_rule(Shortcut::no_x_square, choices - (beside & interior(rules)));
    try_rule(Shortcut::no_x_or_c_square, choices - beside);
    try_rule(Shortcut::x_square, beside & interior(rules));
  }
  const auto flips = [&](Square move) { return position.flips(move).size(); };
  try_rule(Shortcut::fewest_flips,
           choices.where([&](Square move) { return flips(move) <= flips(answer); }));
  try_rule(Shortcut::most_flips,
           choices.where([&](Square move) { return flips(move) >= flips(answer); }));
  return found;
}

Shortcuts ShortcutWatch::used_up() const {
  Shortcuts used;
  for (std::size_t i = 0; i < shortcut_count; ++i) {
    used[i] = std::ranges::count_if(latest_, [&](Shortcuts each) { return each.test(i); }) >=
              most_solved_by_one;
  }
  return used;
}

void ShortcutWatch::add(Shortcuts of_next) {
  latest_.push_back(of_next);
  if (latest_.size() == watched_puzzles) latest_.pop_front();
}

Deck without_runs_of_shortcuts(Deck deck) {
  std::list<std::pair<Shortcuts, Puzzle*>> left;
  for (Puzzle& puzzle : deck) left.emplace_back(shortcuts_to(puzzle), &puzzle);
  Deck ordered;
  for (ShortcutWatch watch;;) {
    const Shortcuts used_up = watch.used_up();
    const auto next =
        std::ranges::find_if(left, [&](const auto& each) { return (each.first & used_up).none(); });
    if (next == left.end()) return ordered;
    watch.add(next->first);
    ordered.push_back(std::move(*next->second));
    left.erase(next);
  }
}

}  // namespace outflank
