// Each strict reader gives back what its writer wrote, whatever the texts of a game hold.

#include "outflank/records/obf.hpp"
#include "outflank/records/replay.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

/// What a format can hold beside the moves and the fields that all have.
struct Abilities {
  std::string_view format;
  std::string_view brackets;  ///< Those that a comment may have.
  bool has_line_breaks = false;
  bool has_move_comments = false;
  bool has_variations = false;
  bool has_glyphs = false;
};

/// Text that looks like moves, results, tags and other formats.
std::string misleading_text(Random& random, std::string_view brackets, bool has_line_breaks) {
  const std::vector<std::string> parts = {
      "f5d6c3",       club_game,      "40-24", "0-1", "resigned", "we disagree",
      "lost on time", "Result: 0-64", "1.",    "$2",  "*",        "a,b;c",
      "\"x\"",        "\\",           "山田",  "%",   "( ; )",    to_obf(after("f5")),
      "Black: Bo"};
  std::string text = "see";
  for (int more = random.below(5); more > 0; --more) {
    text += has_line_breaks && random.below(3) == 0 ? std::string(1 + random.below(2), '\n') : " ";
    const bool has_brackets = !brackets.empty() && random.below(4) == 0;
    text += has_brackets ? fmt::format("{}Event \"x\"{}", brackets[0], brackets[1])
                         : parts[random.below(static_cast<int>(parts.size()))];
  }
  return text;
}

/// Random moves from `start`, with random notes.
Variation noted_line(Random& random, Position start, int length, int depth, const Abilities& can) {
  Variation line;
  for (; length > 0 && !start.is_over(); --length) {
    Annotation& note = line.annotations.emplace_back();
    if (can.has_move_comments && random.below(6) == 0)
      note.comment = misleading_text(random, can.brackets, can.has_line_breaks);
    if (can.has_variations && random.below(8) == 0)
      note.mark = std::array{"!", "?", "!!", "??", "!?", "?!"}[random.below(6)];
    if (can.has_glyphs && random.below(12) == 0) note.glyphs = {7 + random.below(200)};
    while (can.has_variations && depth < 3 && random.below(10) == 0)
      note.variations.push_back(noted_line(random, start, 1 + random.below(5), depth + 1, can));
    line.moves.emplace_back(random.pick(start.legal_moves()));
    start = start.after(line.moves.back()).after_forced_pass();
  }
  while (!line.annotations.empty() && line.annotations.back() == Annotation())
    line.annotations.pop_back();
  return line;
}

/// Formats differ in whether they write forced passes.
void drop_passes(Line& moves, std::vector<Annotation>& annotations) {
  std::erase(moves, Move::pass());
  for (Annotation& annotation : annotations) {
    for (Variation& variation : annotation.variations)
      drop_passes(variation.moves, variation.annotations);
  }
}

}  // namespace

TEST_CASE("Seeded games with misleading notes come back from each strict format as they were",
          "[records]") {
  for (const Abilities& can :
       {Abilities{"pgn", "[]", true, true, true, true}, Abilities{"sgf", "[]", true, true, true},
        Abilities{"ggf", "{}", false, true}, Abilities{"csv", "[]"},
        Abilities{"json", "[]", true}}) {
    Random random(26);
    std::vector<Game> games;
    for (int i = 0; i < 100; ++i) {
      const Position start =
          i % 4 == 0 ? random_position(random, 40).after_forced_pass() : Position();
      Variation line = noted_line(random, start, i % 3 == 0 ? 1 + random.below(60) : 60, 0, can);
      const auto field = [&] { return misleading_text(random, can.brackets, false); };
      games.push_back({start, std::move(line.moves), field(), field(), field(), field(), field(),
                       "2024-02-29", misleading_text(random, can.brackets, can.has_line_breaks)});
      games.back().annotations = std::move(line.annotations);
    }
    std::vector<Record> records = read_all(write_games(games, can.format));
    CAPTURE(can.format);
    REQUIRE(records.size() == games.size());
    for (std::size_t i = 0; i < games.size(); ++i) {
      Game& copy = records[i].game;
      CAPTURE(write_games({games[i]}, can.format));
      REQUIRE(records[i].fault.value_or("").empty());
      // A writer states the result of a game that is over.
      const Position end = replay(games[i]).end();
      REQUIRE(copy.result.has_score() == end.is_over());
      REQUIRE(copy.result.allows(DiscCount::awarded(end), {}));
      copy.result = {.ending = copy.result.ending, .unread = copy.result.unread};
      drop_passes(copy.moves, copy.annotations);
      REQUIRE(copy == games[i]);
    }
  }
}

}  // namespace outflank::test
