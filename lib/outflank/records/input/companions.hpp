#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace outflank {

/// Which of `candidates` is the name file, with that `extension`, of the games in `file`: the one
/// of the same name, or else one whose name starts `file`'s (WTH.JOU for WTH_2023.wtb), or else
/// WTHOR's own. Any other may number its players differently.
std::optional<std::filesystem::path> choose_companion(
    const std::filesystem::path& file, std::string_view extension,
    const std::vector<std::filesystem::path>& candidates);

/// What is in a folder, in order of name so that output is the same everywhere, without what is
/// hidden.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder,
                                              std::error_code& error);

}  // namespace outflank
