#include "train/network/game_files.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "outflank/board/symmetry.hpp"
#include "outflank/records/read.hpp"
#include "outflank/records/replay.hpp"

namespace outflank::train {
namespace {

using namespace tuned;

/// Later starts would leave the earlier stages short of samples.
constexpr int opening_plies = 34;

void for_each_game(Paths paths, const std::function<void(const Game&)>& visit) {
  for (const std::filesystem::path& path : paths) {
    for (GameReader games(Input::file(path)); const std::optional<Record> record = games.next();) {
      if (!record->fault && is_standard(record->game.start)) visit(record->game);
    }
  }
}

std::optional<Position> scored_position(const Game& game) {
  return game.theoretical ? replay(game).at_empties(game.theoretical->empties) : std::nullopt;
}

}  // namespace

std::vector<Board> read_openings(Paths paths) {
  std::vector<Board> boards;
  for_each_game(paths, [&](const Game& game) {
    const Replay played = replay(game);
    for (int ply = 0; ply <= std::min(opening_plies, played.length()); ++ply)
      boards.push_back(to_board(played.positions[ply]));
  });
  std::ranges::sort(boards, {},
                    [](Board board) { return std::pair(board.player, board.opponent); });
  boards.erase(std::unique(boards.begin(), boards.end()), boards.end());
  return boards;
}

std::vector<ScoredBoard> read_scored_boards(Paths paths) {
  std::vector<ScoredBoard> boards;
  for_each_game(paths, [&](const Game& game) {
    const auto position = scored_position(game);
    if (!position || !game.theoretical) return;
    const Score for_black = 2 * game.theoretical->black_discs - max_score;
    boards.push_back(
        {to_board(*position), position->side() == Side::black ? for_black : -for_black});
  });
  return boards;
}

std::vector<Board> read_all_images(Paths paths) {
  std::vector<Board> boards;
  for_each_game(paths, [&](const Game& game) {
    const Position position = scored_position(game).value_or(game.start);
    for (const Symmetry symmetry : symmetries) boards.push_back(to_board(symmetry(position)));
  });
  return boards;
}

}  // namespace outflank::train
