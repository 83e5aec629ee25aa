#pragma once

// WTHOR's games name their players and tournaments by number. Name files beside them, .jou and
// .trn, hold the names.

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace outflank {

/// The name files of one folder.
class NameFiles {
public:
  /// Any other file than a name file, packed or not, is passed over.
  void add(const std::filesystem::path& file);
  /// The one with that `extension` for the games in `file`: that of the same name, or else the
  /// longest whose name starts it (WTH.JOU for WTH_2023.wtb), or else WTHOR's own.
  std::optional<std::filesystem::path> find(const std::filesystem::path& file,
                                            std::string_view extension) const;

private:
  std::map<std::string, std::filesystem::path> files_;  ///< By name in lower case, unpacked.
};

/// A file that would be lost, or would get other names, if `name_file` were written for `games`.
std::optional<std::filesystem::path> harmed_by(const std::filesystem::path& name_file,
                                               const std::filesystem::path& games);

/// What is in a folder, in order of name so that output is the same everywhere, without what is
/// hidden.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder,
                                              std::error_code& error);

}  // namespace outflank
