#include "cli/inputs/opponent_options.hpp"

#include "cli/inputs/player_search.hpp"
#include "outflank/archive/explorer.hpp"

namespace outflank::cli {

void OpponentOptions::declare(Command& command, const std::string& index_help,
                              const std::string& opponent_help) {
  command.input_file("--index", index_file, index_help);
  command.text("--opponent", "NAME", opponent, opponent_help);
  command.require("--opponent", "--index");
}

std::optional<Index> OpponentOptions::load_index() const {
  if (index_file.empty()) return std::nullopt;
  return Index::load(index_file);
}

Opposition OpponentOptions::opposition(const std::optional<Index>& index, const Book& book) const {
  if (!index) return Opposition::of_book(book);
  return opposition_in(*index, opponent.empty() ? "" : find_player(opponent, index->players()));
}

}  // namespace outflank::cli
