#include "outflank/puzzles/kinds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <stdexcept>

#include "outflank/analysis/concepts/corners.hpp"
#include "outflank/puzzles/corner_race.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

std::optional<int> target_if(bool is_posed, int target) {
  return is_posed ? std::optional(target) : std::nullopt;
}

std::string rest_of(const Refutation& refutation) {
  return names(Line(refutation.line.begin() + 1, refutation.line.end()));
}

/// Plays `move` and then the defence that `reply` chooses, until `next` can be taken up.
Exchange play_until_next_turn(Task next, Square move, const auto& reply) {
  const Side solver = next.position.side();
  Exchange exchange{{move}};
  Position& position = next.position = next.position.after(move);
  while (!position.is_over() && (position.side() != solver || position.must_pass())) {
    exchange.line.push_back(position.must_pass() ? Move::pass() : Move(reply(position)));
    position = position.after(exchange.line.back());
  }
  if (!position.is_over()) exchange.next = next;
  return exchange;
}

/// The kinds whose goal is a final score.
namespace for_score {

Square best_move(const Position& position, Solver& solver) {
  return solver.first_best_move(position, solver.score(position)).square();
}

Refutation refute(const Task& task, Square move, Solver& solver) {
  const Position next = task.position.after(move);
  const Score score = solver.score(next);
  Refutation refutation{solver.first_best_line(next, score), -score};
  refutation.line.insert(refutation.line.begin(), move);
  return refutation;
}

std::string why_not(const Refutation& refutation) {
  const Score score = refutation.score.value_or(0);
  const std::string result =
      score == 0 ? "only draws"
                 : fmt::format("{} by {}", score > 0 ? "only wins" : "loses", std::abs(score));
  return refutation.line.size() == 1 ? result : result + ": " + rest_of(refutation);
}

constexpr PuzzleKind completed(PuzzleKind kind) {
  kind.keeps_goal = [](const Task& task, Square move, Solver& solver) {
    return !solver.reaches(task.position.after(move), 2 - task.target);
  };
  kind.best_goal_move = [](const Task& task, Solver& solver) {
    return best_move(task.position, solver);
  };
  kind.defend = [](const Task& task, Square move, Solver& solver) {
    return play_until_next_turn(task, move,
                                [&](const Position& at) { return best_move(at, solver); });
  };
  kind.refute = refute;
  kind.why_not = why_not;
  kind.is_played_out = kind.suits_anti = true;
  return kind;
}

}  // namespace for_score

/// The reply after which a corner takes longest, if it can be forced within `most` moves at all.
Square toughest_reply(const Position& position, int most) {
  std::pair longest = {0, position.legal_moves().front()};
  for (const Square reply : position.legal_moves()) {
    const int needed =
        moves_to_corner(position.after(reply), opposite(position.side()), most).value_or(most + 1);
    if (needed > longest.first) longest = {needed, reply};
  }
  return longest.second;
}

constexpr std::array kinds = {
    for_score::completed({
        .name = "win",
        .goal = [](int) -> std::string { return "win"; },
        .target_in = [](const Position& position, const PuzzleRules&,
                        Solver& solver) { return target_if(solver.reaches(position, 2), 2); },
    }),
    for_score::completed({
        .name = "draw",
        .goal = [](int) -> std::string { return "draw"; },
        .target_in =
            [](const Position& position, const PuzzleRules&, Solver& solver) {
              return target_if(solver.score(position, {-2, 2}) == 0, 0);
            },
    }),
    for_score::completed({
        .name = "best",
        .goal = [](int) -> std::string { return "get the best score"; },
        .target_in = [](const Position& position, const PuzzleRules&,
                        Solver& solver) { return std::optional(solver.score(position)); },
        .needs_margin = true,
    }),
    PuzzleKind{
        .name = "corner",
        .goal =
            [](int moves) {
              return moves == 1 ? "take a corner"
                                : fmt::format("take a corner within {} moves", moves);
            },
        .target_in =
            [](const Position& position, const PuzzleRules& rules, Solver&) {
              const int moves =
                  moves_to_corner(position, position.side(), rules.corner_moves.most).value_or(-1);
              return target_if(rules.corner_moves.contains(moves), moves);
            },
        .keeps_goal =
            [](const Task& task, Square move, Solver&) {
              return task.position.rules().corners().contains(move) ||
                     forces_corner(task.position.after(move), task.position.side(),
                                   task.target - 1);
            },
        .best_goal_move =
            [](const Task& task, Solver& solver) {
              Task quickest = task;
              quickest.target =
                  moves_to_corner(task.position, task.position.side(), task.target).value();
              return goal_moves(quickest, solver).front();
            },
        .defend =
            [](const Task& task, Square move, Solver&) {
              if (task.position.rules().corners().contains(move)) return Exchange{{move}};
              const Task next = {task.position, task.kind, task.target - 1};
              return play_until_next_turn(
                  next, move, [&](const Position& at) { return toughest_reply(at, next.target); });
            },
        .refute = [](const Task& task, Square move, Solver&) -> Refutation {
          const Position next = task.position.after(move);
          if (next.legal_moves().empty() || task.target == 1) return {{move}};
          return {{move, toughest_reply(next, task.target - 1)}};
        },
        .why_not =
            [](const Refutation& refutation) {
              return refutation.line.size() == 1 ? "gets no corner in time"
                                                 : "is met by " + rest_of(refutation);
            },
        .move_limits = corner_race_lengths,
        .needs_exact_scores = false,
    },
    PuzzleKind{
        .name = "safe",
        .goal = [](int) -> std::string { return "give no corner away"; },
        .target_in = [](const Position& position, const PuzzleRules&,
                        Solver&) { return target_if(concepts::corner_moves(position).empty(), 0); },
        .keeps_goal =
            [](const Task& task, Square move, Solver&) {
              return concepts::corner_moves(task.position.after(move)).empty();
            },
        .best_goal_move = [](const Task& task,
                             Solver& solver) { return goal_moves(task, solver).front(); },
        .defend = [](const Task&, Square move, Solver&) { return Exchange{{move}}; },
        .refute =
            [](const Task& task, Square move, Solver&) {
              return Refutation{{move, concepts::corner_moves(task.position.after(move)).front()}};
            },
        .why_not =
            [](const Refutation& refutation) {
              return "gives away the corner " + rest_of(refutation);
            },
    },
};

}  // namespace

std::vector<std::string> puzzle_kind_names() {
  std::vector<std::string> all(kinds.size());
  std::ranges::transform(kinds, all.begin(), &PuzzleKind::name);
  return all;
}

const PuzzleKind& puzzle_kind(std::string_view name) {
  const auto* found = std::ranges::find(kinds, name, &PuzzleKind::name);
  if (found == kinds.end())
    throw std::invalid_argument("there is no kind of puzzle called " + in_quotes(name));
  return *found;
}

}  // namespace outflank
