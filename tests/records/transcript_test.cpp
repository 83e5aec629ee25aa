#include <filesystem>

#include "outflank/records/obf.hpp"
#include "outflank/records/replay.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

using Transcripts = std::vector<std::string>;

Transcripts transcripts_in(const std::string& text, Rules rules = {}) {
  Transcripts all;
  for (const Record& record : read_all(text, {{rules}}))
    all.push_back(record.fault.value_or(transcript(record.game.moves)));
  return all;
}

std::string wrapped_at(std::size_t width) {
  std::string text;
  for (std::size_t at = 0; at < club_game.size(); at += width)
    text += club_game.substr(at, width) + '\n';
  return text;
}

}  // namespace

TEST_CASE("One game reads the same however it was typed", "[records]") {
  int count = 0;
  for (const auto& entry : std::filesystem::directory_iterator(OUTFLANK_FIXTURES "/typed")) {
    const std::string name = entry.path().filename().string();
    CAPTURE(name);
    CHECK(transcripts_in(read_fixture("typed/" + name)) == Transcripts{club_game});
    ++count;
  }
  CHECK(count >= 25);
}

TEST_CASE("Wrapped lines are one game, at any width", "[records]") {
  for (const std::size_t width : {2, 4, 10, 21, 40, 75, 116}) {
    CAPTURE(width);
    CHECK(transcripts_in(wrapped_at(width) + wrapped_at(width)) ==
          Transcripts{club_game, club_game});
  }
}

TEST_CASE("Games on lines of their own stay apart, however short or faulty", "[records]") {
  CHECK(transcripts_in("f5f6d3c3\nc4\nc4e3f5\ne6\n") ==
        Transcripts{"f5f6d3c3", "c4", "c4e3f5", "e6"});
  const std::string faulty = "a1" + club_game.substr(2);
  CHECK(transcripts_in(faulty + '\n' + faulty + '\n' + club_game) ==
        Transcripts{faulty, faulty, club_game});
  CHECK(transcripts_in("1. f5d6c3\n2. e6f4c3\n") == Transcripts{"f5d6c3", "e6f4c3"});
}

TEST_CASE("Seeded lists of unfinished games read back as they were written", "[records]") {
  Random random(30);
  Transcripts games;
  std::string text;
  for (int i = 0; i < 300; ++i) {
    games.push_back(transcript(random_moves(random, random.below(56))));
    text += games.back() + '\n';
  }
  CHECK(transcripts_in(text) == games);
}

TEST_CASE("A slip does not split a game that is typed in blocks", "[records]") {
  const std::string first = club_game.substr(0, 60);
  for (const std::string gap : {"\n", "\n\n"}) {
    for (const std::size_t at : {2, 40, 58, 60, 80}) {
      std::string text = club_game;
      text[at + 1] = '9';
      CHECK(transcripts_in(text.substr(0, 60) + gap + text.substr(60)) == Transcripts{text});
    }
  }
  CHECK(read_all("1. d3 c5 2. 6c c3\n3. e6 d2 4. c2 f5 5. e2 d7 6. e8 b7").size() == 1);
  CHECK(transcripts_in("1. f5 - d6 - c3\n2. c4 - e3 - f6").size() == 2);
  CHECK(transcripts_in("f5d6c3d3c4f4f6f3\n\nCy vs Di\nb6c5c6").size() == 2);
  CHECK(transcripts_in("f5d6c3d3c4f4f6f3\n\nAvoid b2 g2 b7 early on.").front() ==
        "f5d6c3d3c4f4f6f3");
  CHECK(transcripts_in(first + "\n\na1" + first.substr(2)).size() == 2);
}

TEST_CASE("A ruled line is no row of passes", "[records]") {
  for (const std::string rule : {"--------\n", "---------\n", "------ Game 2 ------\n", "-- \n"})
    CHECK(transcripts_in(rule + "f5 d6 c3\n" + rule + club_game + '\n' + rule) ==
          Transcripts{"f5d6c3", club_game});
  CHECK(!replay(read_one("--------\nf5 d6 c3\n--------\n").game).illegal);
}

TEST_CASE("Prose around the moves is passed over", "[records]") {
  CHECK(transcripts_in("Table B2, 14:33\nMoves: f5d6c3 (a nice c3)\nThanks, see you at 19:45") ==
        Transcripts{"f5d6c3"});
  CHECK(transcripts_in("1. f5 d6 a quiet start\n2. c3 d3") == Transcripts{"f5d6c3d3"});
  CHECK(!read_one(club_game + "\nSee you at 19:45").game.result.has_score());
  CHECK(read_one(club_game + "\nResult: 50 - 14").game.result.black_discs == 50);
  CHECK(read_one("f5d6c3 White resigned").game.result.ending == Ending::resignation);
}

TEST_CASE("A mistyped move is a fault, never a silent cut", "[records]") {
  CHECK(transcripts_in("f5 d6 z9 d3") == Transcripts{"line 1: \"z9\" is not a move (move 3)"});
  CHECK(transcripts_in("f5\nd6\nc33\nd3\n") ==
        Transcripts{"line 3: \"c33\" is not a move (move 3)"});
  CHECK(transcripts_in("f5d6cc3d3c4\nf5d6c3") ==
        Transcripts{"line 1: \"c\" is not a move (move 3)", "f5d6c3"});
  CHECK(transcripts_in("56 64 33 90 43") == Transcripts{"line 1: \"90\" is not a move (move 4)"});
}

TEST_CASE("a10 is never read as a1", "[records]") {
  CHECK(read_one("e4d4a10b1", {{Rules{.size = 10}}}).game.moves ==
        Line{square("e4"), square("d4"), square("a10"), square("b1")});
}

TEST_CASE("A position may be followed by answers, or by moves", "[records]") {
  const Position position = after("f5d6c3");
  const std::string obf = to_obf(position);
  const auto records = read_all("% a2 +38 c7 +36 d8 +34\n" + obf + "; D3:+0; F4:-2; --:-127;\n" +
                                obf + "\n" + obf + "; d3c4\n" + obf.substr(0, 64) + "Od3c4\n");
  REQUIRE(records.size() == 4);
  for (const Record& record : records) CHECK(record.game.start == position);
  CHECK(records[0].game.moves.empty());
  CHECK(records[1].origin.line == 3);
  CHECK(records[2].game.moves == line_of("d3c4"));
  CHECK(records[3].game.moves == line_of("d3c4"));
}

TEST_CASE("Positions round-trip through OBF at every size", "[records]") {
  Random random(31);
  for (const std::uint8_t size : {4, 6, 8, 10}) {
    for (int i = 0; i < 50; ++i) {
      const Position position =
          strewn_position(random, random.below(size * size + 1), {.size = size});
      REQUIRE(read_one(to_obf(position)).game.start == position);
    }
  }
}

TEST_CASE("A damaged position says what is wrong, and the next is read", "[records]") {
  const std::string obf = to_obf(Position());
  const Transcripts found = transcripts_in(obf.substr(1) + '\n' + obf.substr(0, 64) + " Z\nQ" +
                                           obf.substr(1) + '\n' + obf);
  REQUIRE(found.size() == 4);
  CHECK(found[0] == "the board has 63 squares; it should have 64, or 16, 36 or 100");
  CHECK(found[1] == "the side to move should be X or O, not \"Z\"");
  CHECK(found[2].starts_with("square 1 of the board should be X, O or -"));
  CHECK(found[3].empty());
}

TEST_CASE("Input without a game, or past a limit, is a fault", "[records]") {
  CHECK(transcripts_in("") == Transcripts{"the input is empty"});
  CHECK(transcripts_in("Dear all,\n") ==
        Transcripts{"no game or position was found in the text; moves look like f5d6c3"});
  CHECK(transcripts_in(std::string(max_record_bytes + 1, 'z') + "\nf5d6") ==
        Transcripts{"the line is longer than the limit of 1048576 bytes", "f5d6"});
}

}  // namespace outflank::test
