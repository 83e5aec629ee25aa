#include "outflank/records/input/companions.hpp"

#include <algorithm>

#include "outflank/records/text/words.hpp"

namespace outflank {

namespace fs = std::filesystem;

std::optional<fs::path> choose_companion(const fs::path& file, std::string_view extension,
                                         const std::vector<fs::path>& candidates) {
  const std::string own = lower_case(file.filename().string());
  std::optional<fs::path> best;
  std::size_t best_fit = 0;
  for (const fs::path& candidate : candidates) {
    std::string name = lower_case(candidate.filename().string());
    for (const std::string_view packed : {".gz", ".zip"}) {
      if (name.ends_with(packed)) name.resize(name.size() - packed.size());
    }
    if (!name.ends_with(extension)) continue;
    name.resize(name.size() - extension.size());
    const bool starts_own =
        own == name || (own.starts_with(name) && contains("._- ", own[name.size()]));
    std::size_t fit = name == "wthor" || name == "wth" ? 1 : 0;
    if (starts_own) fit = 1 + name.size();
    if (fit > best_fit) {
      best = candidate;
      best_fit = fit;
    }
  }
  return best;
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
