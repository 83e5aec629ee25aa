#include "outflank/records/fields/slip_index.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include "outflank/records/text/encoding.hpp"

namespace outflank {

std::u32string letters_of(std::string_view text) {
  std::u32string letters;
  while (!text.empty()) letters += take_character(text).code;
  return letters;
}

int slips_between(std::string_view one, std::string_view other) {
  const std::u32string from = letters_of(one);
  const std::u32string to = letters_of(other);
  // The distances from the first letters of `from` to each start of `to`, and the two rows before.
  std::vector<int> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<int> last = row;
  std::vector<int> before_last = row;
  for (std::size_t i = 0; i < from.size(); ++i) {
    before_last.swap(last);
    last.swap(row);
    row[0] = last[0] + 1;
    for (std::size_t j = 0; j < to.size(); ++j) {
      row[j + 1] = std::min({last[j] + (from[i] == to[j] ? 0 : 1), last[j + 1] + 1, row[j] + 1});
      if (i > 0 && j > 0 && from[i] == to[j - 1] && from[i - 1] == to[j])
        row[j + 1] = std::min(row[j + 1], before_last[j - 1] + 1);
    }
  }
  return row.back();
}

std::vector<std::size_t> SlipIndex::hashes_of_remnants(std::string_view text) const {
  std::set<std::u32string> remnants = {letters_of(text)};
  if (remnants.begin()->size() > most_letters) return {};
  for (int dropped = 0; dropped < most_slips_; ++dropped) {
    for (const std::u32string& longer : std::set(remnants)) {
      for (std::size_t i = 0; i < longer.size(); ++i)
        remnants.insert(std::u32string(longer).erase(i, 1));
    }
  }
  std::vector<std::size_t> hashes(remnants.size());
  std::ranges::transform(remnants, hashes.begin(), std::hash<std::u32string>());
  return hashes;
}

void SlipIndex::add(const std::string& text) {
  for (const std::size_t hash : hashes_of_remnants(text)) by_remnant_.emplace(hash, texts_.size());
  texts_.push_back(text);
}

std::vector<std::string> SlipIndex::near(std::string_view text) const {
  std::set<std::uint32_t> places;
  for (const std::size_t hash : hashes_of_remnants(text)) {
    for (auto [each, end] = by_remnant_.equal_range(hash); each != end; ++each)
      places.insert(each->second);
  }
  std::vector<std::string> found;
  for (const std::uint32_t place : places) {
    if (slips_between(text, texts_[place]) <= most_slips_) found.push_back(texts_[place]);
  }
  return found;
}

}  // namespace outflank
