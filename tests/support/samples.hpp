#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "outflank/board/random.hpp"
#include "outflank/records/format.hpp"

namespace outflank::test {

/// The game in fixtures/typed. It has two passes, and Black wins 50-14 with h8 left empty.
inline const std::string club_game =
    "d3c5c6c3e6d2c2f5e2d7e8b7d6e1b6f3b3e3c7b8a7a6g5b1d1c4f1g6g3f2h7h3h4g4h5g1"
    "h1c1e7a2g2h6h2f4b2a3a4b4b5a5a1d8c8a8f8f7g8f6g7";

Square square(std::string_view name);
/// From names with spaces between them.
SquareSet squares(std::string_view names);
Line line_of(std::string_view transcript);
Position after(std::string_view transcript, Rules rules = {});
Position from_obf(std::string_view obf, Rules rules = {});
/// From rows of X, O and -, which may be separated by spaces.
Position from_rows(std::string_view rows, Side to_move = Side::black);

/// Random moves from the start, until that many squares are empty or the game is over.
Line random_moves(Random& random, int empties, Rules rules = {});
/// The side to move may have to pass, and the game may be over.
Position random_position(Random& random, int empties, Rules rules = {});
/// Discs strewn at random, which no game need reach.
Position strewn_position(Random& random, int empties, Rules rules = {});

std::vector<Record> read_all(std::string bytes, const ReadContext& context = {});
/// The only record in `bytes`. Throws if there are more.
Record read_one(std::string bytes, const ReadContext& context = {});
std::string read_fixture(std::string_view name);

}  // namespace outflank::test
