#include <fmt/format.h>

#include <stdexcept>

#include "cli/inputs/collection_options.hpp"
#include "cli/result_views.hpp"
#include "dialogue/dialogues.hpp"
#include "dialogue/prompt.hpp"
#include "outflank/collection/coaching/preparation.hpp"
#include "outflank/collection/intake.hpp"
#include "outflank/records/formats/collection.hpp"
#include "outflank/records/notation/board_notation.hpp"
#include "outflank/render/season_views.hpp"

namespace outflank::cli {
namespace {

/// Those of some games.
using Players = std::vector<BySide<std::string>>;

/// The report leaves out the games that do not name the pupil, which may be for a mere spelling.
void tell_of_strangers(Console& console, const Players& new_games, const Pupil& pupil) {
  const auto strange = std::ranges::count_if(
      new_games, [&](const auto& players) { return !pupil.side_in(players.black, players.white); });
  if (strange == 0) return;
  console.remark(fmt::format(
      "{} is not named in {} of the new games, so the report leaves those out. If the player has "
      "another name there, add --alias NAME; if none, add the games again with --side",
      pupil.name, grouped(strange)));
}

/// For a run that has added games, but does not know whose they are.
void tell_of_players(Console& console, const Players& new_games) {
  if (new_games.empty()) return;
  const auto& [black, white] = new_games.front();
  const bool lacks_name = std::ranges::any_of(
      new_games, [](const auto& each) { return each.black.empty() || each.white.empty(); });
  console.remark(fmt::format("added {}; {}", counted(new_games.size(), "game"),
                             lacks_name
                                 ? "where they do not name you, add them again with --side"
                                 : fmt::format("the first is between {} and {}", black, white)));
}

struct Coach : CommonOptions {
  CollectionOptions place;
  std::string player;
  std::string side;
  std::vector<std::string> aliases;
  std::vector<std::string> repertoires;
  bool forgets = false;
  std::string since;
  std::string until;
  AnalysisOptions analysis;
  int count = 20;
  bool no_drill = false;
  bool lists = false;
  std::vector<std::string> removed;
  std::string html;
  std::string deck;

  void declare(Command& command) {
    command.arguments("[INPUT...]", input.arguments,
                      "Games to add: files or folders, moves typed in place, or - for standard "
                      "input. With none, nothing is added.");
    command.text("--player", "NAME", player, "Whose games to look at; it is remembered");
    command.choice("--side", side, {"black", "white"},
                   "The player's colour, in new games that do not name that side");
    command.texts("--alias", "NAME", aliases, "Another name of the player's; it is remembered");
    command.input_files("--repertoire", "FILE", repertoires,
                        "The player's openings; it is remembered");
    command.flag("--forget", forgets, "Forget the player's earlier aliases and repertoires");
    command.text("--since", "DATE", since,
                 "Only games from this day, month or year on, as 2025-03");
    command.text("--until", "DATE", until, "Only games up to the end of this day, month or year");
    command.number("--exact", analysis.exact_empties, {0, max_squares},
                   "Solve the last N empty squares exactly, as in analyze");
    command.number("--depth", analysis.depth, {1, 60},
                   "Look N moves ahead before that, as in analyze");
    command.number("--count", count, {1, max_count}, "Drill at most N puzzles");
    command.flag("--no-drill", no_drill, "Stop after the report, even on a terminal");
    place.declare(command);
    command.flag("--list", lists, "Only list the games with their numbers: all, or the --player's");
    command.texts("--remove", "N", removed,
                  "Only remove the games with these numbers, as 12 or 3,7");
    input.declare(command, false);
    output.declare(command);
    command.text("--html", "FILE", html, "Write a web page with charts in place of the text");
    command.text("--deck", "FILE", deck, "Also write the player's puzzles as a deck");
    command.exclude("--list", {"--remove", "--html", "--deck", "--alias", "--repertoire", "--side",
                               "--forget"});
    command.exclude("--remove", {"--html", "--deck", "--player", "--since", "--until", "--alias",
                                 "--repertoire", "--side", "--forget"});
    work.declare(command);
  }

  Exit run() {
    const Output results = output.choose("text json", "", "html", html);
    const Period period = Period::parse(since, until);
    if ((lists || !removed.empty()) && !input.arguments.empty())
      throw std::invalid_argument("--list and --remove add no games, so leave out the input");
    Console console(input.if_named(), results, {place.path().string()});
    AtomicFile* const page = console.create_if_named(html, "html");
    AtomicFile* const deck_file = console.create_if_named(deck, "deck");
    if ((lists || !removed.empty()) && !place.file.empty() && !exists(place.path()))
      throw std::invalid_argument("there is no collection called " + place.file);
    int added = 0;
    Collection collection = place.open(console, added);
    if (lists) return list(console, collection, period);
    if (!removed.empty()) return remove(console, collection);

    const Players new_games = input.arguments.empty() ? Players() : add_input(console, collection);
    added += static_cast<int>(new_games.size());
    const Pupil pupil = settle_pupil(console, collection, new_games);
    for (const std::filesystem::path& file : pupil.repertoires) console.add_input(file);
    tell_of_strangers(console, new_games, pupil);
    analysis.language = say;
    const Season season = season_of(collection, pupil, {period, analysis}, console.batch(work));
    ResultViews views(console, results, render::Page::season, page);
    views.show([&] { return render::season_json(say, season, added); },
               [&] { return render::season_text(season, added, console.style()); });
    views.finish();
    if (deck_file != nullptr && season.puzzles.empty()) {
      console.abandon(*deck_file);
      console.remark(fmt::format("there are no puzzles yet, so {} was not written", deck));
    } else if (deck_file != nullptr) {
      deck_file->write(pack_deck(season.puzzles));
    }
    const Exit status = console.finish();
    if (status < Exit::failure) mark_as_reported(collection, season);
    if (page != nullptr && status < Exit::failure)
      console.remark(say("wrote the report to {file}", {{"file", html}}));

    const bool is_talking =
        results.is("text") && results.file.empty() && page == nullptr && Prompt::has_terminal();
    if (is_talking && !no_drill && season.outlook.ready() > 0) {
      console.progress().stop();
      write_output("\n");
      const SittingOptions options = {.progress = cards_of(collection, pupil), .count = count};
      work.with_solver([&](Solver& solver) { practise(season.puzzles, options, solver); });
    }
    return status;
  }

  /// Returns the players of the games that were new.
  Players add_input(Console& console, Collection& collection) const {
    const std::optional<Side> own_side = parse_side(side);
    const std::string own_name = own_side ? name_for_new_games(collection) : "";
    Players added;
    int faulty = 0;
    const auto refuse = [&](const Record& record, std::string_view cause) {
      console.remark(
          fmt::format("{}: not added, as {}", render::place_of(record.origin, record.game), cause),
          Exit::faulty_record);
    };
    const auto accepts = [&](Record& record) {
      Game& game = record.game;
      const Replay played = replay(game);
      if (!console.check(record, played)) {
        ++faulty;
        return false;
      }
      if (console.has_lost_letters(pack_game(game))) {
        refuse(record, lost_letters_advice);
        return false;
      }
      console.tell_of_other_winner(record, played.end());
      if (own_side) name_player(game, *own_side, own_name);
      return true;
    };
    const auto on_added = [&](const Record& record, const Addition& addition) {
      if (addition.is_new) added.push_back({record.game.black, record.game.white});
      if (const std::string notice = conflict_notice(addition); !notice.empty())
        console.remark(fmt::format("{}: {} (it is game {})",
                                   render::place_of(record.origin, record.game), notice,
                                   addition.id));
    };
    add_games(collection, console.games(), accepts, {.on_added = on_added, .on_refused = refuse});
    if (faulty > 0)
      console.remark(
          fmt::format("not added: {}; \"outflank validate --repair\" proposes corrections",
                      counted(faulty, "faulty record")));
    return added;
  }

  /// With --side, the player may be one whom no game names yet.
  std::string name_for_new_games(const Collection& collection) const {
    if (!player.empty()) return name_for(collection, player);
    if (const std::optional<Pupil> last = last_pupil(collection)) return last->name;
    throw std::invalid_argument("--side needs --player NAME");
  }

  Pupil settle_pupil(Console& console, Collection& collection, const Players& new_games) const {
    // A first run without games, or one that knows the player only by an alias, has no name to
    // find.
    const bool is_as_typed =
        !player.empty() && (collection.size() == 0 ||
                            (!aliases.empty() && count_games(collection, {.names = aliases}) > 0));
    std::optional<Pupil> pupil;
    try {
      pupil = choose_pupil(collection, player);
      if (!pupil)
        throw std::invalid_argument(
            collection.size() == 0 ? "the collection has no games yet; name a file of them, and "
                                     "say whose they are with --player NAME"
                                   : "say whose games to look at with --player NAME");
    } catch (const std::invalid_argument&) {
      if (!is_as_typed) {
        tell_of_players(console, new_games);
        throw;
      }
      pupil = Pupil{player};
    }
    if (const auto last = last_pupil(collection); last && !known_pupil(collection, pupil->name))
      console.remark(fmt::format("{} is a new player here, and is now the default in place of {}",
                                 pupil->name, last->name));
    if (forgets) pupil = Pupil{pupil->name};
    pupil->aliases.insert(pupil->aliases.end(), aliases.begin(), aliases.end());
    for (const std::string& file : repertoires) add_repertoire(*pupil, file);
    set_last_pupil(collection, *pupil);
    return remember(collection, *pupil);
  }

  Exit list(Console& console, const Collection& collection, const Period& period) const {
    GameSearch search = {.period = period};
    if (!player.empty()) search.names = find_pupil(collection, player).all_names();
    std::vector<ListedGame> games = list_games(collection, search);
    std::ranges::reverse(games);
    for (const ListedGame& game : games)
      console.print(console.wants_json() ? render::listed_game_json(game)
                                         : render::listed_game_text(say, game));
    console.summarise(
        say("{n:,} {n:game|games} in {file}",
            {{"n", games.size()}, {"file", render::printable(collection.file().string())}}));
    return console.finish();
  }

  Exit remove(Console& console, Collection& collection) const {
    std::set<GameId> ids;
    for (const std::string& numbers : removed) {
      for (const std::string_view number : split(numbers, ", ")) {
        if (!parse_int(number))
          throw std::invalid_argument("--remove takes the numbers that --list shows, not " +
                                      in_quotes(number));
        ids.insert(parse_int(number).value_or(0));
      }
    }
    collection.remove_all(ids);
    console.summarise(say("removed {n:,} {n:game|games}", {{"n", ids.size()}}));
    return console.finish();
  }
};

}  // namespace

extern const Tool coach_tool = {
    "coach", "Add your games, see what they show, and drill your mistakes", action_of<Coach>,
    "  outflank coach club.pgn --player Ann\n"
    "  outflank coach\n"
    "  outflank coach --repertoire repertoire.pgn --html season.html\n"
    "  outflank coach club.pgn --collection pupils.db --player Bo --since 2025-09\n"
    "  outflank coach --list"};

}  // namespace outflank::cli
