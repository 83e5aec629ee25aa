#include "outflank/search/midgame/network_estimator.hpp"

#include <algorithm>

#include "outflank/search/midgame/estimate_error.hpp"

namespace outflank::tuned {
namespace {

std::vector<Symmetry> symmetries_of(const Position& position) {
  std::vector<Symmetry> own;
  for (const Symmetry symmetry : symmetries) {
    if (symmetry(position) == position) own.push_back(symmetry);
  }
  return own;
}

ValuedLine valued(const Midgame& midgame, const Position& position, Evaluation found, int depth,
                  Line line) {
  const double error = estimate_error(
      position, found, depth, midgame.settings().spare_plies(position.empty_count(), depth));
  return estimated(position.rules(), found.value / double{disc}, error, std::move(line));
}

}  // namespace

NetworkEstimator::NetworkEstimator(Midgame& midgame, const Position& position, Symmetry view,
                                   const Query& query)
    : midgame_(midgame),
      position_(position),
      view_(view),
      own_symmetries_(symmetries_of(view(position))),
      best_moves_(query.best_moves),
      candidates_(query.candidates(position)),
      required_moves_(query.required_moves & candidates_),
      volatility_(midgame.evaluate(to_board(view(position))).volatility),
      wanted_{query.best_moves, searched(required_moves_)},
      root_(midgame, to_board(view(position)), searched(candidates_)) {}

Symmetry NetworkEstimator::to_searched(Square move) const {
  return std::ranges::min(own_symmetries_, {}, [&](Symmetry each) { return each(move, 8); });
}

Bits NetworkEstimator::searched(SquareSet moves) const {
  SquareSet squares;
  for (const Square move : view_(moves, 8)) squares.insert(to_searched(move)(move, 8));
  return to_bits(squares);
}

Line NetworkEstimator::line_of(const RootSearch::Candidate& candidate, Symmetry to_searched) const {
  Line line;
  Position position = position_;
  const auto play = [&](int square) {
    if (position.must_pass()) position = position.after(line.emplace_back(Move::pass()));
    const Square move = view_.inverse()(to_searched.inverse()(to_square(square), 8), 8);
    position = position.after(line.emplace_back(move));
  };
  play(candidate.square);
  std::for_each_n(candidate.replies.squares.begin(), candidate.replies.size, play);
  return line;
}

std::vector<ValuedLine> NetworkEstimator::moves() const {
  const SquareSet legal = view_(candidates_, 8);
  std::vector<ValuedLine> moves;
  for (const RootSearch::Candidate& candidate : root_.candidates()) {
    for (const Square move : legal) {
      const Symmetry turn = to_searched(move);
      const bool is_wanted =
          std::ssize(moves) < best_moves_ || required_moves_.contains(view_.inverse()(move, 8));
      if (turn(move, 8) != to_square(candidate.square) || !is_wanted) continue;
      moves.push_back(valued(midgame_, position_, {candidate.value, volatility_}, candidate.depth,
                             line_of(candidate, turn)));
    }
  }
  return moves;
}

ValuedLine evaluate(Midgame& midgame, const Position& position) {
  const Board board = to_board(canonical(position));
  Variation none;
  const Value value = midgame.search(board, 0, -infinity, infinity, none);
  return valued(midgame, position, {value, midgame.evaluate(board).volatility}, 0, {});
}

}  // namespace outflank::tuned
