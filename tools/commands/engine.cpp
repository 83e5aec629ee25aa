#include <random>

#include "cli/options.hpp"
#include "cli/program.hpp"
#include "outflank/render/views.hpp"
#include "protocol/protocols.hpp"

namespace outflank::cli {
namespace {

struct ServeEngine {
  std::string protocol = "nboard";
  EngineDepth reach;
  std::string level;
  RulesOptions rules;
  BookOptions book;
  WorkOptions work = {.seed = std::random_device()()};

  void declare(Command& command) {
    command.choice("--protocol", protocol, {"nboard", "gtp"},
                   "The protocol that the board program speaks");
    command.number("--depth", reach.depth, {1, 60},
                   "Look N moves ahead, unless the board program sets another depth");
    command.number("--exact", reach.exact_empties, {0, max_squares},
                   "Solve the last N empty squares exactly (default: to suit the depth)");
    command.choice("--level", level, Level::names(),
                   "Play at this level, whatever depth the board program sets");
    command.exclude("--level", {"--depth", "--exact"});
    book.declare(command, true);
    rules.declare(command);
    work.declare(command);
  }

  Exit run() const {
    const Protocol& chosen = protocol == "gtp" ? gtp : nboard;
    const Book used = book.load();
    if (!book.file.empty() && !Book::exists_for(rules.rules()))
      write_remark(render::no_book_for_rules);
    work.with_solver([&](Solver& solver) {
      chosen.serve({*standard_channel(chosen.is_urgent), rules.rules(), reach, solver, used,
                    Random(work.seed), Level::parse(level)});
    });
    return Exit::all_well;
  }
};

}  // namespace

extern const Tool engine_tool = {"engine", "Act as the engine of a board program, by NBoard or GTP",
                                 action_of<ServeEngine>,
                                 "  outflank engine --protocol nboard\n"
                                 "  outflank engine --protocol gtp --depth 12 --exact 22"};

}  // namespace outflank::cli
