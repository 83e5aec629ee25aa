#include <filesystem>

#include "fuzz/targets.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {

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
