#include <fmt/format.h>

#include "cli/game_file.hpp"
#include "outflank/openings/xot.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/obf.hpp"
#include "outflank/render/json.hpp"

namespace outflank::cli {
namespace {

struct Generate : CommonOptions {
  std::string empties;
  int count = 10;
  std::string play = "random";
  bool openings = false;
  std::optional<int> moves;
  bool games = false;
  std::string score;
  std::string side;
  std::string mobility;
  RulesOptions rules;

  void declare(Command& command) {
    command.text("--empties", "A[-B]", empties, "Empty squares in each position (default: 12)");
    command.number("--count", count, {0, max_count}, "How many to make");
    command.choice("--play", play, {"random", "human"}, "How the moves that lead there are chosen");
    command.flag("--openings", openings, "Make balanced openings, as in XOT");
    command.number("--moves", moves, {1, 60}, "The length of those openings (default: 8)");
    command.flag("--games", games, "Make whole games");
    command.group("Keep only positions with");
    command.text("--score", "A..B", score, "A score in this range for the side to move");
    command.choice("--side", side, {"black", "white"}, "This side to move");
    command.text("--mobility", "A[-B]", mobility, "This many legal moves");
    command.exclude("--games", {"--empties", "--openings", "--score", "--side", "--mobility"});
    command.exclude("--moves", {"--games", "--empties"});
    rules.declare(command);
    output.declare(command);
    work.declare(command);
  }

  Exit run() {
    openings |= moves.has_value();
    GeneratorOptions wanted{.rules = rules.rules(),
                            .play = play == "human" ? Play::human_like : Play::random,
                            .side = parse_side(side),
                            .seed = work.seed};
    const int at_start = Position(wanted.rules).empty_count();
    const int usual = openings ? at_start - moves.value_or(xot_moves) : std::min(12, at_start / 2);
    if (usual < 0) throw std::invalid_argument("a game on this board has fewer moves than that");
    if (!games)
      wanted.empties = empties.empty() ? Range{usual, usual} : parse_range("--empties", empties);
    if (!mobility.empty()) wanted.mobility = parse_range("--mobility", mobility);
    if (openings) wanted.score = xot_scores;
    if (openings) wanted.book = Book::built_in();
    if (!score.empty()) wanted.score = parse_range("--score", score, max_squares, -max_squares);
    const Output results = output.choose(
        games || openings ? "text json pgn ggf sgf wthor grid csv obf" : "text json obf");
    const bool writes_records = !results.is("text json obf");
    const bool writes_moves = (openings || games) && !results.is("obf");
    Console console(nullptr, writes_records ? Output() : results);
    std::optional<GameFile> records;
    if (writes_records) records.emplace(console, results);
    int number = 0;
    const auto receive = [&](GeneratedPosition&& made) {
      if (records) {
        records->add({"<generated>", ++number}, {Position(wanted.rules), made.moves});
      } else if (console.wants_json()) {
        console.print(render::generated_json(made));
      } else {
        console.print((writes_moves ? transcript(made.moves) : to_obf(made.position)) + '\n');
      }
    };
    if (const int found = generate_positions(wanted, count, receive, console.batch(work));
        found < count)
      console.remark(render::shortfall_text(found, count), Exit::faulty_record);
    if (records) records->finish();
    if (results.is("text obf")) console.tell_of_unwritten_rules(wanted.rules, !writes_moves);
    return console.finish();
  }
};

}  // namespace

extern const Tool generate_tool = {
    "generate", "Make random positions, openings or games", action_of<Generate>,
    "  outflank generate --empties 20 --count 100 --seed 7\n"
    "  outflank generate --empties 14 --play human --score -4..4 --side black\n"
    "  outflank generate --openings --moves 10 --count 20\n"
    "  outflank generate --games --play human | outflank validate"};

}  // namespace outflank::cli
