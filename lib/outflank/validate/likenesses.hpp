#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "outflank/records/fields/slip_index.hpp"
#include "outflank/records/fingerprint.hpp"
#include "outflank/validate/origins.hpp"

namespace outflank {

/// Finds what is nearly, but not quite, the same as in an earlier game: a copy that is cut short,
/// and a name that differs by a slip. It takes about 100 bytes a game.
class LikenessFinder {
public:
  /// Enters a game that is no duplicate, and adds to its `remarks`.
  void compare(const Record& record, const Fingerprint& fingerprint,
               std::vector<std::string>& remarks);

private:
  /// What follows the `Fingerprint::opening` of a game. Its moves are kept as far as a game on 8x8
  /// goes.
  struct Sequel {
    Origins::Entry origin;
    std::uint8_t length;
    std::array<char, 60 - Fingerprint::opening_moves> moves;
  };

  void compare_moves(const Record& record, const Fingerprint& fingerprint,
                     std::vector<std::string>& remarks);
  void compare_name(const Record& record, const std::string& name, const std::string& key,
                    std::vector<std::string>& remarks);

  Origins origins_;
  std::unordered_multimap<std::uint64_t, Sequel> by_opening_;
  std::unordered_map<std::string, std::pair<std::string, Origins::Entry>> first_by_key_;
  SlipIndex keys_{1};
};

}  // namespace outflank
