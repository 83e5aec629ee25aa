#include <fmt/format.h>

#include <stdexcept>

#include "cli/game_file.hpp"
#include "event/director.hpp"
#include "outflank/batch/each_record.hpp"
#include "outflank/puzzles/mining/highlights.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/page.hpp"
#include "outflank/tournament/publishing/federation.hpp"
#include "outflank/tournament/publishing/published_games.hpp"

namespace outflank::cli {
namespace {

constexpr std::size_t page_puzzles = 6;

FederationList open_federation_list(const std::filesystem::path& folder,
                                    std::string_view extension) {
  const std::filesystem::path file = find_federation_list(folder, extension);
  if (file.empty())
    throw std::invalid_argument(fmt::format("--names: {} has no {} file, such as WTHOR{}",
                                            folder.string(), extension, upper_case(extension)));
  return FederationList(file);
}

/// Tells of a name that has got no number, and of the entry that an event is taken to be.
void tell_of_lookup(const NameLookup& lookup, Console& console) {
  const auto& [list, name, found] = lookup;
  std::vector<std::string> entries;
  entries.reserve(found.size());
  for (const auto& [number, listed] : found)
    entries.push_back(fmt::format("{} (number {})", listed, number));
  if (found.size() == 1) {
    if (!list->has_players())
      console.remark(fmt::format(
          "the event is taken to be {}; if it is another, name it with --title", entries.front()));
    return;
  }
  if (entries.empty()) entries = list->similar(name);
  console.remark(fmt::format("{} {} {}, and gets a number after the last{}", name,
                             found.empty() ? "is new to" : "fits several entries of",
                             list->file().filename().string(),
                             entries.empty() ? "" : "; but compare " + render::one_of(entries)));
}

/// Numbers the names of the `records` by the lists in `folder`, and returns those for the writer.
NameLists number_names(std::vector<Record>& records, const std::filesystem::path& folder,
                       Console& console) {
  if (folder.empty()) {
    console.remark(
        "the players are numbered afresh; for the federation's numbers, add --names FOLDER");
    return {};
  }
  const FederationList players = open_federation_list(folder, ".jou");
  const FederationList events = open_federation_list(folder, ".trn");
  for (const NameLookup& lookup : use_federation_numbers(records, players, events))
    tell_of_lookup(lookup, console);
  return {players.bytes(), events.bytes()};
}

}  // namespace

void Publication::write_games(const OutputOptions& output, const std::string& format,
                              const std::filesystem::path& lists) const {
  const Guesses guesses = guesses_in_format(format);
  std::vector<Record> records;
  for (PublishedGame& game : published_games(results, check, guesses))
    records.push_back(std::move(game.record));
  if (guesses == Guesses::left_out) tell_of_guesses(output.file);
  const bool is_wthor = format == "wthor";
  const NameLists names = is_wthor ? number_names(records, lists, console) : NameLists();

  GameFile file(console, {format, output.file}, names);
  const auto prepare = [&](const Record& record, Solver& solver) {
    return is_wthor ? for_wthor(record.game, solver) : record.game;
  };
  const auto games = map_items<std::optional<Game>>(records, console.batch(work), prepare);
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (const std::optional<Game>& game = games[i]) {
      file.add(records[i].origin, *game);
    } else {
      console.remark(records[i].origin.text() +
                     ": not written: it stops too early for a theoretical score");
    }
  }
  const std::uint64_t written = file.finish();
  console.remark(fmt::format("{} has {} of the {}{}", output.file, grouped(written),
                             counted(results.pairings.size(), "game"),
                             written < results.pairings.size()
                                 ? "; the others were forfeited, or lack a sound and full sheet"
                                 : ""));
}

void Publication::tell_of_guesses(const std::string& output) const {
  const std::ptrdiff_t count = check.count_guesses();
  if (count == 0) return;
  console.remark(fmt::format("{} leaves out {} that nobody has confirmed; do that with --review",
                             output, counted(count, "repaired sheet")));
}

void Publication::write_page(AtomicFile& file, const render::EventReport& event,
                             const EventAnalysis& analysis) const {
  tell_of_guesses("the page");
  std::vector<std::string> puzzles;
  work.with_solver([&](Solver& solver) {
    for (const Puzzle& puzzle : highlights(analysis.games, page_puzzles, solver, say))
      puzzles.push_back(render::playable_puzzle_json(say, puzzle, solver));
  });
  render::PageWriter page(render::Page::tournament, file, say);
  page.add(render::event_page_json(say, event, analysis.pairings, puzzles));
  for (const AnalyzedGame& game : analysis.games)
    page.add(render::analysis_json(game.record, game.report.value(), {}, {}));
  page.finish();
}

}  // namespace outflank::cli
