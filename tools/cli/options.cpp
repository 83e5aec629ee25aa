#include "cli/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <thread>

#include "outflank/records/format.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank::cli {

void RulesOptions::declare(Command& command) {
  command.group("Rules, where a record does not say");
  command.number("--size", size, 4, max_board_size, "Squares a side: 4, 6, 8 or 10");
  command.flag("--anti", anti, "The side with fewer discs wins");
  command.flag("--free-opening", free_opening, "The first four discs go anywhere in the centre");
}

Rules RulesOptions::rules() const {
  if (!is_board_size(size))
    throw std::invalid_argument("--size: a board has 4, 6, 8 or 10 squares a side");
  return {static_cast<std::uint8_t>(size), anti ? Goal::fewest_discs : Goal::most_discs,
          free_opening ? Opening::free : Opening::fixed};
}

void InputOptions::declare(Command& command) {
  command.arguments("[INPUT...]", arguments,
                    "Files, folders, - or nothing for standard input, or a transcript or position "
                    "typed in place");
  declare_reading(command);
}

void InputOptions::declare_reading(Command& command) {
  command.group("Input");
  command.number("--game", game, 1, max_count, "Only the Nth game of the input");
  command.choice("--from", format, format_names(),
                 "Read as this format, whatever the content looks like");
  rules.declare(command);
}

void InputOptions::check_choice() const {
  if (game && arguments.empty()) throw std::invalid_argument("--game needs a file of games");
}

void FilterOptions::declare(Command& command) {
  command.group("Keep only");
  command.text("--player", "NAME", player, "Games of a player with these words in the name");
  command.text("--event", "NAME", event, "Games of an event with these words in the name");
  command.text("--year", "A[-B]", years, "Games of these years");
}

GameFilter FilterOptions::filter() const {
  return {player, event,
          years.empty() ? std::nullopt : std::optional(parse_range("--year", years, 9999))};
}

bool OutputOptions::implies(std::string_view extension) const {
  return !json && lower_case(file).ends_with(extension);
}

void OutputOptions::declare(Command& command, const std::string& file_help) {
  command.group(std::string(Command::output));
  command.flag("--json", json, "Print JSON Lines");
  command.text("-o,--output", "FILE", file, file_help);
}

void WorkOptions::declare(Command& command) {
  const std::vector<std::string> cpus = names_of(all_cpus);
  command.group(std::string(Command::work));
  command.number("--threads", threads, 1, 1024, "Threads to use");
  command.number("--memory", memory_mb, 1, 1 << 24, "Most megabytes for the search tables");
  command.choice("--cpu", cpu, cpus, "Instruction set");
  command.seed(seed);
}

SolverOptions WorkOptions::solver() const {
  return {static_cast<std::size_t>(memory_mb), find_named(all_cpus, cpu).value()};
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
        fmt::format("{}: \"{}\" is not a number from {} to {}, or two with {} between", option,
                    text, least, most, least < 0 ? "\"..\"" : "a hyphen"));
  }
  return {std::min(*first, *second), std::max(*first, *second)};
}

Range parse_empties(const std::string& text) {
  return parse_range("--empties", text, max_squares);
}

void with_helpers(const WorkOptions& options, const std::function<void(Solver&)>& job) {
  const std::thread::id caller = std::this_thread::get_id();
  run_solvers(options.threads, options.solver(), [&](Solver& solver) {
    if (std::this_thread::get_id() == caller) job(solver);
  });
}

}  // namespace outflank::cli
