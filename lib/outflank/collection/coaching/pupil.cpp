#include "outflank/collection/coaching/pupil.hpp"

#include <algorithm>

#include "outflank/collection/listing.hpp"
#include "outflank/records/fields/names.hpp"
#include "outflank/records/formats/collection.hpp"

namespace outflank {
namespace {

constexpr std::string_view last_pupil_setting = "pupil";

void check_name(const std::string& name) {
  if (name_key(name).empty()) throw std::invalid_argument("a name needs a letter or a digit");
}

Cards load_pupils_cards(const Database& database, const std::string& key) {
  Cards cards;
  for (Rows rows = database.query(
           "SELECT puzzle, tries, solved, step, due, answered, serial FROM cards WHERE pupil = ?",
           {key});
       rows.next();) {
    const auto count = [&](int column) { return static_cast<int>(rows.number(column)); };
    const auto moment = [&](int column) {
      return Moment(std::chrono::seconds(rows.number(column)));
    };
    cards[rows.text(0)] = {count(1), count(2), count(3), moment(4), moment(5), rows.number(6)};
  }
  return cards;
}

void store_card(Database& database, const std::string& key, const std::string& puzzle,
                const Card& card) {
  database.run(
      "INSERT OR REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
      {key, puzzle, card.tries, card.solved, card.step, card.due.time_since_epoch().count(),
       card.answered.time_since_epoch().count(), card.serial});
}

std::optional<Pupil> evident_pupil(const Collection& collection) {
  const Database& database = collection.database();
  const auto named =
      database.number("SELECT count(*) FROM games WHERE black_key || white_key != ''");
  Rows first = database.query("SELECT black, white FROM games WHERE black_key || white_key != ''");
  if (named < 2 || !first.next()) return std::nullopt;
  std::vector<Pupil> everywhere;
  for (const std::string& name : {first.text(0), first.text(1)}) {
    if (!name_key(name).empty() && count_games(collection, {.names = {name}}) == named)
      everywhere.push_back({name});
  }
  return everywhere.size() == 1 ? std::optional(everywhere.front()) : std::nullopt;
}

}  // namespace

std::vector<std::string> Pupil::all_names() const {
  std::vector<std::string> names = aliases;
  names.push_back(name);
  return names;
}

std::optional<Side> Pupil::side_in(std::string_view black, std::string_view white) const {
  const auto is_own = [&](std::string_view player) {
    return std::ranges::any_of(all_names(), std::bind_front(is_same_name, player));
  };
  if (is_own(black)) return Side::black;
  return is_own(white) ? std::optional(Side::white) : std::nullopt;
}

void name_player(Game& game, Side side, const std::string& name) {
  if (game.player(side).empty() && !is_same_name(game.player(opposite(side)), name))
    game.player(side) = name;
}

std::vector<Pupil> pupils_of(const Collection& collection) {
  const Database& database = collection.database();
  std::vector<Pupil> pupils;
  for (Rows rows = database.query("SELECT key, name FROM pupils ORDER BY name"); rows.next();) {
    Pupil& pupil = pupils.emplace_back(Pupil{rows.text(1)});
    for (Rows each = database.query("SELECT name FROM aliases WHERE pupil = ?", {rows.text(0)});
         each.next();)
      pupil.aliases.push_back(each.text(0));
    for (Rows each = database.query("SELECT file FROM repertoires WHERE pupil = ?", {rows.text(0)});
         each.next();)
      pupil.repertoires.emplace_back(each.text(0));
  }
  return pupils;
}

Pupil remember(Collection& collection, const Pupil& pupil) {
  Database& database = collection.database();
  const std::string key = name_key(pupil.name);
  check_name(pupil.name);
  database.transaction([&] {
    database.run("INSERT OR IGNORE INTO pupils VALUES (?, ?)", {key, pupil.name});
    database.run("DELETE FROM aliases WHERE pupil = ?", {key});
    for (const std::string& alias : pupil.aliases) {
      check_name(alias);
      database.run("INSERT OR IGNORE INTO aliases VALUES (?, ?)", {key, alias});
    }
    database.run("DELETE FROM repertoires WHERE pupil = ?", {key});
    for (const std::filesystem::path& file : pupil.repertoires)
      database.run("INSERT OR IGNORE INTO repertoires VALUES (?, ?)",
                   {key, absolute(file).string()});
  });
  return known_pupil(collection, pupil.name).value_or(pupil);
}

void set_last_pupil(Collection& collection, const Pupil& pupil) {
  collection.set(last_pupil_setting, pupil.name);
}

std::optional<Pupil> last_pupil(const Collection& collection) {
  const std::string name = collection.setting(last_pupil_setting);
  return name.empty() ? std::nullopt : known_pupil(collection, name);
}

std::optional<Pupil> known_pupil(const Collection& collection, const std::string& words) {
  std::vector<Pupil> pupils = pupils_of(collection);
  for (const Pupil& pupil : pupils) {
    if (is_same_name(pupil.name, words)) return pupil;
  }
  std::erase_if(pupils, [&](const Pupil& pupil) {
    return !pupil.side_in(words, "") && !has_words(pupil.name, words);
  });
  return pupils.size() == 1 ? std::optional(pupils.front()) : std::nullopt;
}

Pupil find_pupil(const Collection& collection, const std::string& words) {
  check_name(words);
  const std::optional<Pupil> known = known_pupil(collection, words);
  if (known && known->side_in(words, "")) return *known;
  for (const ListedGame& game : list_games(collection, {.names = {words}}, 1))
    return {is_same_name(game.black, words) ? game.black : game.white};
  std::set<std::string> names = player_names(collection);
  if (known) {
    std::erase_if(names, [&](const std::string& name) { return known->side_in(name, ""); });
    names.insert(known->name);
  }
  const std::string name = find_player(words, names);
  return known && known->name == name ? *known : Pupil{name};
}

std::optional<Pupil> choose_pupil(const Collection& collection, const std::string& words) {
  if (!words.empty()) return find_pupil(collection, words);
  const std::optional<Pupil> last = last_pupil(collection);
  return last ? last : evident_pupil(collection);
}

std::string name_for(const Collection& collection, const std::string& words) {
  if (count_games(collection, {.names = {words}}) > 0) return find_pupil(collection, words).name;
  return known_pupil(collection, words).value_or(Pupil{words}).name;
}

void merge_pupils(Collection& collection, std::string_view bytes, const std::string& name) {
  const Database other = Database::of_bytes(bytes, name);
  check_is_collection(other);
  Database& own = collection.database();
  own.transaction([&] {
    for (Rows pupils = other.query("SELECT key, name FROM pupils"); pupils.next();) {
      const std::string key = pupils.text(0);
      own.run("INSERT OR IGNORE INTO pupils VALUES (?, ?)", {key, pupils.text(1)});
      for (Rows aliases = other.query("SELECT name FROM aliases WHERE pupil = ?", {key});
           aliases.next();)
        own.run("INSERT OR IGNORE INTO aliases VALUES (?, ?)", {key, aliases.text(0)});
      Cards cards = load_pupils_cards(own, key);
      for (const auto& [puzzle, card] : load_pupils_cards(other, key)) {
        if (is_later(card, cards[puzzle])) store_card(own, key, puzzle, card);
      }
    }
  });
}

CardStore cards_of(const Collection& collection, const Pupil& pupil) {
  const std::filesystem::path& file = collection.file();
  const std::string key = name_key(pupil.name);
  const auto record = [file, key](const Puzzle& puzzle, bool is_solved, Moment now) {
    Collection own(file);
    Cards cards;
    own.database().transaction([&] {
      cards = load_pupils_cards(own.database(), key);
      add_try(cards, puzzle, is_solved, now);
      store_card(own.database(), key, card_key(puzzle), cards.at(card_key(puzzle)));
    });
    return cards;
  };
  return {[file, key] { return load_pupils_cards(Collection(file).database(), key); }, record};
}

}  // namespace outflank
