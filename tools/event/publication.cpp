#include <fmt/format.h>

#include <set>
#include <stdexcept>

#include "cli/game_file.hpp"
#include "event/director.hpp"
#include "outflank/batch/each_record.hpp"
#include "outflank/puzzles/mining/highlights.hpp"
#include "outflank/records/input/name_files.hpp"
#include "outflank/records/text/byte_stream.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/page.hpp"
#include "outflank/tournament/publishing/federation.hpp"
#include "outflank/tournament/publishing/published_games.hpp"

namespace outflank::cli {
namespace {

constexpr std::size_t page_puzzles = 6;

/// Whether a comment on a game, which marks a repair as a guess, is written in that format.
bool keeps_comments(std::string_view format) {
  return is_one_of(format, "pgn sgf sgf-edax ggf csv json");
}

/// Runs `job` on each of the `records`, on all threads and with a progress bar.
template <typename Result>
std::vector<Result> map_records(const std::vector<Record>& records, BatchOptions batch,
                                const std::function<Result(const Record&, Solver&)>& job) {
  std::vector<Result> all;
  const auto show_progress = std::exchange(batch.on_progress, nullptr);
  for_each_number(
      batch, 1, [&](std::uint64_t number, Solver& solver, CheckpointEntry&) -> Delivery {
        if (number >= records.size()) return [] { return false; };
        return [&, result = job(records[number], solver)]() mutable {
          all.push_back(std::move(result));
          show_progress(static_cast<double>(all.size()) / static_cast<double>(records.size()));
          return true;
        };
      });
  return all;
}

/// Puts the federation's numbers in place of names, and tells of those that it lacks.
class Numbering {
public:
  Numbering(const std::filesystem::path& folder, std::string_view extension, Console& console)
      : file_(file_ending(folder, extension)), is_players_(extension == ".jou"), console_(console) {
    if (file_.empty())
      throw std::invalid_argument(fmt::format("--names: {} has no {} file, such as WTHOR{}",
                                              folder.string(), extension, upper_case(extension)));
    bytes_ = ByteStream::of_file(file_).peek(max_companion_bytes);
    if (!FederationList::is_one(bytes_))
      throw std::invalid_argument(file_.string() + " is not one of WTHOR's lists of names");
    list_.emplace(bytes_, extension);
  }

  const std::string& bytes() const { return bytes_; }

  void number(std::string& name) {
    const auto [known, is_new] = numbered_.emplace(name, name);
    if (is_new && !name.empty()) known->second = look_up(name);
    name = known->second;
  }

private:
  std::string look_up(const std::string& name) const {
    const std::map<int, std::string> found =
        is_players_ ? list_->find_player(name) : list_->find_event(name);
    std::vector<std::string> entries;
    entries.reserve(found.size());
    for (const auto& [number, listed] : found)
      entries.push_back(fmt::format("{} (number {})", listed, number));
    if (found.size() == 1) {
      if (!is_players_)
        console_.remark(
            fmt::format("the event is taken to be {}; if it is another, name it with --title",
                        entries.front()));
      return fmt::format("#{}", found.begin()->first);
    }
    if (entries.empty()) entries = list_->similar(name);
    console_.remark(fmt::format("{} is new to {}, and gets a number after the last{}", name,
                                file_.filename().string(),
                                entries.empty() ? "" : "; but compare " + render::one_of(entries)));
    return name;
  }

  std::filesystem::path file_;
  bool is_players_;
  Console& console_;
  std::string bytes_;
  std::optional<FederationList> list_;
  std::map<std::string, std::string> numbered_;
};

}  // namespace

std::filesystem::path file_ending(const std::filesystem::path& folder, std::string_view ending) {
  std::error_code error;
  std::vector<std::filesystem::path> found = entries_of(folder, error);
  if (error)
    throw std::runtime_error(fmt::format("cannot open {}: {}", folder.string(), error.message()));
  std::erase_if(found, [&](const auto& file) {
    return !lower_case(file.filename().string()).ends_with(ending);
  });
  // The federation's own list may have those of earlier outputs beside it.
  const auto is_official = [](const auto& file) {
    return is_one_of(lower_case(file.stem().string()), "wthor wth");
  };
  if (std::ranges::count_if(found, is_official) == 1)
    std::erase_if(found, std::not_fn(is_official));
  if (found.size() > 1)
    throw std::invalid_argument(fmt::format("{} has both {} and {}; keep one", folder.string(),
                                            found[0].filename().string(),
                                            found[1].filename().string()));
  return found.empty() ? std::filesystem::path() : found.front();
}

void Publication::write_games(const OutputOptions& output, const std::string& format,
                              const std::filesystem::path& lists) const {
  const Guesses guesses = keeps_comments(format) ? Guesses::marked : Guesses::left_out;
  std::vector<Record> records;
  for (PublishedGame& game : published_games(results, check, guesses))
    records.push_back(std::move(game.record));
  if (guesses == Guesses::left_out) tell_of_guesses(output.file);
  const bool is_wthor = format == "wthor";
  NameLists names;
  if (is_wthor && lists.empty())
    console.remark(
        "the players are numbered afresh; for the federation's numbers, add --names FOLDER");
  if (is_wthor && !lists.empty()) {
    Numbering players(lists, ".jou", console);
    Numbering events(lists, ".trn", console);
    for (Record& record : records) {
      events.number(record.game.event);
      for (const Side side : both_sides) players.number(record.game.player(side));
    }
    names = {players.bytes(), events.bytes()};
  }

  GameFile file(console, {format, output.file}, names);
  const auto prepare = [&](const Record& record, Solver& solver) {
    return is_wthor ? for_wthor(record.game, solver) : record.game;
  };
  const auto games = map_records<std::optional<Game>>(records, console.batch(work), prepare);
  for (std::size_t i = 0; i < games.size(); ++i) {
    if (const std::optional<Game>& game = games[i]) {
      file.add(records[i].origin, *game);
    } else {
      console.remark(records[i].origin.text() +
                     ": not written: it stops too early for a theoretical score");
    }
  }
  const std::uint64_t written = file.finish();
  console.remark(
      fmt::format("{} has {} of the {}{}", output.file, grouped(written),
                  counted(results.pairings.size(), "game"),
                  written < results.pairings.size() ? "; the others lack a sound sheet" : ""));
}

void Publication::tell_of_guesses(const std::string& output) const {
  const auto count = std::ranges::count_if(check.games, [](const EventGame& game) {
    return game.preferred_repair() != nullptr || game.has_guessed_moves();
  });
  if (count == 0) return;
  console.remark(fmt::format("{} leaves out {} that nobody has confirmed; do that with --review",
                             output, counted(count, "repaired sheet")));
}

EventAnalysis Publication::analyse(bool for_page) const {
  EventAnalysis analysis;
  std::vector<Record> records;
  for (PublishedGame& game : published_games(results, check, Guesses::left_out)) {
    analysis.pairings.push_back(game.pairing);
    // Where the director keeps the sheets is not for the public.
    records.push_back({.game = std::move(game.record.game)});
  }
  analysis.games = map_records<AnalyzedGame>(
      records, console.batch(work), [&](const Record& record, Solver& solver) {
        return AnalyzedGame{record, replay(record.game),
                            analyze(record.game, {.all_moves = for_page, .language = say}, solver)};
      });
  for (std::size_t i = 0; i < analysis.games.size(); ++i) {
    analysis.accuracy.add(check.games[analysis.pairings[i]].players,
                          analysis.games[i].report.value());
  }
  return analysis;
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
