#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstddef>
#include <numeric>

#include "outflank/records/replay.hpp"
#include "outflank/records/text/table.hpp"
#include "outflank/render/verdict_text.hpp"

namespace outflank::render {
namespace {

std::string repairs_text(const std::vector<Repair>& repairs, Style style) {
  if (repairs.empty()) return "  No repair was found by changing one or two moves.\n";
  std::string text;
  for (const Repair& repair : repairs) {
    const std::string label = repair.is_unambiguous ? "Repair"
                              : repair.is_preferred
                                  ? "Likely"
                                  : fmt::format("Maybe {}", &repair - repairs.data() + 1);
    text += fmt::format("  {}: {}\n", style(Ink::strong, label), repair.description);
    if (repair.edits > 0) text += "    " + style.line(Ink::faint, transcript(repair.moves));
    if (repair.is_preferred) break;
  }
  return text;
}

}  // namespace

std::string verdict_text(const Record& record, const Verdict& verdict, Style style) {
  std::vector<std::string> details = verdict.remarks;
  if (verdict.duplicate_of)
    details.insert(details.begin(), "duplicate of " + verdict.duplicate_of->text());
  if (!verdict.message.empty()) details.insert(details.begin(), verdict.message);
  if (details.empty()) return "";
  Ink ink = is_fault(verdict.status) ? Ink::bad : Ink::caution;
  if (verdict.status == Status::ok) ink = Ink::good;
  return fmt::format("{}: {}: {}\n{}", place_of(record.origin, record.game),
                     style(ink, name(verdict.status)),
                     printable(fmt::to_string(fmt::join(details, "; "))),
                     verdict.repairs ? repairs_text(*verdict.repairs, style) : "");
}

std::string verdict_csv_headings() {
  return csv_line({"file", "game", "line", "event", "round", "black", "white", "status", "move",
                   "message", "remarks", "duplicate_of", "repair", "repaired_moves", "certainty"});
}

std::string verdict_csv(const Record& record, const Verdict& verdict) {
  const auto number = [](std::optional<int> value) { return value ? std::to_string(*value) : ""; };
  const Game& game = record.game;
  const Repair best =
      verdict.repairs && !verdict.repairs->empty() ? verdict.repairs->front() : Repair();
  Row row = {record.origin.file,
             number(record.origin.game),
             number(record.origin.line),
             game.event,
             game.round,
             game.black,
             game.white,
             std::string(name(verdict.status)),
             number(verdict.move),
             verdict.message,
             fmt::to_string(fmt::join(verdict.remarks, "; ")),
             verdict.duplicate_of ? verdict.duplicate_of->text() : "",
             best.description,
             transcript(best.moves),
             best.description.empty() ? ""
             : best.is_unambiguous    ? "unambiguous"
             : best.is_preferred      ? "likely"
                                      : "maybe"};
  return csv_line(row);
}

void VerdictCounts::add(const Verdict& verdict) {
  ++by_status[static_cast<std::size_t>(verdict.status)];
  duplicates += verdict.duplicate_of ? 1 : 0;
}

std::uint64_t VerdictCounts::games() const {
  return std::accumulate(by_status.begin(), by_status.end(), std::uint64_t{0});
}

std::string VerdictCounts::text() const {
  std::string text = counted(games(), "game");
  char separator = ':';
  for (const Status status : all_statuses) {
    const std::uint64_t count = by_status[static_cast<std::size_t>(status)];
    if (count == 0) continue;
    text += fmt::format("{} {} {}", separator, grouped(count), name(status));
    separator = ',';
  }
  return duplicates > 0 ? fmt::format("{}; {}", text, counted(duplicates, "duplicate")) : text;
}

std::string CopyCounts::text() const {
  return fmt::format(
      "The copy has {}: {} repaired and marked so, {} in doubt and left as written{}",
      counted(written, "game"), grouped(repaired), grouped(in_doubt),
      left_out > 0 ? "; it lacks " + counted(left_out, "faulty record") : "");
}

}  // namespace outflank::render
