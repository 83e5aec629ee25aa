#include "web/packing/coder.hpp"

#include <numeric>

namespace outflank::web {
namespace {

using Counts = std::array<std::uint64_t, 256>;

/// Shares out all the slots in proportion to `counts`. Every byte that occurs gets one at least.
SlotRuns share_slots(const Counts& counts) {
  const std::uint64_t total = std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
  SlotRuns runs{};
  if (total == 0) return runs;
  for (std::size_t byte = 0; byte < runs.size(); ++byte)
    runs[byte].length = counts[byte] > 0 ? 1 : 0;
  // Each further slot goes to the byte that has the most occurrences for each of its slots.
  for (auto left = slot_count - std::ranges::count(runs, 1, &SlotRun::length); left > 0; --left) {
    std::size_t neediest = 0;
    for (std::size_t byte = 1; byte < runs.size(); ++byte) {
      if (counts[byte] * (2 * runs[neediest].length + 1) >
          counts[neediest] * (2 * runs[byte].length + 1))
        neediest = byte;
    }
    ++runs[neediest].length;
  }
  for (std::size_t byte = 1; byte < runs.size(); ++byte)
    runs[byte].first = runs[byte - 1].first + runs[byte - 1].length;
  return runs;
}

void put(std::string& bytes, auto number) {
  bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

/// In the table of a context, this stands before a length that does not fit in one byte.
constexpr std::uint8_t long_run = 255;

}  // namespace

std::string Encoder::finish() const {
  std::vector<Counts> counts(context_count_);
  for (const Entry entry : entries_) ++counts.at(entry.context)[entry.byte];
  std::vector<SlotRuns> runs(counts.size());
  std::ranges::transform(counts, runs.begin(), share_slots);

  std::string packed;
  put(packed, static_cast<std::uint16_t>(runs.size()));
  for (const SlotRuns& context : runs) {
    for (const SlotRun run : context) {
      put(packed, static_cast<std::uint8_t>(std::min<int>(run.length, long_run)));
      if (run.length >= long_run) put(packed, run.length);
    }
  }

  // The decoder undoes these steps one by one, so they start from the last byte.
  std::array states = {least_state, least_state};
  std::vector<std::uint32_t> words;
  for (std::size_t i = entries_.size(); i-- > 0;) {
    const SlotRun run = runs[entries_[i].context][entries_[i].byte];
    std::uint64_t& state = states[i % 2];
    if (state >= (least_state >> slot_bits << 32) * run.length) {
      words.push_back(static_cast<std::uint32_t>(state));
      state >>= 32;
    }
    state = (state / run.length << slot_bits) + state % run.length + run.first;
  }
  for (const std::uint64_t state : states) put(packed, state);
  std::for_each(words.rbegin(), words.rend(), [&](std::uint32_t word) { put(packed, word); });
  return packed;
}

Decoder::Decoder(std::string_view packed) : rest_(packed), tables_(take<std::uint16_t>()) {
  for (Table& table : tables_) {
    std::uint16_t first = 0;
    for (std::size_t byte = 0; byte < table.runs.size(); ++byte) {
      std::uint16_t length = take<std::uint8_t>();
      if (length == long_run) length = take<std::uint16_t>();
      if (length > slot_count - first) throw std::out_of_range("a context has too many slots");
      table.runs[byte] = {first, length};
      std::fill_n(table.owners.begin() + first, length, byte);
      first += length;
    }
  }
  state_ = take<std::uint64_t>();
  other_state_ = take<std::uint64_t>();
}

}  // namespace outflank::web
