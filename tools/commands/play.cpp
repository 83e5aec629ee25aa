#include <fmt/format.h>

#include <random>
#include <stdexcept>

#include "cli/console.hpp"
#include "dialogue/dialogues.hpp"
#include "outflank/records/fields/dates.hpp"
#include "outflank/records/write.hpp"
#include "outflank/render/views.hpp"

namespace outflank::cli {
namespace {

namespace fs = std::filesystem;

struct PlayMatch {
  std::string level;
  std::string computer;
  std::optional<int> handicap;
  std::optional<double> minutes;
  bool coach = false;
  bool resume = false;
  std::string file;
  std::string person;
  BookOptions book;
  InputOptions input;
  WorkOptions work = {.seed = std::random_device()()};

  void declare(Command& command) {
    command.arguments("[GAME]", input.arguments, "A game or position to go on from.");
    command.choice("--level", level, Level::names(), "The computer's strength, medium by default");
    command.number("--handicap", handicap, {1, 4},
                   "Start with N corners: yours against the computer, and otherwise Black's");
    command.choice("--computer", computer, {"white", "black", "none", "both"},
                   "The computer's side, by default the one that moves second");
    command.duration("--clock", "MINUTES", minutes, "The time that each side has for the game");
    command.flag("--coach", coach, "Warn before a bad mistake");
    command.flag("--resume", resume,
                 "Go on with the last unfinished game, or with the one in the file you name");
    command.text("-o,--output", "FILE", file,
                 "Save the game in this PGN file, not in the usual place");
    command.text("--name", "NAME", person,
                 "Your name, for the record of a game against the computer");
    book.declare(command, true);
    input.declare(command, false);
    command.exclude("--resume",
                    {"--output", "--game", "--handicap", "--size", "--anti", "--free-opening"});
    work.declare(command);
  }

  Exit run() {
    std::vector<std::string>& start = input.arguments;
    if (!start.empty() && input.reads_standard_input())
      throw std::invalid_argument("standard input is for your moves, so name a file for the game");
    if (input.game && start.empty()) throw std::invalid_argument("--game needs a file of games");
    if (handicap && !start.empty())
      throw std::invalid_argument(
          "--handicap is for a new game, so leave out the game to go on from");
    if (!person.empty() && is_one_of(computer, "none both"))
      throw std::invalid_argument("--name is for a game against the computer; leave it out");
    if (resume && start.empty()) start = {last_unfinished_game()};
    const bool is_unnamed = resume ? is_in_usual_folder(start.front()) : file.empty();
    // The game is read only once no other run can be playing it.
    std::unique_ptr<FileLock> lock =
        resume && fs::exists(start.front())
            ? std::make_unique<FileLock>(start.front(), FileLock::IfBusy::fail)
            : nullptr;
    const std::optional<Game> game =
        start.empty() ? Game{.start = Position(input.rules.rules()), .date = local_time("%Y.%m.%d")}
                      : only_game();
    if (!game) return Exit::failure;

    Match match = Match::resumed(*game);
    if (resume && !match.was_played_here)
      throw std::invalid_argument(
          "--resume would write to a game that was not played here; leave it out, to go on in a "
          "new file");
    if (resume && !is_match_file(start.front()))
      throw std::invalid_argument("--resume would replace " + start.front() +
                                  " with plain PGN; leave it out, to go on in a new file");
    match.apply(match_options());
    match.has_coach |= coach;
    const Book used = book.load();
    if (match.level.is_top() && !book.is_off && !Book::exists_for(match.game.start.rules()))
      write_remark(say(render::no_book_for_rules));
    MatchSettings settings{resume ? fs::path(start.front()) : new_file(), std::move(lock),
                           is_unnamed, work.seed, used};
    if (!resume) settings.lock = claim_match_file(settings.file);
    work.with_solver(
        [&](Solver& solver) { play_at_prompt(std::move(match), std::move(settings), solver); });
    return Exit::all_well;
  }

  /// Nothing, after a message, unless the input is one legal game or position.
  std::optional<Game> only_game() const {
    Console console(&input, {});
    const std::optional<Record> record = console.games().next();
    if (record && console.games().next())
      throw std::invalid_argument(fmt::format("there are several games: {}choose one with --game N",
                                              resume ? "leave out --resume, and " : ""));
    const bool is_legal = record && console.check(*record, replay(record->game));
    if (is_legal && console.has_lost_letters(write_games({record->game})))
      throw std::invalid_argument(
          fmt::format("the game could not be saved, as {}", lost_letters_advice));
    console.finish();
    return is_legal ? std::optional(record->game) : std::nullopt;
  }

  static bool is_in_usual_folder(const fs::path& game) try {
    return equivalent(absolute(game).parent_path(), matches_folder());
  } catch (const std::runtime_error&) {
    return false;  // The user has no such folder.
  }

  static fs::path last_unfinished_game() {
    const fs::path folder = matches_folder();
    if (const auto found = last_unfinished_match(folder)) return *found;
    throw std::invalid_argument("there is no unfinished game in " + folder.string() +
                                "; if you saved one elsewhere, name its file");
  }

  /// They override what the record says.
  MatchOptions match_options() const {
    MatchOptions options = {
        .person = person, .level = Level::parse(level), .handicap = handicap, .minutes = minutes};
    if (!computer.empty())
      options.is_computer = {is_one_of(computer, "black both"), is_one_of(computer, "white both")};
    return options;
  }

  fs::path new_file() const {
    if (!file.empty()) return file;
    create_directories(matches_folder());
    return matches_folder() / fmt::format("{}-{}.pgn", local_time("%Y-%m-%d-%H%M%S"), process_id());
  }
};

}  // namespace

extern const Tool play_tool = {"play", "Play the computer, or another person", action_of<PlayMatch>,
                               "  outflank play --level 2 --coach\n"
                               "  outflank play --level 7 --handicap 2\n"
                               "  outflank play --computer none --clock 10\n"
                               "  outflank play --size 6 --anti --computer black\n"
                               "  outflank play --resume"};

}  // namespace outflank::cli
