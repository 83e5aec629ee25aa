#include <fmt/chrono.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <random>
#include <stdexcept>

#include "cli/console.hpp"
#include "cli/data_folder.hpp"
#include "dialogue/table.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"
#include "tools.hpp"

namespace outflank::cli {
namespace {

namespace fs = std::filesystem;

std::string local_time(std::string_view layout) {
  return fmt::format(fmt::runtime(layout), fmt::localtime(std::time(nullptr)));
}

/// Nothing if the input cannot be opened, which has then been said. Throws std::invalid_argument
/// unless it is one legal game or position.
std::optional<Game> only_game(const InputOptions& input) {
  Console console(&input, {});
  std::optional<Record> record = console.next_record();
  if (!record) return std::nullopt;
  if (console.next_record())
    throw std::invalid_argument("there are several games: choose one with --game N");
  if (const std::string fault = fault_of(*record, replay(record->game)); !fault.empty())
    throw std::invalid_argument(fault);
  return std::move(record->game);
}

/// The unfinished game in the data folder that was played on last.
fs::path latest_unfinished() {
  std::multimap<fs::file_time_type, fs::path, std::greater<>> newest_first;
  std::error_code none;
  for (const fs::directory_entry& entry : fs::directory_iterator(data_folder() / "games", none)) {
    if (entry.path().extension() == ".pgn")
      newest_first.emplace(entry.last_write_time(), entry.path());
  }
  for (const auto& [time, path] : newest_first) {
    const std::optional<Game> game = only_game({{path}});
    if (game && !Match::resumed(*game).is_over()) return path;
  }
  throw std::invalid_argument("--resume: no unfinished game is in " +
                              (data_folder() / "games").string() +
                              "; name the file of one that was saved elsewhere");
}

struct PlayTool {
  static constexpr std::string_view name = "play";
  static constexpr std::string_view summary = "Play the computer, or another person";
  static constexpr std::string_view examples =
      "  outflank play --level easy --coach\n"
      "  outflank play --computer none --clock 10\n"
      "  outflank play --size 6 --anti --computer black\n"
      "  outflank play --resume";

  std::string level;
  std::string computer;
  std::optional<double> minutes;
  bool coach = false;
  bool resume = false;
  std::string file;
  std::string person;
  InputOptions input;
  WorkOptions work;

  void declare(Command& command) {
    command.arguments("[GAME]", input.arguments, "A game or position to go on from");
    command.choice("--level", level, names_of(all_levels), "Its strength, by default medium");
    command.choice("--computer", computer, {"white", "black", "none", "both"},
                   "Its side, by default the one that is not to move");
    command.duration("--clock", "MINUTES", minutes, "The time that each side has for the game");
    command.flag("--coach", coach, "Warn before a bad mistake");
    command.flag("--resume", resume, "Go on with the last unfinished game, or in GAME's own file");
    command.text("-o,--output", "FILE", file, "Keep the game here as PGN, not in the data folder");
    command.text("--name", "NAME", person,
                 "Your name in the record of a game against the computer");
    input.declare_reading(command);
    for (const char* other : {"--output", "--game"}) command.exclude("--resume", other);
    work.seed = std::random_device()();
    work.declare(command);
  }

  Exit run() {
    std::vector<std::string>& start = input.arguments;
    if (std::ranges::count(start, "-") != 0)
      throw std::invalid_argument("standard input is for your moves: name a game, or none");
    input.check_choice();
    if (!person.empty() && (computer == "none" || computer == "both"))
      throw std::invalid_argument("--name is for a game against the computer");
    const bool is_unnamed = resume ? start.empty() : file.empty();
    if (resume && is_unnamed) start = {latest_unfinished()};
    const std::optional<Game> game = start.empty() ? Game{.start = Position(input.rules.rules()),
                                                          .date = local_time("{:%Y.%m.%d}")}
                                                   : only_game(input);
    if (!game) return Exit::failure;

    Match match = Match::resumed(*game);
    if (resume && !match.was_played_here)
      throw std::invalid_argument(
          "--resume writes only to games that were played here; leave it out to go on in a new "
          "file");
    settle(match);
    const Table::Setting setting{resume ? fs::path(start.front()) : new_file(), is_unnamed,
                                 work.seed, coach};
    with_helpers(work, [&](Solver& solver) { Table(std::move(match), setting, solver).play(); });
    return Exit::all_well;
  }

  /// The options go before what the record says.
  void settle(Match& match) {
    if (!match.was_played_here) match.game.result = {};
    if (const auto side = match.lone_person(); side && person.empty())
      person = match.game.player(*side);
    if (computer.empty() && !match.was_played_here)
      computer = lower_case(outflank::name(opposite(match.position().side())));
    if (!computer.empty())
      match.is_computer = {computer == "black" || computer == "both",
                           computer == "white" || computer == "both"};
    if (const auto side = match.lone_person()) {
      std::string& recorded = match.game.player(*side);
      if (!person.empty() || recorded.empty()) recorded = person.empty() ? "You" : to_utf8(person);
    }
    if (!level.empty()) match.level = find_named(all_levels, level).value();
    if (minutes) match.seconds_allowed = static_cast<int>(std::ceil(std::min(*minutes, 1e6) * 60));
  }

  fs::path new_file() const {
    fs::path path = file;
    if (file.empty()) {
      fs::create_directories(data_folder() / "games");
      path = data_folder() / "games" /
             fmt::format("{}-{}.pgn", local_time("{:%Y-%m-%d-%H%M%S}"), getpid());
    } else if (fs::is_regular_file(path)) {
      throw std::invalid_argument(
          file + " exists already: go on with it by --resume, or choose another name");
    }
    check_name(path, Contents::games);
    const AtomicFile trial(path);  // Better to fail now than after the first move.
    return path;
  }
};

}  // namespace

Tool play_tool() {
  return tool_of<PlayTool>();
}

}  // namespace outflank::cli
