#include "outflank/collection/coaching/chance.hpp"

#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <vector>

namespace outflank {

double chance_of_difference(std::span<const int> before, std::span<const int> after) {
  std::vector<int> all(before.begin(), before.end());
  all.insert(all.end(), after.begin(), after.end());
  const int total = std::accumulate(all.begin(), all.end(), 0);

  // ways[count][sum] is the number of ways to pick `count` of the games so far with that `sum`.
  std::vector ways(after.size() + 1, std::vector<double>(total + 1));
  ways[0][0] = 1;
  for (const int number : all) {
    for (std::size_t count = after.size(); count > 0; --count) {
      for (int sum = number; sum <= total; ++sum) ways[count][sum] += ways[count - 1][sum - number];
    }
  }

  // How far the later group's sum is from its fair share, times the number of games.
  const auto unevenness = [&](std::int64_t sum) {
    return std::abs(sum * std::ssize(all) - total * std::ssize(after));
  };
  const std::int64_t seen = unevenness(std::accumulate(after.begin(), after.end(), 0));
  double as_uneven = 0;
  for (int sum = 0; sum <= total; ++sum)
    as_uneven += unevenness(sum) >= seen ? ways.back()[sum] : 0;
  return as_uneven / std::accumulate(ways.back().begin(), ways.back().end(), 0.0);
}

}  // namespace outflank
