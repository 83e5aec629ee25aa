#include "outflank/openings/xot.hpp"
#include "outflank/records/fields/names.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/write.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

std::string moves_in(const std::string& text) {
  const Record record = read_one(text);
  return record.fault.value_or(transcript(record.game.moves));
}

bool is_refused(const std::string& text, std::string_view cause) {
  const std::string fault = read_all(text).at(0).fault.value_or("it was read");
  UNSCOPED_INFO(fault);
  return fault.find(cause) != std::string::npos;
}

const std::string usual_board =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- ";

}  // namespace

TEST_CASE("An adjourned GGF game has no result, whatever its score was", "[records]") {
  const Record record = read_one("(;GM[Othello]TY[8]RE[+12.00:l]B[f5];)");
  CHECK(record.game.result == Result{});
  CHECK(write_games({record.game}, "json") ==
        write_games({read_one("(;GM[Othello]TY[8]B[f5];)").game}, "json"));
}

TEST_CASE("GGF starts from its board, and its result is corrected for komi", "[records]") {
  const Game game = read_one("(;GM[Othello]PB[Ann]TY[8k]KB[f5]KM[-3.133]RE[-22.87:r]" +
                             usual_board + "O]W[E3/1.5/2]B[f3];)")
                        .game;
  CHECK(game.start.side() == Side::white);
  CHECK(transcript(game.moves) == "e3f3");
  CHECK(game.black == "Ann");
  CHECK(game.result == Result{.margin = -26, .ending = Ending::resignation});
}

TEST_CASE("GGF games may share a line, after a count, and one may be damaged", "[records]") {
  const std::string game = "(;GM[Othello]TY[s8a]" + usual_board + "*]B[f5]";
  const auto records = read_all("2 " + game + ";)" + game + "\n1 " + game + "W[d6];)\n");
  REQUIRE(records.size() == 3);
  CHECK(records[0].game.start.rules().goal == Goal::fewest_discs);
  CHECK(records[1].fault == "the game is cut off before its closing bracket");
  CHECK(transcript(records[2].game.moves) == "f5d6");
}

TEST_CASE("SGF is read in both coordinate systems, along its main line", "[records]") {
  CHECK(moves_in("(;GM[2]SZ[8];B[fe];W[df]C[a \\] (b](;B[cc])(;B[ce]))") == "f5d6c3");
  CHECK(moves_in("(;GM[2]FF[4]AB[e4][d5]AW[d4][e5]PL[B]B[f5];W[d6];)") == "f5d6");
  CHECK(moves_in(";B[fe];W[df]") == "f5d6");
  CHECK(read_one("(;GM[2]RE[W+T];B[fe])").game.result ==
        Result{.outcome = Outcome::loss, .ending = Ending::time});
  CHECK(read_one("(;GM[2]SZ[10];B[gf])").game.start.rules().size == 10);
}

TEST_CASE("A move by the wrong colour is not put right in silence", "[records]") {
  CHECK(replay(read_one("(;GM[2];B[fe];B[df])").game).illegal);
  CHECK(replay(read_one("+f5+d6: +00 10").game).illegal);
}

TEST_CASE("Other programs' saves are read", "[records]") {
  CHECK(read_one("+f5-d6+c3: -04 10").game ==
        Game{.moves = line_of("f5d6c3"), .result = {.margin = -4}});
  CHECK(moves_in("   Black    White\n1.  f5       d6\n2.  c3       -\n") == "f5d6c3");
  CHECK(read_one(to_obf(after("f5")).substr(0, 64) + "\nWhite to move\nA remark\n").game.start ==
        after("f5"));

  const Game sensei = read_one(
                          "f5d6c3\nRound: 2\nBlack: A1 Ann\nWhite: Bo\nBlack disks: 40\nWhite "
                          "disks: 24\nNotes: try\nd3 c4 f4\n")
                          .game;
  CHECK(transcript(sensei.moves) == "f5d6c3");
  CHECK(sensei.black == "A1 Ann");
  CHECK(sensei.result.black_discs == 40);
}

TEST_CASE("Each site's JSON is read", "[records]") {
  const Game quest = read_one(R"({"players": [{"name": "Ann"}, {"name": "Bo"}], "position":
      {"startPos": "f5d6", "moves": [{"m": "c3", "t": 1}, {"s": "LOSE:TIMEUP"}]}})")
                         .game;
  CHECK(transcript(quest.moves) == "f5d6c3");
  CHECK(assigned_moves(quest, false) == 2);
  CHECK(quest.result == Result{.outcome = Outcome::win, .ending = Ending::time});
  CHECK(read_one(R"({"position": {"moves": [{"m": "f5"}, {"s": "WIN:RESIGN"}]}})").game.result ==
        Result{.outcome = Outcome::loss, .ending = Ending::resignation});

  const Game paired =
      read_one(R"({"info": {"name": "Cup"}, "rounds": [{"currentRound": 3, "pairing": ["open",
      [{"name": "Ann", "score": 40, "transcript": "f5d6"}, {"name": "Bo"}], [{"name": "Cy"}, {"id": -1}]]}]})")
          .game;
  CHECK(paired == Game{.moves = line_of("f5d6"),
                       .black = "Ann",
                       .white = "Bo",
                       .event = "Cup",
                       .round = "3",
                       .result = {40}});

  CHECK(
      moves_in(
          R"({"black_discs": -1, "5": {"board_player": 68719476736, "board_opponent": 34829500416, "player": 1},
      "4": {"board_player": 34628173824, "board_opponent": 68853694464, "player": 0}})") == "f5");
}

TEST_CASE("JSON may be fenced, and a damaged line spoils only itself", "[records]") {
  const auto records = read_all(
      "```json\n// Two games\n{\"black\": \"Ann\", \"moves\": \"f5d6\"\n{\"black\": \"Bo\", "
      "\"moves\": [\"f5\"]}\n```\n");
  REQUIRE(records.size() == 2);
  CHECK(records[0].fault);
  CHECK(records[1].game.black == "Bo");
}

TEST_CASE("A table needs a column of moves, and its rows must line up", "[records]") {
  const auto records =
      read_all("id\twinner\tgame_moves\n1\t-1\tf5d6\n2\t0\t\n3\t1\tx\tf5d6c3d3c4\n4\t1\tf5z9\n");
  REQUIRE(records.size() == 3);
  CHECK(records[0].game.result.outcome == Outcome::loss);
  CHECK(records[1].fault ==
        "the row has 4 cells, but there are 3 headings; look for a stray comma or quotation mark");
  CHECK(records[2].origin.line == 5);
  CHECK(records[2].fault);
  CHECK(is_refused("black,moves\nAnn,\n", "no game or position"));
}

TEST_CASE("A spreadsheet's grid may stand under a title and empty rows", "[records]") {
  CHECK(moves_in("Final\t\t\t\t\t\t\t\n\t\t\t\t\t\t\t\n\t\t\t\t\t\t\t\n" +
                 read_fixture("typed/grid-from-spreadsheet.tsv")) == club_game);
}

TEST_CASE("A diagram is a position, if it says whose turn it is", "[records]") {
  const std::string diagram =
      "........\n........\n........\n...O#...\n...###..\n........\n........\n........\n";
  CHECK(read_one(diagram + "White to move\n").game.start == after("f5"));
  CHECK(is_refused(diagram, "whose turn"));
}

TEST_CASE("What is ambiguous or unsupported is refused in so many words", "[records]") {
  CHECK(is_refused("8/8/8/3pP3/3PPP2/8/8/8 w", "FEN of unknown origin"));
  CHECK(is_refused("(;GM[Othello]TY[88]BO[]B[f5];)", "octagon"));
  CHECK(is_refused("https://example.org/game/1234", "link holds no moves"));
  CHECK(is_refused("(;GM[1];B[aa])", "Reversi is GM[2]"));
  CHECK(is_refused("%PDF-1.4", "PDF"));
}

TEST_CASE("A format that is named reads nothing else", "[records]") {
  for (const std::string format : {"pgn", "sgf", "ggf", "csv", "json"}) {
    CAPTURE(format);
    for (const Record& record : read_all("We played f5 d6 c3 today.", {{.format = format}}))
      CHECK(record.fault);
  }
}

TEST_CASE("Nothing is read from within JSON that is past a limit", "[records]") {
  std::string nested;
  for (int i = 0; i < 5000; ++i) nested += "{\"moves\": \"f5\", \"next\":\n";
  const auto records = read_all("{\"moves\": \"f5d6\"}\n" + nested);
  REQUIRE(records.size() == 2);
  CHECK(!records[0].fault);
  CHECK(records[1].fault ==
        "line 2: JSON values are nested deeper than the limit of 200, so the rest of the file was "
        "not read");
}

TEST_CASE("An event that names XOT has assigned moves", "[records]") {
  CHECK(assigned_moves({.event = "WOC (XOT)"}, false) == xot_moves);
  CHECK(assigned_moves({.event = "Exotic Open"}, false) == 0);
}

TEST_CASE("A record past a limit is refused", "[records]") {
  CHECK(is_refused("(;GM[2]" + std::string(max_nesting + 1, '('), "nested deeper than the limit"));
  CHECK(is_refused("(;GM[2]C[" + std::string(max_record_bytes, 'x'), "longer than the limit"));
  std::string tags;
  for (std::size_t i = 0; i <= max_tags; ++i) tags += "[T" + std::to_string(i) + " \"x\"]\n";
  CHECK(is_refused(tags + "f5", "limit of 1000 tags"));
  CHECK(is_refused("{\"a\":" + std::string(max_nesting + 1, '['), "nested deeper than the limit"));
}

TEST_CASE("Names match whatever their case, accents and order", "[records]") {
  CHECK(name_key("Müller, Anna") == name_key("anna MULLER"));
  CHECK(name_key("Anna") != name_key("Ann"));
  CHECK(has_words("Müller Anna", "muller"));
  CHECK(!has_words("Müller Anna", "Ann"));
  CHECK(has_words("山田花子", "山田"));
  CHECK(has_words("Иванов Иван", "иванов"));
  CHECK(has_words("Nguyễn Đức", "nguyen duc"));
  CHECK(has_words("Ｓøren Weiß", "soren weiss"));
}

TEST_CASE("A count is read however a spreadsheet spells it, and never cut short", "[records]") {
  const auto read_count = [](const std::string& cell) {
    return read_one("moves;black discs\nf5;" + cell);
  };
  for (const char* cell : {"25", "25.0", "25,00", "2.5E1", "２５", "25 discs"})
    CHECK(read_count(cell).game.result.black_discs == 25);
  CHECK(!read_count("25.5").game.result.black_discs);
  CHECK(read_count("25.5").game.result.unread == "black discs: 25.5");
}

TEST_CASE("A spreadsheet's count of days is a date", "[records]") {
  CHECK(read_one("date,moves\n45356,f5").game.date == "2024-03-05");
  CHECK(read_one("date,moves\n20240305,f5").game.date == "20240305");
}

TEST_CASE("No-break spaces are spaces in every format", "[records]") {
  CHECK(read_one("[Black\u00a0\"Ann\u00a0Lee\"]\n1.\u00a0f5").game.black == "Ann Lee");
  CHECK(
      read_one("(;GM[Othello]BO[4\u00a0----\u00a0-O*-\u00a0-*O-\u00a0----\u00a0*];)").game.start ==
      Position(Rules{4}));
}

}  // namespace outflank::test
