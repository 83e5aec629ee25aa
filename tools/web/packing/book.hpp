#pragma once

// The model for an opening book. Nearly every position is reached by a move of another, and its
// best value is that of the move. So the book is coded as a tree, and only its roots need their
// discs.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "outflank/openings/book_format.hpp"
#include "outflank/search/kernels/kernels.hpp"
#include "web/packing/coder.hpp"

namespace outflank::web {

template <typename Coder>
class BookModel {
  using Key = book_format::Key;
  using StoredMove = book_format::StoredMove;
  using Tables = book_format::Tables;

public:
  /// An encoder is `given` the book, and a decoder an empty one. Both have to outlive the model.
  BookModel(Coder& coder, const Tables& given)
      : coder_(coder), given_(given), is_reached_(given.keys.size()) {}

  /// Returns the book, without its list of games.
  Tables code() {
    const auto count =
        static_cast<std::size_t>(code_number(coder_, of_sizes_, std::ssize(given_.keys)));
    for (std::size_t index = 0; index < count; ++index) {
      if (index == nodes_.size()) code_root();
      code_moves(index);
    }
    std::ranges::sort(nodes_, {}, &Node::key);
    Tables tables;
    for (const Node& node : nodes_) {
      tables.keys.push_back(node.key);
      tables.moves.insert(tables.moves.end(), moves_.begin() + node.begin,
                          moves_.begin() + node.end);
      tables.ends.push_back(static_cast<std::uint32_t>(tables.moves.size()));
    }
    return tables;
  }

private:
  struct Node {
    Key key;
    StoredMove reached_by;
    int begin = 0;  ///< Of its moves, in `moves_`.
    int end = 0;
  };

  std::optional<std::size_t> place_in_given(Key key) const {
    const auto found = std::ranges::lower_bound(given_.keys, key);
    if (found == given_.keys.end() || *found != key) return std::nullopt;
    return found - given_.keys.begin();
  }

  /// Marks the position as reached, and tells whether it is in the book and was not reached before.
  bool reaches_anew(Key key) {
    const std::optional<std::size_t> place = place_in_given(key);
    if (!place || is_reached_[*place]) return false;
    is_reached_[*place] = true;
    return true;
  }

  /// Starts a new tree, from the earliest position that no move has reached.
  void code_root() {
    Key root = {~std::uint64_t{0}, 0};
    for (std::size_t place = 0; place < given_.keys.size(); ++place) {
      if (!is_reached_[place] && given_.keys[place].empty_count() > root.empty_count())
        root = given_.keys[place];
    }
    reaches_anew(root);
    auto bytes = std::bit_cast<std::array<std::uint8_t, sizeof root>>(root);
    for (std::uint8_t& byte : bytes) byte = coder_.code(of_roots_, byte);
    nodes_.push_back({std::bit_cast<Key>(bytes), {}});
  }

  static Key key_after(tuned::Board board, int square) {
    const tuned::Board after = board.after(square, tuned::portable::flips(board, square));
    return book_format::orient(Key{after.player, after.opponent}.position()).key;
  }

  /// Codes one of `squares` by its place among them, and takes it out.
  int code_square(tuned::Bits& squares, int square) {
    const int context = of_squares_ + std::min(tuned::count(squares), many_squares);
    tuned::Bits rest = squares;
    for (int skip = coder_.code(context, tuned::count(squares & (tuned::bit(square) - 1)));
         skip > 0; --skip)
      rest &= rest - 1;
    const int found = tuned::first_square(rest) % 64;
    squares ^= tuned::bit(found);
    return found;
  }

  /// Each move is coded by how it differs from the one before, and the first by how it differs from
  /// what the move into the position leads one to expect.
  void code_moves(std::size_t index) {
    const tuned::Board board = {nodes_[index].key.player, nodes_[index].key.opponent};
    const std::optional<std::size_t> place = place_in_given(nodes_[index].key);
    const auto given = place ? given_.moves_at(*place) : std::span<const StoredMove>();
    StoredMove before = nodes_[index].reached_by;
    before.value = static_cast<std::int16_t>(-before.value);
    --before.depth;
    std::int64_t games_left = before.games;
    tuned::Bits squares = tuned::portable::legal_moves(board);

    nodes_[index].begin = static_cast<int>(moves_.size());
    const int count =
        coder_.code(of_counts_ + size_class(games_left), static_cast<int>(given.size()));
    for (int rank = 0; rank < count; ++rank) {
      StoredMove move = Coder::is_encoder ? given[rank] : StoredMove{};
      move.bit = code_square(squares, move.bit);
      const int is_later = rank > 0 ? 1 : 0;
      const int is_new = Coder::is_encoder && reaches_anew(key_after(board, move.bit)) ? 2 : 0;
      const int flags = coder_.code(of_flags_ + is_later, is_new + move.is_best_of_rest);
      move.is_best_of_rest = flags % 2;
      move.depth =
          before.depth + coder_.code(of_depths_ + 2 * flags + is_later, move.depth - before.depth);
      move.value = static_cast<std::int16_t>(
          before.value -
          code_number(coder_, of_values_ + number_contexts * is_later, before.value - move.value));
      const int of_games = of_games_ + number_contexts * (2 * size_class(games_left) + flags / 2);
      move.games = static_cast<std::int32_t>(code_number(coder_, of_games, move.games));
      games_left -= move.games;
      if (flags >= 2) nodes_.push_back({key_after(board, move.bit), move});
      before = moves_.emplace_back(move);
    }
    nodes_[index].end = static_cast<int>(moves_.size());
  }

  static constexpr int many_squares = 16;
  static constexpr int size_classes = 7;
  static int size_class(std::int64_t games) {
    const auto known = static_cast<std::uint64_t>(std::max<std::int64_t>(games, 0));
    return std::min(64 - std::countl_zero(known), size_classes - 1);
  }

  Coder& coder_;
  const Tables& given_;
  std::vector<bool> is_reached_;  ///< For each position of `given_`.
  std::vector<Node> nodes_;       ///< In the order in which they are reached.
  std::vector<StoredMove> moves_;

  const int of_sizes_ = coder_.new_contexts(number_contexts);
  const int of_roots_ = coder_.new_contexts(1);
  const int of_counts_ = coder_.new_contexts(size_classes);
  const int of_squares_ = coder_.new_contexts(many_squares + 1);
  const int of_flags_ = coder_.new_contexts(2);
  const int of_depths_ = coder_.new_contexts(8);
  const int of_values_ = coder_.new_contexts(2 * number_contexts);
  const int of_games_ = coder_.new_contexts(2 * size_classes * number_contexts);
};

}  // namespace outflank::web
