#include "outflank/analysis/explain.hpp"

#include <regex>
#include <set>
#include <sstream>

#include "outflank/analysis/analyze.hpp"
#include "outflank/analysis/mistake.hpp"
#include "outflank/analysis/notes.hpp"
#include "outflank/analysis/story.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/words/glossary.hpp"
#include "support/catch.hpp"
#include "support/naive_board.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

const Budget quick = {8, 12};

const std::string first_fifty =
    "f5d6c3d3c4f4e6f6e3c5g5h4h6g3g4h3g6f3b6b5a6b4b3f2d2e2c2c1f1d1e1h5b1f7h2g2h7g7c7d7c8a5a4d8g8e8h8"
    "e7c6b8";

GameReport solved(const std::string& moves) {
  Solver solver;
  return analyze({Position(), line_of(moves)}, {.exact_empties = 16, .depth = 0}, solver);
}

/// What an analysis says of the last of the `moves`.
std::string text_after(std::string_view moves) {
  Solver solver;
  const Line line = line_of(moves);
  return analyze({Position(), line}, {.only_move = static_cast<int>(line.size())}, solver)
      .moves.back()
      .explanation.value()
      .text;
}

/// What it says of one `move` on that board.
std::string text_of(std::string_view obf, std::string_view move) {
  Solver solver;
  return analyze({from_obf(obf), line_of(move)}, {}, solver).moves.at(0).explanation.value().text;
}

std::ptrdiff_t words_in(const std::string& text) {
  return std::ranges::count(text, ' ') + 1;
}

/// The position in which the move of `motif` is made.
Position board_of(const Motif& motif, const Position& before) {
  const Replay played = replay(before, motif.lead);
  REQUIRE(!played.illegal);
  REQUIRE(played.end().side() == motif.side);
  return played.end();
}

/// Checks what the commonest motifs claim, with no help from their detectors.
void require_true(const Motif& motif, const Position& start) {
  const Position before = board_of(motif, start);
  const Position after = before.try_move(motif.move).value();
  const Position unmoved = before.after(Move::pass());
  for (const Square target : motif.squares) {
    const bool could = unmoved.try_move(target).has_value();
    const bool can = after.try_move(target).has_value();
    if (motif.idea == Idea::opens_square || motif.idea == Idea::opens_corner ||
        motif.idea == Idea::opens_moves)
      REQUIRE((!could && can));
    if (motif.idea == Idea::denies_square) REQUIRE((could && !can && !motif.discs.empty()));
    if (motif.idea == Idea::keeps_out) REQUIRE(!can);
    if (motif.idea == Idea::poison)
      REQUIRE(((after.flips(target) - unmoved.flips(target)) & motif.discs) == motif.discs);
  }
  if (motif.idea == Idea::free_move) REQUIRE(!unmoved.try_move(motif.move));
  if (motif.idea == Idea::quiet || motif.idea == Idea::nearly_quiet)
    REQUIRE(motif.discs == before.flips(motif.move));
  if (motif.idea == Idea::denies_square || motif.idea == Idea::captures_edge)
    REQUIRE((motif.discs - before.flips(motif.move)).empty());
}

}  // namespace

TEST_CASE("Each kind of cause is found in its position", "[analysis]") {
  std::istringstream cases(read_fixture("causes.txt"));
  Solver solver;
  std::set<std::string> kinds;
  for (std::string kind, board, side, move, text;
       cases >> kind >> board >> side >> move >> std::ws;) {
    std::getline(cases, text);
    const Explanation why =
        explain(from_obf(board.append(" ").append(side)), square(move), solver, quick);
    CHECK(why.text == text);
    CHECK((why.cause ? name(*why.cause) : "none") == kind);
    kinds.insert(kind);
  }
  kinds.emplace(name(Concept::burden));  // It needs other rules, and has a test of its own.
  for (int kind = 0; kind <= static_cast<int>(Concept::counting); ++kind)
    CHECK(kinds.contains(std::string(name(Concept(kind)))));
}

TEST_CASE("Under anti, a player who takes a corner is told to leave corners", "[analysis]") {
  const Game game = {Position({.goal = Goal::fewest_discs}),
                     line_of("e6f6d3e7f5c3b3e3d7d6f3f2f1g1c6e1c4c5e2g5g2h1")};
  Solver solver;
  const GameReport report = analyze(game, {.exact_empties = 0, .depth = 6}, solver);
  CHECK(report.moves.back().explanation.value().cause == Concept::burden);
  CHECK(contains(words::term_for(Concept::burden).advice, "leave the corners"));
}

TEST_CASE("A count tells of the squares that stay empty", "[analysis]") {
  Solver solver;
  const Position before = replay(Position({4}), line_of("a2a1b1c1d1")).end();
  const std::string text = explain(before, square("b4"), solver).text;
  CHECK(text.starts_with("b4 loses 6 discs"));
  CHECK(text.ends_with("with 9 against 9. After a3, 3 squares stay empty, to White's credit."));
}

TEST_CASE("A corner is not given up if the player gets it, or if it was open before",
          "[analysis]") {
  CHECK(!contains(
      text_after("f5f4g3c6c5d6e3b5a5d3c4a6b4g5h5b3a3g6c3e2b6h6f1a4e7f8f3e6d7g2c7b2f6g7e8c2a7d2"
                 "h3b8f2d1a1a2h4g4f7g8d8h2h1b7"),
      "gives up the corner a8"));
  CHECK(!contains(
      text_after("f5d6c5f6e6b4c4e3d3c3b3f4a4c6g4f3g3e7e8h3h5f2e1d2g5d7e2h2d1g6h6f7f8c7d8c2b5b6"
                 "a5b8c1a2h4h7a3a6c8g8b7f1g1a8a7b2a1"),
      "g2 gives up the corner h1"));
}

TEST_CASE("A wipe-out loses only a game that was not lost already", "[analysis]") {
  CHECK(text_after("d3c3b3d2e1d6d7e3").starts_with("e3 loses the game"));
  CHECK(text_after("f5f6e6f4g5g6g4e7f7f8h6h4h5h7e8d8h3h2g3f2f3e2f1e3d2d1c5c4e1g1d3")
            .starts_with("d3 loses an estimated"));
}

TEST_CASE("What is said of later play holds in the line that is shown", "[analysis]") {
  CHECK(contains(
      text_after("f5d6c3d3c4f4f6g5e6d7e7c5d2e3c8b4b5a5c6c2a3b6a6a4b3b2h5e2a1c7b1f3g4g3c1h4h3f2"
                 "b8d8e8b7e1g6h6a2g2g1a8d1f1a7h1h7"),
      "h7 flips 3 discs now, but 10 after f7 f8 g8 g7 h2 h8"));
  // In the best line Black gets f8, and after b2 a1 Black has no wedge.
  CHECK(!contains(
      text_after("c4c5e6c3b3f6c6b5d3e2a4a3b4a5g6f4c2d2b2a2c1g7e3e7g4h4f5g5e1d1b6c7h6f2b7d6"
                 "g8f3a1b1d7h8g3g2e8d8f1g1h3h2h5f8"),
      "keeps f8 in hand"));
  CHECK(!contains(
      text_after("f5f4f3g4h3h4h5d6c6f2f1b6c7c8a6a5b8a8a4g3d8e1h2g1d3e8f6e3c5f7f8e6e7d7a7e2"
                 "d2c3a3d1c1g8h8b5c4b4g5g6h7b7b3"),
      "invite a wedge"));
}

TEST_CASE("A square is not blamed if another good move leaves it open too", "[analysis]") {
  Solver solver;
  const auto text = [&](const char* position, const char* move) {
    return explain(from_obf(position), square(move), solver).text;
  };
  // c7 wins by as much as h3.
  CHECK(!contains(text("-XXXXXX-X-XOXX--XXOXXOX-XXXOXOOXXOXOOOXOX-OXXOOX---OXOO------O-- X", "c8"),
                  "leaves h3"));
  // The best line plays g8 at its next turn, and offers the same corner.
  CHECK(!contains(text("-XXXXXXXXOOOOOOOXOOXXXOOXOXOXOOOXOXOOXOOX-XOXOOX--XOOOO---XO-O-- X", "g8"),
                  "gives up the corner"));
  // One reply punishes it, and the better move has an answer to that.
  CHECK(contains(text("---O----O--OXO--OOXOXXXXOXOOXXXXOXOOXXXXOOXXXOXXO-XXOO----XXXX-- X", "c2"),
                 "without a good answer to e1"));
}

TEST_CASE("A reply is not blamed for what it does after the better move too", "[analysis]") {
  // Black's g7 flips the same discs after h6.
  CHECK(!contains(
      text_after("f5f6e6f4g6c5g4h4f3g3e3d2e2d3f2d6h3h2c3f1g5h5e1d7e7c1d1e8c6b5f8d8c4c7b4b6a5f7"),
      "g7 cuts"));
  // The best line meets c3 too, and does without d8.
  CHECK(!contains(
      text_after("f5f6e6f4g6c5g4g5h4h3f3h5e3d3c6d6b5e7h6d7h2c4g3b4c2d2c1e2d1a5c7b6e8f2e1c8f7g2"),
      "answer to c3"));
  // White's e2 takes the same interior discs after a2.
  CHECK(!contains(
      text_after("f5d6c3d3c4f4f6g5e6d7e3g6c7c5c6b6d8b5f7f3g4f8b4e7e8a3g8g3f2f1h5h6h7c2a5a4a6"),
      "e2 cuts"));
  // White's d6 does nothing about f3.
  CHECK(!contains(text_after("f5f6e6f4e3c5c4e7g6g5f7f8h6"), "keeps Black out"));
  // The corner is open at once, whatever b3 does.
  CHECK(contains(
      text_after("f5d6c5f4e3c6d3f6e6d7g3c4g5c3f7d2e7f2e1f3c8h3h4g4h2e8d8b8e2h6c1g6f8g8c2d1g2"),
      "After g2 b3 a3, White's h1 takes the corner."));
}

TEST_CASE("A corner is blamed if it is given too soon, but not if it can still be had",
          "[analysis]") {
  CHECK(contains(
      text_after(
          "f5f6e6f4g5d6e7g6c5c4f3d7d3c6f7e3c8f8e8g3e2f2d2c3c2e1d1b1f1h6g4d8g8h3c7g2h5h4h1g7"),
      "this X-square gives up the corner h8"));
  CHECK(!contains(
      text_after("f5f6e6f4e3c5c4e7g4g3g5f3g6d2d7d6e8f8b5h5d8c6d3f7g8h6d1c2b3c3b6b7b4c8e2"),
      "misses a way to win"));

  // After g8, White can still force h1. After h8 g8, White can take a8 first.
  CHECK(
      !contains(text_of("OXXXX---OOXOXX-OOXOXOOXOOOXOOOXOOOOOOOXOOOOOXXXOOOOXXXX-OOOOOO-- O", "g8"),
                "misses a way to win"));
  CHECK(
      !contains(text_of("OXOOOOOXOXOOOOOXOXXOOXOXOXOOXOOXXXOXXXOXOXXOOXXX-XXXXXXX--OOOO-- O", "h8"),
                "win the corner"));
}

TEST_CASE("Two moves in the wrong order are told by what one of them flips", "[analysis]") {
  CHECK(
      contains(text_of("--OOOOO---OOXO-XXXOXXXX-OOOOOOO---OXXXXO--OXOXXX--XXXXXXOOOOOOOX X", "a5"),
               "h4 flips 1 disc now, but 7 after a5 b6. a5 can wait."));
  CHECK(
      contains(text_of("-----X------XX----XXXOO-X-XXXXO-OOOXOOOOOOXXXOO---XXXO-----XXO-- X", "a7"),
               "it plays the moves in the wrong order. a7 flips 4 discs now, but 3 after b4 c8"));
}

TEST_CASE("A move that the player flips away is blamed only if it stays lost", "[analysis]") {
  CHECK(
      contains(text_of("--------------------XX----XXXOO----OXOO----OOOX-----XO---------- O", "d3"),
               "it flips d4, which costs White the move to c3"));
  // After g7 h8, Black has g8 again.
  CHECK(
      !contains(text_of("OOOOOOO-OOOXXO-OOOXXXXXOOOOOXXXOOOOXXOXOOOOOOOOOXOOOXO--XOOXXX-- X", "g7"),
                "costs Black the move"));
}

TEST_CASE("The answer to a reply is a spare move, if the opponent cannot take it", "[analysis]") {
  CHECK(
      contains(text_of("--X--O-O--XOOOO-OXOOXOXOXXXXOXOOXXOXXOOOXXXXXOOOXOXXOX--OOOOOOOO X", "h7"),
               "it spends a spare move too soon. b2 keeps h7 in hand, as White cannot play there"));
}

TEST_CASE("No corner is held up that the best line treats no better", "[analysis]") {
  // Black gets a1 sooner in the best line.
  CHECK(
      !contains(text_of("--XOOO-X--XOOOX--XOOXXOOXXXXXXOOXXXXOOXOXXXXXOXO--OOXXXO--OOOOXO O", "a3"),
                "gives up the corner"));
  // White takes h8 at the same point of both lines.
  CHECK(
      !contains(text_of("OOOOOO---OOXX---OOOOOXXXOOXXOOXXOOXOOXOXOOOXOOXXXXOOXO-XO--OOOO- X", "g7"),
                "gives up the corner"));
  // Black could force h8 after g5, but does better without it.
  CHECK(
      !contains(text_of("-XXXX-O-O-XOOX--OOOXXOOOOOOOXOOOOOOOOX--OOOXXOX-O-XOX-O--XXXX--- X", "f7"),
                "wins the corner"));
}

TEST_CASE("The better move gets no credit for what the reply undoes", "[analysis]") {
  // After g2, Black's f1 cuts the diagonal.
  CHECK(!contains(text_after("f5d6c5f4d3e3g4g5e6f6e2c4b5c2c3b3b4a4a5a6a3b6c6d7c7c8d2e7f7h4d8e8f8g8h"
                             "3h2g3f3a7d1f2g1h6b2"),
                  "control the a8-h1"));
  // After f8, White takes h8.
  CHECK(contains(text_after("f5d6c4d3c3f4c5b3e2e3c2b4c6d2d1e1g4f6e6g5g3f3f1b5a5h4h3c1f2g1h6h2a3a4a6"
                            "f7e7b6c7c8d8e8d7g2g8b7a2"),
                 "f8 does give up h8, but that costs less"));
}

TEST_CASE("A move is not blamed for what the best line has too, or only seems to avoid",
          "[analysis]") {
  // White gets h8 and the bottom edge in the best line too.
  CHECK(!contains(text_after("f5d6c5f4e3c6d3f6e6d7g4c4g5c3c7e7b4b3d2c2a3c8b5h4h6h3g6d1e2b6"
                             "e1f1b1g3f3h5f8f7h2g2e8c1h1a1b2d8b8g7a5a6b7f2g1a8g8"),
                  "gives up the corner h8"));
  // After a1 b6, g8 only leads back into the played line.
  CHECK(!contains(text_after("f5f6f7f4f3d6c3d3e3g4c6f8h4f2e6e7f1c5c4g5h5d2c1e2c2g3h3b4a4b5"
                             "d8b3d7g6h6c7a3d1e1b2c8e8g8"),
                  "would be a good answer"));
  // Black holds that diagonal after a6 too.
  CHECK(!contains(text_after("f5d6c4d3c5f4e3f3e2c6e6d2c3f7e7g6f2f6d7e1g5h6g4h3f1g3d1d8c7c8"
                             "f8b8h5b6b5g2e8g8h1g1h2h4h7a4g7b4a7c2"),
                  "diagonal"));
  // White can still take a8.
  CHECK(!contains(text_after("f5f6e6f4f3d3e3c5g6g5c6d6g4e2c7d7b5e7c4c3e1b6c8e8d2d1c1f7c2g3"
                             "f8d8a6b4h3a4a5a7b3a3b7h6h5a2b2a1b1f1f2h4"),
                  "run out"));
  // After a7, the corners are traded only fifteen moves later.
  CHECK(!contains(text_after("f5d6c5f4d3e3g4g5e2c4f3e6f6d2d7h4c3e7g3f7h3h2c6c7d8c8h6e8g6e1"
                             "g8b4a4b6b3c2b5a5f2a3c1"),
                  "trade"));
  // After a5 c1, a7 is a mistake.
  CHECK(!contains(text_after("f5d6c4d3c3f4e3f6c6c5d7e7e6b6g3f3b5c7g4d2g5g6f7b3f2e2h5h4d8c8"
                             "e8h3h2h6h7f8a6b4e1a4"),
                  "a7 captures"));
  // The better g2 offers h1 at once.
  CHECK(!contains(text_after("f5d6c3d3c4f4f6f3e6e7f7c5b6b5a5c6e3g5g4h4g6d7h5b4h3f2e2e1d2d1"
                             "c1b1c2g3b3h6c8d8g1h2g7b8e8h7a8a4a3"),
                  "lets White win the corner h1"));
  // Black passes after a1 in both lines.
  CHECK(!contains(text_after("f5f6e6f4g5e7f7h5e8c5g4h4e3d6c6d7g6h6b5c4g3d3f3b4d8d2h3e2h7c7"
                             "f2f1c3c2a4a3a2c8b6a5a6b3d1b1c1e1g2f8g7"),
                  "makes Black pass"));
  // Both lines have h5 h7.
  CHECK(!contains(text_after("f5f6e6f4g5d6e7g6e3d7f7d3c6f8e8e2g4f3g3h6h4d8f2h3h2b5c5b4c3c4"
                             "e1b3c7g7a5f1g1a4h8g8b6c8b8a6b7a8a7"),
                  "threatens"));
  // The better g3 flips f4 too.
  CHECK(!contains(text_after("f5f6e6f4e3d3f3c5c4c3d2d6e7e2c2d7g4h4"), "wall"));
  // The better b2 is an X-square too.
  CHECK(!contains(text_after("f5d6c3d3c4f4f6f3e6c6c5b5b4e7f7c2e3d2b3a5a4a3e8g5g6d8c8h6g4h5"
                             "h3g3d7c7h4h2g7"),
                  "X-square"));
}

TEST_CASE("An ending is explained by its waiting moves, regions and corners before it is counted",
          "[analysis]") {
  CHECK(text_after("f5f6e6f4c3c6c5b5d6c4d3e3b4b6b3c7d7a4a3d2a5a6g5f7g6e8a7c2g3e7e2g4f8g8c8h5d8b8h3h"
                   "4h6e1f3g7f1g1d1c1") ==
        "c1 loses 22 discs and the win: it makes White the first to run out of good moves. After "
        "c1 f2, White has no safe move left, and g2 gives up the corner h1. f2 keeps c1 in hand, "
        "as Black cannot play there.");
  CHECK(text_after("f5f4f3d6c6b6c3d3c4b3b4a5c5b5a3e3e7e6c2a4a6c1d2d1f6f2f1e8e2g6f7g5h6d7g4c7c8e1b1h"
                   "4f8d8a2b2h5h7g7h8g8b7a1g2") ==
        "g2 loses 12 discs: it costs White a move in the region a7 a8 b8. Play there goes Black "
        "a7, White b8 and Black a8; after b8, it goes White b8, Black a7 and White a8.");
  // White loses a move near h8 here too, but ends with more discs there.
  CHECK(text_after("f5d6c5f4e3c3e6f6d3c4d7f3f7e7g5c7c8d8c6g6b4h6c2b3d2c1e1b1e2a4b5a5a6a7b6f1g1f2e8g"
                   "8g4h5f8b8a2b7")
            .starts_with("b7 loses 10 discs: it falls short in the count."));
  // The best line has the same f1 h1 a move later, so the corner is not the cause.
  CHECK(text_after("f5d6c3d3c4f4c5b3d2e3b4b5a4d1a5a3d7a6c6b6g4c2b2c7c8h4g3f6f7g6h6g5b1e6f2e8d8h5f8f"
                   "3h3e7c1e1e2g2f1")
            .starts_with("f1 loses 6 discs: it falls short in the count."));
}

TEST_CASE("Any legal move can be explained, with what to mark", "[analysis]") {
  const Position position = after(first_fifty);
  Solver solver;
  const Explanation bad = explain(position, square("b7"), solver);
  CHECK(bad.cause == Concept::x_square);
  CHECK(bad.text.starts_with("b7 loses 18 discs and the win: "));
  CHECK(bad.marks.moves == std::vector<Placement>{{Side::white, square("a8")}});
  CHECK(explain(position, square("f8"), solver)
            .text.starts_with("f8 is best. The next best move, g1, loses 6 discs and the win: "));
  CHECK(explain(Position(), square("f5"), solver, quick)
            .text.starts_with("f5 seems about as good as any other move"));
  CHECK(explain(after(club_game.substr(0, club_game.size() - 2)), square("g7"), solver).text ==
        "g7 is the only legal move.");
  CHECK_THROWS_AS(explain(position, square("a1"), solver), std::invalid_argument);
}

TEST_CASE("Mistakes that were once explained wrongly name what a coach does", "[analysis][slow]") {
  std::istringstream table(read_fixture("explanations.tsv"));
  Solver solver;
  int cases = 0;
  std::string coach;
  std::getline(table, coach);
  for (std::string moves, says, never_says;
       std::getline(table, moves, '\t') && std::getline(table, says, '\t') &&
       std::getline(table, never_says, '\t') && std::getline(table, coach);
       ++cases) {
    const Line line = line_of(moves);
    const GameReport report =
        analyze({Position(), line}, {.only_move = static_cast<int>(line.size())}, solver);
    const std::string text = report.moves.back().explanation.value().text;
    INFO(text);
    CHECK(std::regex_search(text, std::regex(says)));
    CHECK(!std::regex_search(text, std::regex(never_says)));
  }
  CHECK(cases == 7);
}

TEST_CASE("A solved mistake always has a cause, which no move that loses nothing shares",
          "[analysis]") {
  Random random(3);
  Solver solver;
  int shared_tested = 0;
  int counted = 0;
  for (int game = 0; game < 200; ++game) {
    const Rules rules = {.goal = game % 6 == 0 ? Goal::fewest_discs : Goal::most_discs};
    for (const MoveReport& move :
         analyze({Position(rules), random_moves(random, 0, rules)}, {8, 0}, solver).moves) {
      if (!move.explanation) continue;
      const Reason& reason = move.explanation->reason;
      INFO(move.explanation->text);
      REQUIRE(reason.kind);
      for (const auto& [motifs, line] : {std::pair(reason.evidence, move.comparison->played_line),
                                         {reason.remedy, move.comparison->best_line}}) {
        for (const Motif& motif : motifs) {
          if (motif.idea != Idea::keeps_discs) continue;
          ++counted;
          const Line& other = line == move.comparison->best_line ? move.comparison->played_line
                                                                 : move.comparison->best_line;
          REQUIRE((motif.discs - board_of(motif, move.before).flips(motif.move)).empty());
          REQUIRE((motif.discs - replay(move.before, line).end().discs(motif.side)).empty());
          REQUIRE((motif.discs & replay(move.before, other).end().discs(motif.side)).empty());
        }
      }
      if (!reason.motif || reason.motif->idea != Idea::opens_square) continue;
      ++shared_tested;
      const Square reply = reason.motif->squares.front();
      for (const Square other : move.before.legal_moves()) {
        const Position next = move.before.after(other);
        if (-NaiveBoard(next).score() == move.comparison->best_value && next.try_move(reply))
          REQUIRE(NaiveBoard(next.after(reply)).score() > move.comparison->best_value);
      }
    }
  }
  CHECK(shared_tested > 0);
  CHECK(counted > 0);
}

TEST_CASE("A game has a story", "[analysis]") {
  const GameReport report = solved(first_fifty + "b7a8a7f8g1h1a2a3a1b2");
  CHECK(story_of(report) ==
        "The game began with the Leader's Tiger. The moves up to move 44 were not graded. It "
        "turned on move 51, where Black's b7 loses 18 "
        "discs and the win: this X-square gives up the corner a8; f8 was better. White wins 39-25. "
        "For Black to practise, from move 51: before playing an X-square, check whether the "
        "opponent can reach "
        "its diagonal.");
  CHECK(story_of(report, Side::white).ends_with("White wins 39-25."));
}

TEST_CASE("A player who gave up while ahead is told so", "[analysis]") {
  GameReport report = solved(first_fifty + "b7");
  report.recorded = {.outcome = Outcome::win, .ending = Ending::resignation};
  CHECK(result_sentence(report) ==
        "White resigned. Yet at that point White led by 14 discs, given best play.");
  report.recorded.outcome = Outcome::loss;
  CHECK(result_sentence(report) == "Black resigned.");
}

TEST_CASE("Only a move that looks wrong is called sound, and an unsearched one is not judged",
          "[analysis]") {
  MoveReport move = solved(first_fifty).moves.back();
  CHECK(move.notes.at(0).text == "C-square beside the empty corner a8");
  CHECK(move.notes.at(0).is_routine);
  move.comparison.reset();
  CHECK(notes_on(move).at(0).text == "C-square beside the empty corner a8 (unverified)");

  Solver solver;
  const GameReport report = analyze({Position(), line_of(first_fifty)}, {.only_move = 36}, solver);
  CHECK(report.moves.at(35).notes.at(0).text.starts_with(
      "X-square beside the empty corner h1 (seems sound"));
}

TEST_CASE("What an explanation says is true of the board", "[analysis]") {
  Random random(42);
  Solver solver;
  int repeats = 0;
  for (int game = 0; game < 20; ++game) {
    const Rules rules = {.size = static_cast<std::uint8_t>(game % 4 == 0 ? 6 : 8)};
    const GameReport report =
        analyze({Position(rules), random_moves(random, 0, rules)}, {10, 2}, solver);
    for (const MoveReport& move : report.moves) {
      if (!move.explanation) continue;
      const Explanation& why = *move.explanation;
      const Square best = move.comparison->best();
      INFO(why.text);
      REQUIRE(why.text.starts_with(move.move.name() + " loses "));
      REQUIRE(contains(words::account_of(Language(), mistake_of(move)).remedy, best.name()));
      REQUIRE((why.cause == Concept::wipe_out ||
               contains(why.text, "estimated") == !move.comparison->exact));
      REQUIRE(words_in(why.text) <= words::most_words);
      REQUIRE(!contains(
          words::account_of(Language(), mistake_of(move), words::Voice::beginner).text(Language()),
          "estimated"));
      REQUIRE((why.marks.discs & move.before.empties()).empty());
      for (const Placement later : why.marks.moves)
        REQUIRE(move.before.empties().contains(later.square));

      if (why.reason.motif) require_true(*why.reason.motif, move.before);
      for (const auto& [motifs, first] :
           {std::pair(why.reason.evidence, move.move), {why.reason.remedy, best}}) {
        for (const Motif& motif : motifs) {
          REQUIRE((motif.lead.empty() ? motif.move : motif.lead.front()) == Move(first));
          require_true(motif, move.before);
        }
      }
      if (!why.repeats) continue;
      ++repeats;
      REQUIRE(report.moves.at(*why.repeats - 1).comparison->best() == best);
      REQUIRE(contains(why.text, "move " + std::to_string(*why.repeats)));
    }
  }
  CHECK(repeats > 0);
}

}  // namespace outflank::test
