#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace outflank::test {

/// One for each parser: each format of record, "any" for detection and unpacking, the envelope and
/// what goes inside it, the protocols, and ranges in options.
std::vector<std::string> fuzz_targets();

/// Reads `bytes` as the target does, and uses what it reads. Any exception that escapes is a fault.
void fuzz(const std::string& target, std::string_view bytes);

}  // namespace outflank::test
