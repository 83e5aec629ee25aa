#include "outflank/records/replay.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

std::string header(char games, char names = 0) {
  return {20, 24, 1, 2, games, 0, 0, 0, names, 0, '\xe7', 7, 8, 0, 24, 0};
}

/// Tournament 1, player 1 against player 2, with 50 discs and 40 in theory.
std::string club_record() {
  std::string record = {1, 0, 1, 0, 2, 0, 50, 40};
  for (const Move move : line_of(club_game))
    record += static_cast<char>(10 * move.square().row() + move.square().column() + 11);
  record.resize(68);
  return record;
}

std::optional<std::string> name_file(std::string_view extension) {
  std::string file = header(0, 3);
  for (std::string name : {"???", extension == ".jou" ? "Ann" : "Coupe d'\xe9t\xe9", "Bo"}) {
    name.resize(extension == ".jou" ? 20 : 26);
    file += name;
  }
  return file;
}

}  // namespace

TEST_CASE("WTHOR games take their names from the files beside them", "[records]") {
  const Game game = read_one(header(1) + club_record(), {.companion = name_file}).game;
  CHECK(transcript(game.moves) == club_game);
  CHECK(game.black == "Ann");
  CHECK(game.white == "Bo");
  CHECK(game.event == "Coupe d'été");
  CHECK(game.date == "2023");
  CHECK(game.result.black_discs == 50);
  CHECK(game.theoretical == TheoreticalScore{24, 40});
  CHECK(read_one(header(1) + club_record()).game.white == "#2");
}

TEST_CASE("A depth of 0 stands for 22 empties, in a file from 2001 on", "[records]") {
  std::string file = header(1) + club_record();
  file[14] = file[16 + 7] = 0;
  CHECK(read_one(file).game.theoretical == TheoreticalScore{22, 0});
  file[1] = 0;
  CHECK(!read_one(file).game.theoretical);
}

TEST_CASE("A cut-off WTHOR file gives its whole games, and says where it ends", "[records]") {
  const auto records = read_all(header(3) + club_record() + club_record().substr(0, 30));
  REQUIRE(records.size() == 2);
  CHECK(!records[0].fault);
  CHECK(records[1].fault ==
        "the file is cut off at byte 114: its header says 3 records, but it holds 1 and part of "
        "another");
  CHECK(read_all(header(2) + club_record()).back().fault);
  CHECK(read_one(header(1).substr(0, 9)).fault ==
        "the file is cut off at byte 9, inside its header");
}

TEST_CASE("A WTHOR move that is no square spoils only its game", "[records]") {
  for (const char code : {'\0', '\x13', '\x63'}) {
    std::string damaged = club_record();
    damaged[8 + 4] = code;
    const auto records = read_all(header(2) + damaged + club_record());
    REQUIRE(records.size() == 2);
    CHECK(records[0].fault.value().starts_with("move 5 has the code"));
    CHECK(!records[1].fault);
  }
}

TEST_CASE("A solitaire puzzle is a position, with its answer as a comment", "[records]") {
  std::string file = header(1, 60) + std::string(256 + 36, '\0');
  file[13] = 1;
  // Rows 4 and 5 of the usual start, then the empties, the side, the score and the answer.
  file.replace(272 + 12 + 6, 4, "\x02\xc0\x03\x80");
  file.replace(272 + 28, 4, {60, 1, 2, 56});
  const Game game = read_one(file).game;
  CHECK(game.start == Position());
  CHECK(game.comment.starts_with("Answer: f5 +2"));
}

}  // namespace outflank::test
