#include "outflank/tournament/standings/standings.hpp"

#include <fmt/format.h>

#include "outflank/tournament/matching/days.hpp"
#include "outflank/tournament/standings/play_offs.hpp"
#include "support/catch.hpp"

namespace outflank::test {
namespace {

/// A line for each player: rank, name, points, discs and tie-break. What is not known is -1.
std::string table_in(const std::string& text, std::optional<double> coefficient = {}) {
  const EventResults results = parse_results(text);
  std::string lines;
  for (const Standing& row : standings_of(results, coefficient).table) {
    lines +=
        fmt::format("{} {} {} {} {}\n", row.rank.value_or(-1), results.entrants[row.entrant].name,
                    row.points, row.discs.value_or(-1), row.tie_break.value_or(-1));
  }
  return lines;
}

/// Four players and two rounds. B has more discs than C, and has met weaker opponents.
std::string two_rounds_under(const std::string& table) {
  return table +
         "%Round 1\n1 (33)>(31) 3 B\n2 (34)>(30) 4 B\n%Round 2\n1 (33)>(31) 2 B\n3 (33)>(31) 4 B\n";
}

}  // namespace

TEST_CASE("Columns that differ only in their order follow the players' columns", "[tournament]") {
  for (const std::string table :
       {"White,Score,Black,Score\nA,40,B,24\n", "White,Black,Score 1,Score 2\nA,B,40,24\n",
        "Black,White,Result,Score\nA,B,1-0,40-24\n",
        "Black,White,Result\nWhite,Black,Result\nA,B,40-24\n"})
    CHECK(table_in(table, 0) == "1 A 1 40 40\n2 B 0 24 24\n");
}

TEST_CASE("Names are told apart from headings and from each other", "[tournament]") {
  CHECK(table_in("Black,White,Result\nPlayer A,Player B,40-24\n", 0) ==
        "1 Player A 1 40 40\n2 Player B 0 24 24\n");
  CHECK(table_in("Black,White,Result\nゴトウ,コトウ,40-24\n", 0) ==
        "1 ゴトウ 1 40 40\n2 コトウ 0 24 24\n");
  CHECK(table_in("Black,White,Result\nA,(bye)\n", 0) == "1 A 1 40 40\n");
}

TEST_CASE("What a table leaves in doubt is said", "[tournament]") {
  const auto said = [](const std::string& table) {
    return parse_results(table).problems.at(0).text;
  };
  CHECK(said("Black,White,Result,Winner\nA,B,40-24,B\n") ==
        "the discs 40-24 contradict who is said to have won, so only the winner is taken");
  CHECK(said("Black,White,Result,Winner\nA,B,1-0,B\n") ==
        "the row has two different winners; that of its result is taken");
  CHECK(said("Black,White,Points\nA,B,1-0\n") ==
        R"(no column is known to have the results; head it "Result")");
  CHECK(said("Round,Black,White,Result\n1,A,B,1-0\nFinal round,B,A,1-0\n") ==
        R"("Final round" is no number of a round; its games are taken for play-offs)");
  CHECK(parse_results("Round 1\nBlack,White,Result\nA,B,1-0\n").pairings.at(0).round == 1);
  CHECK(parse_results("Black,White,Result\nA,B,B wins by forfeit\n").pairings.at(0).is_forfeit);
}

TEST_CASE("A comment is no heading of play-offs for a part of one of its words", "[tournament]") {
  const EventResults results = parse_results(
      "%Round 1\n1 (33)>(31) 3 B\n% clock replaced\n2 (34)>(30) 4 B\n%Round 2\n1 (33)>(31) 2 B\n");
  CHECK(results.pairings.at(1).round == 1);
  CHECK(!results.pairings.at(1).is_play_off);
}

TEST_CASE("A heading with a figure is a round only if it names no play-off", "[tournament]") {
  const EventResults table = parse_results(
      "Round,Black,White,Result\n1,A,B,1-0\nRound 2 (final round),B,A,1-0\n3rd place,C,D,1-0\n");
  CHECK(table.pairings.at(1).round == 2);
  CHECK(table.pairings.at(2).is_play_off);
  const EventResults report = parse_results(
      "%Round 1\n1 (33)>(31) 2 B\n%Round 2 (final round)\n% result added by TD\n2 (33)>(31) 1 B\n");
  CHECK(!report.pairings.at(1).is_play_off);
  CHECK(!parse_results("Black,White,Result\nAnn,Bo,Bo forfeit\n").pairings.at(0).is_decided());
}

TEST_CASE("A tie-break before the final is another match, and a last round is a round",
          "[tournament]") {
  const EventResults results = parse_results(
      "Round,Black,White,Result\nRound 1 "
      "(final),A,B,40-24\nTie-break,A,B,40-24\nFinal,B,A,40-24\n");
  CHECK(results.pairings.at(0).round == 1);
  CHECK(play_offs_of(results, standings_of(results, {})).size() == 2);
}

TEST_CASE("The numbered games of a final are one match", "[tournament]") {
  const EventResults results = parse_results(
      "Round,Black,White,Result\n1,A,B,40-24\nFinal 1,A,B,40-24\nFinal (2/3),B,A,24-40\n"
      "Final game 3,A,B,30-34\n");
  const std::vector<PlayOff> matches = play_offs_of(results, standings_of(results, {}));
  REQUIRE(matches.size() == 1);
  CHECK(matches[0].stage == "Final");
  CHECK(matches[0].place == 1);
  CHECK(results.entrants.at(matches[0].players[0]).name == "A");
}

TEST_CASE("A bye has its discs, and in the quotient is a draw against oneself", "[tournament]") {
  const std::string results =
      "Round,Black,White,Result\n1,A,B,40-24\n1,C,bye\n2,C,A,34-30\n2,B,bye\n3,B,C,50-14\n3,A,"
      "bye\n";
  // The coefficient is 21. All have 2 points, so each has 3 * 42 from opponents, and 32 for the
  // bye.
  CHECK(table_in(results) == "1 B 2 114 232\n2 A 2 110 228\n3 C 2 88 206\n");
  CHECK(table_in(results, 0) == "1 B 2 114 114\n2 A 2 110 110\n3 C 2 88 88\n");
}

TEST_CASE("Players who are level on points and quotient are ranked by discs", "[tournament]") {
  CHECK(table_in("Round,Black,White,Result\n1,A,B,33-31\n1,C,bye\n", 1) ==
        "1 C 1 40 33\n2 A 1 33 33\n3 B 0 31 32\n");
}

TEST_CASE("An opponent who has missed a round counts as usual, and one who withdrew does not",
          "[tournament]") {
  // B misses round 2 and returns. D leaves after it. A has 40 + 10 * 0 from B, 32 + 10 * 3 for the
  // game against D, and 50 + 10 * 2 from C.
  CHECK(table_in("Round,Black,White,Result\n1,A,B,40-24\n1,C,D,33-31\n2,A,D,60-4\n2,C,bye\n"
                 "3,A,C,50-14\n3,B,bye,0-1\n4,A,B\n4,C,bye\n",
                 10) == "1 A 3 150 172\n2 C 2 87 148\n3 B 0 24 118\n4 D 0 35 117\n");
  // In a round robin of three, whoever sits out the last round has not withdrawn.
  CHECK(table_in("Round,Black,White,Result\n1,A,B,40-24\n2,C,A,20-44\n3,B,C,33-31\n", 10) ==
        "1 A 2 84 146\n2 B 1 57 119\n3 C 0 51 113\n");
}

TEST_CASE("A forfeit gives its winner a bye, and a missing disc count breaks no tie",
          "[tournament]") {
  CHECK(table_in("Black,White,Result\nA,B,+/-\nC,D,0-0\n", 0) ==
        "1 A 1 40 40\n2 B 0 0 0\n2 C 0 0 0\n2 D 0 0 0\n");
  CHECK(table_in("Black,White,Result\nA,B,1-0\nC,D,40-24\n", 0) ==
        "1 C 1 40 40\n1 A 1 -1 -1\n3 D 0 24 24\n3 B 0 -1 -1\n");
}

TEST_CASE("The results' own table is kept, with a usual tie-break only if one gives its order",
          "[tournament]") {
  const std::string first = "%_% 1, A, , X, 2, 66\n";
  const std::string b = "%_% 2, B, , X, 1, 65\n";
  const std::string c = "%_% 3, C, , X, 1, 64\n";
  const std::string last = "%_% 4, D, , X, 0, 61\n%_%______\n%_% Classical tournament\n";
  CHECK(parse_results(two_rounds_under(first + b + c + last)).problems.empty());
  CHECK(table_in(two_rounds_under(first + b + c + last)) ==
        "1 A 2 66 66\n2 B 1 65 65\n3 C 1 64 64\n4 D 0 61 61\n");
  CHECK(table_in(two_rounds_under("%%Creator: FlipTheDisc.com\n" + first + b + c + last)) ==
        "1 A 2 66 130\n2 B 1 65 129\n3 C 1 64 128\n4 D 0 61 125\n");
  CHECK(table_in(two_rounds_under(first + c + b + last)) ==
        "1 A 2 66 -1\n2 C 1 64 -1\n3 B 1 65 -1\n4 D 0 61 -1\n");
  const Standings forced = standings_of(parse_results(two_rounds_under(first + c + b + last)), 0);
  REQUIRE(forced.disagreements.size() == 1);
  CHECK(forced.disagreements[0].kind == Disagreement::Kind::order);
  // A list that is not in the order of its points is no ranking.
  CHECK(table_in(two_rounds_under(last + c + first + b), 0) ==
        "1 A 2 66 66\n2 B 1 65 65\n3 C 1 64 64\n4 D 0 61 61\n");
}

TEST_CASE("Each point at which the games disagree with the table is found", "[tournament]") {
  const EventResults results = parse_results(
      two_rounds_under("%_% 1, A, , X, 2, 60\n%_% 2, B, , X, 1.5, 65\n%_% 3, C, , X, 1, 64\n"));
  const Standings standings = standings_of(results);
  using Kind = Disagreement::Kind;
  std::vector<std::tuple<Kind, std::size_t, double, double>> found;
  found.reserve(standings.disagreements.size());
  for (const auto& [kind, entrant, in_table, by_games] : standings.disagreements)
    found.emplace_back(kind, entrant, in_table, by_games);
  CHECK(found == decltype(found){{Kind::discs, 0, 60, 66},
                                 {Kind::points, 1, 1.5, 1},
                                 {Kind::unlisted, 3, 0, 0}});
  CHECK(standings.table[1].points == 1.5);
  CHECK_FALSE(standings.table[3].rank);
}

TEST_CASE("A final does not take the place of a bye, and decides the title", "[tournament]") {
  const EventResults results = parse_results(
      "%_% 1, A, , X, 3, 84\n%_% 2, B, , X, 2, 57\n%_% 3, C, , X, 1, 51\n%Round 1\n1 (40)>(24) 2 "
      "B\n"
      "%Round 2\n3 (20)<(44) 1 B\n%Round 3\n2 (33)>(31) 3 B\n%%Added results\n1 (30)<(34) 2 B\n");
  const Standings standings = standings_of(results);
  CHECK(standings.disagreements.empty());
  CHECK_FALSE(standings.scorecards.table_has_play_offs);
  CHECK(standings.scorecards.cards[0].entries.back().round == 3);
  const std::vector<PlayOff> matches = play_offs_of(results, standings);
  REQUIRE(matches.size() == 1);
  CHECK(std::tuple(matches[0].place, matches[0].players[0], matches[0].has_winner) ==
        std::tuple(std::optional(1), std::size_t{1}, true));
}

TEST_CASE("Play-offs without names are read as a knock-out, and a level one has no winner",
          "[tournament]") {
  const EventResults results = parse_results(
      two_rounds_under("") + "%%Added results\n1 < 4\n2 > 3\n1 = 3\n4 > 2\n2 > 4\n4 > 2\n");
  std::string found;
  for (const PlayOff& match : play_offs_of(results, standings_of(results))) {
    found += fmt::format("{} {} {}\n",
                         match.has_winner ? results.entrants[match.players[0]].label() : "level",
                         match.is_semi_final, match.place.value_or(0));
  }
  CHECK(found == "player 4 true 0\nplayer 2 true 0\nlevel false 3\nplayer 4 false 1\n");
}

TEST_CASE("A slip in the number of a round makes no play-off of its game", "[tournament]") {
  const EventResults results =
      parse_results("Round,Black,White,Result\n#REF!,A,B,1-0\n2,B,A,1-0\nBarrage,A,B,1-0\n");
  REQUIRE(results.problems.size() == 2);
  CHECK((results.problems[0].is_fault && !results.pairings[0].is_play_off));
  CHECK((!results.problems[1].is_fault && results.pairings[2].is_play_off));
}

TEST_CASE("A bye whose round the table leaves open is given none", "[tournament]") {
  const Standings standings =
      standings_of(parse_results("%_% 1, A, , X, 3\n%_% 2, B, , X, 1\n%_% 3, C, , X, 0\n%Round "
                                 "1\n1 > 2\n%Round 2\n1 > 3\n%Round 3\n1 > 3\n"));
  const Scorecard& card = standings.scorecards.cards[1];
  CHECK(card.count(RoundEntry::Kind::bye) == 1);
  CHECK(card.possible_byes == std::vector{2, 3});
}

TEST_CASE("A date is against an event only if no reading of it fits", "[tournament]") {
  const EventResults results = parse_results("%%Date: 04/03/2024 - 05/03/2024\n1 > 2\n");
  const Days event = days_of(results, results.pairings[0]);
  for (const char* date : {"", "2024", "2024.??.??", "2024-03-05", "2024.03.06", "05/03/2024",
                           "03/05/2024", "March 2024", "2024-03-04T09:05:48Z", "5.3.24"}) {
    CAPTURE(date);
    CHECK(days_meant(date).overlaps(event));
  }
  for (const char* date :
       {"2023", "2025", "2024.03.12", "25/03/2024", "2023-03-05", "March 2022"}) {
    CAPTURE(date);
    CHECK_FALSE(days_meant(date).overlaps(event));
  }
}

}  // namespace outflank::test
