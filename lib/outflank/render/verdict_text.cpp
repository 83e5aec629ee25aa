#include "outflank/render/verdict_text.hpp"

#include <fmt/core.h>

#include <cstddef>
#include <numeric>

namespace outflank::render {

std::string verdict_text(const Record& record, const Verdict& verdict, Style style) {
  if (verdict.status == Status::ok && verdict.remarks.empty()) return "";
  Ink ink = is_fault(verdict.status) ? Ink::bad : Ink::caution;
  if (verdict.status == Status::ok) ink = Ink::good;
  std::string details = verdict.message;
  for (const std::string& remark : verdict.remarks)
    details += (details.empty() ? "" : "; ") + remark;
  return fmt::format("{}: {}: {}\n", place_of(record.origin, record.game),
                     style(ink, name(verdict.status)), printable(details));
}

std::string summary_text(const StatusCounts& counts) {
  std::string text =
      counted(std::accumulate(counts.begin(), counts.end(), std::uint64_t{0}), "game");
  char separator = ':';
  for (const Status status : all_statuses) {
    const std::uint64_t count = counts[static_cast<std::size_t>(status)];
    if (count == 0) continue;
    text += fmt::format("{} {} {}", separator, grouped(count), name(status));
    separator = ',';
  }
  return text;
}

}  // namespace outflank::render
