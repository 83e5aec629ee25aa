#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <unordered_set>

#include "cli/each_record.hpp"
#include "outflank/board/symmetry.hpp"
#include "outflank/puzzles/mining.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/puzzle_text.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

constexpr int generated_by_default = 10;
/// Generation gives up after this many positions in a row without a puzzle.
constexpr int most_barren_positions = 20'000;

/// Prints puzzles as they are found, without repeats. For people, the answers follow at the end.
class Collection {
public:
  Collection(Console& console, int limit) : console_(console), limit_(limit) {}

  int size() const { return static_cast<int>(seen_.size()); }
  bool is_full() const { return size() >= limit_; }

  void add(const Puzzle& puzzle) {
    if (is_full() || !seen_.insert(canonical(puzzle.position)).second) return;
    if (console_.wants_json()) {
      console_.print(render::puzzle_json(puzzle));
    } else {
      console_.print(render::puzzle_text(puzzle, size(), console_.style()));
      answers_ += render::answer_text(puzzle, size(), console_.style());
    }
  }

  void finish() {
    if (!answers_.empty())
      console_.print(console_.style()(render::Ink::strong, "Answers") + '\n' + answers_ + '\n');
    console_.summarise(render::counted(size(), "puzzle"));
  }

private:
  Console& console_;
  int limit_;
  std::unordered_set<Position> seen_;
  std::string answers_;
};

struct Puzzles {
  static constexpr std::string_view name = "puzzles";
  static constexpr std::string_view summary = "Make \"play and win\" puzzles";
  static constexpr std::string_view examples =
      "  outflank puzzles club.pgn\n"
      "  outflank puzzles archive.wtb --empties 10-14 --count 50 --json\n"
      "  outflank puzzles --generate --empties 6-8 --count 12 --seed 3";

  std::string kind = "win";
  std::string empties = "6-12";
  std::optional<int> count;
  bool generate = false;
  InputOptions input;
  OutputOptions output;
  WorkOptions work;

  void declare(Command& command) {
    command.choice("--kind", kind, {"win"}, "win: exactly one of three or more moves wins");
    command.text("--empties", "A[-B]", empties, "Empty squares in each puzzle");
    command.number("--count", count, 1, max_count,
                   fmt::format("At most N puzzles; {} with --generate", generated_by_default));
    command.flag("--generate", generate, "Search random games, not the input");
    input.declare(command);
    output.declare(command);
    work.declare(command);
  }

  Exit run() const {
    const EmptiesRange range = parse_empties(empties);
    if (generate && !input.arguments.empty())
      throw std::invalid_argument("--generate takes no input");
    Console console(generate ? nullptr : &input, output);
    const int limit = count.value_or(generate ? generated_by_default : max_count);
    Collection collection(console, limit);
    if (generate) {
      search_random_games(range, limit, collection, console);
    } else {
      search_input(range, collection, console);
    }
    collection.finish();
    return console.finish();
  }

  void search_input(EmptiesRange range, Collection& collection, Console& console) const {
    const auto process = [&](Record&& record, Solver& solver) -> Delivery {
      const Replay played = replay(record.game);
      if (std::string fault = fault_of(record, played); !fault.empty())
        return printing(console, "", fault);
      return [&, found = mine_puzzles(record, played, range, solver)] {
        for (const Puzzle& puzzle : found) collection.add(puzzle);
        return !collection.is_full();
      };
    };
    for_each_record(console, work, {process});
  }

  void search_random_games(EmptiesRange range, int limit, Collection& collection,
                           Console& console) const {
    const Position start(input.rules.rules());
    PositionGenerator generator(start.rules(), range, work.seed);
    const auto source = [&]() -> std::optional<Record> {
      auto made = generator.next();
      return made ? std::optional(Record{.game = {start, std::move(made->moves)}}) : std::nullopt;
    };
    int barren = 0;
    const auto process = [&](Record&& record, Solver& solver) -> Delivery {
      std::optional<Puzzle> puzzle = find_winning_puzzle(replay(record.game).end(), solver);
      if (puzzle) puzzle->source.game = std::move(record.game);
      return [&, puzzle = std::move(puzzle)] {
        barren = puzzle ? 0 : barren + 1;
        if (puzzle) collection.add(*puzzle);
        console.progress().set_fraction(static_cast<double>(collection.size()) / limit);
        return !collection.is_full() && barren < most_barren_positions;
      };
    };
    for_each_record(console, work, {.process = process, .source = source});
    if (!collection.is_full()) {
      console.report_fault(fmt::format("found only {} with {} empties",
                                       render::counted(collection.size(), "puzzle"), empties));
    }
  }
};

}  // namespace

Tool puzzles_tool() {
  return tool_of<Puzzles>();
}

}  // namespace outflank::cli
