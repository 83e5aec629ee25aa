#include "outflank/live/live_board.hpp"

#include <future>
#include <nlohmann/json.hpp>

#include "outflank/puzzles/practice/schedule.hpp"
#include "outflank/records/write.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"
#include "support/scratch_folder.hpp"

namespace outflank::test {
namespace {

struct OpenBoard {
  using View = nlohmann::json;

  void restart() {
    board.emplace(live::Setup{.collection = folder / "games.db",
                              .progress = folder / "progress",
                              .solver = {.memory_mb = 96}});
  }
  View ask(const std::string& name, const View& fields = View::object(),
           const std::string& files = "") {
    if (!board) restart();
    return View::parse(board.value().answer({name, fields.dump(), files}, never));
  }
  View open(const std::vector<std::pair<std::string, std::string>>& files,
            View fields = View::object()) {
    std::string bytes;
    for (const auto& [name, content] : files) {
      fields["files"].push_back({{"name", name}, {"size", content.size()}});
      bytes += content;
    }
    return ask("open", fields, bytes);
  }
  std::string pgn(const View& game) { return ask("export", {{"game", game}})["text"]; }
  View begin(const View& computer, double minutes = 0) {
    return ask("begin",
               {{"computer", computer}, {"level", 2}, {"minutes", minutes}, {"name", "Ann"}});
  }
  View play(const View& match, const std::string& move, bool has_coach = false) {
    return ask(
        "move",
        {{"game", match["game"]}, {"moves", match["moves"]}, {"move", move}, {"coach", has_coach}});
  }

  ScratchFolder folder;
  std::optional<live::LiveBoard> board;
  const std::atomic<bool> never = false;
};

TEST_CASE_METHOD(OpenBoard, "a pasted game and its notes are there after a restart", "[live]") {
  const View game = open({{"pasted", club_game}})["game"];
  ask("comment", {{"game", game}, {"moves", "d3c5"}, {"text", "Mine"}});
  restart();
  CHECK(ask("study", {{"latest", true}})["tree"][0]["children"][0]["comment"] == "Mine");
  CHECK(open({{"again.txt", club_game}})["game"] == game);
  CHECK(ask("games")["total"] == 1);
}

TEST_CASE_METHOD(OpenBoard, "removing an opened file spares notes, and other files of its name",
                 "[live]") {
  open({{"week.txt", "f5d6c3"}});
  const View opened = open({{"week.txt", "f5f4e3\nf5f6e6"}}, {{"layout", "lines"}});
  ask("comment", {{"game", opened["game"]}, {"text", "Mine"}});
  CHECK(ask("remove", {{"source", opened["source"]}, {"total", 2}})["removed"] == 1);
  CHECK(ask("games")["total"] == 2);
}

TEST_CASE_METHOD(OpenBoard, "a copy brings its pupils and its progress with it", "[live]") {
  open({{"copy.db", read_fixture("kept/format-1.collection")},
        {"progress", read_fixture("kept/format-2.progress")}});
  CHECK(ask("games")["total"] == 3);
  CHECK(ask("decks")["decks"].back()["title"] == "The mistakes of Ann");
  CHECK(load_cards(folder / "progress").size() ==
        unpack_cards(read_fixture("kept/format-2.progress"), "").size());
}

TEST_CASE_METHOD(OpenBoard, "the first move on an empty board begins a game", "[live]") {
  CHECK(ask("study")["game"].is_null());
  CHECK_THROWS_AS(ask("play", {{"moves", "a1"}}), std::invalid_argument);
  CHECK(ask("games")["total"] == 0);
  CHECK(contains(pgn(ask("play", {{"moves", "f5"}})["game"]), "1. f5 *"));
}

TEST_CASE_METHOD(OpenBoard, "a WTHOR file finds the names that are opened with it", "[live]") {
  std::string games;
  GameWriter writer("wthor", [&](std::string_view bytes) { games += bytes; });
  writer.write(
      {.moves = line_of(club_game), .black = "Ann", .white = "Bo", .event = "Cup", .date = "2025"});
  WriteSummary names = writer.finish();
  open({{"WTH_2025.wtb", games},
        {"WTHOR.JOU", names.companions[".jou"]},
        {"WTHOR.TRN", names.companions[".trn"]}});
  const View listed = ask("games")["games"][0];
  CHECK((listed["black"] == "Ann" && listed["event"] == "Cup"));
}

TEST_CASE_METHOD(OpenBoard, "names are stored only once their encoding is chosen", "[live]") {
  const std::vector<std::pair<std::string, std::string>> files = {
      {"a.pgn", "[Black \"\xc0\xed\xff\"]\n\nf5 d6 *"}};
  const View doubted = open(files);
  CHECK((doubted["count"] == 0 && doubted["doubts"] == View::array({"encoding"})));
  const View wrong = open(files, {{"encoding", "CP1252"}});
  open(files, {{"encoding", "CP1251"}, {"replaces", wrong["added"]}});
  const View games = ask("games")["games"];
  CHECK((games.size() == 1 && games[0]["black"] == "Аня"));
}

TEST_CASE_METHOD(OpenBoard, "a game with an illegal move keeps all that its record says",
                 "[live]") {
  const std::string text =
      pgn(open({{"a.pgn", "[Result \"40-24\"]\n\nf5 d6 d6 c3 40-24"}})["game"]);
  CHECK(contains(text, "1. f5 d6 {The record goes on with an illegal move: d6 c3} *"));
  CHECK(contains(text, "The record says 40-24."));
}

TEST_CASE_METHOD(OpenBoard, "a window that is behind cannot change a match", "[live]") {
  const View seen_by_both = begin(nullptr);
  play(seen_by_both, "f5");
  const View late = play(seen_by_both, "d3");
  CHECK((late["is_stale"] == true && late["moves"] == "f5"));
  restart();
  CHECK(ask("undo", {{"game", late["game"]}, {"moves", ""}})["moves"] == "f5");
  CHECK(ask("match")["moves"] == "f5");
}

TEST_CASE_METHOD(OpenBoard, "a match keeps its notes through moves, an undo and a new game",
                 "[live]") {
  View match = play(play(play(begin(nullptr), "f5"), "d6"), "c3");
  ask("comment", {{"game", match["game"]}, {"moves", "f5d6c3"}, {"text", "Tiger?"}});
  match = play(ask("undo", match), "c5");
  CHECK(ask("resign", match)["ending"] == "White resigned.");
  begin("white");
  CHECK(contains(pgn(match["game"]), "1. f5 d6 2. c5 (2. c3 {Tiger?}) 1-0"));
}

TEST_CASE_METHOD(OpenBoard, "an undo keeps a line that the study has added", "[live]") {
  const View match = play(play(begin(nullptr), "f5"), "d6");
  ask("play", {{"game", match["game"]}, {"moves", "f5d6c3d3"}});
  CHECK(ask("undo", match)["moves"] == "f5");
  CHECK(contains(pgn(match["game"]), "c3 d3"));
}

TEST_CASE_METHOD(OpenBoard, "the computer keeps a name that the user gives it", "[live]") {
  const View match = begin("white");
  ask("detail", {{"game", match["game"]}, {"field", "white"}, {"text", "Robot"}});
  ask("resign", match);
  CHECK(contains(pgn(match["game"]), R"([White "Robot"])"));
}

TEST_CASE_METHOD(OpenBoard, "the computer answers once, however many windows ask", "[live]") {
  const View match = play(begin("white"), "f5");
  CHECK(match["may_move"] == false);
  const View answered = ask("reply", match);
  CHECK(answered["turns"] ==
        "Black plays f5. White plays " + answered["last"].get<std::string>() + '.');
  CHECK(ask("reply", match)["moves"] == answered["moves"]);
}

TEST_CASE_METHOD(OpenBoard, "a match that is watched runs out of time", "[live]") {
  View match = begin("white", 1.0 / 60);
  CHECK(match["players"][0]["clock"] == "0:01");
  while (match["ending"].is_null()) match = ask("match", {{"game", match["game"]}});
  restart();
  CHECK(ask("match")["ending"] == "Black lost on time.");
}

TEST_CASE_METHOD(OpenBoard, "searches share no queue, and end when they are not wanted",
                 "[live][threads]") {
  const View match = play(begin("white"), "f5");
  std::atomic<bool> stop = false;
  const auto endless = [&] {
    return board.value().answer({"values", R"({"moves": "f5d6c3d3c4", "depth": 30})"}, stop);
  };
  std::array searches = {std::async(std::launch::async, endless),
                         std::async(std::launch::async, endless),
                         std::async(std::launch::async, endless)};
  CHECK(ask("reply", match)["may_move"] == true);
  stop = true;
  for (std::future<std::string>& search : searches) CHECK_THROWS_AS(search.get(), Interrupted);
  CHECK(ask("values", {{"moves", "f5"}})["moves"].size() == 3);
}

TEST_CASE_METHOD(OpenBoard, "a puzzle from before a restart takes no answer", "[live]") {
  const View posed = ask("puzzle", {{"deck", "starter"}});
  restart();
  CHECK(ask("help", {{"sitting", posed["sitting"]}, {"id", posed["puzzle"]["id"]}})["is_closed"] ==
        true);
  CHECK(!exists(folder / "progress"));
}

TEST_CASE_METHOD(OpenBoard, "what the browser had kept is taken in once, and whole", "[live]") {
  const View entries = View::parse(read_fixture("kept/format-1.browser.json"));
  for (const View& entry : entries) CHECK(ask("take_in", entry)["is_new"] == true);
  const View games = ask("games")["games"];
  const std::string studied = pgn(1);
  CHECK(contains(studied, "[Termination \"resignation\"]"));
  CHECK(contains(replaced(studied, "\n", " "),
                 "1. f5 d6 (1... f4 {Promoted} 2. e3) 2. c3 {Played} 1-0"));
  const View match = ask("match");
  CHECK((match["moves"] == "f5d6" && match["players"][0]["clock"] == "2:30"));
  ask("remove", {{"game", 1}});
  for (const View& entry : entries) CHECK(ask("take_in", entry)["is_new"] == false);
  CHECK(ask("games")["total"] == games.size() - 1);
}

}  // namespace
}  // namespace outflank::test
