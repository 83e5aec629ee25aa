#include "outflank/tournament/results.hpp"

#include <fmt/format.h>

#include "outflank/tournament/matching/days.hpp"
#include "outflank/tournament/matching/roster.hpp"
#include "support/catch.hpp"

namespace outflank::test {
namespace {

std::string games_in(const EventResults& results) {
  std::string text;
  for (const Pairing& pairing : results.pairings) {
    const Result& result = pairing.result;
    text +=
        fmt::format("{}{} {}:{} {}\n", results.describe(pairing), pairing.has_colours ? "" : " ?",
                    result.black_discs.value_or(-1), result.white_discs.value_or(-1),
                    result.outcome ? name(*result.outcome) : "open");
  }
  for (const LineProblem& problem : results.problems)
    text += fmt::format("{} {}\n", problem.is_fault ? "fault" : "remark", problem.line);
  return text;
}

}  // namespace

TEST_CASE("An .ELO file is read in all its spellings, and a bad line stops nothing",
          "[tournament]") {
  const EventResults results = parse_results(R"(%%Tournament: Club Open
%%Date: 05/03/2024 - 06/03/2024
%_% +101, ALDER, North, FRA, 1.5  864
%_% ??????, BIRCH, South, ?, 5+2
% Round 1
 101 (40)>(24) 102 B
101 (05)<(59)??????  W
what is this
%%Round: 2
102(12)>(52)101
% a forfeit
101=102
% The Finals
101 (1)>(0) 102 B)");
  CHECK(std::pair(results.name, results.date) ==
        std::pair<std::string, std::string>("Club Open", "2024.03.05"));
  REQUIRE(results.table.size() == 2);
  CHECK(std::pair(results.table[0].points, results.table[0].tie_break) ==
        std::pair(1.5, std::optional(864.0)));
  CHECK(results.last_date == "2024.03.06");
  CHECK(games_in(results) == R"(round 1, ALDER North - player 102 40:24 win
round 1, BIRCH South - ALDER North 59:5 win
round 2, player 102 - ALDER North ? -1:-1 win
round 2, ALDER North - player 102 ? -1:-1 draw
The Finals, ALDER North - player 102 -1:-1 win
remark 7
fault 8
remark 10
remark 12
)");
}

TEST_CASE("In PAPP's file the last pairings of a round hold, and the unpaired have byes",
          "[tournament]") {
  EventResults results = parse_results(R"(#_Nom-Tournoi   = "Club Open" ;
#_BQ-double = 6.000000 ;
& +000101 +900001
  +000103;
%_% 900001 BIRCH, South	{FRA}
raz-couplage;
(000101 000103);
raz-couplage;
(000101 900001); (000101 900001 30);
(000101 40    900001 24);
ronde-suivante;
nonsense;
(000103 000101 20);
(900001 000104);)");
  name_entrants(results, "pays = FRA\n   101 ALDER, North %_<1714>\n");
  CHECK(games_in(results) == R"(round 1, ALDER North - BIRCH South 40:24 win
round 2, player 103 - ALDER North 20:44 loss
round 2, BIRCH South - player 104 -1:-1 open
fault 12
)");
  CHECK(results.entrants[2].byes.size() == 1);
}

TEST_CASE("A spreadsheet of results may have a title, any separator, byes, and no colours",
          "[tournament]") {
  const EventResults results = parse_results(
      "Club Open\nRound;Player 1;Score;Player 2;Score\n"
      "１;Alder;40;\"Birch; S\";24\n;Cedar;;bye;\nFinal;alder;32;Cedar;32\n3;Alder\n");
  CHECK(games_in(results) ==
        "round 1, Alder - Birch; S ? 40:24 win\nFinal, Alder - Cedar ? 32:32 draw\nfault 6\n");
  CHECK(results.entrants[2].byes.size() == 1);
}

TEST_CASE("A spreadsheet's contradictions are reported, and its order of columns is followed",
          "[tournament]") {
  const EventResults results = parse_results(
      "White,Black,Black discs,Result,Date\nRound 1,,\n"
      "Al,Bo,,1-0,3/25/2024\nCy,Di,40,1-0\nAl,Bo,,1-0\nEd,Ed,,1-0\n");
  CHECK(results.date == "3/25/2024");
  CHECK(games_in(results) ==
        "round 1, Bo - Al -1:-1 loss\nround 1, Di - Cy -1:-1 loss\nround 1, Bo - Al -1:-1 loss\n"
        "round 1, Ed - Ed -1:-1 loss\nremark 1\nremark 4\nremark 5\nfault 6\n");
}

TEST_CASE("What a spreadsheet leaves in doubt decides no game", "[tournament]") {
  const auto read = [](const char* text) { return games_in(parse_results(text)); };
  CHECK(read("Black,Points,Result,Points,White\nAl,2,0-1,3,Bo\n") ==
        "Al - Bo -1:-1 loss\nremark 1\n");
  CHECK(read("Player,Opponent,Result\nAl,Bo,W\nCy White,Di,White won\n") ==
        "Al - Bo ? -1:-1 open\nCy White - Di ? -1:-1 open\nfault 2\nfault 3\n");
  CHECK(read("Black,Score,White,Score\nAl,1,Bo,\nCy,,Di,40\n") ==
        "Al - Bo -1:-1 open\nCy - Di 24:40 loss\nfault 2\n");
  CHECK(read("Event,Black,White,Result\nOpen,Ann Lee,Bo,1-0\nCup,Cy,Anne Lee,1-0\n") ==
        "Ann Lee - Bo -1:-1 win\nCy - Anne Lee -1:-1 win\nremark 3\nremark 3\n");
}

TEST_CASE("A month may be written in words", "[tournament]") {
  for (const char* date : {"14 March 2025", "Mar 14, 2025", "14th March 2025 10:30"}) {
    CHECK(days_meant(date).overlaps(days_meant("2025-03-14")));
    CHECK_FALSE(days_meant(date).overlaps(days_meant("2025-03-15")));
  }
  CHECK(days_meant("14-20 March 2025").overlaps(days_meant("2025-03-19")));
  CHECK(days_meant("30 Dec 2024 - 2 Jan 2025").overlaps(days_meant("2025.01.02")));
}

TEST_CASE("Each reading of an event's date has days of its own", "[tournament]") {
  const Days event = days_of({.date = "14.03.25"}, {});
  CHECK(event.overlaps(days_meant("2025.03.16")));
  CHECK_FALSE(event.overlaps(days_meant("2019.07.14")));
  CHECK_FALSE(days_of({.date = "03/10/2025"}, {}).overlaps(days_meant("2025.06.14")));
}

TEST_CASE("A spreadsheet's points and forfeits count as they are written", "[tournament]") {
  struct Case {
    const char* result;
    double black;
    double white;
    bool is_forfeit;
  };
  for (const Case& each :
       {Case{"0-0", 0, 0, true}, Case{"-/-", 0, 0, true}, Case{"0F-0F", 0, 0, true},
        Case{"+/-", 1, 0, true}, Case{"-/+", 0, 1, true}, Case{"1F-0F", 1, 0, true},
        Case{"+ : -", 1, 0, true}, Case{"0f – 1f", 0, 1, true}, Case{"0:1", 0, 1, false},
        Case{"½-½", 0.5, 0.5, false}, Case{"0,5-0,5", 0.5, 0.5, false},
        Case{"0-64", 0, 1, false}}) {
    CAPTURE(each.result);
    const EventResults results =
        parse_results(fmt::format("Black;White;Result\nA;B;{}\n", each.result));
    const Pairing& game = results.pairings.at(0);
    CHECK(results.problems.empty());
    CHECK(game.is_decided());
    CHECK(std::tuple(game.points(Side::black), game.points(Side::white), game.is_forfeit) ==
          std::tuple(each.black, each.white, each.is_forfeit));
  }
  const EventResults columns =
      parse_results("Player 1,Score,Player 2,Score\nA,0,B,0\nA,0.5,B,0.5\nA,-,B,+\nA,-,B,-\n");
  CHECK(games_in(columns) ==
        "A - B ? -1:-1 open\nA - B ? -1:-1 draw\nA - B ? -1:-1 loss\nA - B ? -1:-1 open\n");
  CHECK((columns.pairings[0].is_forfeit && !columns.pairings[3].is_decided()));
  CHECK(games_in(parse_results("Black,White,Result\nA,B,+/+\n")) == "A - B -1:-1 open\nfault 2\n");
}

TEST_CASE("A margin decides a game, and a result without a winner is a fault", "[tournament]") {
  CHECK(games_in(
            parse_results("Black,White,Result\nAnn,Bo,W+20\nAnn,Bo,Ann wins by 7\nAnn,Bo,forfeit\n"
                          "Ann,Bo,adjourned\n")) ==
        "Ann - Bo 22:42 loss\nAnn - Bo -1:-1 win\nAnn - Bo -1:-1 open\nAnn - Bo -1:-1 open\nfault "
        "4\n");
  CHECK(games_in(parse_results("Black,White,Winner,Margin\nAnn,Bo,Bo,8\n")) ==
        "Ann - Bo 28:36 loss\n");
  CHECK(games_in(parse_results("Black,White,Winner,Margin\nAnn,Bo,Bo,7\n")) ==
        "Ann - Bo -1:-1 loss\nfault 2\n");
}

TEST_CASE("A column of stages, forfeits or notes is not passed over", "[tournament]") {
  const EventResults staged =
      parse_results("Stage,Round,Black,White,Result\nSwiss,1,Ann,Bo,40-24\nFinal,2,Ann,Bo,30-34\n");
  CHECK(games_in(staged) == "round 1, Ann - Bo 40:24 win\nFinal, Ann - Bo 30:34 loss\n");
  CHECK(staged.pairings.at(1).is_play_off);
  CHECK(
      games_in(parse_results("Stage,Round,Black,White,Result,Forfeit\nFinal "
                             "round,2,Ann,Bo,40-24,nein\nPlay-offs,Junior final,Cy,Di,30-34\n")) ==
      "round 2, Ann - Bo 40:24 win\nJunior final, Cy - Di 30:34 loss\nfault 2\n");
  for (const std::string table : {"Forfeit\nAnn,Bo,64-0,TRUE\nCy,Di,64-0,FALSE",
                                  "Notes\nAnn,Bo,64-0,forfeit\nCy,Di,64-0,a wipe-out"}) {
    const EventResults results = parse_results("Black,White,Result," + table);
    CHECK(std::pair(results.pairings.at(0).is_forfeit, results.pairings.at(1).is_forfeit) ==
          std::pair(true, false));
  }
  CHECK(games_in(parse_results("Black,White,Result,Notes\nAnn,Bo,40-24,Ann lost on "
                               "time\nCy,Di,40-24,Di lost on time\n")) ==
        "Ann - Bo 40:24 win\nCy - Di 40:24 win\nfault 2\n");
}

TEST_CASE("A game with a row for each player counts once", "[tournament]") {
  CHECK(games_in(parse_results("Round,Player,Opponent,Colour,Result\n1,Ann,Bo,B,40-24\n2,Ann,Bo,W,"
                               "40-24\n1,Bo,Ann,W,24-40\n2,Bo,Ann,B,24-40\n")) ==
        "round 1, Ann - Bo 40:24 win\nround 2, Bo - Ann 24:40 loss\n");
  for (const std::string table :
       {"Player 1,Player 2,Result\nAnn,Bo,1-0\nBo,Ann,0-1",
        "Player,Opponent,Colour,Result\nAnn,Bo,B,1-0\nBo,Ann,B,0-1",
        "Date,Player,Opponent,Result\n2025-03-01,Ann,Bo,1-0\n2025-03-08,Bo,Ann,0-1"})
    CHECK(parse_results(table).pairings.size() == 2);
}

TEST_CASE("A bye is worth what its row states", "[tournament]") {
  using Worth = std::pair<double, double>;
  for (const auto& [row, worth] :
       std::vector<std::pair<std::string, Worth>>{{"A,bye", {1, 40}},
                                                  {"A,bye,1/2-1/2", {0.5, 32}},
                                                  {"A,bye,0-1", {0, 0}},
                                                  {"bye,A,0-1", {1, 40}},
                                                  {"bye,A,1-0", {0, 0}},
                                                  {"A,BYE,33-31", {1, 33}},
                                                  {"A,bye,0.5", {0.5, 32}},
                                                  {"A,bye,+/-", {1, 40}},
                                                  {"A,half-point bye", {0.5, 32}},
                                                  {"A,Bye (1-0)", {1, 40}},
                                                  {"A,Bye (0.5)", {0.5, 32}},
                                                  {"A,bye (requested),1-0", {1, 40}},
                                                  {"A,bye,,64", {1, 64}},
                                                  {"A,bye,1-0,33", {1, 33}},
                                                  {"A,bye,draw", {0.5, 32}}}) {
    CAPTURE(row);
    const EventResults results = parse_results("Black,White,Result,Black discs\n" + row);
    const ByeScore score = results.entrants.at(0).byes.at(0).score.value_or(ByeScore{-1});
    CHECK(Worth(score.points, score.discs) == worth);
  }
  CHECK(games_in(parse_results("Black,White,Result\nA,bye,later\n")) == "fault 2\n");
}

TEST_CASE("One column of discs, or a margin, gives the discs of both players", "[tournament]") {
  for (const std::string table :
       {"Black,White,Discs\nA,B,24-40", "White,Black,Disc count\nB,A,40-24",
        "Black,White,Winner,Discs\nA,B,B,40", "Black,White,Result,Stones\nA,B,0-1,24",
        "Black,White,Winner,Margin\nA,B,B,16", "Black,White,Result,Margin\nA,B,0-1,16",
        "Black,White,Margin\nA,B,-16"}) {
    CAPTURE(table);
    CHECK(games_in(parse_results(table)).starts_with("A - B 24:40 loss\n"));
  }
  CHECK(games_in(parse_results("Black,White,Discs\nA,B,40")) == "A - B -1:-1 open\nfault 2\n");
}

TEST_CASE("A column may tell which of two players had Black", "[tournament]") {
  for (const std::string columns :
       {"Black,Result\nAsh,Elm,Elm,40-24", "White,Result\nAsh,Elm,1,40-24",
        "Colour,Result\nAsh,Elm,W,40-24", "Black,Score 1,Score 2\nAsh,Elm,2,40,24",
        "Black,Black discs,White discs\nAsh,Elm,Elm,24,40"}) {
    CAPTURE(columns);
    CHECK(games_in(parse_results("Player 1,Player 2," + columns)) == "Elm - Ash 24:40 loss\n");
  }
  CHECK(games_in(parse_results("Player 1,Player 2,Black,Result\nAsh,Elm,,40-24")) ==
        "Ash - Elm ? 40:24 win\n");
}

TEST_CASE("A bye is no player, however it is written", "[tournament]") {
  CHECK(parse_results("Black,White,Result\nAsh,Bye 1,\nElm,free,\n").entrants.size() == 2);
  CHECK(parse_results("Black,White,Result\nAsh,Free,1-0\n").pairings.size() == 1);
}

TEST_CASE("A blank id is filled in from the player's other rows, unless namesakes leave it open",
          "[tournament]") {
  const std::string headings = "Black,White,Black id,White id,Result\n";
  const EventResults results =
      parse_results(headings + "Ash,Elm,,2,1-0\nElm,ASH,2.0,1,0-1\n,Elm,1,,1-0\n");
  CHECK(results.entrants.size() == 2);
  CHECK(results.entrants[0].id == 1);
  CHECK(results.problems.empty());
  CHECK(games_in(parse_results(headings + "Ash,Ash,1,2,1-0\nAsh,Elm,,3,1-0\nOak,Elm,1,3,1-0\n")) ==
        "Ash - Ash -1:-1 win\nAsh - Elm -1:-1 win\nremark 2\nfault 3\nremark 4\n");
}

TEST_CASE("A name is known however it is written, but not taken for a relative's", "[tournament]") {
  Roster roster({{1, "LAUREL North"},
                 {2, "LAUREL Noon"},
                 {3, "MÜRTLE Dawn Marie"},
                 {4, "FIR Dusk"},
                 {5, "山田 太郎"}});
  using Places = std::vector<std::size_t>;
  for (const auto& [written, meant] :
       std::vector<std::pair<std::string, Places>>{{"north laurel", {0}},
                                                   {"Laurel, N.", {0, 1}},
                                                   {"Laurel", {0, 1}},
                                                   {"Nroth Larel", {0}},
                                                   {"D. Muertle", {2}},
                                                   {"Dawnmarie Murtle", {2}},
                                                   {"Dusk T. Fir", {3}},
                                                   {"4", {3}},
                                                   {"山田太郎", {4}},
                                                   {"West Laurel", {}},
                                                   {"Dusk Fig", {}},
                                                   {"D.", {}},
                                                   {"", {}}}) {
    CAPTURE(written);
    CHECK(roster.candidates(written) == meant);
  }
  CHECK(roster.add_aliases("# Nicknames\nN. Laurel = 2\nChief = Laurel\nnonsense").size() == 2);
  CHECK(roster.candidates("Laurel N") == Places{1});
  const std::vector<LineProblem> of_other_player = roster.add_aliases("Dusk Fir = 1");
  REQUIRE(of_other_player.size() == 1);
  CHECK(!of_other_player.front().is_fault);
}

}  // namespace outflank::test
