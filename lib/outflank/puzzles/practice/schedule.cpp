#include "outflank/puzzles/practice/schedule.hpp"

#include <algorithm>
#include <array>
#include <climits>

#include "outflank/puzzles/mining/opening_puzzles.hpp"
#include "outflank/store/kept_file.hpp"
#include "outflank/system/atomic_file.hpp"
#include "outflank/system/file_lock.hpp"

namespace outflank {
namespace {

/// Version 2 adds when each card was answered, and the answers of an opening to its key.
constexpr KeptFormat progress_format = {"progress", 2};

constexpr std::array days_at_step = {0, 1, 3, 7, 21, 60, 180};
/// A puzzle that is solved at first sight needs no early repeats.
constexpr int first_sight_step = 4;
/// So that "tomorrow" includes a somewhat earlier hour.
constexpr std::chrono::hours grace{6};
/// For so long, an answer that was shown is taken to be still in mind.
constexpr std::chrono::minutes short_memory{10};

std::chrono::seconds wait_at(int step) {
  return step == 0 ? std::chrono::hours(0) : std::chrono::days(days_at_step.at(step)) - grace;
}

struct StoredCard {
  std::string key;
  int tries = 0;
  int solved = 0;
  int step = 0;
  std::int64_t due = 0;  ///< Unix time, as is the next.
  std::int64_t answered = 0;
  std::int64_t serial = 0;
  bool has_time = true;  ///< Whether the file had the last two. It is not itself stored.

  void serialize(auto& archive, unsigned version) {
    transfer(archive, key, tries, solved, step, due);
    has_time = version >= 1;
    if (has_time) transfer(archive, answered, serial);
  }
};

Card checked_card(const StoredCard& stored) {
  if (stored.solved < 0 || stored.solved > stored.tries || stored.tries == INT_MAX ||
      stored.step < 0 || stored.step >= std::ssize(days_at_step) || stored.serial < 0 ||
      stored.serial == INT64_MAX)
    throw std::out_of_range("the record of one puzzle is impossible");
  const Moment due{std::chrono::seconds(stored.due)};
  const Moment answered = stored.has_time ? Moment(std::chrono::seconds(stored.answered))
                                          : std::max(due, Moment()) - wait_at(stored.step);
  return {stored.tries, stored.solved, stored.step, due, answered, stored.serial};
}

void save_cards(const std::filesystem::path& path, const Cards& cards) {
  std::vector<StoredCard> stored;
  stored.reserve(cards.size());
  for (const auto& [key, card] : cards) {
    stored.push_back({key, card.tries, card.solved, card.step, card.due.time_since_epoch().count(),
                      card.answered.time_since_epoch().count(), card.serial});
  }
  write_file(path, pack_kept(progress_format, stored));
}

}  // namespace
}  // namespace outflank

BOOST_CLASS_VERSION(outflank::StoredCard, 1)

namespace outflank {

bool Card::is_fresh(Moment now, std::int64_t latest) const {
  return tries > 0 && step == 0 && serial == latest && now - short_memory < answered;
}

void Card::record(bool is_solved, Moment now, std::int64_t latest) {
  if (!is_solved) {
    step = 0;
    due = now;
  } else if (is_fresh(now, latest)) {
    due = now + short_memory;
  } else if (step == 0 || due <= now) {  // Solving it again before its time shows nothing new.
    step = tries == 0 ? first_sight_step : std::min<int>(step + 1, days_at_step.size() - 1);
    due = now + wait_at(step);
  }
  ++tries;
  solved += is_solved ? 1 : 0;
  answered = now;
  serial = latest + 1;
}

std::string card_key(const Puzzle& puzzle) {
  return puzzle.task.is_opening() ? puzzle.id() + ' ' + answers_key(puzzle) : puzzle.id();
}

const Card* card_of(const Puzzle& puzzle, const Cards& cards) {
  const std::string key = card_key(puzzle);
  auto found = cards.find(key);
  if (found == cards.end()) found = cards.find(id_in(key));
  return found != cards.end() ? &found->second : nullptr;
}

std::int64_t latest_try(const Cards& cards) {
  std::int64_t latest = 0;
  for (const auto& [key, card] : cards) latest = std::max(latest, card.serial);
  return latest;
}

void add_try(Cards& cards, const Puzzle& puzzle, bool is_solved, Moment now) {
  const Card* known = card_of(puzzle, cards);
  Card card = known != nullptr ? *known : Card();
  card.record(is_solved, now, latest_try(cards));
  cards.erase(puzzle.id());
  cards[card_key(puzzle)] = card;
}

Cards unpack_cards(std::string_view bytes, std::string_view name) {
  return unpack_kept<std::vector<StoredCard>>(progress_format, bytes, name, [](const auto& stored) {
    Cards cards;
    for (const StoredCard& card : stored) cards[card.key] = checked_card(card);
    return cards;
  });
}

Cards load_cards(const std::filesystem::path& path) {
  return exists(path) ? unpack_cards(read_kept_file(path), path.string()) : Cards();
}

Cards record_try(const std::filesystem::path& path, const Puzzle& puzzle, bool is_solved,
                 Moment now) {
  const FileLock lock(path);
  Cards cards = load_cards(path);
  add_try(cards, puzzle, is_solved, now);
  save_cards(path, cards);
  return cards;
}

void merge_cards(const std::filesystem::path& path, const Cards& cards) {
  const FileLock lock(path);
  Cards merged = load_cards(path);
  for (const auto& [key, card] : cards) {
    if (Card& own = merged[key]; is_later(card, own)) own = card;
  }
  save_cards(path, merged);
}

CardStore CardStore::in_file(const std::filesystem::path& path) {
  return {std::bind_front(load_cards, path), std::bind_front(outflank::record_try, path)};
}

std::vector<const Puzzle*> puzzles_for(Moment now, const Deck& deck, const Cards& cards) {
  std::multimap<Moment, const Puzzle*> by_time;
  for (const Puzzle& puzzle : deck) {
    const Card* card = card_of(puzzle, cards);
    if (card == nullptr || card->due <= now)
      by_time.emplace(card != nullptr ? card->due : Moment::max(), &puzzle);
  }
  std::vector<const Puzzle*> puzzles;
  puzzles.reserve(by_time.size());
  for (const auto& [time, puzzle] : by_time) puzzles.push_back(puzzle);
  return puzzles;
}

Outlook outlook_for(Moment now, const Deck& deck, const Cards& cards) {
  Outlook outlook;
  for (const Puzzle& puzzle : deck) {
    const Card* card = card_of(puzzle, cards);
    if (card == nullptr) {
      ++outlook.unseen;
    } else if (card->due <= now) {
      ++outlook.due;
    } else {
      outlook.wait = std::min(card->due - now, outlook.wait.value_or(std::chrono::seconds::max()));
    }
  }
  return outlook;
}

std::vector<ThemeProgress> progress_by_theme(Moment now, const Deck& deck, const Cards& cards) {
  std::map<std::string, ThemeProgress> by_theme;
  ThemeProgress all{"all"};
  for (const Puzzle& puzzle : deck) {
    const Card* found = card_of(puzzle, cards);
    const auto add_to = [&](ThemeProgress& row) {
      ++row.puzzles;
      if (found == nullptr) return;
      const Card& card = *found;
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
