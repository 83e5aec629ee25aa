#include "outflank/records/read.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "outflank/records/input/inputs.hpp"

namespace outflank {

void read_games(const std::filesystem::path& path, const std::function<void(Record&&)>& report,
                Rules rules) {
  // With a folder in it, a name cannot be taken for standard input or for typed moves.
  const std::filesystem::path named = path.has_parent_path() ? path : "." / path;
  Inputs inputs({named.string()}, rules, nullptr,
                [](const std::string& name, const std::string& cause) {
                  throw std::runtime_error(fmt::format("cannot open {}: {}", name, cause));
                });
  while (std::optional<Record> record = inputs.next()) report(std::move(*record));
}

}  // namespace outflank
