#include <fmt/ranges.h>

#include <utility>

#include "outflank/records/fields/dates.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/formats/wthor/wthor_layout.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/encoding.hpp"

namespace outflank {
namespace {

using namespace wthor;

/// With "?" for each character that it lacks.
std::string in_latin1(std::string_view text) {
  std::string bytes;
  while (!text.empty()) {
    const char32_t code = take_character(text).code;
    bytes += code < 0x100 ? static_cast<char>(code) : '?';
  }
  return bytes;
}

/// Numbers names in the order in which they come, after those of any `list`. Number 0 is for those
/// that are not known.
class NameTable {
public:
  NameTable(const std::string& list, std::size_t width)
      : width_(width), listed_(Names(list, width).size()) {
    if (listed_ > 0) fields_ = list.substr(header_bytes, listed_ * width);
    if (listed_ == 0) number_of_field("???");
  }

  std::uint32_t number_of(const std::string& name, Omissions& omissions) {
    if (name.empty()) return 0;
    const int listed = name.starts_with('#') ? parse_int(name.substr(1)).value_or(-1) : -1;
    if (listed >= 0 && std::cmp_less(listed, listed_)) return listed;
    const std::string field = in_latin1(on_one_line(name, omissions));
    if (to_utf8(field, "ISO-8859-1") != name) omissions.insert("letters outside Latin-1");
    if (field.size() >= width_) omissions.insert("the ends of long names");
    if (count() >= most_names && !numbers_.contains(field))
      omissions.insert("names after the first 65,535");
    return number_of_field(field.substr(0, width_ - 1));
  }

  std::string file() const {
    return Header{.name_count = static_cast<std::uint32_t>(count())}.bytes() + fields_;
  }

private:
  static constexpr std::size_t most_names = 0xffff;

  std::size_t count() const { return fields_.size() / width_; }

  std::uint32_t number_of_field(const std::string& field) {
    if (count() >= most_names && !numbers_.contains(field)) return 0;
    const auto [entry, is_new] = numbers_.emplace(field, count());
    if (is_new) fields_ += field + std::string(width_ - field.size(), '\0');
    return entry->second;
  }

  std::size_t width_;
  std::size_t listed_;
  std::map<std::string, std::uint32_t> numbers_;
  std::string fields_;
};

/// Black's discs for a game that stops at `end` without a score. WTHOR gives White all the other
/// squares, so the bare count would make every such game White's.
int stand_in_discs(const Position& end, std::optional<Outcome> outcome) {
  const DiscCount awarded = DiscCount::awarded(end);
  if (!outcome || outcome == outcome_of(awarded.black - awarded.white)) return awarded.black;
  return end.rules().square_count() / 2 + static_cast<int>(*outcome);
}

/// The header counts the games, so they are held back until the end. It also has one year and one
/// depth of theoretical score, so games that differ in those are refused.
class WthorWriter final : public Writer {
public:
  explicit WthorWriter(const NameLists& lists)
      : players_(lists.players, player_bytes), events_(lists.events, tournament_bytes) {}

  std::string write(const Game& game, Omissions& omissions) override {
    const std::string moves = move_codes(game);
    const Position end = replay(game).end();
    const auto discs = game.result.discs(end);
    if (contains(game.comment, repair_note))
      throw WriteError(
          "WTHOR cannot say that its moves are a repair; once you have confirmed that, delete the "
          "comment that says so");
    if (!unstatable_result(game).empty() || (discs ? !discs->fits(end.rules()) : end.is_over()))
      throw WriteError("its result is not a score that WTHOR can hold");
    ++header_.record_count;
    header_.board_size = game.start.rules().size;
    omit_fields_except(game,
                       {"Event", "Black", "White", "Date", "Result", "Theoretical",
                        header_.board_size != 8 ? "Variant" : ""},
                       omissions);
    const std::optional<int> year = year_in(game.date);
    years_.insert(year.value_or(0));
    if (year && game.date.size() > 4) omissions.insert("the day and month");
    if (!year && !game.date.empty()) omissions.insert("a date whose year is not certain");
    if (!discs)
      omissions.insert(game.result.outcome
                           ? "that the score is unknown, as one with the same winner stands for it"
                           : "that the result is unknown, as the discs on the board have to stand "
                             "for it");

    // Only Black's discs are stored, so squares that are left empty would all count as White's.
    const int real =
        discs ? discs->with_empties(end.rules()).black : stand_in_discs(end, game.result.outcome);
    if (discs && discs->black + discs->white < end.rules().square_count())
      omissions.insert("that squares were left empty, as they now count for the winner");
    const int reached = end.is_over() ? DiscCount::awarded(end).black : real;
    if (game.theoretical) depths_.insert(game.theoretical->empties);
    if (!game.theoretical)
      fewest_unsolved_empties_ =
          std::min(fewest_unsolved_empties_, end.is_over() ? end.empty_count() : 0);
    append_number(records_, events_.number_of(game.event, omissions), 2);
    append_number(records_, players_.number_of(game.black, omissions), 2);
    append_number(records_, players_.number_of(game.white, omissions), 2);
    append_number(records_, real);
    append_number(records_, game.theoretical ? game.theoretical->black_discs : reached);
    records_ += moves;
    return "";
  }

  std::string finish() override {
    if (years_.size() > 1)
      throw MixedGames(fmt::format("a WTHOR file has one year, but these games are from {}",
                                   replaced(fmt::format(" {}", fmt::join(years_, ", ")), " 0,",
                                            " no known year,")
                                       .substr(1)),
                       MixedGames::Cause::years);
    header_.year = years_.empty() ? 0 : *years_.begin();
    header_.solved_empties = depths_.empty() ? last_empty : *depths_.begin();
    // A game that is over by then needs no score of its own.
    if (depths_.size() > 1 ||
        (depths_.size() == 1 && fewest_unsolved_empties_ < header_.solved_empties))
      throw MixedGames(
          "a WTHOR file has a theoretical score for every game or for none, all from the same "
          "move, but these games differ in that",
          MixedGames::Cause::theoretical_scores);
    return header_.bytes() + records_;
  }

  std::map<std::string, std::string> companions() const override {
    return {{".jou", players_.file()}, {".trn", events_.file()}};
  }

private:
  std::string move_codes(const Game& game) const {
    const Rules& rules = game.start.rules();
    if (game.start != Position(Rules{.size = rules.size}) || rules.size < 8) {
      throw WriteError("WTHOR holds only standard games from the usual start, on 8x8 or 10x10");
    }
    if (header_.record_count > 0 && rules.size != header_.board_size)
      throw WriteError("a WTHOR file holds only one size of board");
    if (has_illegal_pass(game)) throw WriteError("WTHOR cannot hold a pass that was not forced");
    std::string codes;
    for (const Move move : game.moves) {
      if (move.is_pass()) continue;
      if (!rules.squares().contains(move.square()) ||
          std::ssize(codes) == game.start.empty_count()) {
        throw WriteError("WTHOR cannot hold a move off the board, or more moves than squares");
      }
      append_number(codes,
                    (move.square().row() + 1) * code_base(rules.size) + move.square().column() + 1);
    }
    codes.resize(game.start.empty_count());
    return codes;
  }

  Header header_{.board_size = 8};
  NameTable players_;
  NameTable events_;
  std::string records_;
  std::set<int> years_;   ///< 0 for a game without one.
  std::set<int> depths_;  ///< Of the theoretical scores.
  int fewest_unsolved_empties_ =
      std::numeric_limits<int>::max();  ///< At the end of the games that have none.
};

}  // namespace

std::unique_ptr<Writer> make_wthor_writer(const NameLists& lists) {
  return std::make_unique<WthorWriter>(lists);
}

}  // namespace outflank
