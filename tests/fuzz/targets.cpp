#include "fuzz/targets.hpp"

#include "outflank/archive/explorer.hpp"
#include "outflank/puzzles/deck.hpp"
#include "outflank/records/unpacking.hpp"
#include "outflank/render/json.hpp"
#include "outflank/render/puzzle_text.hpp"
#include "outflank/store/envelope.hpp"
#include "outflank/validate/ledger.hpp"

namespace outflank::test {
namespace {

void use_records(std::string_view format, std::string_view text) {
  ByteStream bytes = ByteStream::of_text(std::string(text));
  Records records = read_unpacked(bytes, "input", {}, find_format(format), {});
  Ledger ledger;
  while (const auto record = records.next()) {
    Verdict verdict = judge(*record);
    ledger.compare(*record, Fingerprint(*record), verdict);
    render::verdict_json(*record, verdict);
    if (record->fault) continue;
    const std::vector<std::string> writable = writable_format_names();
    try {
      Omissions omissions;
      make_writer(writable[text.size() % writable.size()])->write(record->game, omissions);
    } catch (const WriteError&) {
      // Not every format holds every game.
    }
  }
}

/// With a right checksum, so that the payload is reached.
std::string in_envelope(std::string_view kind, std::string_view payload) {
  return envelope_for({kind, 1}, payload).append(payload);
}

void use_kept(std::string_view target, std::string_view bytes) {
  if (target == "envelope") open_envelope({"deck", 1}, bytes, "input");
  if (target == "deck") {
    for (const Puzzle& puzzle : unpack_deck(in_envelope(target, bytes), "input")) {
      render::puzzle_json(puzzle);
      render::answer_text(puzzle, 1, {});
    }
  }
  if (target == "index") {
    const Index index(in_envelope(target, bytes), "input");
    index.players();
    render::exploration_json(
        explore(index, Position().after(Square(5, 4)), {.years = Range{0, 9999}}, 2));
    render::exploration_json(explore(index, Position(), {}, 2));
  }
}

}  // namespace

std::vector<std::string> fuzz_targets() {
  std::vector<std::string> targets = format_names();
  targets.insert(targets.end(), {"any", "envelope", "deck", "index"});
  return targets;
}

void fuzz(std::string_view target, std::string_view bytes) {
  if (target == "any" || find_format(target) != nullptr) return use_records(target, bytes);
  try {
    use_kept(target, bytes);
  } catch (const KeptFileError&) {
    // The proper answer to damage.
  }
}

}  // namespace outflank::test
