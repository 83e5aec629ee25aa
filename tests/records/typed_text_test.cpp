

#include <map>
#include <set>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/records/replay.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

/// The surroundings that people give to moves (@, or & with spaces) and to a board ($).
constexpr std::array<std::string_view, 31> line_forms = {"@",
                                                         "&",
                                                         "1. &",
                                                         "@ Tiger",
                                                         "Game 2: @",
                                                         "we played & today",
                                                         "`@`",
                                                         "// @",
                                                         "# &",
                                                         "(&)",
                                                         "{&}",
                                                         "Notes: @",
                                                         "Ann,Bo,@",
                                                         "| Ann | @ |",
                                                         "$",
                                                         "id;$;",
                                                         "$ g1 +4",
                                                         "Result: 40-24 @",
                                                         "",
                                                         "",
                                                         "Ann vs Bo 40-24",
                                                         "Black: Ann",
                                                         "[Black \"Ann\"]",
                                                         "[Result \"*\"]",
                                                         "*",
                                                         "black,white,moves",
                                                         "| Black | Moves |",
                                                         "Thanks, all :(",
                                                         "Round 2",
                                                         "40-24",
                                                         "(;GM[2];B[fe])"};

/// All that a record holds, without spaces.
std::string contents_of(const Record& record) {
  const Game& game = record.game;
  std::string text = to_obf(game.start) + transcript(game.moves);
  for (const Tag& field : fields_of(game)) text += field.value;
  text += game.result.unread;
  for (const Annotation& annotation : game.annotations) {
    text += annotation.comment;
    for (const Variation& variation : annotation.variations) text += transcript(variation.moves);
  }
  std::erase(text, ' ');
  return text;
}

}  // namespace

TEST_CASE("Whatever looks like moves or a board is in a record, or in a message with its line",
          "[records]") {
  Random random(16);
  for (int trial = 0; trial < 1500; ++trial) {
    std::string text;
    std::map<int, std::string> planted;
    for (int number = 1, lines = 1 + random.below(7); number <= lines; ++number) {
      Line moves = random_moves(random, 54 - random.below(4) * random.below(16));
      if (random.below(4) == 0) moves.front() = square("f3");
      std::erase(moves, Move::pass());
      for (const char c : line_forms[random.below(line_forms.size())]) {
        const std::string part = c == '@'   ? transcript(moves)
                                 : c == '&' ? names(moves)
                                 : c == '$' ? to_obf(random_position(random, 20))
                                            : std::string{c};
        if (part.size() > 1) std::erase(planted[number] = part, ' ');
        text += part;
      }
      text += '\n';
    }

    std::set<int> told;
    std::map<int, bool> is_faulty = {{0, false}};
    std::string held;
    ReadContext context;
    context.on_notice = [&](const ReadNotice& notice) { told.insert(notice.line.value_or(0)); };
    for (const Record& record : read_all(text, context)) {
      held += contents_of(record);
      // A record that cannot be read stands for all lines up to the next.
      is_faulty[record.origin.line.value_or(0)] |= record.fault.has_value();
    }
    for (const auto& [number, part] : planted) {
      CAPTURE(text, number);
      CHECK((told.contains(number) || std::prev(is_faulty.upper_bound(number))->second ||
             contains(held, part)));
    }
  }
}

TEST_CASE("A list of openings is never joined in silence, however many are wrong", "[records]") {
  Random random(17);
  for (const int length : {2, 3, 8, 20}) {
    std::string text;
    for (int i = 0; i < 400; ++i) {
      Line moves = random_moves(random, 60 - length);
      if (i % 2 == 1) moves.front() = square(i % 4 == 1 ? "f3" : "c6");
      text += transcript(moves) + '\n';
    }
    CHECK(read_all(text, {{.layout = Layout::lines}}).size() == 400);
    int sound = 0;
    for (const Record& record : read_all(text)) {
      CHECK((record.fault || std::ssize(record.game.moves) <= length));
      sound += record.fault ? 0 : 1;
    }
    if (length > 2) CHECK(sound > 300);
  }
}

}  // namespace outflank::test
