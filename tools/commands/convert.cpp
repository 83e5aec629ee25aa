#include <fmt/format.h>

#include <utility>

#include "cli/game_file.hpp"
#include "cli/inputs/player_search.hpp"
#include "outflank/records/notation/orientation.hpp"
#include "outflank/records/typed/move_line.hpp"
#include "outflank/validate/select.hpp"

namespace outflank::cli {
namespace {

bool names_squares(const std::string& comment, const std::vector<Annotation>& annotations) {
  const auto in_variation = [](const Variation& line) {
    return names_squares("", line.annotations);
  };
  return squares_in(comment) > 0 || std::ranges::any_of(annotations, [&](const Annotation& each) {
           return squares_in(each.comment) > 0 ||
                  std::ranges::any_of(each.variations, in_variation);
         });
}

struct Convert : CommonOptions {
  std::string format;
  FilterOptions filter;
  std::vector<std::string> statuses;
  SelectionOptions selection;
  bool open_f5 = false;
  bool drops_theoretical = false;
  std::string event;
  std::string date;
  std::string round;

  void declare(Command& command) {
    command.choice("--to", format, writable_format_names(),
                   "The format to write (by default as the extension of -o says, or else pgn)");
    command.flag("--open-f5", open_f5, "Turn each game so that it opens f5");
    command.text("--set-event", "NAME", event, "Give every game this event");
    command.text("--set-date", "DATE", date, "Give every game this date, as 2024.03.05");
    command.text("--set-round", "ROUND", round, "Give every game this round");
    command.flag("--no-theoretical", drops_theoretical, "Leave out WTHOR's theoretical scores");
    filter.declare(command);
    command.choices("--status", statuses, {"ok", "unfinished", "illegal", "score-mismatch"},
                    "Games to which validate gives one of these verdicts");
    command.flag("--unique", selection.unique, "The first of each set of duplicates");
    input.declare(command);
    output.declare(command);
    command.exclude("--to", {"--json"});
    work.declare(command);
  }

  Exit run() {
    selection.filter = filter.filter();
    for (const std::string& status : statuses)
      selection.statuses.push_back(find_named(all_statuses, status).value());
    Console console(&input, {});
    GameFile file(console, output.choose(forms_of_games(), format));
    const PlayerChoice wanted = {std::exchange(selection.filter.player, "")};
    selection.filter.player = find_player(console, wanted, selection.filter).name;
    std::uint64_t turned_with_notes = 0;
    const auto receive = [&](SelectedGame&& selected) {
      auto& [record, played] = selected;
      console.check(record, played);
      if (open_f5) {
        const Game given = std::exchange(record.game, in_usual_orientation(record.game));
        if (names_squares(given.comment, given.annotations) && record.game.moves != given.moves)
          ++turned_with_notes;
      }
      if (drops_theoretical) record.game.theoretical.reset();
      if (!event.empty()) record.game.event = event;
      if (!date.empty()) record.game.date = date;
      if (!round.empty()) record.game.round = round;
      if (!record.fault) file.add(record.origin, record.game);
    };
    select_games(console.games(), selection, receive, console.batch(work));

    if (const auto& names = input.arguments; names.size() == 2 && output.file.empty() &&
                                             !format_for_file(names[1]).empty() &&
                                             !console.games().reads(names[1]))
      console.remark("to write to a file, name it after -o");
    if (turned_with_notes > 0)
      console.remark(
          fmt::format("the comments of {} still name the squares as they were before --open-f5",
                      counted(turned_with_notes, "game")));
    const std::uint64_t written = file.finish();
    const std::uint64_t read = input.game ? 1 : console.games().records_read();
    const Exit status = console.finish();
    if (written != read && status < Exit::failure)
      console.remark(fmt::format("wrote {} of {}", grouped(written), counted(read, "game")));
    if (written == 0 && selection.filter.years)
      console.remark(
          "a game fits --year only if the year of its date is certain, as it is in four figures");
    return status;
  }
};

}  // namespace

extern const Tool convert_tool = {
    "convert", "Rewrite games in another format, or pick some out", action_of<Convert>,
    "  outflank convert game.sgf --to transcript\n"
    "  outflank convert archive/ --player Ann --year 2019-2023 -o ann.pgn\n"
    "  outflank convert *.ggf --status ok --unique --open-f5 -o all.wtb"};

}  // namespace outflank::cli
