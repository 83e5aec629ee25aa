#include "outflank/collection/notes.hpp"

#include <algorithm>

#include "outflank/collection/same_game.hpp"
#include "outflank/records/formats/collection.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

std::span<const Square> start_of(const Path& path, std::size_t length) {
  return std::span(path).first(length);
}

/// The place among its siblings of the last move of `path`, which must be in the tree.
std::size_t place_of(const MoveTree& tree, std::span<const Square> path) {
  const std::vector<MoveNode>& siblings = tree.find(path.first(path.size() - 1))->children;
  return std::ranges::find(siblings, path.back(), &MoveNode::move) - siblings.begin();
}

/// Whether `path` goes on from where an unfinished record stops, to the end of the game.
bool finishes_record(const StoredGame& stored, const Path& path) {
  const Line line(path.begin(), path.end());
  const Game& game = stored.game;
  return stored.state == GameState::played && line.size() > game.moves.size() &&
         first_plies(line, game.moves.size()) == game.moves && !has_ended(game) &&
         replay(game.start, line).end().is_over();
}

}  // namespace

StoredGame add_moves(Collection& collection, GameId id, const Path& path) {
  return collection.change(
      id, [&](StoredGame& stored) { stored.edit_tree([&](MoveTree& tree) { tree.add(path); }); });
}

StoredGame set_comment(Collection& collection, GameId id, const Path& path, const std::string& text,
                       const std::string& seen) {
  return collection.change(id, [&](StoredGame& stored) {
    stored.edit_tree([&](MoveTree& tree) {
      std::string& comment = tree.add(path).note.comment;
      comment = with_lines_replaced(comment, std::string(trim(seen)), std::string(trim(text)));
    });
  });
}

bool was_played(const StoredGame& stored, const Path& path) {
  const Line& moves = stored.game.moves;
  return stored.state != GameState::study && path.size() <= moves.size() &&
         std::equal(path.begin(), path.end(), moves.begin(),
                    [](Square square, Move move) { return move == square; });
}

std::optional<std::size_t> promotable_length(const StoredGame& stored, const MoveTree& tree,
                                             const Path& path) {
  if (finishes_record(stored, path)) return path.size();
  for (std::size_t length = tree.find(path) != nullptr ? path.size() : 0; length > 0; --length) {
    const bool rivals_played_move =
        length <= stored.game.moves.size() &&
        was_played(stored, {path.begin(), path.begin() + static_cast<std::ptrdiff_t>(length) - 1});
    if (place_of(tree, start_of(path, length)) > (rivals_played_move ? 1U : 0U)) return length;
  }
  return std::nullopt;
}

StoredGame promote(Collection& collection, GameId id, const Path& path) {
  return collection.change(id, [&](StoredGame& stored) {
    if (finishes_record(stored, path))
      return complete(stored, {stored.game.start, {path.begin(), path.end()}});
    stored.edit_tree([&](MoveTree& tree) {
      if (const auto length = promotable_length(stored, tree, path))
        tree.reorder(start_of(path, *length), 0);
    });
  });
}

StoredGame delete_moves(Collection& collection, GameId id, const Path& path,
                        std::int64_t revision) {
  return collection.change(id, [&](StoredGame& stored) {
    if (path.empty() || was_played(stored, path))
      throw std::invalid_argument("a move that was really played cannot be deleted");
    stored.edit_tree([&](MoveTree& tree) {
      if (tree.find(path) == nullptr) return;
      if (stored.revision != revision)
        throw std::invalid_argument(
            "nothing was deleted, since the game has been changed in another window");
      const auto place = static_cast<std::int64_t>(place_of(tree, path));
      Game deleted = {stored.game.start};
      tree.cut(path).write_to(deleted, max_squares);
      collection.database().run("INSERT INTO deletions VALUES (NULL, ?, ?, ?, ?)",
                                {id, names({path.begin(), path.end()}), place, pack_game(deleted)});
    });
  });
}

bool has_deletions(const Collection& collection, GameId id) {
  return collection.database().number("SELECT id FROM deletions WHERE game = ?", {id}).has_value();
}

Path undo_deletion(Collection& collection, GameId id) {
  Path path;
  collection.change(id, [&](StoredGame& stored) {
    Rows last = collection.database().query(
        "DELETE FROM deletions WHERE id = (SELECT max(id) FROM deletions WHERE game = ?) "
        "RETURNING path, place, record",
        {id});
    while (last.next()) {
      path = replay(stored.game.start, parse_line(last.text(0))).moves;
      stored.edit_tree([&](MoveTree& tree) {
        tree.merge(MoveTree(unpack_game(last.text(2))));
        tree.reorder(path, last.number(1));
      });
    }
  });
  return path;
}

}  // namespace outflank
