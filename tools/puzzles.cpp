#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "cli/player_filter.hpp"
#include "cli/puzzle_choice.hpp"
#include "job/each_record.hpp"
#include "job/results.hpp"
#include "outflank/puzzles/corner_race.hpp"
#include "outflank/puzzles/mining.hpp"
#include "outflank/records/text/words.hpp"
#include "output/puzzle_output.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

constexpr int generated_by_default = 10;
/// From more empties than this, proving one puzzle takes many minutes.
constexpr int most_provable_empties = 28;

struct Puzzles {
  static constexpr std::string_view name = "puzzles";
  static constexpr std::string_view summary = "Make proved puzzles, worksheets and decks";
  static constexpr std::string_view examples =
      "  outflank puzzles club.pgn\n"
      "  outflank puzzles club.pgn --player Ann --mistakes --html worksheet.html\n"
      "  outflank puzzles archive.wtb --theme wedge --difficulty hard --count 50 -o wedges.deck\n"
      "  outflank puzzles --generate --kind corner --empties 16-30 --count 12 --seed 3";

  std::vector<std::string> kinds = {"win"};
  PuzzleRules rules;
  std::string within = "2-3";
  std::string empties = "6-14";
  std::optional<int> count;
  bool generate = false;
  std::vector<std::string> decks;
  PlayerOptions player;
  bool mistakes = false;
  PuzzleChoice choice;
  std::string format;
  PuzzleOutput::Options form;
  InputOptions input;
  OutputOptions output;
  WorkOptions work;
  JobOptions job_options;

  void declare(Command& command) {
    command.choices("--kind", kinds, names_of(all_puzzle_kinds), "The goals");
    command.flag("--strict", rules.strict, "Only one move keeps the goal at every turn");
    command.number("--margin", rules.margin, 1, max_squares,
                   "For best: the lead over the second move");
    command.text("--within", "A[-B]", within, "For corner: the moves that it takes");
    command.text("--empties", "A[-B]", empties, "Empty squares in each puzzle");
    command.number("--count", count, 1, max_count,
                   fmt::format("At most N puzzles; {} with --generate", generated_by_default));
    command.flag("--generate", generate, "Search generated games, not the input");
    command.texts("--deck", "FILE", decks,
                  "Take the puzzles of this deck, to print, sift or merge");
    player.declare(command);
    command.flag("--mistakes", mistakes, "Only where the game's move threw the result away");
    command.flag("--one-per-game", form.takes_one_per_game,
                 "So that no board gives away the answer to another");
    choice.declare(command);
    input.declare(command);
    output.declare(command);
    command.choice("--to", format, {"text", "obf", "deck"},
                   "The form, if not as the extension of -o says");
    command.exclude("--to", "--json");
    command.text("--html", "FILE", form.html, "Write a page to play, which prints as a worksheet");
    command.flag("--sort", form.is_sorted, "From easy to hard, not in the order found");
    work.declare(command);
    job_options.declare(command);
    for (const char* other :
         {"--player", "--side", "--mistakes", "--one-per-game", "--deck", "--game", "--from"})
      command.exclude("--generate", other);
    for (const char* other :
         {"--kind", "--strict", "--margin", "--within", "--empties", "--player", "--side",
          "--mistakes", "--one-per-game", "--game", "--from", "--size", "--anti", "--free-opening",
          "--checkpoint", "--shard", "--merge"})
      command.exclude("--deck", other);
  }

  Exit run() {
    const Range range = parse_empties(empties);
    settle_rules(range);
    settle_form();
    Console console(generate || !decks.empty() ? nullptr : &input, output, decks);
    PuzzleOutput results(console, form, choice,
                         count.value_or(generate ? generated_by_default : max_count));
    Job job(job_options, console);
    if (generate) {
      search_generated(range, console, results, job);
    } else if (!decks.empty()) {
      with_helpers(work, [&](Solver& solver) {
        for (const std::string& file : decks) results.prepare(load_deck(file), solver)();
      });
    } else {
      search_input(range, console, results, job);
    }
    job.finish();
    results.finish(generate || !decks.empty() ? "" : fmt::format(" at {} empty squares", empties));
    return console.finish();
  }

  void search_generated(Range range, Console& console, PuzzleOutput& results, Job& job) const {
    const Wish wish{.rules = input.rules.rules(),
                    .empties = range,
                    .play = Play::human_like,
                    .seed = work.seed};
    const auto process = [&](GeneratedPosition&& made, Solver& solver, Memo& memo) {
      const Record record{.game = {Position(wish.rules), std::move(made.moves)}};
      const int left = made.position.empty_count();
      memo.forget_if_other_weights();  // They generate other games.
      Deck found = recall_or(memo, [&] {
        return mine_puzzles(record, replay(record.game), {{left, left}}, rules, solver);
      });
      for (Puzzle& puzzle : found) puzzle.source.origin.reset();
      const int effort = needs_scores() ? solving_effort(made.position) : 0;
      return [&results, effort, delivery = results.prepare(std::move(found), solver)] {
        results.sieve().spend(effort);
        return delivery();
      };
    };
    for_each_attempt(console, work, results.sieve(), {wish, results.limit(), process, &job});
  }

  void search_input(Range range, Console& console, PuzzleOutput& results, Job& job) const {
    PlayerFilter filter(player);
    const auto process = [&](Record&& record, Solver& solver, Memo& memo) {
      const Replay played = replay(record.game);
      if (std::string fault = fault_of(record, played); !fault.empty())
        return printing(console, "", fault);
      const Seam seam{range, filter.side_in(record.game), mistakes};
      // An estimate decides whether a corner puzzle is sound, so even finding none rests on one.
      if (std::ranges::count(rules.kinds, PuzzleKind::corner) > 0) memo.forget_if_other_weights();
      Deck found =
          recall_or(memo, [&] { return mine_puzzles(record, played, seam, rules, solver); });
      // The file may have moved since a checkpoint was made.
      for (Puzzle& puzzle : found) puzzle.source.origin = record.origin;
      return results.prepare(std::move(found), solver);
    };
    for_each_record(console, work, {.process = process, .job = &job, .players = &filter});
    filter.finish(console);
  }

  bool needs_scores() const { return mistakes || rules.kinds != std::vector{PuzzleKind::corner}; }

  void settle_rules(Range range) {
    choice.check();
    rules.kinds.clear();
    for (const std::string& kind : kinds)
      rules.kinds.push_back(find_named(all_puzzle_kinds, kind).value());
    rules.corner_moves = parse_range("--within", within, corner_race_lengths.most);
    const auto asks_for = [&](PuzzleKind kind) { return std::ranges::count(rules.kinds, kind); };
    if ((generate || !decks.empty()) && !input.arguments.empty())
      throw std::invalid_argument(generate ? "--generate takes no input"
                                           : "--deck takes no other input");
    if (input.rules.anti && asks_for(PuzzleKind::corner) + asks_for(PuzzleKind::safe) > 0)
      throw std::invalid_argument(
          "--kind: where fewest discs win, a corner is neither prize nor loss");
    if (range.most > most_provable_empties && needs_scores()) {
      throw std::invalid_argument(
          fmt::format("--empties: a score from more than {} empties takes too long to prove; only "
                      "--kind corner needs none",
                      most_provable_empties));
    }
  }

  void settle_form() {
    using enum PuzzleOutput::Form;
    if (format == "deck" && !output.has_file())
      throw std::invalid_argument("--to deck needs -o FILE");
    if (format.empty() && form.html.empty() && output.implies(".html"))
      std::swap(form.html, output.file);
    const auto is_asked = [&](std::string_view word, std::string_view extension) {
      return format.empty() ? output.implies(extension) : format == word;
    };
    if (format.empty() && output.wants_json()) {
      form.form = json;
    } else if (is_asked("obf", ".obf")) {
      form.form = obf;
    } else if (is_asked("text", ".txt")) {
      form.form = text;
    } else if (output.has_file()) {
      form.form = deck;
      output.contents = Contents::kept;
    } else {
      form.form = form.html.empty() ? text : only_page;
    }
  }
};

}  // namespace

Tool puzzles_tool() {
  return tool_of<Puzzles>();
}

}  // namespace outflank::cli
