#include "outflank/records/replay.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {

TEST_CASE("PGN gives names, the result and the line of each game", "[records]") {
  const auto records = read_all(R"([Event "Club night"]
[White "Bo \"the wall\" [2]"]
[Black "Ann"]
[Round "?"]
[Result "0-1"]

1. f5 d6 2. c3 0-1

[Date "2019"]
[Result "33-31"]
1. F5 F6
2. E6
)");
  REQUIRE(records.size() == 2);
  const Game& first = records[0].game;
  CHECK(first.black == "Ann");
  CHECK(first.white == "Bo \"the wall\" [2]");
  CHECK(first.event == "Club night");
  CHECK(first.round.empty());
  CHECK(first.result.outcome == Outcome::loss);
  CHECK(records[1].origin.line == 9);
  CHECK(records[1].origin.game == 2);
  CHECK(records[1].game.result == Result{.black_discs = 33, .white_discs = 31});
  CHECK(records[1].game.moves == line_of("f5f6e6"));
}

TEST_CASE("PGN comments, variations and marks are no moves", "[records]") {
  const Record record = read_one(
      "[Event \"x\"]\n1.f5! {not\n c4 (} d6?! $2 (1... f6 (f4) {)} 2. e6) ; d3\n2. c3 -- {White "
      "resigns} *");
  CHECK(!record.fault);
  CHECK(record.game.moves == line_of("f5d6c3--"));
  CHECK(record.game.result == Result());
}

TEST_CASE("A faulty PGN game does not spoil the next", "[records]") {
  const std::string next = "\n[Black \"Next\"]\n1. f5\n";
  for (const auto& [moves, fault] : {std::pair{"1. f5 Nf3 d6", "line 2: \"Nf3\" is not a move"},
                                     {"1. f5 { open", "line 2: \"{ open\" has no closing bracket"},
                                     {"1. f5 (c4", "line 2: \"(c4\" has no closing bracket"}}) {
    const auto records = read_all("[Black \"A\"]\n" + (moves + next));
    REQUIRE(records.size() == 2);
    CHECK(records[0].fault.value_or("").starts_with(fault));
    CHECK(!records[1].fault);
    CHECK(records[1].game.black == "Next");
  }
}

TEST_CASE("Comments, marks and variations go through PGN and SGF", "[records]") {
  const Game game = read_one(
                        "[Event \"x\"]\n1. f5! {the [usual] start} d6 $2 (1... f6 {Diagonal} 2. e6 "
                        "(2. d3) f4) (1... f4?!) 2. c3 *")
                        .game;
  REQUIRE(game.annotations.size() == 2);
  CHECK(game.annotations[0] == Annotation{.mark = "!", .comment = "the [usual] start"});
  const std::vector<Variation> lines = {
      {line_of("f6e6f4"), {{.comment = "Diagonal"}, {.variations = {{line_of("d3")}}}}},
      {line_of("f4"), {{.mark = "?!"}}}};
  CHECK(game.annotations[1] == Annotation{.mark = "?", .variations = lines});
  for (const char* format : {"pgn", "sgf"}) {
    const std::string written = write_games({game}, format);
    CHECK(write_games({read_one(written).game}, "pgn") == write_games({game}, "pgn"));
  }
  CHECK(read_one(write_games({game}, "ggf")).game.annotations[0].comment == "the (usual) start");
}

TEST_CASE("A variation of a pass stays where it is", "[records]") {
  const std::string forced = names(line_of(club_game.substr(0, 108)));
  for (const std::string& moves :
       {std::string("1. f5 -- (1... d6 2. c3)"), forced + " -- (-- f7) f8"}) {
    const Game game = read_one("[Event \"x\"]\n" + moves + " *").game;
    const Line& other = game.annotations.back().variations.at(0).moves;
    const std::size_t before = game.annotations.size() - 1;
    CHECK(!replay(replay(game).positions.at(before), other).illegal);
    for (const char* format : {"pgn", "sgf"})
      CHECK(read_one(write_games({game}, format)).game.annotations == game.annotations);
  }
}

TEST_CASE("No encoding is guessed", "[records]") {
  const auto black_of = [](const char* file, const std::string& encoding) {
    std::vector<int> lines;
    ReadContext context = {{.encoding = encoding}};
    context.on_notice = [&](const ReadNotice& notice) { lines.push_back(notice.line.value()); };
    const Game game = read_one(read_fixture(file), context).game;
    CHECK(replay(game).end().is_over());
    return std::pair(game.black, lines);
  };
  using Found = std::pair<std::string, std::vector<int>>;
  CHECK(black_of("typed/latin1.pgn", "") == Found{"Joueur \uFFFDt\uFFFD", {2}});
  CHECK(black_of("typed/latin1.pgn", "CP1252") == Found{"Joueur Été", {}});
  CHECK(black_of("typed/shift-jis.pgn", "CP932") == Found{"黒番", {}});
  CHECK(black_of("untidy/sgf-charset.sgf", "") == Found{"Чёрные", {}});
  CHECK(read_one("\uFEFF[Black \"Été\"]\nf5", {{.encoding = "CP1251"}}).game.black == "Été");
  const auto mixed = read_all("(;GM[2]CA[CP1252]PB[\xc9];B[fe])\n(;GM[2]CA[CP1251]PB[\xc9];B[fe])");
  CHECK(mixed.at(0).game.black == "É");
  CHECK(contains(mixed.at(1).fault.value(), "another encoding"));

  const std::u16string wide = u"\uFEFF[Black \"黒番 \U0001F600\"]\r\nf5";
  std::string big_endian;
  for (const char16_t unit : wide)
    big_endian += {static_cast<char>(unit >> 8), static_cast<char>(unit & 0xff)};
  CHECK(read_one(big_endian).game.black == "黒番 \U0001F600");
}

TEST_CASE("A long line is decoded whole, wherever its blocks end", "[records]") {
  for (const std::string padding : {"", "x", "xx"}) {
    std::string name = padding;
    for (int i = 0; i < 30'000; ++i) name += "黒";
    CHECK(read_one("[Black \"" + name + "\"]\r\nf5").game.black == name);
  }
}

}  // namespace outflank::test
