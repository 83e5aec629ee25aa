#include "outflank/search/proof.hpp"

#include <algorithm>
#include <cstddef>

namespace outflank {
namespace {

/// How far a search gets within a window varies from run to run; what it was asked does not.
Assessment outcome_alone(const Position& position, Score clamped) {
  const Bounds widest = Bounds::widest(position.rules());
  return {{clamped < 0 ? widest.lower : clamped, clamped > 0 ? widest.upper : clamped}, clamped};
}

Bounds window_for(const Position& position, const Query& query) {
  return query.outcome_only ? Bounds{-2, 2} : Bounds::widest(position.rules());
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
  return mtdf(window, value.score, [&](Score threshold) {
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

void Proof::solve(const Position& position, const Query& query, SearchResult& result) {
  Assessment value = result.value;
  const Score score = narrow(position, window_for(position, query), value, [&] {
    if (value.bounds.lower > result.value.bounds.lower && !position.is_over()) {
      const Move move = move_reaching(position, value.bounds.lower, Choice::quickest);
      if (result.line.empty() || result.line.front() != move || value.is_exact())
        result.line = {move};
    }
    result.value = value;
    if (value.is_exact()) result.moves.clear();
    if (query.on_progress && !value.is_exact()) query.on_progress(result);
  });
  result.depth.reset();
  result.moves.clear();
  if (query.outcome_only) {
    result.value = outcome_alone(position, score);
    result.line.erase(result.line.begin() + (score < 0 || result.line.empty() ? 0 : 1),
                      result.line.end());
  } else {
    result.valuation = Valuation::exact(score);
    // With the worst of all scores no lower bound was proved, so the line is still the estimate's.
    if (score == Bounds::widest(position.rules()).lower) result.line.clear();
    if (result.line.size() > 1) result.line.erase(result.line.begin() + 1, result.line.end());
    complete(result.line, position, score, Choice::quickest);
  }
  if (!position.legal_moves().empty()) rank_moves(position, query, result);
}

void Proof::rank_moves(const Position& position, const Query& query, SearchResult& result) {
  std::vector<ValuedLine>& moves = result.moves;
  SquareSet others = position.legal_moves();
  if (!result.line.empty()) {
    moves.push_back(result);
    others = others - SquareSet{result.move()};
    if (query.on_progress) query.on_progress(result);
  }
  for (const Square square : query.best_moves > 1 ? others : others & query.required_moves) {
    const Position after = position.after(square);
    const bool is_wanted =
        std::ssize(moves) < query.best_moves || query.required_moves.contains(square);
    if (!is_wanted && reaches(after, -moves[query.best_moves - 1].value.score)) continue;

    Assessment reply = {{-result.value.bounds.upper, position.rules().square_count()}};
    const Score score = -narrow(after, window_for(position, query), reply);
    ValuedLine move = {{{score, score}, score}, Valuation::exact(score), {square}};
    if (query.outcome_only) {
      move.value = outcome_alone(position, score);
    } else if (query.required_moves.contains(square)) {
      complete(move.line, position, score, Choice::quickest);
    }
    moves.insert(std::ranges::find_if(
                     moves, [&](const ValuedLine& other) { return other.value.score < score; }),
                 std::move(move));
    for (auto rank = std::ssize(moves) - 1; rank >= query.best_moves; --rank) {
      if (!query.required_moves.contains(moves[rank].move())) moves.erase(moves.begin() + rank);
    }
    if (query.on_progress) query.on_progress(result);
  }
}

}  // namespace outflank
