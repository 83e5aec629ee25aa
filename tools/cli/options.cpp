#include "cli/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <stdexcept>
#include <utility>

#include "outflank/openings/typed_inputs.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/render/views.hpp"
#include "outflank/search/threads/with_solver.hpp"

namespace outflank::cli {

void RulesOptions::declare(Command& command) {
  command.group("Rules, for games that do not state their own");
  command.number("--size", size, {4, max_board_size}, "The width of the board: 4, 6, 8 or 10");
  command.flag("--anti", anti, "Anti-Reversi: the side with fewer discs wins");
  command.flag("--free-opening", free_opening, "The players place the four centre discs");
}

Rules RulesOptions::rules() const {
  if (!is_board_size(size)) throw std::invalid_argument("--size has to be 4, 6, 8 or 10");
  return {static_cast<std::uint8_t>(size), anti ? Goal::fewest_discs : Goal::most_discs,
          free_opening ? Opening::free : Opening::fixed};
}

std::string options_for(const Rules& rules) {
  return (rules.size != Rules().size ? fmt::format(" --size {}", rules.size) : "") +
         (rules.goal == Goal::fewest_discs ? " --anti" : "") +
         (rules.opening == Opening::free ? " --free-opening" : "");
}

void InputOptions::declare(Command& command, bool with_arguments) {
  if (with_arguments)
    command.arguments(
        "[INPUT...]", arguments,
        "Files or folders of games, or moves, a position or an opening's name typed in place. With "
        "none, or with -, standard input is read.");
  command.group("Input");
  command.number("--game", game, {1, max_count}, "Use only the Nth game of the input");
  command.choice("--from", format, format_names(),
                 "The format of the input, if it is not recognised");
  command.text("--encoding", "NAME", encoding,
               "That of the text, as CP1252 or CP932, if it is not UTF-8");
  command.choice("--layout", layout, {"lines", "wrapped"},
                 "Whether each line of moves is a game, if that is in doubt");
  rules.declare(command);
}

bool InputOptions::reads_standard_input() const {
  return arguments.empty() || std::ranges::count(arguments, "-") != 0;
}

std::vector<Input> InputOptions::inputs() const {
  return inputs_from(arguments.empty() ? std::vector<std::string>{"-"} : arguments, std::cin,
                     render::opening_called);
}

void FilterOptions::declare(Command& command) {
  command.group("Keep only");
  command.text("--player", "NAME", player, "Games of the player with this name, or a part of it");
  command.text("--event", "NAME", event, "Games of an event with these words in the name");
  command.text("--year", "A[-B]", years, "Games of these years");
}

GameFilter FilterOptions::filter() const {
  return {player, event,
          years.empty() ? std::nullopt : std::optional(parse_range("--year", years, 9999, 1000))};
}

void PlayerOptions::declare(Command& command) {
  command.text("--player", "NAME", name,
               "Only the moves of the player with this name, or a part of it");
  command.choice("--side", side, {"black", "white"}, "Only the moves of this side");
}

PlayerChoice PlayerOptions::choice() const {
  return {name, parse_side(side)};
}

void BookOptions::declare(Command& command, bool may_be_off) {
  command.input_file("--book", file, "Use this opening book in place of the built-in one");
  if (!may_be_off) return;
  command.flag("--no-book", is_off, "Use no opening book");
  command.exclude("--no-book", {"--book"});
}

void ProgressOptions::declare(Command& command) {
  command.text("--progress", "FILE", file,
               "Keep your progress in this file, not in the usual place");
}

std::filesystem::path ProgressOptions::path() const {
  return file.empty() ? data_folder() / "progress" : std::filesystem::path(file);
}

void OutputOptions::declare(Command& command, const std::string& file_help) {
  command.group(Command::output);
  command.flag("--json", json, "Print each result as one line of JSON");
  command.text("-o,--output", "FILE", file, file_help);
}

Output OutputOptions::choose(std::string_view offered, std::string_view asked,
                             std::string_view form, std::string& own_file) const {
  Output chosen = choose(fmt::format("{} {}", offered, own_file.empty() ? form : ""), asked);
  if (chosen.is(form)) own_file = std::exchange(chosen, {}).file;
  return chosen;
}

void WorkOptions::declare(Command& command) {
  command.group(Command::work);
  command.number("--threads", threads, {1, 1024}, "How many threads to use");
  command.number("--memory", memory_mb, {1, 1 << 24}, "The most megabytes that searches may use");
  command.choice("--cpu", cpu, names_of(all_cpus), "The processor instructions to use");
  command.seed(seed);
}

SolverOptions WorkOptions::solver() const {
  return {static_cast<std::size_t>(memory_mb), find_named(all_cpus, cpu).value()};
}

void WorkOptions::with_solver(const std::function<void(Solver&)>& job) const {
  outflank::with_solver(threads, solver(), job);
}

void JobOptions::declare(Command& command) {
  command.group(Command::long_jobs);
  command.text(
      "--checkpoint", "FILE", checkpoint,
      "Save the work in FILE as it goes, so that the same command can go on after a break");
  command.text("--shard", "K/N", shard, "Split the input into N parts, and do only part K");
  command.texts(
      "--merge", "PATH", merge,
      "Combine the checkpoints of all parts: name their folder, or repeat the option for each");
  command.exclude("--merge", {"--checkpoint", "--shard"});
  signature = command.signature();
}

std::pair<int, int> parse_shard(const std::string& text) {
  const std::vector<std::string_view> parts =
      split(text.empty() ? "1/1" : std::string_view(text), "/");
  const int which = parts.size() == 2 ? parse_int(parts[0]).value_or(0) : 0;
  const int count = parts.size() == 2 ? parse_int(parts[1]).value_or(0) : 0;
  if (which < 1 || which > count)
    throw std::invalid_argument("--shard: " + in_quotes(text) +
                                " should be like 3/8, for the third of eight parts");
  return {which, count};
}

CheckpointOptions JobOptions::options() const {
  const auto [which, count] = parse_shard(shard);
  return {checkpoint, which, count, {merge.begin(), merge.end()}, signature()};
}

Range parse_range(std::string_view option, const std::string& text, int most, int least) {
  // A hyphen at the very start is a sign.
  const std::size_t dots = text.find("..");
  const std::size_t gap = dots != std::string::npos ? dots : text.find_first_of("-:", 1);
  const auto first = parse_int(text.substr(0, gap));
  const auto second =
      gap == std::string::npos ? first : parse_int(text.substr(gap + (gap == dots ? 2 : 1)));
  if (!first || !second || std::min(*first, *second) < least || std::max(*first, *second) > most) {
    throw std::invalid_argument(
        fmt::format("{}: \"{}\" is not a number from {} to {}, or a range such as {}", option, text,
                    least, most,
                    least < 0       ? "-4..4"
                    : least >= 1000 ? "2024-2025"
                                    : "2-4"));
  }
  return {std::min(*first, *second), std::max(*first, *second)};
}

}  // namespace outflank::cli
