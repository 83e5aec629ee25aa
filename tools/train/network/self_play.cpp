#include "train/network/self_play.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <optional>

#include "outflank/board/sides.hpp"
#include "outflank/search/kernels/kernels.hpp"
#include "outflank/search/midgame/root_search.hpp"
#include "outflank/search/midgame/tuning.hpp"

namespace outflank::train {
namespace {

using namespace tuned;
using portable::legal_moves;

constexpr int most_random_plies = 12;
/// In most games the side that is ahead errs more, which keeps them close. One in so many is left
/// to become one-sided, as beginners' games do.
constexpr int one_careless_game_in = 10;

/// The network is weakest near the end, and any bias there is handed back to all earlier labels. So
/// all but the quickest games search to the end from this many empties.
constexpr int solved_from = 16;
constexpr int least_depth_to_solve = 5;
/// A later variation would add only the boards of an ending, which take longest to label.
constexpr int least_empties_to_vary = 26;

double chance_of_slip(Value value, bool is_careless) {
  if (is_careless) return 0.2;
  return value < -4 * disc ? 0.04 : value > 8 * disc ? 0.3 : 0.14;
}

/// Usually one side has all the corners that are given, but a position may be set up with any.
Position random_handicap(Random& random) {
  BySide<SquareSet> discs = {Position().discs(Side::black), Position().discs(Side::white)};
  const bool is_shared = random.below(4) == 0;
  Side side = both_sides.at(random.below(2));
  SquareSet left = Rules().corners();
  for (int given = 1 + random.below(4); given > 0; --given) {
    const Square corner = random.pick(left);
    left = left - SquareSet{corner};
    discs[side].insert(corner);
    if (is_shared) side = both_sides.at(random.below(2));
  }
  return {discs.black, discs.white, Side::black};
}

Board random_opening(Position position, Random& random) {
  for (int ply = random.below(most_random_plies + 1); ply > 0; --ply) {
    if (position.legal_moves().empty()) break;
    position = position.after(random.pick(position.legal_moves()));
  }
  return to_board(position);
}

RootSearch search_moves(Engine& engine, Board board, int depth, bool solves_ending) {
  const int empties = count(board.empties());
  if (solves_ending && empties <= solved_from)
    depth = std::max(empties - midgame::solved_past_depth, 2);
  RootSearch search(engine.midgame(), board, legal_moves(board));
  for (int plies = 2 + depth % 2; plies <= depth; plies += 2) search.iterate(plies, {});
  return search;
}

/// A searched board of a game.
struct Turn {
  Board board;
  Value value;
  bool follows_pass;
  bool plays_best;
  /// Where the best move that was not played leads.
  std::optional<Board> alternative;
};

std::vector<Sample> label(std::span<const Turn> turns, double lambda) {
  std::vector<Sample> samples(turns.size());
  double target = 0;
  for (std::size_t i = turns.size(); i-- > 0;) {
    const auto& [board, value, follows_pass, plays_best, alternative] = turns[i];
    // What follows a slip says nothing of the board before it.
    target = plays_best && i + 1 < turns.size() ? std::lerp(value, target, lambda) : value;
    samples[i] = {board.player, board.opponent, static_cast<std::int16_t>(std::lround(target))};
    if (!follows_pass) target = -target;
  }
  return samples;
}

/// Plays on from `board` for as long as the network has to judge the boards.
std::vector<Turn> play_out(const SelfPlay& manner, Board board, Engine& engine, Random& random) {
  const int plies = manner.depth - random.below(2);
  const bool is_careless = random.below(one_careless_game_in) == 0;
  std::vector<Turn> turns;
  while (count(board.empties()) >= Network::least_empties) {
    const bool must_pass = legal_moves(board) == 0;
    if (must_pass) board = board.after_pass();
    if (legal_moves(board) == 0) break;

    const RootSearch search =
        search_moves(engine, board, plies, manner.depth >= least_depth_to_solve);
    const auto& moves = search.candidates();
    const Value value = search.best().value;
    std::size_t choice = 0;
    if (manner.slips && random.fraction() < chance_of_slip(value, is_careless)) {
      // The moves are roughly in order, and the better ones are the likelier.
      const auto others = static_cast<double>(moves.size() - 1);
      choice = static_cast<std::size_t>(std::ceil(std::pow(random.fraction(), 1.5) * others));
    }
    turns.push_back({board, value, must_pass, choice == 0, std::nullopt});
    if (moves.size() > 1) turns.back().alternative = moves[choice == 0 ? 1 : 0].child;
    board = moves[choice].child;
  }
  return turns;
}

/// The alternative at the turn whose label is furthest from the network's value without search.
std::optional<Board> sharpest_alternative(std::span<const Turn> turns,
                                          std::span<const Sample> samples, Engine& engine) {
  std::optional<Board> sharpest;
  Value largest_error = 0;
  for (std::size_t i = 0; i < turns.size(); ++i) {
    const Turn& turn = turns[i];
    if (!turn.alternative || count(turn.board.empties()) < least_empties_to_vary) continue;
    const Value error = std::abs(samples[i].label - search_value(engine, turn.board, 0));
    if (error <= largest_error) continue;
    largest_error = error;
    sharpest = turn.alternative;
  }
  return sharpest;
}

}  // namespace

std::vector<Sample> SelfPlay::play(Engine& engine, Random& random) const {
  const Board start =
      openings.empty() || random.below(2) == 0
          ? random_opening(has_handicap ? random_handicap(random) : Position(), random)
          : openings[random.next() % openings.size()];
  engine.midgame().begin({});
  const std::vector<Turn> turns = play_out(*this, start, engine, random);
  std::vector<Sample> samples = label(turns, lambda);
  if (!has_variation) return samples;
  if (const std::optional<Board> branch = sharpest_alternative(turns, samples, engine))
    std::ranges::copy(label(play_out(*this, *branch, engine, random), lambda),
                      std::back_inserter(samples));
  return samples;
}

}  // namespace outflank::train
