#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "cli/inputs/player_search.hpp"
#include "cli/inputs/puzzle_options.hpp"
#include "cli/inputs/repertoire_input.hpp"
#include "outflank/puzzles/levels.hpp"
#include "outflank/puzzles/mining/opening_puzzles.hpp"
#include "outflank/puzzles/mining/spoilers.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/page.hpp"
#include "outflank/render/views.hpp"

namespace outflank::cli {
namespace {

constexpr int generated_by_default = 10;

struct Puzzles : CommonOptions {
  MiningOptions options;  ///< Once they are settled.
  std::vector<std::string> kinds;
  bool strict = false;
  std::optional<Score> margin;
  std::optional<int> strength;
  std::string within;
  std::string empties;
  std::optional<int> wanted_count;
  bool only_mistakes = false;
  bool one_per_game = false;
  std::vector<std::string> excluded_decks;
  std::string title;
  bool generate = false;
  std::vector<std::string> decks;
  PlayerOptions player;
  BookOptions book;
  PuzzleOptions wanted;
  std::string format;  ///< Once it is settled, also "json", or empty for only a page.
  std::string html;
  bool sort = false;
  bool keeps_spoilers = false;

  void declare(Command& command) {
    command.choices("--kind", kinds, puzzle_kind_names(),
                    "The puzzles' goal (default: win, or as --level says)");
    command.flag("--strict", strict, "Require one right move at every turn, not only at the first");
    command.number(
        "--margin", margin, {1, max_squares},
        "For best, midgame and choice: the fewest discs by which the solution leads (default: 4)");
    command.text("--within", "A[-B]", within,
                 "For the kind corner: how many moves it takes to get the corner (default: 2-3)");
    command.text("--empties", "A[-B]", empties,
                 "Empty squares in each puzzle (default: 6-14, or as --level or --kind needs)");
    command.number("--count", wanted_count, {1, max_count},
                   fmt::format("Stop at N puzzles (default: all, or {} with --generate)",
                               generated_by_default));
    command.flag("--generate", generate,
                 "Look in games that the computer plays, in place of an input");
    command.input_files("--deck", "FILE", decks,
                        "Take the puzzles from this deck; repeat the option to merge decks");
    player.declare(command);
    command.flag("--mistakes", only_mistakes,
                 "Only where the move in the game threw away a win or a draw; with --level, the "
                 "clearest errors at any stage");
    command.flag("--one-per-game", one_per_game, "Take only the first puzzle of each game");
    book.declare(command);
    wanted.declare(command);
    command.number("--strength", strength, human::rating_range,
                   "Judge the difficulty for a pupil of this rating, not for a tournament player");
    command.input_files("--exclude", "DECK", excluded_decks,
                        "Leave out the positions of this deck; the option may be repeated");
    input.declare(command);
    output.declare(command);
    command.choice("--to", format, {"text", "obf", "deck"},
                   "What to write, if the extension of -o does not say");
    command.exclude("--to", {"--json"});
    command.text("--html", "FILE", html,
                 "Write a web page to play on, which prints as a worksheet");
    command.text("--title", "TEXT", title, "A heading for the page or the text");
    command.flag("--sort", sort, "Order the puzzles from easy to hard");
    command.flag("--keep-spoilers", keeps_spoilers,
                 "In a page or text, also keep puzzles whose diagram gives away another's answer");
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
    const Output results = settle_format();
    settle_options();
    Console console(generate || !decks.empty() ? nullptr : &input, results);
    std::optional<render::PageWriter> page;
    if (!html.empty()) page.emplace(render::Page::worksheet, console.create(html, "html"), say);
    Deck deck;  // Only those puzzles that are needed again at the end.
    int count = 0;
    SpoilerGuard sheet;
    int spoilers = 0;
    if (!keeps_spoilers && (page || format == "text")) {
      options.refuses = [&](const Puzzle& puzzle) {
        const bool is_spoiler = !sheet.admit(puzzle);
        spoilers += is_spoiler ? 1 : 0;
        return is_spoiler;
      };
    }
    const PuzzleCondition furthest = find(console, [&](Puzzle&& puzzle) {
      if (!sort) print(puzzle, count + 1, console);
      if (++count; sort || page || is_one_of(format, "text deck"))
        deck.push_back(std::move(puzzle));
    });
    if (const std::string advice = no_puzzle_text(furthest, options); !advice.empty())
      console.remark(advice);
    if (spoilers > 0)
      console.remark(
          say("left out {n:,} {n:puzzle|puzzles}, so that no diagram gives away an answer; "
              "--keep-spoilers keeps all",
              {{"n", spoilers}}));
    if (generate && count < options.count)
      console.remark(render::shortfall_text(count, *options.count), Exit::faulty_record);

    if (sort) std::ranges::stable_sort(deck, {}, &Puzzle::felt_difficulty);
    for (int i = 0; sort && i < count; ++i) print(deck[i], i + 1, console);
    if (format == "text") console.print(render::answers_text(deck, console.style()));
    if (format == "deck") console.print(pack_deck(deck));
    if (page && count > 0)
      work.with_solver([&](Solver& solver) {
        render::write_worksheet(*page, render::sheet_json(say, title, nullptr, nullptr), deck,
                                solver);
      });

    std::string summary = say("{n:,} {n:puzzle|puzzles}", {{"n", count}});
    if (!generate && decks.empty() && !is_repertoire() && wanted.level.empty())
      summary =
          say("{puzzles} at {empties}",
              {{"puzzles", summary}, {"empties", render::empties_text(say, options.empties)}});
    if (count == 0 && (page || format == "deck")) {
      console.abandon_files();
      summary = say("{puzzles}, so no file was written", {{"puzzles", summary}});
    } else if (format == "deck") {
      summary = say("{puzzles}, as a deck for \"outflank drill\"", {{"puzzles", summary}});
    }
    format == "text" ? console.summarise(summary) : console.remark(summary);
    return console.finish();
  }

  PuzzleCondition find(Console& console, const Receiver<Puzzle>& receive) const {
    BatchOptions batch = console.batch(work, job.options());
    if (generate) return generate_puzzles(input.rules.rules(), work.seed, options, receive, batch);
    if (!decks.empty())
      return pick_puzzles(merge_decks({decks.begin(), decks.end()}), options, receive, batch);
    if (is_repertoire()) return pick_puzzles(repertoire_puzzles(console), options, receive, batch);
    MiningOptions mining = options;
    mining.player = find_player(console, options.player);
    batch.wants = [&](const Game& game) { return mining.player.includes(game); };
    const auto receive_game = [&](MinedGame&& game) {
      console.check(game.record, game.played);
      for (Puzzle& puzzle : game.puzzles) receive(std::move(puzzle));
    };
    return mine_puzzles(console.games(), mining, receive_game, batch);
  }

  bool is_repertoire() const {
    return options.rules.kinds == std::vector{std::string(opening_kind)};
  }

  Deck repertoire_puzzles(Console& console) const {
    const Repertoire repertoire = read_repertoire(console, options.player);
    OpeningDeck deck;
    work.with_solver(
        [&](Solver& solver) { deck = opening_puzzles(repertoire, book.load(), solver); });
    if (deck.left_out > 0)
      console.remark(fmt::format(
          "left out {} where the games' moves lose value; \"outflank book --check\" lists them",
          counted(deck.left_out, "position")));
    return std::move(deck.puzzles);
  }

  void print(const Puzzle& puzzle, int number, Console& console) const {
    if (format == "json") console.print(render::puzzle_json(say, puzzle));
    if (format == "obf") console.print(render::puzzle_obf(puzzle));
    if (format == "obf" && !puzzle.moves.empty() && !puzzle.moves.front().value.is_exact())
      console.remark(fmt::format(
          "puzzle {} has no answer in OBF, which cannot mark a score as an estimate", number));
    if (format == "obf" && number == 1)
      console.tell_of_unwritten_rules(puzzle.position().rules(), true);
    if (format == "text" && number == 1 && !title.empty())
      console.print(render::wrapped(render::printable(title), 0) + "\n\n");
    if (format == "text") console.print(render::puzzle_text(puzzle, number, console.style()));
  }

  void settle_options() {
    if ((generate || !decks.empty()) && !input.arguments.empty())
      throw std::invalid_argument(
          fmt::format("{} takes no files of games; leave out either it or them",
                      generate ? "--generate" : "--deck"));
    options = suitable_options(wanted.chosen_level(), kinds, only_mistakes, input.rules.rules());
    if (!empties.empty()) options.empties = parse_range("--empties", empties);
    if (empties.empty() && generate)
      options.empties.most =
          std::min(options.empties.most, Position(input.rules.rules()).empty_count());
    if (!empties.empty() && !kinds.empty()) options.rules.most_played_out = max_squares;
    if (!within.empty())
      options.rules.corner_moves = parse_range("--within", within, max_corner_moves);
    options.rules.strict = strict;
    options.rules.pupil_rating = strength;
    options.rules.margin = margin.value_or(options.rules.margin);
    options.player = player.choice();
    options.one_per_game = one_per_game;
    options.count = wanted_count;
    options.language = say;
    options.with_reasons = is_one_of(format, "text json");
    const std::vector<PuzzleLevel> levels = options.filter.levels;
    options.filter = wanted.filter();
    options.filter.levels = levels;
    for (const std::string& file : excluded_decks) {
      for (const Puzzle& puzzle : load_deck(file))
        options.filter.excluded.insert(puzzle.position());
    }
    if (generate && !options.count) options.count = generated_by_default;
    if (!is_repertoire()) return check_mining_options(options, input.rules.rules());
    if (generate || options.only_mistakes || options.one_per_game || !job.checkpoint.empty() ||
        !job.shard.empty() || !job.merge.empty())
      throw std::invalid_argument(
          "opening puzzles are the moves of a repertoire, so leave out --generate, --mistakes, "
          "--one-per-game and the options for long jobs");
  }

  Output settle_format() {
    if (format == "deck" && !output.has_file())
      throw std::invalid_argument("--to deck needs -o FILE");
    const bool is_asked_for = output.json || !format.empty();
    Output results =
        output.choose(output.has_file() ? "deck text json obf" : "text", format, "html", html);
    format = is_asked_for || html.empty() || !results.file.empty() ? results.form : "";
    return results;
  }
};

}  // namespace

extern const Tool puzzles_tool = {
    "puzzles", "Make puzzles, worksheets and decks", action_of<Puzzles>,
    "  outflank puzzles club.pgn\n"
    "  outflank puzzles club.pgn --player Ann --mistakes --level beginner --html worksheet.html\n"
    "  outflank puzzles --generate --kind midgame --count 3 --title \"Week 2\" --exclude "
    "wedges.deck\n"
    "  outflank puzzles archive.wtb --theme wedge --difficulty hard --count 50 -o wedges.deck\n"
    "  outflank puzzles repertoire.pgn --kind opening -o openings.deck\n"
    "  outflank puzzles --generate --kind corner --empties 16-30 --count 12 --seed 3"};

}  // namespace outflank::cli
