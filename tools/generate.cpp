#include "job/each_record.hpp"
#include "outflank/analysis/openings.hpp"
#include "outflank/records/board_notation.hpp"
#include "outflank/render/json.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

constexpr Range balanced = {-2, 2};

struct Generate {
  static constexpr std::string_view name = "generate";
  static constexpr std::string_view summary =
      "Make distinct, reachable positions, openings or games";
  static constexpr std::string_view examples =
      "  outflank generate --empties 20 --count 100 --seed 7\n"
      "  outflank generate --empties 14 --play human --score -4..4 --side black\n"
      "  outflank generate --openings --count 20\n"
      "  outflank generate --games --play human | outflank validate";

  std::string empties;
  int count = 10;
  std::string play = "random";
  bool openings = false;
  bool games = false;
  std::string score;
  std::string side;
  std::string mobility;
  RulesOptions rules;
  OutputOptions output;
  WorkOptions work;

  void declare(Command& command) {
    command.text("--empties", "A[-B]", empties, "Empty squares in each position; 12 by default");
    command.number("--count", count, 0, max_count, "How many to make");
    command.choice("--play", play, {"random", "human"}, "How the games are played");
    command.flag("--openings", openings, "Balanced openings of eight moves, as transcripts");
    command.flag("--games", games, "Whole games, as transcripts");
    command.group("Keep only");
    command.text("--score", "A..B", score, "Such a score for the side to move");
    command.choice("--side", side, {"black", "white"}, "This side to move");
    command.text("--mobility", "A[-B]", mobility, "So many legal moves");
    for (const char* other : {"--empties", "--openings", "--score", "--side", "--mobility"})
      command.exclude("--games", other);
    rules.declare(command);
    output.declare(command);
    work.declare(command);
  }

  Wish wish() const {
    Wish wanted{.rules = rules.rules(),
                .play = play == "human" ? Play::human_like : Play::random,
                .side = parse_side(side),
                .seed = work.seed};
    const int usual = openings ? Position(wanted.rules).empty_count() - xot_moves : 12;
    if (!games) wanted.empties = empties.empty() ? Range{usual, usual} : parse_empties(empties);
    if (!mobility.empty()) wanted.mobility = parse_range("--mobility", mobility, max_squares);
    if (openings) wanted.score = balanced;
    if (!score.empty()) wanted.score = parse_range("--score", score, max_squares, -max_squares);
    return wanted;
  }

  Exit run() {
    const Wish wanted = wish();
    if ((games || openings) && !output.json) output.contents = Contents::games;
    Console console(nullptr, output);
    Sieve sieve;
    const auto process = [&](GeneratedPosition&& made, Solver& /*solver*/, Memo& /*memo*/) {
      std::string text =
          console.wants_json()
              ? render::generated_json(made)
              : (openings || games ? transcript(made.moves) : to_obf(made.position)) + '\n';
      return [&, position = made.position, text = std::move(text)] {
        if (sieve.admit(position)) console.print(text);
        return true;
      };
    };
    for_each_attempt(console, work, sieve, {wanted, count, process});
    return console.finish();
  }
};

}  // namespace

Tool generate_tool() {
  return tool_of<Generate>();
}

}  // namespace outflank::cli
