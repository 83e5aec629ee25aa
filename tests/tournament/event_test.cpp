#include <fmt/format.h>

#include "outflank/records/replay.hpp"
#include "outflank/system/atomic_file.hpp"
#include "outflank/tournament/event_files.hpp"
#include "outflank/tournament/publishing/accuracy.hpp"
#include "outflank/tournament/publishing/federation.hpp"
#include "outflank/tournament/publishing/published_games.hpp"
#include "outflank/tournament/review/corrections.hpp"
#include "outflank/tournament/review/decision_files.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"

namespace outflank::test {

TEST_CASE("A correction counts the moves as the sheet numbers them", "[tournament]") {
  using Kind = SheetCorrection::Kind;
  const Record sheet = {.game = {.moves = line_of("f5d6d3")}, .slips = {{2, "3c"}}};
  const auto moves_after = [&](const SheetCorrection& correction) {
    const std::optional<Line> moves = corrected_moves(numbered_moves(sheet), correction);
    return moves ? names(*moves) : "refused";
  };
  CHECK(names(numbered_moves(sheet)) == "f5 d6 pass d3");
  CHECK(moves_after({Kind::change, 3, line_of("c3")}) == "f5 d6 c3 d3");
  CHECK(moves_after({Kind::insert, 1, line_of("c4")}) == "c4 f5 d6 pass d3");
  CHECK(moves_after({Kind::remove, 4}) == "f5 d6 pass");
  CHECK(moves_after({Kind::append, {}, line_of("c4")}) == "f5 d6 pass d3 c4");
  CHECK(moves_after({Kind::replace_all, {}, line_of("c4")}) == "c4");
  CHECK(moves_after({Kind::remove, 5}) == "refused");
  CHECK(moves_after({Kind::change, 1}) == "refused");
  CHECK(moves_after({Kind::append, 1, line_of("c4")}) == "refused");
}

TEST_CASE("Decisions beside the results prevail over those beside an output", "[tournament]") {
  const ScratchFolder folder;
  create_directory(folder / "site");
  write_file(folder / "open.csv", "");
  write_file(folder / "site/open.decisions.txt", "one accept 40-24\ntwo ignore\nnonsense\n");
  const DecisionFiles files(folder / "open.csv", {(folder / "site/index.html").string()}, {});
  CHECK(files.own() == folder / "open.decisions.txt");

  files.add("one accept 33-31\n");
  CHECK(files.read().at("one").accepted == "33-31");
  CHECK(files.read().at("two").is_ignored);
  std::string found;
  files.survey([&](const DecisionSource& source) {
    found += fmt::format("{} {};", source.is_beside_output, source.problems.size());
  });
  CHECK(found == "true 1;false 0;");
}

TEST_CASE("PAPP's lists and settings complete the work file beside them", "[tournament]") {
  const ScratchFolder folder;
  write_file(folder / "joueurs.txt", "101 ALDER, North\n900 M\xdcLLER, Anna\n");
  write_file(folder / "papp.cfg", "Score-bip = 32/64;\n");
  EventResults results = parse_results("(000101 40 000102 24);\nronde-suivante;\n");
  int notices = 0;
  const EventDecoding decoding = {.on_notice = [&](const ReadNotice&) { ++notices; }};
  add_listed_names(results, folder / "work.txt", {}, decoding);
  add_papp_settings(results, folder / "work.txt");
  CHECK(results.entrants[0].name == "ALDER North");
  CHECK(results.count_nameless() == 1);
  CHECK(results.bye_score.value().points == 0.5);
  // The list has a letter that is not UTF-8, but not in the name of an entrant.
  CHECK(notices == 0);
  read_event_file(folder / "joueurs.txt", decoding);
  CHECK(notices == 1);
}

TEST_CASE("Names that the federation lists get its numbers, and others stay", "[tournament]") {
  const ScratchFolder folder;
  GameWriter writer("wthor", [](std::string_view) {});
  writer.write({.black = "Alder North", .white = "Birch South", .event = "Club Open"});
  for (const auto& [extension, bytes] : writer.finish().companions) {
    write_file(folder / ("WTHOR" + extension), bytes);
    write_file(folder / ("earlier" + extension), "");
  }
  const FederationList players(find_federation_list(folder / "", ".jou"));
  const FederationList events(find_federation_list(folder / "", ".trn"));
  CHECK_THROWS_AS(FederationList(folder / "earlier.jou"), std::invalid_argument);

  std::vector<Record> records(
      2, Record{.game = {.black = "south BIRCH", .white = "Cedar", .event = "Club Open 2024"}});
  CHECK(use_federation_numbers(records, players, events).size() == 3);
  const Game& game = records.back().game;
  CHECK(fmt::format("{} {} {}", game.event, game.black, game.white) == "#1 #2 Cedar");
}

TEST_CASE("Only the sound games of an event are analysed, without their files", "[tournament]") {
  const EventResults results =
      parse_results("Round,Black,White,Result\n1,Cedar,Elm,40-24\n1,Alder,Birch,50-14\n");
  Roster roster(results.entrants);
  const Record sheet = {{"sheets.pgn", 1},
                        {.moves = line_of(club_game), .black = "Alder", .white = "Birch"}};
  const CrossCheck check = cross_check(results, roster, {sheet});
  CHECK(check.count(SheetStatus::missing) == 1);
  CHECK(check.count_guesses() == 0);

  const EventAnalysis analysis = analyze_event(results, check, {.exact_empties = 8, .depth = 0},
                                               {.threads = 1, .solver = {.memory_mb = 16}});
  REQUIRE(analysis.pairings == std::vector<std::size_t>{1});
  CHECK(analysis.games[0].record.origin.file.empty());
  CHECK_FALSE(analysis.accuracy.of(0).has_value());
  CHECK(analysis.accuracy.of(2).value().games == 1);
}

TEST_CASE("A published game keeps the date of a later day of its event", "[tournament]") {
  const EventResults results =
      parse_results("Date,Round,Black,White,Result\n2025-03-15,1,Alder,Birch,50-14\n");
  const auto published_date = [&](const std::string& date) {
    Roster roster(results.entrants);
    Record sheet = {.game = {.moves = line_of(club_game), .black = "Alder", .white = "Birch"}};
    sheet.game.date = date;
    const std::vector<Record> sheets = {sheet};
    const auto [pairing, record] =
        published_games(results, cross_check(results, roster, sheets), Guesses::marked).at(0);
    return record.game.date;
  };
  CHECK(published_date("2025.03.16") == "2025.03.16");
  CHECK(published_date("2025") == "2025-03-15");
  CHECK(published_date("") == "2025-03-15");
}

TEST_CASE("A guessed repair is published only where a comment can mark it", "[tournament]") {
  CHECK(guesses_in_format("pgn") == Guesses::marked);
  CHECK(guesses_in_format("wthor") == Guesses::left_out);
}

}  // namespace outflank::test
