
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/notation/orientation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/validate/verdict.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

std::string random_name(Random& random) {
  const std::vector<std::string> parts = {"Ann", "Müller", "山田", "O'Neil", "\"Bo\"",
                                          "a,b", "x;y",    "=1+1", "\\",     "(;",
                                          "<b>", "f5",     "[1]",  "-"};
  std::string name = parts[random.below(static_cast<int>(parts.size()) - 1)];
  for (int more = random.below(3); more > 0; --more)
    name += ' ' + parts[random.below(static_cast<int>(parts.size()))];
  return name;
}

/// Under any rules, from any start, finished or not.
Game random_game(Random& random, bool is_standard) {
  Rules rules;
  if (!is_standard && random.below(2) == 0) {
    rules = {static_cast<std::uint8_t>(4 + 2 * random.below(4)), static_cast<Goal>(random.below(2)),
             static_cast<Opening>(random.below(2))};
  }
  const Replay played =
      replay(Position(rules), random_moves(random, random.below(2) * random.below(8), rules));
  const int first = is_standard || random.below(3) != 0 ? 0 : random.below(played.length());
  Game game{played.positions[first],
            {played.moves.begin() + first, played.moves.end()},
            random_name(random),
            random_name(random),
            random_name(random)};
  game.date = is_standard ? "2024" : "2024.02.29";
  const DiscCount discs = DiscCount::awarded(played.end());
  if (played.end().is_over()) game.result = {discs.black, discs.white};
  return game;
}

struct Written {
  std::vector<Record> records;
  Omissions omissions;
};

Written write_and_read(const std::vector<Game>& games, std::string_view format) {
  std::string bytes;
  GameWriter writer(format, [&](std::string_view piece) { bytes += piece; });
  for (const Game& game : games) writer.write(game);
  const WriteSummary summary = writer.finish();
  Written written;
  for (const auto& [omission, count] : summary.omissions) written.omissions.insert(omission);
  const auto companion = [&](std::string_view extension) -> std::optional<std::string> {
    return summary.companions.at(std::string(extension));
  };
  written.records = read_all(bytes, {.companion = companion});
  return written;
}

}  // namespace

TEST_CASE("What a writer does not admit to leaving out comes back as it was", "[records]") {
  for (const std::string& format : writable_format_names()) {
    Random random(11);
    for (int i = 0; i < 150; ++i) {
      const Game game = random_game(random, is_one_of(format, "wthor transcript sgf-edax"));
      const auto [records, omissions] = write_and_read({game, game}, format);
      CAPTURE(format, i, game.black, game.white, game.event, transcript(game.moves));
      REQUIRE(records.size() == 2);
      REQUIRE(records[1].fault.value_or("").empty());
      const Game& back = records[1].game;
      REQUIRE(transcript(back.moves) == transcript(game.moves));
      REQUIRE(!replay(back).illegal);
      if (!omissions.contains("the variant")) REQUIRE(back.start == game.start);
      if (format == "transcript") continue;

      REQUIRE(replaced(back.date, "-", ".") == game.date);
      const Position end = replay(game).end();
      if (game.result.has_score()) {
        REQUIRE(back.result.has_score());
        REQUIRE(back.result.discs(end) == game.result.discs(end));
      }
      const bool has_same_names =
          back.black == game.black && back.white == game.white && back.event == game.event;
      REQUIRE((has_same_names || omissions.contains("letters outside Latin-1") ||
               omissions.contains("the ends of long names") ||
               omissions.contains("the shape of brackets in names and comments")));
    }
  }
}

TEST_CASE("A name that looks like moves stays a name", "[records]") {
  const Game game = {.moves = line_of("f5"),
                     .black = "h4g8e7e8f3h5g6",
                     .white = "d6",
                     .event = "Cup: final",
                     .other_tags = {{"Room", "b8g a1 h1"}, {std::string(300, 'x'), "1"}}};
  for (const char* format : {"pgn", "grid", "ggf", "sgf", "csv", "json"}) {
    GameReader reader(Input::text(write_games({game}, format)));
    const Game copy = reader.next().value().game;
    INFO(format);
    CHECK(std::tie(copy.moves, copy.black, copy.white, copy.event) ==
          std::tie(game.moves, game.black, game.white, game.event));
    CHECK(!reader.next());
  }
}

TEST_CASE("A transcript keeps a start position, and says what it drops", "[records]") {
  const Game game{after("f5"), line_of("d6c3"), "Ann"};
  const auto [records, omissions] = write_and_read({game}, "transcript");
  CHECK(records.at(0).game == Game{game.start, game.moves});
  CHECK(omissions == Omissions{"the players"});
}

TEST_CASE("A format that holds a tag only once says so", "[records]") {
  const Game game = {.moves = line_of("f5"), .other_tags = {{"BlackElo", "1"}, {"BlackElo", "2"}}};
  for (const char* format : {"json", "ggf", "sgf"}) {
    const auto [records, omissions] = write_and_read({game}, format);
    INFO(format);
    CHECK(value_of(records.at(0).game.other_tags, "BlackElo") == "1");
    CHECK(omissions == Omissions{std::string(repeated_tags)});
  }
  CHECK(write_and_read({game}, "pgn").omissions.empty());
}

TEST_CASE("Every format keeps the winner of a game that stops early", "[records]") {
  for (const Outcome outcome : {Outcome::win, Outcome::draw, Outcome::loss}) {
    const Game game = {.moves = line_of("f5d6c3"),
                       .black = "White",
                       .white = "Black",
                       .result = {.outcome = outcome}};
    for (const char* format : {"pgn", "sgf", "csv", "json", "wthor"}) {
      const Game back = write_and_read({game}, format).records.at(0).game;
      INFO(format);
      CHECK(back.result.black_outcome(replay(back).end()) == outcome);
    }
  }
}

TEST_CASE("A format that has only the margin says when that changes the score", "[records]") {
  for (const char* format : {"sgf", "ggf"}) {
    CHECK(write_and_read({{.moves = line_of("f5"), .result = {4, 1}}}, format).omissions ==
          Omissions{"disc counts that do not follow from their margin"});
    CHECK(write_and_read({{.moves = line_of("f5"), .result = {40, 24}}}, format).omissions.empty());
  }
}

TEST_CASE("Fields that are given twice, or only look like known ones, are kept", "[records]") {
  const auto game_in = [](const std::string& text) {
    const Record record = GameReader(Input::text(text)).next().value();
    CHECK(!record.fault);
    return record.game;
  };
  const Game row = game_in("year,date,tournament,event,moves\n2024,2024-03-05,Cup,Group B,f5d6\n");
  CHECK(row.date == "2024-03-05");
  CHECK(row.event == "Cup");
  CHECK(value_of(row.other_tags, "event") == "Group B");

  const Game pgn = game_in("[Start \"10:00\"]\n[Rules \"Atlantic Grand Prix\"]\n\nf5 d6 *\n");
  CHECK(pgn.start == Position());
  CHECK(pgn.other_tags.size() == 2);

  CHECK(game_in("[Variant \"anti8x8\"]\n\nf5 *\n").start.rules().goal == Goal::fewest_discs);
  CHECK(game_in("Black: Ann 39\nWhite: Bo\nf5d6c3\n").black == "Ann");

  const Game json = game_in(R"({"players":{"black":"Ann"},"date":1709640000,"moves":"f5d6"})");
  CHECK(json.black == "Ann");
  CHECK(json.date == "2024.03.05_12:00:00.UTC");

  const Game sgf = game_in("(;FF[4]GM[2]AN[Bo];B[fe]N[Key move]BL[1790])");
  CHECK(value_of(sgf.other_tags, "Annotator") == "Bo");
  CHECK(sgf.annotations.at(0).comment == "Key move");
  CHECK(sgf.had_move_times);

  for (const std::string name : {"Juan Carlos de la Cruz", "007bond", "Team 2", "Edax 4.4"})
    CHECK(game_in("Black: " + name + "\nWhite: Team 1\nf5d6c3\n").black == name);
}

TEST_CASE("GGF keeps the comment on a move, but not its mark", "[records]") {
  Game game = {.moves = line_of("f5"), .annotations = {{.comment = "usual"}}};
  CHECK(write_and_read({game}, "ggf").omissions.empty());
  game.annotations.front().mark = "!";
  CHECK(write_and_read({game}, "ggf").omissions == Omissions{"marks on moves, and variations"});
}

TEST_CASE("A wrong result and an illegal move survive, so that they can still be found",
          "[records]") {
  for (const std::string format : {"pgn", "ggf", "sgf", "wthor", "grid", "csv", "json"}) {
    CAPTURE(format);
    Game wrong{.moves = line_of(club_game), .result = {20, 44}};
    const Game illegal{.moves = line_of("f5d6a1c3")};
    const auto records = write_and_read({wrong, illegal}, format).records;
    CHECK(records.at(0).game.result.discs(after(club_game)) == DiscCount{20, 44});
    CHECK(transcript(records.at(1).game.moves) == "f5d6a1c3");
  }
}

TEST_CASE("A game that a format cannot hold is refused", "[records]") {
  CHECK_THROWS_AS(write_and_read({{after("f5"), line_of("d6")}}, "wthor"), WriteError);
  CHECK_THROWS_AS(write_and_read({{.moves = line_of("f5d6f5")}}, "grid"), WriteError);
}

TEST_CASE("GGF has only what NBoard knows, and older files are still read", "[records]") {
  const Game game = {.moves = line_of("f5"),
                     .event = "Cup",
                     .round = "2",
                     .comment = "Quick",
                     .result = {.margin = 2, .ending = Ending::agreement}};
  const std::string written = write_games({game}, "ggf");
  CHECK(
      written.starts_with("(;GM[Othello]CO[Event: Cup]CO[Round: 2]CO[Comment: "
                          "Quick]CO[Termination: agreement]TY[8]RE[+2.000]"));
  CHECK(read_one(written).game == game);
  CHECK(read_one("(;GM[Othello]EV[Cup]RO[2]GC[Quick]RE[+2.000:s]B[f5];)").game == game);
}

TEST_CASE("Edax's SGF has no passes or set-up", "[records]") {
  const std::string written = write_games({{.moves = line_of(club_game)}}, "sgf-edax");
  CHECK(contains(written, "\n;B[d3];W[c5]"));
  CHECK(contains(written, ";W[a8];W[f8]"));
  CHECK_THROWS_AS(write_games({{after("f5")}}, "sgf-edax"), WriteError);
}

TEST_CASE("GGF has no rating, clock or comment that NBoard refuses", "[records]") {
  const Game game = {
      .moves = line_of("f5"),
      .other_tags = {{"BlackElo", "unrated"}, {"WhiteElo", "1500"}, {"TimeControl", "none"}},
      .annotations = {{.comment = "nice ;)"}}};
  const std::string written = write_games({game}, "ggf");
  CHECK(
      written.starts_with("(;GM[Othello]CO[BlackElo: unrated]RW[1500]CO[TimeControl: none]TY[8]"));
  CHECK(written.ends_with("B[f5]CO[nice ; )];)\n"));
}

TEST_CASE("SGF's date is in ISO's form, and no order is guessed", "[records]") {
  for (const auto& [date, iso] : {std::pair{"2024.3.5", "2024-03-05"},
                                  {"2024.??.??", "2024"},
                                  {"05/03/2024", "2024"},
                                  {"2003.12.15_12:33:18.MST", "2003-12-15"},
                                  {"last week", ""}})
    CHECK(read_one(write_games({{.moves = line_of("f5"), .date = date}}, "sgf")).game.date == iso);
}

TEST_CASE("A WTHOR file changes no game's year or theoretical score", "[records]") {
  const Game solved = {
      .moves = line_of(club_game), .date = "2019", .result = {50}, .theoretical = {{24, 0}}};
  CHECK(write_and_read({solved, solved}, "wthor").records[1].game.theoretical ==
        solved.theoretical);
  const Game unsolved = {.moves = solved.moves, .date = "2019"};
  CHECK(!write_and_read({unsolved}, "wthor").records[0].game.theoretical);
  CHECK_THROWS_AS(write_games({solved, unsolved}, "wthor"), MixedGames);
  for (const char* date : {"2023", ""})
    CHECK_THROWS_AS(write_games({unsolved, {.moves = solved.moves, .date = date}}, "wthor"),
                    MixedGames);
  const Game wipe_out = {.moves = line_of("e6f4e3f6g5d6e7f5c5"), .date = "2019"};
  CHECK(write_and_read({solved, wipe_out}, "wthor").records[1].game.theoretical ==
        TheoreticalScore{24, 64});
}

TEST_CASE("A result that is not understood is never lost in a copy", "[records]") {
  for (const char* results : {"[Result \"a close one\"]", "[Result \"50-14\"][Winner \"White\"]",
                              "[Result \"50-14\"][Score \"14-50\"]"}) {
    const Record record = read_one(results + ('\n' + club_game));
    CHECK(judge(record).status == Status::score_mismatch);
    for (const char* format : {"pgn", "ggf", "sgf", "grid", "csv", "json"}) {
      CAPTURE(results, format);
      CHECK(judge(read_one(write_games({record.game}, format))).status == Status::score_mismatch);
    }
    CHECK_THROWS_AS(write_games({record.game}, "wthor"), WriteError);
  }
}

TEST_CASE("All four first moves are turned to f5", "[records]") {
  for (const char* opening : {"f5d6c3", "e6f4c3", "d3c5f6", "c4e3f6"}) {
    CHECK(transcript(in_usual_orientation({.moves = line_of(opening)}).moves) == "f5d6c3");
  }
}

}  // namespace outflank::test
