#include "fuzz/targets.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "outflank/board/random.hpp"
#include "outflank/system/atomic_file.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

/// The samples of seeds.py, which CTest has written, and the untidy files. Long ones are left out.
std::vector<std::string> fuzz_seeds() {
  std::vector<std::string> seeds;
  for (const char* folder : {OUTFLANK_FUZZ_SEEDS, OUTFLANK_FIXTURES "/untidy"}) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      if (entry.file_size() > 0 && entry.file_size() <= 4096) seeds.push_back(read_file(entry));
    }
  }
  std::ranges::sort(seeds);  // A folder lists its files in no fixed order.
  return seeds;
}

/// `bytes` with a few of them dropped, changed or repeated, or with a number that is out of range.
std::string mutated(std::string bytes, Random& random) {
  constexpr std::array numbers = {"0",   "-1", "65", "256", "2147483648", "99999999999999999999",
                                  "1e99"};
  for (int changes = 1 + random.below(3); changes > 0 && !bytes.empty(); --changes) {
    const auto place = [&] { return random.next() % bytes.size(); };
    const std::size_t at = place();
    const std::size_t length = 1 + random.below(8);
    switch (random.below(5)) {
      case 0:
        bytes.erase(at, length);
        break;
      case 1:
        bytes[at] = static_cast<char>(random.next());
        break;
      case 2:
        bytes.insert(at, bytes.substr(place(), 4 * length));
        break;
      case 3:
        bytes.replace(std::min(bytes.find_first_of("0123456789", at), bytes.size()), 1,
                      numbers[length % numbers.size()]);
        break;
      default:
        bytes.resize(at);
    }
  }
  return bytes;
}

}  // namespace

// Unlike tests/fuzz/run, this is not guided by coverage. So it needs no build of its own, and is
// the same on every run.
TEST_CASE("Every fuzz target takes seeded damage to every sample", "[fuzz]") {
  const std::vector<std::string> seeds = fuzz_seeds();
  REQUIRE(seeds.size() > 100);
  for (const std::string& target : fuzz_targets()) {
    Random random(1);
    for (const std::string& seed : seeds) {
      for (int round = 0; round < 20; ++round) {
        const std::string bytes = mutated(seed, random);
        INFO(target << " on " << bytes);
        REQUIRE_NOTHROW(fuzz(target, bytes));
      }
    }
  }
}

TEST_CASE("What once broke a fuzz target now passes through all of them", "[records]") {
  for (const auto& entry : std::filesystem::directory_iterator(OUTFLANK_FIXTURES "/fuzz")) {
    const std::string name = entry.path().filename().string();
    for (const std::string& target : fuzz_targets()) {
      INFO(name << " in " << target);
      CHECK_NOTHROW(fuzz(target, read_fixture("fuzz/" + name)));
    }
  }
}

}  // namespace outflank::test
