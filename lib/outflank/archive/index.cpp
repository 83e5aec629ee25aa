#include "outflank/archive/index.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "outflank/archive/index_format.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/input/limits.hpp"
#include "outflank/records/notation/variant.hpp"
#include "outflank/store/kept_file.hpp"

namespace outflank {
namespace {

using index_format::Details;
using index_format::take_number;
using index_format::take_part;

Occurrence take_game(std::string_view& games, const std::vector<Position>& starts) {
  Occurrence game{.start = &starts.at(take_number(games))};
  if (const auto code = static_cast<std::uint8_t>(take_number(games)))
    game.black_outcome = outcome_of(code - index_format::outcome_offset);
  if (const auto code = static_cast<std::uint8_t>(take_number(games)))
    game.black_margin = code - index_format::margin_offset;
  game.moves = take_part(games);
  game.details = take_part(games);
  return game;
}

/// Whether the rules differ in a way that still matters in `position`.
bool is_other_game(const Position& start, const Position& position) {
  return start.rules().size != position.rules().size || start.rules().goal != position.rules().goal;
}

/// A position in its eight orientations.
class Target {
public:
  explicit Target(const Position& position) : position_(position) {
    for (std::size_t i = 0; i < symmetries.size(); ++i) {
      images_[i] = symmetries[i](position);
      for (const Square square : images_[i].player() | images_[i].opponent())
        images_with_disc_[square.index()] |= 1U << i;
    }
  }

  /// Fills in where and how `game` meets the position, and says whether it does.
  bool is_met_by(Occurrence& game) const {
    const int played = game.start->empty_count() - position_.empty_count();
    if (played < 0 || played > std::ssize(game.moves) || is_other_game(*game.start, position_))
      return false;
    game.played = played;
    const std::string_view moves = game.moves.substr(0, played);
    unsigned possible = 0xff;
    for (const char index : moves) {
      if ((possible &= images_with_disc_[static_cast<unsigned char>(index)]) == 0) return false;
    }

    Position reached = *game.start;
    for (const char index : moves) {
      // The game is legal, so a move that flips nothing follows a pass.
      const Square move = Square::from_index(index);
      const std::optional<Position> next = reached.try_move(move);
      reached = next ? *next : reached.after(Move::pass()).after(move);
    }
    for (std::size_t i = 0; i < symmetries.size(); ++i) {
      const Position& image = images_[i];
      if (reached.discs(Side::black) != image.discs(Side::black) ||
          reached.discs(Side::white) != image.discs(Side::white) ||
          (reached.side() != image.side() && !reached.legal_moves().empty()))
        continue;
      game.to_query = symmetries[i].inverse();
      return true;
    }
    return false;
  }

private:
  Position position_;
  std::array<Position, symmetries.size()> images_;
  std::array<std::uint8_t, 256> images_with_disc_{};  ///< By square: a bit for each image.
};

/// Asks a filter about each distinct text only once.
class Sifter {
public:
  Sifter(const GameFilter& filter, const std::vector<std::string>& texts)
      : filter_(filter), texts_(texts) {}

  bool accepts(std::string_view details) {
    if (filter_.accepts_all()) return true;
    const auto [black, white, event, date] = Details(details).leading;
    return ((filter_.allows(Side::black) && fits(black, players_, &GameFilter::fits_player)) ||
            (filter_.allows(Side::white) && fits(white, players_, &GameFilter::fits_player))) &&
           fits(event, events_, &GameFilter::fits_event) &&
           fits(date, dates_, &GameFilter::fits_date);
  }

private:
  using Answers = std::unordered_map<std::uint64_t, bool>;

  bool fits(std::uint64_t text, Answers& answers,
            bool (GameFilter::*test)(std::string_view) const) {
    const auto [answer, is_new] = answers.try_emplace(text);
    if (is_new) answer->second = (filter_.*test)(texts_[text]);
    return answer->second;
  }

  const GameFilter& filter_;
  const std::vector<std::string>& texts_;
  Answers players_;
  Answers events_;
  Answers dates_;
};

}  // namespace

Index::Index(std::string_view bytes, std::string_view name) : name_(name) {
  unpack_kept<index_format::Stored>(index_format::kept_format, bytes, name,
                                    [&](index_format::Stored stored) {
                                      texts_ = std::move(stored.texts);
                                      games_ = std::move(stored.games);
                                      for (const std::string& start : stored.starts)
                                        starts_.push_back(parse_position_with_rules(start));
                                      check_games();
                                    });
}

void Index::check_games() const {
  const auto is_text = [&](std::uint64_t number) { return number < texts_.size(); };
  for (std::string_view rest = games_; !rest.empty();) {
    const Occurrence game = take_game(rest, starts_);
    unsigned char highest = 0;
    for (const char index : game.moves)
      highest = std::max(highest, static_cast<unsigned char>(index));
    Details details(game.details);
    bool is_sound = highest < Square::index_count &&
                    std::ranges::all_of(details.leading, is_text) && is_text(details.file);
    while (is_sound && !details.others.empty())
      is_sound = is_text(take_number(details.others)) && is_text(take_number(details.others));
    if (!is_sound)
      throw std::out_of_range("a game in it names a square or text that does not exist");
  }
}

KeptFileError Index::damage(std::string_view cause) const {
  return KeptFileError{fmt::format("{} is damaged: {}; make the index again", name_, cause)};
}

void Index::find(const Position& position, const GameFilter& filter,
                 const std::function<bool(const Occurrence&)>& visit) const {
  const Target target(position.after_forced_pass());
  Sifter sifter(filter, texts_);
  for (std::string_view rest = games_; !rest.empty();) {
    Occurrence game = take_game(rest, starts_);
    if (target.is_met_by(game) && sifter.accepts(game.details) && !visit(game)) return;
  }
}

Record Index::record_of(const Occurrence& occurrence) const try {
  Details details(occurrence.details);
  Record record{.origin = {texts_[details.file], static_cast<int>(details.game)}};
  if (details.line != 0) record.origin.line = static_cast<int>(details.line);
  for (std::size_t i = 0; i < details.leading.size(); ++i)
    set_field(record, index_format::leading_fields[i], texts_[details.leading[i]]);
  while (!details.others.empty()) {
    const std::string& field = texts_[take_number(details.others)];
    set_field(record, field, texts_[take_number(details.others)]);
  }
  record.game.start = *occurrence.start;
  for (const char index : occurrence.moves)
    record.game.moves.emplace_back(Square::from_index(index));
  return record;
} catch (const ReadError& error) {
  throw damage(error.what());
}

std::set<std::string> Index::players() const {
  std::vector<bool> is_player(texts_.size());
  for (std::string_view rest = games_; !rest.empty();) {
    const auto [black, white, event, date] = Details(take_game(rest, starts_).details).leading;
    is_player[black] = true;
    is_player[white] = true;
  }
  std::set<std::string> found;
  for (std::size_t i = 0; i < texts_.size(); ++i) {
    if (is_player[i] && !texts_[i].empty()) found.insert(texts_[i]);
  }
  return found;
}

}  // namespace outflank
