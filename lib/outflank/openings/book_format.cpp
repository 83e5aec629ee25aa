#include "outflank/openings/book_format.hpp"

#include <algorithm>
#include <boost/serialization/version.hpp>
#include <cstring>
#include <functional>
#include <stdexcept>

#include "outflank/search/kernels/images.hpp"
#include "outflank/store/kept_file.hpp"

namespace outflank::book_format {

struct Stored {
  std::string keys;
  std::string ends;
  std::string moves;
  std::string games;

  void serialize(auto& archive, unsigned version) {
    transfer(archive, keys, ends, moves);
    if (version > 0) transfer(archive, games);
  }
};

}  // namespace outflank::book_format

BOOST_CLASS_VERSION(outflank::book_format::Stored, 1)

namespace outflank::book_format {
namespace {

using tuned::Bits;

constexpr KeptFormat kept_format = {"book", 2};

/// So that those of all moves of a position can be added up.
constexpr std::int32_t most_games = 30'000'000;

template <typename Row>
std::string bytes_of(const std::vector<Row>& table) {
  std::string bytes(table.size() * sizeof(Row), '\0');
  if (!table.empty()) std::memcpy(bytes.data(), table.data(), bytes.size());
  return bytes;
}

template <typename Row>
std::vector<Row> table_of(const std::string& bytes) {
  if (bytes.size() % sizeof(Row) != 0) throw std::length_error("a table ends within a row");
  std::vector<Row> table(bytes.size() / sizeof(Row));
  if (!table.empty()) std::memcpy(table.data(), bytes.data(), bytes.size());
  return table;
}

/// Whether the moves are legal is left to those who use them, as it would take too long here.
bool is_consistent(const Tables& tables) {
  const auto is_board = [](Key key) { return (key.player & key.opponent) == 0; };
  const auto is_move = [](StoredMove move) {
    return move.bit < 64 && move.games >= 0 && move.games <= most_games &&
           std::abs(move.value) <= tuned::max_score * units_per_disc;
  };
  return tables.keys.size() == tables.ends.size() && std::ranges::is_sorted(tables.ends) &&
         (tables.ends.empty() ? 0 : tables.ends.back()) == tables.moves.size() &&
         std::ranges::adjacent_find(tables.keys, std::greater_equal()) == tables.keys.end() &&
         std::ranges::all_of(tables.keys, is_board) && std::ranges::all_of(tables.moves, is_move);
}

}  // namespace

SquareSet squares_of(Bits bits) {
  SquareSet::Word word = 0;
  for (int row = 0; row < 8; ++row)
    word |= SquareSet::Word{(bits >> (8 * row)) & 0xff} << (row * Square::stride);
  return SquareSet(word);
}

Position Key::position() const {
  return {squares_of(player), squares_of(opponent), Side::black};
}

std::size_t KeyHash::operator()(Key key) const {
  return tuned::Board{key.player, key.opponent}.hash() >> 16;
}

Orientation orient(const Position& position) {
  const tuned::Board board = tuned::to_board(position);
  Orientation least = {{board.player, board.opponent}, {}};
  for (const Symmetry symmetry : symmetries) {
    const auto [player, opponent] = image_of(board, symmetry);
    const Key image = {player, opponent};
    if (image < least.key) least = {image, symmetry};
  }
  return least;
}

Key key_after(const Position& position, Square move) {
  return orient(position.after(move).after_forced_pass()).key;
}

std::string pack(Tables tables) {
  const Stored stored = {bytes_of(tables.keys), bytes_of(tables.ends), bytes_of(tables.moves),
                         std::move(tables.games)};
  tables = {};  // Packing makes more copies, so this one goes first.
  return pack_kept(kept_format, stored);
}

Tables unpack(std::string_view bytes, std::string_view name) {
  return unpack_kept<Stored>(kept_format, bytes, name, [](const Stored& stored) {
    Tables tables = {table_of<Key>(stored.keys), table_of<std::uint32_t>(stored.ends),
                     table_of<StoredMove>(stored.moves), stored.games};
    if (!is_consistent(tables)) throw std::invalid_argument("its tables do not agree");
    return tables;
  });
}

}  // namespace outflank::book_format
