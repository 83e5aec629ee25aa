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

/// Throws std::invalid_argument unless `input` is one legal game or position.
Game only_game(const std::string& input, InputOptions options = {}) {
  options.arguments = {input};
  Console console(&options, {});
  std::optional<Record> record = console.next_record();
  if (!record) throw std::invalid_argument("there is no game to go on from");
  if (console.next_record())
    throw std::invalid_argument(input + " holds several games: choose one with --game N");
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
    if (!Match::resumed(only_game(path)).is_over()) return path;
  }
  throw std::invalid_argument("--resume: no unfinished game is in " +
                              (data_folder() / "games").string());
}

struct PlayTool {
  static constexpr std::string_view name = "play";
  static constexpr std::string_view summary = "Play the computer, or another person";
  static constexpr std::string_view examples =
      "  outflank play --level easy --coach\n"
      "  outflank play --computer none --clock 10\n"
      "  outflank play --size 6 --anti --computer black\n"
      "  outflank play --resume";

  std::vector<std::string> start;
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
    command.arguments("[GAME]", start, "A game or position to go on from");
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
    if (start.size() > 1 || (!start.empty() && start.front() == "-"))
      throw std::invalid_argument("name one game, or none");
    const bool is_unnamed = resume ? start.empty() : file.empty();
    if (resume && is_unnamed) start = {latest_unfinished()};
    Match match = start.empty() ? Match{.game = {.start = Position(input.rules.rules()),
                                                 .date = local_time("{:%Y.%m.%d}")}}
                                : Match::resumed(only_game(start.front(), input));
    if (resume && !match.was_played_here)
      throw std::invalid_argument(
          "--resume writes only to games that were played here; leave it out to go on in a new "
          "file");
    if (!match.was_played_here) match.game.result = {};
    if (computer.empty() && !match.was_played_here)
      computer = lower_case(outflank::name(opposite(match.position().side())));
    if (!computer.empty())
      match.is_computer = {computer == "black" || computer == "both",
                           computer == "white" || computer == "both"};
    if (const auto side = match.lone_person()) {
      std::string& recorded = *side == Side::black ? match.game.black : match.game.white;
      if (!person.empty() || recorded.empty()) recorded = person.empty() ? "You" : to_utf8(person);
    }
    if (!level.empty()) match.level = find_named(all_levels, level).value();
    if (minutes) match.seconds_allowed = static_cast<int>(std::ceil(std::min(*minutes, 1e6) * 60));

    const Table::Setting setting{resume ? fs::path(start.front()) : new_file(), is_unnamed,
                                 work.seed, coach};
    with_helpers(work, [&](Solver& solver) { Table(std::move(match), setting, solver).play(); });
    return Exit::all_well;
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
    const AtomicFile trial(path);  // Better to fail now than after the first move.
    return path;
  }
};

}  // namespace

Tool play_tool() {
  return tool_of<PlayTool>();
}

}  // namespace outflank::cli
