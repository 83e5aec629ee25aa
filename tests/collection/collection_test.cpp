#include "outflank/collection/collection.hpp"

#include <thread>

#include "outflank/collection/coaching/preparation.hpp"
#include "outflank/collection/intake.hpp"
#include "outflank/collection/listing.hpp"
#include "outflank/collection/notes.hpp"
#include "outflank/play/match.hpp"
#include "outflank/records/write.hpp"
#include "outflank/system/atomic_file.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"

namespace outflank::test {
namespace {

struct NewCollection {
  Addition add(const std::string& pgn) { return collection.add(read_one(pgn).game, "test.pgn"); }

  static Path path(std::string_view moves) { return replay(Position(), line_of(moves)).moves; }
  /// The moves and notes of a game, as PGN on one line.
  std::string movetext(GameId id) const {
    const std::string pgn = write_games({collection.get(id).game});
    return replaced(trim(pgn.substr(pgn.find("\n\n"))), "\n", " ");
  }
  std::vector<GameId> found(const GameSearch& search) const {
    std::vector<GameId> ids;
    for (const ListedGame& game : list_games(collection, search)) ids.push_back(game.id);
    return ids;
  }

  ScratchFolder folder;
  Collection collection{folder / "new/games.db"};
};

const std::string resigned_game =
    "[Black \"Ann\"]\n[Result \"1-0\"]\n[Termination \"resignation\"]\n\nf5 d6 c3 1-0";

TEST_CASE_METHOD(NewCollection, "a game is stored once, however it is written", "[collection]") {
  const GameId id = add("[Black \"Müller, Anna\"]\n[Date \"2025\"]\n\nf5 d6 c3 d3 1-0").id;
  CHECK(add("[Black \"anna MULLER\"]\n[White \"Bo\"]\n[Date \"14 March 2025\"]\n\nf5 d6 c3 d3 1-0")
            .id == id);
  const Addition mirrored = add("[Event \"Club\"]\n\n1. c4 e3 {Usual} (1... c5) 2. f6 e6 1-0");
  CHECK((mirrored.id == id && mirrored.is_turned));
  const Game game = collection.get(id).game;
  CHECK(std::tie(game.black, game.white, game.event, game.date) ==
        std::tuple("Müller, Anna", "Bo", "Club", "14 March 2025"));
  CHECK(movetext(id) == "1. f5 d6 {Usual} (1... f4) 2. c3 d3 1-0");
}

TEST_CASE_METHOD(NewCollection, "a refused game leaves nothing behind", "[collection]") {
  Game wordy = read_one(resigned_game).game;
  wordy.comment = std::string(600'000, '"');
  collection.database().transaction([&] {
    CHECK_THROWS_AS(collection.add(wordy, "test.pgn"), ReadError);
    add(resigned_game);
  });
  CHECK(collection.size() == 1);
}

TEST_CASE_METHOD(NewCollection, "several games are removed together or not at all",
                 "[collection]") {
  const GameId id = add(resigned_game).id;
  CHECK_THROWS_AS(collection.remove_all({id, id + 1}), NoSuchGame);
  CHECK(collection.size() == 1);
  collection.remove_all({id});
  CHECK(collection.size() == 0);
}

TEST_CASE("a pupil is named on a side only if that leaves no doubt", "[collection]") {
  Game game = {.black = "Lee, Ann"};
  name_player(game, Side::black, "Bo");
  name_player(game, Side::white, "ann lee");
  CHECK((game.black == "Lee, Ann" && game.white.empty()));
  name_player(game, Side::white, "Bo");
  CHECK(game.white == "Bo");
}

TEST_CASE("a pupil's repertoire has to have opening moves", "[collection]") {
  const ScratchFolder folder;
  write_file(folder / "lines.pgn", "1. f5 d6 2. c3 *\n");
  outflank::Pupil pupil = {"Ann"};
  add_repertoire(pupil, folder / "./lines.pgn");
  CHECK_THROWS_AS(add_repertoire(pupil, folder / "missing.pgn"), std::invalid_argument);
  CHECK(pupil.repertoires == std::vector{(folder / "lines.pgn").lexically_normal()});
}

TEST_CASE_METHOD(NewCollection, "the same moves on another occasion are another game",
                 "[collection]") {
  for (const std::string tags :
       {"[Black \"Ann\"][White \"Bo\"][Date \"2025.03.14\"][Round \"1\"]",
        "[Black \"Bo\"][White \"Ann\"]", "[Black \"Ann\"][Date \"2025.03.21\"]",
        "[Black \"Ann\"][Date \"2025.03.14\"][Round \"2\"]", "[Variant \"anti\"]"}) {
    CAPTURE(tags);
    CHECK(add(tags + "\n\nf5 d6 c3 1-0").is_new);
  }
}

TEST_CASE_METHOD(NewCollection, "a second record corrects only a result that the moves contradict",
                 "[collection]") {
  const GameId won = add("[Black \"Ann\"][White \"Bo\"]\n\nf5 d6 c3 0-1").id;
  CHECK(add("[Black \"Ann\"][White \"Bo\"][Termination \"time forfeit\"]\n\nf5 d6 c3 1-0")
            .has_other_result);
  CHECK(collection.get(won).game.result == Result{.outcome = Outcome::loss});

  const std::string wipe_out = "[Black \"Cy\"][White \"Di\"]\n\nd3 c3 b3 d2 e1 d6 d7 e3 f4 ";
  const GameId wrong = add(wipe_out + "0-64").id;
  CHECK(collection.database().text("SELECT result FROM games WHERE id = ?", {wrong}) == "64-0");
  CHECK_FALSE(add(wipe_out + "64-0").has_other_result);
  CHECK(collection.get(wrong).game.result == Result{64, 0});
  CHECK(add(wipe_out + "40-24").has_other_result);
}

TEST_CASE_METHOD(NewCollection, "a better record of a game takes the place of the first",
                 "[collection]") {
  const std::string tags = "[Black \"Ann\"][White \"Bo\"][Date \"2025.03.14\"]\n\n";
  const GameId part = add(tags + "1. f5 {Mine} d6 *").id;
  CHECK(collection.get(part).state == GameState::played);
  CHECK(add(tags + "c4 e3 f6 e6 1-0").id == part);
  CHECK(add(tags + "f5 d6 c3 *").id == part);
  CHECK(add(tags + "f5 d6 c3 d3 0-1").has_other_result);
  CHECK(movetext(part) == "1. f5 {Mine} 1... d6 2. c3 d3 1-0");

  const GameId numbered = add("[Black \"#1\"][White \"#2\"]\n\nf5 f6 1-0").id;
  CHECK(add("[Black \"#3\"][White \"#4\"]\n\nf5 f6 1-0").is_new);
  CHECK(add("[Black \"Cy\"][White \"Di\"]\n\nf5 f6 1-0").id == numbered);
  CHECK(collection.get(numbered).game.black == "Cy");

  const GameId one_name = add("[Black \"Ann\"]\n\nf5 f4 1-0").id;
  CHECK(add("[White \"Ann\"]\n\nf5 f4 1-0").has_other_side);
  const Game kept = collection.get(one_name).game;
  CHECK((kept.black == "Ann" && kept.white.empty()));
}

TEST_CASE_METHOD(NewCollection, "adding a file again does not undo the user's edits",
                 "[collection]") {
  const std::string pgn = "[Black \"Ann\"]\n\n1. f5 {Old} d6 (1... f4) 1-0";
  const GameId id = add(pgn).id;
  const StoredGame edited = set_comment(collection, id, path("f5"), "New {and} odd", "Old");
  delete_moves(collection, id, path("f5f4"), edited.revision);
  CHECK(add(pgn).id == id);
  CHECK(add(write_games({collection.get(id).game})).id == id);
  CHECK(collection.get(id).game.annotations ==
        std::vector<Annotation>{{.comment = "New {and} odd"}});
}

TEST_CASE_METHOD(NewCollection, "a corrected record takes the place of one that was cut",
                 "[collection]") {
  const std::string tags = "[Black \"Ann\"][White \"Bo\"][Date \"2025.03.14\"]\n\n";
  const Game whole = read_one(tags + std::string(club_game)).game;
  Game faulty = whole;
  const Position before_slip = replay(whole).positions[30];
  faulty.moves = first_plies(whole.moves, 30);
  faulty.moves.emplace_back(
      (before_slip.legal_moves() - SquareSet{whole.moves[30].square()}).front());
  faulty.moves.emplace_back(square("d4"));
  MoveTree(faulty).write_to(faulty, 31);
  REQUIRE(was_cut(faulty));

  const GameId id = collection.add(faulty, "sheet").id;
  CHECK(collection.add(whole, "corrected").id == id);
  CHECK(replay(collection.get(id).game).moves == replay(whole).moves);
  CHECK(contains(movetext(id), "illegal move: d4"));
  CHECK(collection.add(faulty, "sheet again").id == id);
  CHECK(replay(collection.get(id).game).moves == replay(whole).moves);
}

TEST_CASE_METHOD(NewCollection, "an unfinished record can be finished by promoting its last move",
                 "[collection]") {
  const GameId id = add("[Black \"Ann\"]\n\nd3 c3 b3 d2 e1 d6 *").id;
  for (const char* moves : {"d3c3b3d2e1d6d7", "d3c3b3d2e1d6d7e3f4"}) {
    CHECK(add_moves(collection, id, path(moves)).game.moves.size() == 6);
    promote(collection, id, path(moves));
  }
  CHECK(collection.get(id).game.moves == line_of("d3c3b3d2e1d6d7e3f4"));
  CHECK(list_games(collection, {}).front().result == "64-0");
}

TEST_CASE_METHOD(NewCollection, "removing a file's games keeps those that were there before",
                 "[collection]") {
  const GameId old = add(resigned_game).id;
  for (const std::string& text : {resigned_game, std::string("f5 f6")})
    collection.add(read_one(text).game, "later");
  CHECK(remove_games(collection, {.source = "later"}) == 1);
  CHECK(found({}) == std::vector{old});
  CHECK(remove_games(collection, {.source = "test.pgn"}) == 1);
}

TEST_CASE_METHOD(NewCollection, "a handicap is listed as a variant", "[collection]") {
  collection.add({handicap_start({}, Side::black, 2), line_of("f5")}, "");
  CHECK(list_games(collection, {}).front().variant == "handicap");
}

TEST_CASE_METHOD(NewCollection, "what was really played stays", "[collection]") {
  const GameId id = add(resigned_game).id;
  for (const char* moves : {"f5f4", "f5f6", "f5d6c3d3c4"}) add_moves(collection, id, path(moves));
  promote(collection, id, path("f5f6"));
  promote(collection, id, path("f5f6"));
  CHECK(movetext(id) == "1. f5 d6 (1... f6) (1... f4) 2. c3 (2. c3 d3 3. c4) 1-0");
  const StoredGame stored = collection.get(id);
  CHECK(stored.game.result.ending == Ending::resignation);
  CHECK_THROWS_AS(delete_moves(collection, id, path("f5d6"), stored.revision),
                  std::invalid_argument);
}

TEST_CASE_METHOD(NewCollection, "the main line of a study can be changed", "[collection]") {
  const GameId id = add("f5d6").id;
  add_moves(collection, id, path("f5d6c3"));
  add_moves(collection, id, path("f5f4e3"));
  promote(collection, id, path("f5f4e3"));
  CHECK(movetext(id) == "1. f5 f4 (1... d6 2. c3) 2. e3 *");
}

TEST_CASE_METHOD(NewCollection, "moves that a study no longer has are a new study",
                 "[collection]") {
  const Game line = {.moves = line_of("f5d6c3")};
  const GameId first = collection.add(line, "").id;
  collection.change(first, [](StoredGame& stored) { stored.game.moves = line_of("f5f6"); });
  const Addition again = collection.add(line, "");
  CHECK(again.is_new);
  CHECK(collection.get(again.id).game.moves == line.moves);
  CHECK(collection.add(line, "").id == again.id);
}

TEST_CASE_METHOD(NewCollection, "two writers of one comment both keep their words",
                 "[collection]") {
  const GameId id = add(resigned_game).id;
  set_comment(collection, id, path("f5"), "a good move", "");
  // The second writer types letter by letter, and one request is sent twice.
  for (const auto& [seen, text] : {std::pair("", "g"), {"g", "go"}, {"g", "go"}, {"go", "good?"}})
    set_comment(collection, id, path("f5"), text, seen);
  set_comment(collection, id, path("f5"), "a fine move", "a good move");
  CHECK(collection.get(id).game.annotations.at(0).comment == "a fine move\ngood?");
}

TEST_CASE_METHOD(NewCollection, "a deletion needs the latest revision, and can be undone later",
                 "[collection]") {
  const GameId id = add(resigned_game).id;
  const std::int64_t seen = add_moves(collection, id, path("f5f4")).revision;
  add_moves(collection, id, path("f5f6"));
  const std::int64_t latest = set_comment(collection, id, path("f5f4e3"), "Unseen", "").revision;
  const std::string whole = movetext(id);
  CHECK_THROWS_AS(delete_moves(collection, id, path("f5f4"), seen), std::invalid_argument);
  delete_moves(collection, id, path("f5f4"), latest);
  CHECK(movetext(id) == "1. f5 d6 (1... f6) 2. c3 1-0");
  Collection later(collection.file());
  CHECK(undo_deletion(later, id) == path("f5f4"));
  CHECK(movetext(id) == whole);
  CHECK(!has_deletions(collection, id));
}

TEST_CASE_METHOD(NewCollection, "connections that write at once lose nothing",
                 "[collection][threads]") {
  const GameId id = add(club_game).id;
  const Path moves = path(club_game.substr(0, 24));
  {
    std::vector<std::jthread> writers;
    for (std::ptrdiff_t first = 1; first <= 3; ++first) {
      writers.emplace_back([&, first] {
        Collection own(collection.file());
        for (std::ptrdiff_t length = first; length <= std::ssize(moves); length += 3)
          set_comment(own, id, {moves.begin(), moves.begin() + length}, "Seen", "");
      });
    }
  }
  CHECK(collection.get(id).game.annotations == std::vector(12, Annotation{.comment = "Seen"}));
}

TEST_CASE_METHOD(NewCollection, "a full disk fails the change, and keeps all before it",
                 "[collection]") {
  const GameId id = add(resigned_game).id;
  collection.database().run("PRAGMA max_page_count = 1");  // That is, no more than it has.
  CHECK_THROWS_AS(set_comment(collection, id, path("f5"), std::string(100'000, 'x'), ""),
                  KeptFileError);
  CHECK(movetext(id) == "1. f5 d6 2. c3 1-0");
  CHECK(collection.database().text("PRAGMA integrity_check") == "ok");
}

TEST_CASE_METHOD(NewCollection, "games are found by player, event, opening and date",
                 "[collection]") {
  add("[Black \"Ann Lee\"][White \"Bo Wu\"][Event \"Spring Cup\"][Date \"2025.03.14\"]\n\nf5 d6 c3 "
      "d3 c4 *");
  add("[Black \"Hannah\"][White \"Änne 100%\"][Date \"2024\"]\n\nf5 f6 *");
  add("[Black \"高梨悠介\"]\n\nf5 f4 *");
  using Ids = std::vector<GameId>;
  CHECK(found({}) == Ids{3, 1, 2});
  CHECK(found({.player = "ann"}) == Ids{1, 2});
  CHECK(found({.player = "lee ANN"}) == Ids{1});
  CHECK(found({.player = "ann wu"}).empty());
  CHECK(found({.player = "悠介"}) == Ids{3});
  CHECK(found({.player = "' OR 1 --"}).empty());
  CHECK(found({.event = "cup", .opening = "tig"}) == Ids{1});
  CHECK(found({.names = {"Ann"}}).empty());
  CHECK(found({.period = Period::parse("2024-06", "2025-03")}) == Ids{1, 2});
  CHECK(found({.period = Period::parse("2025-03-15", "")}).empty());
  CHECK_THROWS_AS(Period::parse("03/04/2025", ""), std::invalid_argument);
  CHECK_THROWS_AS(Period::parse("2025", "2024"), std::invalid_argument);
}

TEST_CASE_METHOD(NewCollection, "a saved match is taken in once, and follows its file",
                 "[collection]") {
  create_directories(folder / "play");
  const auto save_and_take = [&](const std::string& moves) {
    write_file(folder / "play/1.pgn", "[WhiteType \"program\"][Level \"2\"]\n\n" + moves + " *");
    return take_in_matches(collection, folder / "play",
                           [](const std::string& notice) { FAIL(notice); });
  };
  CHECK(save_and_take("f5 d6") == 1);
  const std::string with_long_note = "f5 d6 {" + std::string(70'000, 'x') + "} c3 d3";
  CHECK(save_and_take(with_long_note) == 0);
  const std::vector<ListedGame> games = list_games(collection, {});
  REQUIRE(games.size() == 1);
  CHECK((games[0].moves == 4 && games[0].is_under_way));
  collection.remove(games[0].id);
  CHECK(save_and_take(with_long_note) == 0);
  CHECK(collection.size() == 0);
}

TEST_CASE_METHOD(NewCollection, "another database, or a newer collection, is left alone",
                 "[collection]") {
  Database(folder / "other.db", Database::IfMissing::create).run("CREATE TABLE games (id)");
  CHECK_THROWS_AS(Collection(folder / "other.db"), KeptFileError);
  collection.database().run("PRAGMA user_version = 2");
  CHECK_THROWS_AS(Collection(collection.file()), KeptFileError);
  CHECK(GameReader(Input::file(collection.file())).next().value().fault.has_value());
}

}  // namespace
}  // namespace outflank::test
