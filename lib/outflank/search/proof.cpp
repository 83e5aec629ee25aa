#include "outflank/search/proof.hpp"

#include <cstddef>

namespace outflank {
namespace {

/// How far a search gets within a window varies from run to run; what it was asked does not.
Assessment outcome_alone(const Position& position, Score clamped) {
  const Bounds widest = Bounds::widest(position.rules());
  return {{clamped < 0 ? widest.lower : clamped, clamped > 0 ? widest.upper : clamped}, clamped};
}

}  // namespace

Score Proof::narrow(const Position& position, Bounds window, Assessment& value,
                    const std::function<void()>& on_step) {
  const auto report = [&] {
    value.score = value.bounds.clamp(value.score);
    if (on_step) on_step();
  };
  window = {window.clamp(value.bounds.lower), window.clamp(value.bounds.upper)};
  if (window.is_exact()) return window.lower;
  prover_.guess(position, window, limits_, [&](Score guess) {
    value.score = guess;
    report();
  });
  return close_in(window, value.score, [&](Score threshold) {
    const Score bound = value.bounds.clamp(prover_.prove(position, threshold, limits_));
    (bound > threshold ? value.bounds.lower : value.bounds.upper) = bound;
    report();
    return bound;
  });
}

bool Proof::reaches(const Position& position, Score target) {
  const Bounds possible = Bounds::widest(position.rules());
  if (target <= possible.lower || target > possible.upper) return target <= possible.lower;
  return prover_.prove(position, target - 1, limits_) >= target;
}

Move Proof::move_reaching(const Position& position, Score target, Choice choice) {
  SquareSet moves = position.legal_moves();
  if (moves.empty()) return Move::pass();

  std::optional<Square> favourite;
  if (choice == Choice::quickest && moves.size() > 1) {
    reaches(position, target);  // Mostly a table hit; otherwise it finds the move.
    favourite = prover_.remembered_move(position);
  }
  // The table is only advice, so each move is proved; the last that is left needs no proof.
  while (moves.size() > 1) {
    const Square move = favourite && moves.contains(*favourite) ? *favourite : moves.front();
    if (!reaches(position.after(move), 2 - target)) return move;
    moves = moves - SquareSet{move};
  }
  return moves.front();
}

void Proof::complete(Line& line, const Position& start, Score score, Choice choice) {
  Position position = start;
  for (std::size_t ply = 0; !position.is_over(); ++ply, score = -score) {
    if (ply == line.size()) line.push_back(move_reaching(position, score, choice));
    position = position.after(line[ply]);
  }
}

void Proof::solve(const Position& position, const Request& request, Solution& solution) {
  const Bounds window = request.outcome_only ? Bounds{-2, 2} : Bounds::widest(position.rules());
  Assessment& value = solution.value;
  Score secured = value.bounds.lower;
  const Score score = narrow(position, window, value, [&] {
    if (value.bounds.lower > secured && !position.is_over()) {
      secured = value.bounds.lower;
      solution.line.clear();
      solution.line = {move_reaching(position, secured, Choice::quickest)};
    }
    if (request.on_progress) request.on_progress(value);
  });
  if (request.outcome_only) {
    value = outcome_alone(position, score);
    if (score < 0) solution.line.clear();
  } else {
    complete(solution.line, position, score, Choice::quickest);
  }

  if (!request.all_moves) return;
  for (const Square square : position.legal_moves()) {
    const bool is_best = !solution.line.empty() && solution.line.front() == square;
    Assessment reply = {{-value.bounds.upper, position.rules().square_count()}};
    const Score reply_score = is_best ? -score : narrow(position.after(square), window, reply);
    solution.moves.push_back(
        {square, request.outcome_only ? outcome_alone(position, -reply_score)
                                      : Assessment{{-reply_score, -reply_score}, -reply_score}});
  }
}

}  // namespace outflank
