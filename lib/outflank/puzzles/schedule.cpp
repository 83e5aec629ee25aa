#include "outflank/puzzles/schedule.hpp"

#include <algorithm>
#include <array>
#include <climits>

#include "outflank/store/atomic_file.hpp"
#include "outflank/store/file_lock.hpp"
#include "outflank/store/kept_file.hpp"

namespace outflank {
namespace {

constexpr KeptFormat progress_format = {"progress", 1};

constexpr std::array days_at_step = {0, 1, 3, 7, 21, 60, 180};
/// A puzzle that is solved at first sight needs no early repeats.
constexpr int first_sight_step = 4;
/// So that "tomorrow" includes a somewhat earlier hour.
constexpr std::chrono::hours grace{6};

struct StoredCard {
  std::string id;
  int tries = 0;
  int solved = 0;
  int step = 0;
  std::int64_t due = 0;  ///< Unix time.

  void serialize(auto& archive, unsigned /*version*/) {
    transfer(archive, id, tries, solved, step, due);
  }
};

}  // namespace

void Card::record(bool is_solved, Moment now) {
  // Solving it again before its time shows nothing new.
  if (!is_solved || tries == 0 || due <= now) {
    step = !is_solved   ? 0
           : tries == 0 ? first_sight_step
                        : std::min<int>(step + 1, days_at_step.size() - 1);
    due = step == 0 ? now : now + std::chrono::days(days_at_step.at(step)) - grace;
  }
  ++tries;
  solved += is_solved ? 1 : 0;
}

Moment Card::answered() const {
  const Moment since_1970 = std::clamp(due, Moment(), Moment::max() - grace);
  return step == 0 ? due : since_1970 - std::chrono::days(days_at_step.at(step)) + grace;
}

Cards unpack_cards(std::string_view bytes, std::string_view name) {
  return unpack_kept<std::vector<StoredCard>>(progress_format, bytes, name, [](const auto& stored) {
    Cards cards;
    for (const auto& [id, tries, solved, step, due] : stored) {
      if (solved < 0 || solved > tries || tries == INT_MAX || step < 0 ||
          step >= std::ssize(days_at_step))
        throw std::out_of_range("the record of one puzzle is impossible");
      cards[id] = {tries, solved, step, Moment(std::chrono::seconds(due))};
    }
    return cards;
  });
}

Cards load_cards(const std::filesystem::path& path) {
  return exists(path) ? unpack_cards(read_whole_file(path), path.string()) : Cards();
}

void record_answer(const std::filesystem::path& path, const std::string& id, bool is_solved,
                   Moment now) {
  const FileLock lock(path);
  Cards cards = load_cards(path);
  cards[id].record(is_solved, now);
  std::vector<StoredCard> stored;
  for (const auto& [each, card] : cards)
    stored.push_back(
        {each, card.tries, card.solved, card.step, card.due.time_since_epoch().count()});
  write_file(path, pack_kept(progress_format, stored));
}

std::vector<const Puzzle*> puzzles_for(Moment now, const Deck& deck, const Cards& cards) {
  std::multimap<Moment, const Puzzle*> by_time;
  for (const Puzzle& puzzle : deck) {
    const auto card = cards.find(puzzle.id());
    if (card == cards.end())
      by_time.emplace(Moment::max(), &puzzle);
    else if (card->second.due <= now)
      by_time.emplace(card->second.due, &puzzle);
  }
  std::vector<const Puzzle*> puzzles;
  puzzles.reserve(by_time.size());
  for (const auto& [time, puzzle] : by_time) puzzles.push_back(puzzle);
  return puzzles;
}

std::vector<ThemeProgress> progress_by_theme(Moment now, const Deck& deck, const Cards& cards) {
  std::map<std::string, ThemeProgress> by_theme;
  ThemeProgress all{"all"};
  for (const Puzzle& puzzle : deck) {
    const auto found = cards.find(puzzle.id());
    const auto add_to = [&](ThemeProgress& row) {
      ++row.puzzles;
      if (found == cards.end()) return;
      const Card& card = found->second;
      ++row.seen;
      row.learned += card.step > 0 ? 1 : 0;
      row.due += card.due <= now ? 1 : 0;
      row.tries += card.tries;
      row.solved += card.solved;
    };
    add_to(all);
    for (const std::string& theme : puzzle.themes)
      add_to(by_theme.try_emplace(theme, ThemeProgress{theme}).first->second);
  }
  std::vector<ThemeProgress> rows;
  rows.reserve(by_theme.size() + 1);
  for (const auto& [theme, row] : by_theme) rows.push_back(row);
  rows.push_back(all);
  return rows;
}

}  // namespace outflank
