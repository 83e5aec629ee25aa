#pragma once

#include <cstdlib>
#include <filesystem>
#include <stdexcept>

namespace outflank::cli {

/// Where a user's progress and games are kept, by the XDG rules. It may not exist yet.
inline std::filesystem::path data_folder() {
  const char* data = std::getenv("XDG_DATA_HOME");
  if (data != nullptr && *data == '/') return std::filesystem::path(data) / "outflank";
  const char* home = std::getenv("HOME");
  if (home == nullptr || *home == '\0')
    throw std::runtime_error("there is nowhere to save: set HOME or XDG_DATA_HOME");
  return std::filesystem::path(home) / ".local/share/outflank";
}

}  // namespace outflank::cli
