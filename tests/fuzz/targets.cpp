#include "fuzz/targets.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <functional>
#include <map>

#include "cli/options.hpp"
#include "outflank/analysis/searches/compare.hpp"
#include "outflank/archive/explorer.hpp"
#include "outflank/batch/solve.hpp"
#include "outflank/batch/stored_result.hpp"
#include "outflank/openings/building/book_graph.hpp"
#include "outflank/play/match.hpp"
#include "outflank/puzzles/practice/schedule.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/input/unpacking.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/records/write.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/tournament_views.hpp"
#include "outflank/render/views.hpp"
#include "outflank/store/journal.hpp"
#include "outflank/validate/duplicates.hpp"
#include "outflank/validate/repairs/repair.hpp"
#include "protocol/protocols.hpp"

namespace outflank::test {
namespace {

/// What a writer makes of a game has to be read back with the same start and moves.
void write_and_read_back(const Game& game, const std::string& format) {
  const std::string written = write_games({game}, format);
  ByteStream bytes = ByteStream::of_text(written);
  const Record copy = read_records(bytes, {{game.start.rules()}}).next().value();
  if (replay(game).illegal || game.moves.empty()) return;
  if (copy.fault || replay(copy.game).end().empties() != replay(game).end().empties())
    throw std::logic_error("a game changed in " + format + ": " + written +
                           copy.fault.value_or(""));
}

void use_records(const Format* format, std::string_view text) {
  static const std::vector<std::string> writable = writable_format_names();
  ByteStream bytes = ByteStream::of_text(std::string(text));
  Records records =
      read_records(bytes, {{.format = format != nullptr ? std::string(format->name) : ""}});
  DuplicateFinder duplicates;
  while (const auto record = records.next()) {
    Verdict verdict = judge(*record);
    duplicates.compare(*record, Fingerprint(*record), verdict);
    render::verdict_json(*record, verdict);
    if (record->fault || record->origin.game > 2) continue;
    Match::resumed(record->game).record();
    try {
      write_and_read_back(record->game, writable[text.size() % writable.size()]);
    } catch (const WriteError&) {
      // Not every format holds every game.
    }
  }
}

/// With a right checksum, so that the payload is reached.
std::string in_envelope(std::string_view kind, std::string_view payload) {
  return envelope_for({kind, 1}, payload).append(payload);
}

void use_envelope(std::string_view bytes) {
  open_envelope({"deck", 1}, bytes, "input");
}

void use_deck(std::string_view payload) {
  for (Puzzle& puzzle : unpack_deck(in_envelope("deck", payload), "input")) {
    puzzle.reasons = {puzzle.solution()};  // Real ones would take a search.
    render::puzzle_json({}, puzzle);
    render::answers_text({puzzle}, {});
  }
}

void use_book(std::string_view payload) {
  book_format::BookGraph graph;
  graph.merge(book_format::unpack(in_envelope("book", payload), "input"));
  graph.back_up();
  book_format::unpack(pack(graph.tables()), "copy");
}

void use_progress(std::string_view payload) {
  static const Deck deck = {starter_deck().front()};
  for (auto [id, card] : unpack_cards(in_envelope("progress", payload), "input")) {
    card.record(card.tries % 2 == 0, Moment(std::chrono::days(20'000)), card.serial);
    render::progress_text(progress_by_theme(card.due, deck, {{deck.front().id(), card}}), {});
  }
}

void use_index(std::string_view payload) {
  const Index index(in_envelope("index", payload), "input");
  index.players();
  render::exploration_json(
      explore(index, Position().after(Square(5, 4)), {.years = Range{0, 9999}}, 2));
  render::exploration_text(explore(index, Position(), {}, 2), {}, "", {});
}

void use_journal(std::string_view bytes) {
  static const int file = memfd_create("journal", 0);
  if (ftruncate(file, 0) != 0 || pwrite(file, bytes.data(), bytes.size(), 0) != std::ssize(bytes))
    throw std::system_error(errno, std::generic_category());
  for (JournalReader reader({"checkpoint", 1}, "/proc/self/fd/" + std::to_string(file));
       reader.next();) {
  }
}

/// What a checkpoint keeps of one search.
template <typename Kept>
void use_result(std::string_view bytes) {
  const ResultFormat<Kept> format{};
  format.pack(format.unpack(std::string(bytes)));
}

/// Gives the lines of a text, and stops every search at once.
class ScriptedChannel final : public cli::Channel {
public:
  explicit ScriptedChannel(std::string_view script) : lines_(split(script, "\n")) { stop_ = true; }

  std::optional<std::string> receive() override {
    return next_ < lines_.size() ? std::optional(std::string(lines_[next_++])) : std::nullopt;
  }
  void send(std::string_view /*line*/) override {}

private:
  std::vector<std::string_view> lines_;
  std::size_t next_ = 0;
};

template <const cli::Protocol& protocol>
void use_protocol(std::string_view script) {
  static Solver solver({.memory_mb = 4});
  ScriptedChannel channel(script);
  protocol.serve({channel, {}, {.depth = 1, .exact_empties = 4}, solver});
}

/// The same text serves as results, as a list of players, as aliases and as decisions.
void use_event(std::string_view bytes) {
  const std::string text = to_utf8(bytes);
  EventResults results = parse_results(text);
  name_entrants(results, text);
  Roster roster(results.entrants);
  roster.add_aliases(text);
  const Record sheet = {.game = {.black = "Ann", .white = "101"}};
  const CrossCheck check =
      cross_check(results, roster, {sheet}, parse_decisions(text, results.problems));
  const render::EventReport report = {results, standings_of(results), check};
  render::tournament_text(report, {});
  render::event_page_json({}, report, {}, {});
}

void use_range(std::string_view text) try {
  cli::parse_range("--score", std::string(text), 100, -100);
} catch (const std::invalid_argument&) {
  // The proper answer to wrong usage.
}

using Targets = std::map<std::string, std::function<void(std::string_view)>>;

Targets make_targets() {
  Targets targets = {{"any", std::bind_front(use_records, nullptr)},
                     {"envelope", use_envelope},
                     {"deck", use_deck},
                     {"event", use_event},
                     {"book", use_book},
                     {"progress", use_progress},
                     {"index", use_index},
                     {"journal", use_journal},
                     {"verdict", use_result<Verdict>},
                     {"solution", use_result<TimedResult>},
                     {"findings", use_result<std::vector<Finding>>},
                     {"gtp", use_protocol<cli::gtp>},
                     {"nboard", use_protocol<cli::nboard>},
                     {"range", use_range}};
  for (const std::string& name : format_names())
    targets[name] = std::bind_front(use_records, find_format(name));
  // These have the reader of "transcript" or of "sgf".
  for (const char* name : {"obf", "zebra", "grid", "sgf-edax"}) targets.erase(name);
  return targets;
}

const Targets& all_targets() {
  static const Targets targets = make_targets();
  return targets;
}

}  // namespace

std::vector<std::string> fuzz_targets() {
  std::vector<std::string> all;
  for (const auto& [name, use] : all_targets()) all.push_back(name);
  return all;
}

void fuzz(const std::string& target, std::string_view bytes) try {
  all_targets().at(target)(bytes);
} catch (const KeptFileError&) {
  // The proper answer to damage.
}

}  // namespace outflank::test
