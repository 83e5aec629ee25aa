#include "outflank/validate/duplicates.hpp"

#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

class Archive {
public:
  /// What the finder says of the next game.
  std::string add(std::string_view moves, const std::string& black = "",
                  const std::string& white = "", const std::string& round = "") {
    const Record record{{"a.pgn", ++games_},
                        {.moves = line_of(moves), .black = black, .white = white, .round = round}};
    Verdict verdict;
    duplicates_.compare(record, Fingerprint(record), verdict);
    if (!verdict.duplicate_of && verdict.remarks.empty()) return "new";
    return verdict.duplicate_of ? "duplicate of " + verdict.duplicate_of->text()
                                : verdict.remarks.at(0);
  }

private:
  DuplicateFinder duplicates_;
  int games_ = 0;
};

}  // namespace

TEST_CASE("A duplicate has the same moves under symmetry, and no other players", "[validate]") {
  Archive archive;
  CHECK(archive.add("f5d6c3", "Ann Lee", "Bo") == "new");
  CHECK(archive.add("d3c5f6", "LEE, Ann", "Bo") == "duplicate of a.pgn: game 1");
  CHECK(archive.add("e6f4c3") == "duplicate of a.pgn: game 1");
  CHECK(archive.add("f5d6c3", "Bo", "Ann Lee") ==
        "other players made the same moves in a.pgn: game 1");
  CHECK(archive.add("f5d6c3", "Bo", "Ann Lee") == "duplicate of a.pgn: game 4");
  CHECK(archive.add("f5d6c3d3", "Ann Lee", "Bo") == "new");
}

TEST_CASE("A copy with another winner is not left out", "[validate]") {
  DuplicateFinder duplicates;
  const auto is_left_out = [&](Result result) {
    Record record = {.game = {.moves = line_of("f5d6c3")}};
    record.game.result = std::move(result);
    return duplicates.adds_nothing(record, Fingerprint(record));
  };
  CHECK_FALSE(is_left_out({.outcome = Outcome::win}));
  CHECK(is_left_out({40, 24}));
  CHECK(is_left_out({}));
  CHECK_FALSE(is_left_out({24, 40}));
}

TEST_CASE("A copy that is the first to name the players is not left out", "[validate]") {
  DuplicateFinder duplicates;
  const auto is_left_out = [&](const std::string& black) {
    const Record record = {.game = {.moves = line_of("f5d6c3"), .black = black}};
    return duplicates.adds_nothing(record, Fingerprint(record));
  };
  CHECK_FALSE(is_left_out(""));
  CHECK_FALSE(is_left_out("Ann"));
  CHECK(is_left_out("Ann"));
  CHECK(is_left_out(""));
}

TEST_CASE("A player has one game in a round", "[validate]") {
  Archive archive;
  CHECK(archive.add("f5d6", "Ann", "Bo", "1") == "new");
  CHECK(archive.add("f5f6", "Ann", "Cy", "2") == "new");
  CHECK(archive.add("f5f4", "Di", "Ann", "1") ==
        "Ann plays twice in round 1, also in a.pgn: game 1");
}

}  // namespace outflank::test
