#pragma once

// An entropy coder (rANS) for bytes. Each byte is coded in a *context*, and takes about as many
// bits as its frequency among the bytes of that context deserves.
//
// `Encoder` and `Decoder` have one interface, so that the model of a file is written once and
// serves both ways. `code` returns the byte: the encoder is given it, and the decoder ignores what
// it is given and reads it.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace outflank::web {

/// A byte owns a run of the slots of its context, as long as it is frequent.
struct SlotRun {
  std::uint16_t first = 0;
  std::uint16_t length = 0;
};
using SlotRuns = std::array<SlotRun, 256>;
inline constexpr int slot_bits = 14;
inline constexpr std::uint32_t slot_count = 1U << slot_bits;
/// A state is kept at this or more, by moving 32 bits at a time between it and the stream.
inline constexpr std::uint64_t least_state = std::uint64_t{1} << 31;

/// Hands out the numbers of contexts. A model has to ask in the same order both ways.
class Contexts {
public:
  /// The first of `count` new contexts.
  int new_contexts(int count) { return std::exchange(context_count_, context_count_ + count); }

protected:
  int context_count_ = 0;
};

class Encoder : public Contexts {
public:
  static constexpr bool is_encoder = true;

  std::uint8_t code(int context, int byte) {
    const auto low = static_cast<std::uint8_t>(byte);
    entries_.push_back({static_cast<std::uint16_t>(context), low});
    return low;
  }
  /// The frequencies of each context, and then all that has been coded.
  std::string finish() const;

private:
  struct Entry {
    std::uint16_t context;
    std::uint8_t byte;
  };
  std::vector<Entry> entries_;
};

/// Throws std::out_of_range if it is asked for more than was coded.
class Decoder : public Contexts {
public:
  static constexpr bool is_encoder = false;

  /// `packed` is from `Encoder::finish`, and has to outlive the decoder.
  explicit Decoder(std::string_view packed);

  std::uint8_t code(int context, int /*byte*/) {
    const Table& table = tables_.at(context);
    const std::uint32_t slot = state_ % slot_count;
    const std::uint8_t byte = table.owners[slot];
    const SlotRun run = table.runs[byte];
    std::uint64_t next = run.length * (state_ >> slot_bits) + slot - run.first;
    if (next < least_state) next = next << 32 | take<std::uint32_t>();
    state_ = std::exchange(other_state_, next);
    return byte;
  }

private:
  struct Table {
    SlotRuns runs;
    std::array<std::uint8_t, slot_count> owners;
  };

  template <typename Number>
  Number take() {
    Number number = 0;
    if (rest_.size() < sizeof number) throw std::out_of_range("the packed data ends too soon");
    std::memcpy(&number, rest_.data(), sizeof number);
    rest_.remove_prefix(sizeof number);
    return number;
  }

  std::string_view rest_;
  std::vector<Table> tables_;
  // Two states take turns, so that the processor can work on two bytes at once.
  std::uint64_t state_ = 0;
  std::uint64_t other_state_ = 0;
};

/// The contexts that `code_number` needs.
inline constexpr int number_contexts = 3;

/// Codes a number seven bits at a time, so that one near zero takes a single byte.
std::int64_t code_number(auto& coder, int first_context, std::int64_t number) {
  const std::uint64_t given = number < 0 ? -2 * number - 1 : 2 * number;
  std::uint64_t found = 0;
  for (int digit = 0, more = 1; more != 0 && digit < 9; ++digit) {
    const std::uint64_t rest = given >> 7 * digit;
    const std::uint8_t byte = coder.code(first_context + std::min(digit, number_contexts - 1),
                                         static_cast<int>(rest % 128) + (rest >= 128 ? 128 : 0));
    found |= std::uint64_t{byte % 128U} << 7 * digit;
    more = byte / 128;
  }
  const auto half = static_cast<std::int64_t>(found / 2);
  return found % 2 == 0 ? half : -half - 1;
}

}  // namespace outflank::web
