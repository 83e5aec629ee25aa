#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace outflank {

/// The characters of a text in UTF-8.
std::u32string letters_of(std::string_view text);

/// The fewest slips that make one text the other. A slip is a letter added, dropped or changed, or
/// two neighbours exchanged.
int slips_between(std::string_view one, std::string_view other);

/// Finds the texts that are a few slips from a given one, without looking at all the others. Two
/// such texts become equal once that many letters are dropped from each.
class SlipIndex {
public:
  /// A text with more letters is neither kept nor looked for.
  static constexpr std::size_t most_letters = 40;

  explicit SlipIndex(int most_slips) : most_slips_(most_slips) {}

  void add(const std::string& text);
  /// In the order in which they were added.
  std::vector<std::string> near(std::string_view text) const;

private:
  std::vector<std::size_t> hashes_of_remnants(std::string_view text) const;

  int most_slips_;
  std::vector<std::string> texts_;
  std::unordered_multimap<std::size_t, std::uint32_t> by_remnant_;
};

}  // namespace outflank
