#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace outflank::test {

/// Each format of record; "any" for detection and unpacking; the envelope; and what is inside it.
std::vector<std::string> fuzz_targets();

/// Reads `bytes` as the target does, and uses what it reads. Any exception that escapes is a fault.
void fuzz(std::string_view target, std::string_view bytes);

}  // namespace outflank::test
