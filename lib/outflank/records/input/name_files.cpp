#include "outflank/records/input/name_files.hpp"

#include <algorithm>

#include "outflank/records/text/words.hpp"

namespace outflank {

namespace fs = std::filesystem;

namespace {

fs::path unpacked_name(const fs::path& file) {
  const fs::path name = lower_case(file.filename().string());
  return is_one_of(name.extension().string(), ".gz .zip .xz .bz2 .zst") ? name.stem() : name;
}

}  // namespace

void NameFiles::add(const fs::path& file) {
  if (const fs::path name = unpacked_name(file); is_one_of(name.extension().string(), ".jou .trn"))
    files_.emplace(name.string(), file);
}

std::optional<fs::path> NameFiles::find(const fs::path& file, std::string_view extension) const {
  std::vector<std::string> stems = {lower_case(file.filename().string())};
  while (stems.back().find_last_of("._- ") != std::string::npos)
    stems.push_back(stems.back().substr(0, stems.back().find_last_of("._- ")));
  stems.insert(stems.end(), {"wth", "wthor"});
  for (std::string& stem : stems) {
    if (const auto found = files_.find(stem.append(extension)); found != files_.end())
      return found->second;
  }
  return std::nullopt;
}

std::optional<fs::path> harmed_by(const fs::path& name_file, const fs::path& games) {
  std::error_code error;
  const std::vector<fs::path> entries = entries_of(absolute(games).parent_path(), error);
  NameFiles after;
  after.add(name_file);
  for (const fs::path& entry : entries) after.add(entry);
  for (const fs::path& entry : entries) {
    // A name file that is there already belongs to the games only if they are, too.
    const bool is_own = entry.filename() == name_file.filename() && exists(games, error);
    if (unpacked_name(entry) == unpacked_name(name_file) && !is_own) return entry.filename();
    const bool has_games = is_one_of(unpacked_name(entry).extension().string(), ".wtb .wtd .pzz");
    if (has_games && entry.filename() != games.filename() &&
        after.find(entry, name_file.extension().string()) == name_file)
      return entry.filename();
  }
  return std::nullopt;
}

std::vector<fs::path> entries_of(const fs::path& folder, std::error_code& error) {
  std::vector<fs::path> entries;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    if (!entry->path().filename().string().starts_with('.')) entries.push_back(entry->path());
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

}  // namespace outflank
