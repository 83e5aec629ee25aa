#include "outflank/openings/book.hpp"

#include <unistd.h>

#include <map>
#include <set>

#include "outflank/openings/building/grow.hpp"
#include "outflank/openings/move_values.hpp"
#include "outflank/openings/names.hpp"
#include "outflank/store/envelope.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

struct BookFile {
  std::filesystem::path path = std::filesystem::temp_directory_path() /
                               ("outflank-test-" + std::to_string(getpid()) + ".book");

  BookFile() = default;
  BookFile(const BookFile&) = delete;
  BookFile& operator=(const BookFile&) = delete;
  ~BookFile() { std::filesystem::remove(path); }

  Book grow(const std::vector<Book>& books, const GrowOptions& options) const {
    PlayedOpenings played;
    for (const char* moves : {"f5d6c3d3c4f4", "d3c5f6f5e6e3", "f5d6c4d3c3b5", "f5f6e6f4"})
      played.add({.moves = line_of(moves)});
    grow_book(path, books, played, options);
    return Book::load(path);
  }
};

/// Checks `position` and, along the moves that `random` picks, those after it.
void check_negamax(const Book& book, Position position, Random& random) {
  for (std::vector<BookMove> moves; !(moves = book.moves(position)).empty();) {
    for (const Square move : position.legal_moves()) {
      const Position next = position.after(move).after_forced_pass();
      if (!book.contains(next)) continue;
      const auto listed = std::ranges::find(moves, move, &BookMove::square);
      REQUIRE(listed != moves.end());
      REQUIRE(listed->value ==
              (next.side() == position.side() ? 1 : -1) * book.moves(next).front().value);
    }
    position =
        position.after(moves[random.below(std::min(2, static_cast<int>(moves.size())))].square)
            .after_forced_pass();
  }
}

}  // namespace

TEST_CASE("A position has the same key however it is turned", "[openings]") {
  Random random(170);
  for (int i = 0; i < 100; ++i) {
    const Position position = random_position(random, 25 + random.below(35));
    const auto [key, to_key] = book_format::orient(position);
    REQUIRE(to_key(position.player(), 8) == key.position().player());
    for (const Symmetry symmetry : symmetries)
      REQUIRE(book_format::orient(symmetry(position)).key == key);
  }
}

TEST_CASE("The built-in book is backed up by negamax, and has every named opening", "[openings]") {
  const Book book = Book::built_in();
  Random random(171);
  for (int i = 0; i < 100; ++i) check_negamax(book, Position(), random);
  CHECK(book.moves(Position()).size() == 4);
  CHECK(book.moves(Position(Rules{.goal = Goal::fewest_discs})).empty());
  std::set<Position> named;
  for (const NamedOpening& opening : named_openings()) {
    CAPTURE(opening.names.front());
    const Replay played = replay(Position(), opening.moves);
    REQUIRE(!played.illegal);
    CHECK(named.insert(canonical(played.end())).second);
    CHECK(find_opening(upper_case(opening.names.back())) == &opening);
    CHECK(value_for_black(opening.moves, book));
  }
}

TEST_CASE("A book has the played moves, the best of the others, and their games", "[openings]") {
  const Book book = BookFile().grow({}, {.depth = 4, .least_games = 2, .threads = 1});
  // The third game gets to the Tiger by another order, and the second is the first one turned.
  const Position tiger = after("f5d6c3d3c4");
  std::map<Square, int> games;
  for (const BookMove& move : book.moves(tiger)) games[move.square] = move.games;
  CHECK(games.size() == 3);
  CHECK((games.at(square("f4")) == 2 && games.at(square("b5")) == 1));
  CHECK(!book.contains(after("f5f4")));
  Random random(172);
  for (int i = 0; i < 20; ++i) check_negamax(book, Position(), random);

  Solver solver;
  const SearchResult rest =
      solver.search(tiger, {.budget = {4}, .excluded_moves = squares("f4 b5")});
  CHECK(games.contains(rest.line.front().square()));
  CHECK(!squares("f4 b5").contains(rest.line.front().square()));
}

TEST_CASE("Breaks, shards and threads do not change a book", "[openings][threads]") {
  const BookFile file;
  const GrowOptions options = {.depth = 3, .threads = 2};
  file.grow({}, {.depth = 3, .threads = 1});
  const std::string whole = read_kept_file(file.path);

  std::atomic<bool> stop = false;
  GrowOptions broken = options;
  broken.solver.stop = &stop;
  broken.on_progress = [&](const GrowthProgress& progress) { stop = progress.searched >= 5; };
  CHECK_THROWS_AS(file.grow({}, broken), Interrupted);
  file.grow({Book::load(file.path)}, options);
  CHECK(read_kept_file(file.path) == whole);

  std::vector<Book> shards;
  for (const int shard : {1, 2, 3})
    shards.push_back(file.grow({}, {.depth = 3, .shard = shard, .shard_count = 3, .threads = 1}));
  file.grow(shards, options);
  CHECK(read_kept_file(file.path) == whole);
}

TEST_CASE("A book that does not list its games still counts them", "[openings]") {
  const Book book = BookFile().grow({}, {.depth = 1, .lists_games = false, .threads = 1});
  CHECK(book.tables().games.empty());
  CHECK(book.moves({}).front().games == 4);
}

TEST_CASE("The best line from a main position goes to the end of the book", "[openings]") {
  const Book book =
      BookFile().grow({}, {.depth = 1, .least_games = 4, .main_games = 4, .threads = 1});
  const Replay line = replay(Position(), book.main_line(Position()));
  CHECK(line.end().empty_count() == least_book_empties - 1);
  Random random(31);
  for (int i = 0; i < 5; ++i) check_negamax(book, Position(), random);
}

TEST_CASE("A value of the book is in doubt by the searches along its line", "[openings]") {
  const Book book = BookFile().grow({}, {.depth = 4, .threads = 1});
  const Position position = after("f5d6c3d3c4");
  Solver solver;
  int leaves = 0;
  for (const BookMove& move : book.moves(position)) {
    const ValuedLine valued = book_value(position, move, book);
    if (valued.line.size() > 1) continue;
    ++leaves;
    const SearchResult searched =
        solver.search(position, {.budget = {4}, .required_moves = {move.square}});
    CHECK(std::abs(valued.valuation.error - searched.line_from(move.square).valuation.error) < 0.1);
  }
  CHECK(leaves > 0);
  // The line of f5 ends in a search that is nearly a proof, but many moves are about as good.
  const ValuedLine first = book_value({}, Book::built_in().moves({}).front(), Book::built_in());
  CHECK(first.valuation.error > 1);
  CHECK(outlook_of(first.valuation) == BookOutlook::drawn);
  const auto outlook = [](double value, double error) {
    return name(outlook_of(Valuation::with_error(value, error)));
  };
  CHECK(outlook(-0.9, 1.5) == "drawn");
  CHECK(outlook(2, 2) == "unclear");
  CHECK(outlook(2, 1) == "wins");
  CHECK(outlook(-4, 2) == "loses");
}

TEST_CASE("Book moves are drawn among the best, and differ", "[openings]") {
  const Book book = Book::built_in();
  std::set<Square> first_moves;
  Random random(173);
  for (int i = 0; i < 60; ++i) {
    first_moves.insert(draw_book_move(Position(), book, random).value().square);
    CHECK(draw_book_move(after("f5"), book, random).value().square != square("f4"));
  }
  CHECK(first_moves.size() == 4);
  CHECK(!draw_book_move(Position(), Book(), random));
}

}  // namespace outflank::test
