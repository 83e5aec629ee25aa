#include "cli/inputs/collection_options.hpp"

#include "outflank/collection/intake.hpp"

namespace outflank::cli {

void CollectionOptions::declare(Command& command) {
  command.text("--collection", "FILE", file, "Keep the games in this file, not in the usual place");
}

std::filesystem::path CollectionOptions::path() const {
  return file.empty() ? data_folder() / "collection.db" : std::filesystem::path(file);
}

Collection CollectionOptions::open(Console& console, int& added) const {
  Collection collection(path());
  if (!file.empty()) return collection;
  const int taken = take_in_matches(collection, matches_folder(),
                                    [&](const std::string& notice) { console.remark(notice); });
  if (taken > 0)
    console.remark("took in " + counted(taken, "game") + " that \"outflank play\" saved");
  added += taken;
  return collection;
}

}  // namespace outflank::cli
