#include "outflank/puzzles/practice/drill_files.hpp"

#include <set>

#include "outflank/records/text/words.hpp"
#include "outflank/store/envelope.hpp"

namespace outflank {

void DrillFiles::add(const std::filesystem::path& path) {
  if (!is_directory(path)) return decks.push_back(path);
  for (const std::filesystem::path& file :
       std::set<std::filesystem::path>(std::filesystem::directory_iterator(path), {})) {
    const std::string extension = lower_case(file.extension().string());
    if (!is_regular_file(file) || file.filename().string().starts_with('.') ||
        is_one_of(extension, ".html .lock .csv"))
      continue;
    (extension == ".deck" ? decks : pupils).push_back(file);
  }
}

std::vector<std::string> DrillFiles::names() const {
  std::vector<std::string> all(decks.begin(), decks.end());
  all.insert(all.end(), pupils.begin(), pupils.end());
  return all;
}

std::map<std::string, Cards> DrillFiles::load_pupils(
    const std::function<void(const std::string&)>& on_fault) const {
  std::map<std::string, Cards> cards;
  for (const std::filesystem::path& file : pupils) {
    const bool has_extension = lower_case(file.extension().string()) == ".progress";
    std::string name = (has_extension ? file.stem() : file.filename()).string();
    if (cards.contains(name)) name = file.string();
    try {
      cards.emplace(name, load_cards(file));
    } catch (const KeptFileError& error) {
      on_fault(error.what());
    }
  }
  return cards;
}

}  // namespace outflank
