// The entry for libFuzzer. OUTFLANK_FUZZ_TARGET names the target; without it, they are listed.

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const target = std::getenv("OUTFLANK_FUZZ_TARGET");
  if (target == nullptr) {
    for (const std::string& name : outflank::test::fuzz_targets()) std::puts(name.c_str());
    std::fflush(stdout);
    std::_Exit(0);
  }
  outflank::test::fuzz(target, {reinterpret_cast<const char*>(data), size});
  return 0;
}
