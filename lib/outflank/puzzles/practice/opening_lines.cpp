#include "outflank/puzzles/practice/opening_lines.hpp"

#include <algorithm>
#include <utility>

#include "outflank/board/symmetry.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {
namespace {

/// The chance that the opponents make all their moves on the way to `puzzle`.
double chance_of_way(const Puzzle& puzzle, const Opposition& opposition) {
  const Replay way = replay(puzzle.source.game);
  const Side theirs = opposite(puzzle.position().side());
  double chance = 1;
  for (int number = 0; number < way.length() && chance > 0; ++number) {
    if (way.positions[number].side() != theirs) continue;
    const PlayedMoves played = opposition.played(way.positions[number], theirs);
    chance *=
        static_cast<double>(played.games_with(way.moves[number])) / std::max(played.games(), 1);
  }
  return chance;
}

}  // namespace

OpeningLines::OpeningLines(const Deck& deck, Opposition opposition) {
  for (const Puzzle& puzzle : deck) {
    if (puzzle.task.is_opening()) by_position_.emplace(canonical(puzzle.position()), &puzzle);
  }
  if (by_position_.empty()) return;
  if (opposition.played) sources_.push_back(std::move(opposition));
  sources_.push_back(Opposition::of_book(Book::built_in()));
  for (const auto& [image, puzzle] : by_position_) {
    for (const Square answer : puzzle->task.answers) {
      for (const Step& step : steps_after(puzzle->position(), answer))
        parents_[step.puzzle].insert(puzzle);
    }
  }
}

std::vector<OpeningLines::Step> OpeningLines::steps_after(const Position& position,
                                                          Square answer) const {
  const Position answered = position.after(answer).after_forced_pass();
  std::vector<Step> steps;
  const auto add = [&](const Position& next, Line reply) {
    const auto found = by_position_.find(canonical(next));
    // Replies that are mirror images lead to one puzzle.
    if (next.side() == position.side() && found != by_position_.end() &&
        std::ranges::count(steps, found->second, &Step::puzzle) == 0)
      steps.push_back({found->second, std::move(reply)});
  };
  if (answered.side() == position.side()) {
    add(answered, {});
  } else {
    for (const Square reply : answered.legal_moves()) add(answered.after(reply), {reply});
  }
  return steps;
}

OpeningLines::Puzzles OpeningLines::with_ancestors(const Puzzles& wanted) const {
  Puzzles all = wanted;
  for (std::vector<const Puzzle*> open(all.begin(), all.end()); !open.empty();) {
    const auto parents = parents_.find(open.back());
    open.pop_back();
    if (parents == parents_.end()) continue;
    for (const Puzzle* parent : parents->second) {
      if (!cuts_.contains(parent) && all.insert(parent).second) open.push_back(parent);
    }
  }
  return all;
}

std::size_t OpeningLines::draw(std::size_t count, const auto& weight, Random& random) const {
  for (const Opposition& source : sources_) {
    std::vector<double> sums(count);
    double total = 0;
    for (std::size_t i = 0; i < count; ++i) sums[i] = total += weight(i, source);
    if (total > 0)
      return std::upper_bound(sums.begin(), sums.end() - 1, random.fraction() * total) -
             sums.begin();
  }
  return random.below(static_cast<int>(count));
}

const Puzzle& OpeningLines::draw_start(const Puzzles& wanted, Random& random) const {
  std::vector<const Puzzle*> starts;
  for (const Puzzle* puzzle : with_ancestors(wanted)) {
    const auto parents = parents_.find(puzzle);
    if (parents == parents_.end() || std::ranges::includes(cuts_, parents->second))
      starts.push_back(puzzle);
  }
  const auto weight = [&](std::size_t i, const Opposition& source) {
    return chance_of_way(*starts[i], source);
  };
  return *starts.at(draw(starts.size(), weight, random));
}

std::optional<OpeningLines::Step> OpeningLines::draw_step(const Position& position, Square answer,
                                                          const Puzzles& wanted,
                                                          Random& random) const {
  std::vector<Step> steps = steps_after(position, answer);
  const Puzzles useful = with_ancestors(wanted);
  const auto is_idle = [&](const Step& step) { return !useful.contains(step.puzzle); };
  if (!std::ranges::all_of(steps, is_idle)) std::erase_if(steps, is_idle);
  if (steps.size() <= 1) return steps.empty() ? std::nullopt : std::optional(steps.front());
  const Position answered = position.after(answer);
  const auto weight = [&](std::size_t i, const Opposition& source) {
    return source.played(answered, answered.side()).games_with(steps[i].reply.front().square());
  };
  return steps[draw(steps.size(), weight, random)];
}

bool OpeningLines::leads_to(const Position& position, SquareSet answers,
                            const Puzzles& wanted) const {
  const Puzzles useful = with_ancestors(wanted);
  for (const Square answer : answers) {
    for (const Step& step : steps_after(position, answer)) {
      if (useful.contains(step.puzzle)) return true;
    }
  }
  return false;
}

}  // namespace outflank
