#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "cli/player_search.hpp"
#include "cli/repertoire_input.hpp"
#include "outflank/puzzles/opening_puzzles.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/page.hpp"
#include "outflank/render/views.hpp"

namespace outflank::cli {
namespace {

constexpr int generated_by_default = 10;

struct Puzzles : CommonOptions {
  MiningOptions options;
  std::string within = "2-3";
  std::string empties = "6-14";
  bool generate = false;
  std::vector<std::string> decks;
  PlayerOptions player;
  BookOptions book;
  PuzzleOptions wanted;
  std::string format;  ///< Once it is settled, also "json", or empty for only a page.
  std::string html;
  bool sort = false;

  void declare(Command& command) {
    command.choices("--kind", options.rules.kinds, puzzle_kind_names(), "The puzzles' goal");
    command.flag("--strict", options.rules.strict,
                 "Require one right move at every turn, not only at the first");
    command.number("--margin", options.rules.margin, {1, max_squares},
                   "For the kind best: the fewest discs by which the solution beats the next move");
    command.text("--within", "A[-B]", within,
                 "For the kind corner: how many moves it takes to get the corner");
    command.text("--empties", "A[-B]", empties, "Empty squares in each puzzle");
    command.number("--count", options.count, {1, max_count},
                   fmt::format("Stop at N puzzles (default: all, or {} with --generate)",
                               generated_by_default));
    command.flag("--generate", generate,
                 "Look in games that the computer plays, in place of an input");
    command.texts("--deck", "FILE", decks,
                  "Take the puzzles from this deck; repeat the option to merge decks");
    player.declare(command);
    command.flag("--mistakes", options.only_mistakes,
                 "Only where the move in the game threw away a win or a draw");
    command.flag("--one-per-game", options.one_per_game,
                 "Take one puzzle from a game, so that none gives away another's answer");
    book.declare(command);
    wanted.declare(command);
    input.declare(command);
    output.declare(command);
    command.choice("--to", format, {"text", "obf", "deck"},
                   "What to write, if the extension of -o does not say");
    command.exclude("--to", {"--json"});
    command.text("--html", "FILE", html,
                 "Write a web page to play on, which prints as a worksheet");
    command.flag("--sort", sort, "Order the puzzles from easy to hard");
    work.declare(command);
    job.declare(command);
    command.exclude("--generate", {"--player", "--side", "--mistakes", "--one-per-game", "--deck",
                                   "--game", "--from"});
    command.exclude(
        "--deck", {"--kind", "--strict", "--margin", "--within", "--empties", "--player", "--side",
                   "--mistakes", "--one-per-game", "--game", "--from", "--size", "--anti",
                   "--free-opening", "--checkpoint", "--shard", "--merge"});
  }

  Exit run() {
    settle_options();
    settle_format();
    Console console(generate || !decks.empty() ? nullptr : &input, output, decks);
    std::optional<render::PageWriter> page;
    if (!html.empty()) page.emplace(render::Page::worksheet, console.create(html, Contents::page));
    Deck deck;  // Only those puzzles that are needed again at the end.
    int count = 0;
    find(console, [&](Puzzle&& puzzle) {
      if (!sort) print(puzzle, count + 1, console);
      if (++count; sort || page || is_one_of(format, "text deck"))
        deck.push_back(std::move(puzzle));
    });
    if (generate && count < options.count)
      console.remark(render::shortfall_text(count, *options.count), Exit::faulty_record);

    if (sort) std::ranges::stable_sort(deck, {}, &Puzzle::difficulty);
    for (int i = 0; sort && i < count; ++i) print(deck[i], i + 1, console);
    if (format == "text") console.print(render::answers_text(deck, console.style()));
    if (format == "deck") console.print(pack_deck(deck));
    if (page && count > 0)
      work.with_solver([&](Solver& solver) { render::write_worksheet(*page, deck, solver); });

    std::string summary = counted(count, "puzzle");
    if (!generate && decks.empty() && !is_repertoire())
      summary += fmt::format(" at {} empty squares", empties);
    if (count == 0 && (page || format == "deck")) {
      console.abandon_files();
      summary += ", so no file was written";
    } else if (format == "deck") {
      summary += ", as a deck for \"outflank drill\"";
    }
    format == "text" ? console.summarise(summary) : console.remark(summary);
    return console.finish();
  }

  void find(Console& console, const Receiver<Puzzle>& receive) const {
    BatchOptions batch = console.batch(work, job.options());
    if (generate) return generate_puzzles(input.rules.rules(), work.seed, options, receive, batch);
    if (!decks.empty()) {
      for (Puzzle& puzzle :
           merge_decks({decks.begin(), decks.end()}, options.filter, options.count))
        receive(std::move(puzzle));
      return;
    }
    if (is_repertoire()) return find_in_repertoire(console, receive);
    PlayerSearch search(options.player);
    batch.wants = std::ref(search);
    const auto receive_game = [&](MinedGame&& game) {
      console.check(game.record, game.played);
      for (Puzzle& puzzle : game.puzzles) receive(std::move(puzzle));
    };
    mine_puzzles(console.games(), options, receive_game, batch);
    search.report(console);
  }

  bool is_repertoire() const {
    return options.rules.kinds == std::vector{std::string(opening_kind)};
  }

  void find_in_repertoire(Console& console, const Receiver<Puzzle>& receive) const {
    const Repertoire repertoire = read_repertoire(console, options.player);
    OpeningDeck deck;
    work.with_solver(
        [&](Solver& solver) { deck = opening_puzzles(repertoire, book.load(), solver); });
    for (Puzzle& puzzle : select_puzzles(std::move(deck.puzzles), options.filter, options.count))
      receive(std::move(puzzle));
    if (deck.left_out > 0)
      console.remark(fmt::format(
          "left out {} where the games' moves lose value; \"outflank book --check\" lists them",
          counted(deck.left_out, "position")));
  }

  void print(const Puzzle& puzzle, int number, Console& console) const {
    if (format == "json") console.print(render::puzzle_json(puzzle));
    if (format == "obf") console.print(render::puzzle_obf(puzzle));
    if (format == "text") console.print(render::puzzle_text(puzzle, number, console.style()));
  }

  void settle_options() {
    if ((generate || !decks.empty()) && !input.arguments.empty())
      throw std::invalid_argument(
          fmt::format("{} takes no files of games; leave out either it or them",
                      generate ? "--generate" : "--deck"));
    options.empties = parse_range("--empties", empties);
    options.rules.corner_moves = parse_range("--within", within, max_corner_moves);
    options.player = player.choice();
    options.filter = wanted.filter();
    if (generate && !options.count) options.count = generated_by_default;
    if (!is_repertoire()) return check_mining_options(options, input.rules.rules());
    if (generate || options.only_mistakes || options.one_per_game || !job.checkpoint.empty() ||
        !job.shard.empty() || !job.merge.empty())
      throw std::invalid_argument(
          "opening puzzles are the moves of a repertoire, so leave out --generate, --mistakes, "
          "--one-per-game and the options for long jobs");
  }

  void settle_format() {
    if (format == "deck" && !output.has_file())
      throw std::invalid_argument("--to deck needs -o FILE");
    if (format.empty() && html.empty() && output.implies(".html .htm"))
      std::swap(html, output.file);
    if (format.empty() && output.wants_json()) format = "json";
    if (format.empty() && output.implies(".obf")) format = "obf";
    if (format.empty() && (output.implies(".txt") || (html.empty() && !output.has_file())))
      format = "text";
    if (format.empty() && output.has_file()) format = "deck";
    if (format == "deck") output.contents = Contents::deck;
  }
};

}  // namespace

extern const Tool puzzles_tool = {
    "puzzles", "Make puzzles, worksheets and decks", action_of<Puzzles>,
    "  outflank puzzles club.pgn\n"
    "  outflank puzzles club.pgn --player Ann --mistakes --html worksheet.html\n"
    "  outflank puzzles archive.wtb --theme wedge --difficulty hard --count 50 -o wedges.deck\n"
    "  outflank puzzles repertoire.pgn --kind opening -o openings.deck\n"
    "  outflank puzzles --generate --kind corner --empties 16-30 --count 12 --seed 3"};

}  // namespace outflank::cli
