// Makes records of the passages of typed text: joins the lines of a game, and gives each caption to
// the game that it is about.

#include <algorithm>
#include <deque>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/typed/layout.hpp"
#include "outflank/records/typed/players.hpp"

namespace outflank {
namespace {

/// A file's layout is told from so many passages, within its first `max_record_bytes`.
constexpr std::size_t most_sampled_passages = 5000;

using Fields = std::vector<Tag>;

bool has_players(const Fields& fields) {
  return has_field(fields, "black") || has_field(fields, "white");
}

/// They do if the first game has no players above it, and the last has some below.
bool captions_stand_below(std::span<const Passage> passages, bool is_whole_text) {
  const auto tells = [](const Passage& each) {
    return each.kind != Passage::Kind::caption || has_players(each.fields);
  };
  const auto first = std::ranges::find_if(passages, tells);
  const auto last = std::find_if(passages.rbegin(), passages.rend(), tells);
  return first != passages.end() && first->kind != Passage::Kind::caption &&
         (last->kind == Passage::Kind::caption || !is_whole_text);
}

/// Whether both say who played, or the like, and so are about different games.
bool clash(const Fields& one, const Fields& other) {
  return std::ranges::any_of(other, [&](const Tag& tag) {
    const std::string_view field = field_named(tag.name);
    return is_one_of(field, "black white result event") && has_field(one, field);
  });
}

class Assembler {
public:
  Assembler(const ReadContext& context, TextLayout layout, bool has_captions_below)
      : context_(context), layout_(layout), has_captions_below_(has_captions_below) {}

  void add(Passage passage) {
    if (passage.follows_blank) end_paragraph(false);
    touches_game_ &= !passage.follows_blank;
    if (passage.kind == Passage::Kind::caption) return add_caption(std::move(passage));
    if (illustrates_game(passage)) return;
    passage.follows_prose |= !paragraph_.fields.empty() || !above_.fields.empty();
    const Joining joining = joining_of(passage);
    if (joining == Joining::new_game) start_game(passage);
    end_paragraph(false);
    if (joining == Joining::in_doubt) doubt(passage.line);
    if (passage.kind == Passage::Kind::moves) read_into(game_->record, [&] { add_moves(passage); });
    touches_game_ = true;
  }

  void finish() {
    end_paragraph(false);
    finish_game();
    drop_caption();
  }

  std::deque<Record> finished;

private:
  /// The captions of one or more lines with no blank one between.
  struct Caption {
    Fields fields;
    int line = 0;
    bool touches_game_above = false;
  };

  struct OpenGame {
    Record record;
    Fields fields;
    Fields header;
    bool is_drawn = false;
    bool may_go_on = true;
    LineBuilder moves;
    int move_number = 0;  ///< The last that was written.
  };

  /// Whether `next` is only a diagram of a position in the game above.
  bool illustrates_game(const Passage& next) const {
    if (!next.is_drawn || !next.record || !next.record->game.moves.empty() || !game_) return false;
    const Position& shown = next.record->game.start;
    const std::vector<Position> played =
        replay(game_->record.game.start, game_->moves.moves()).positions;
    return std::any_of(played.begin() + 1, played.end(), [&](const Position& each) {
      return each.discs(Side::black) == shown.discs(Side::black) &&
             each.discs(Side::white) == shown.discs(Side::white);
    });
  }

  Joining joining_of(const Passage& next) const {
    if (next.kind != Passage::Kind::moves || !game_ || !game_->may_go_on ||
        has_players(next.fields) || names_a_game(paragraph_.fields) || names_a_game(above_.fields))
      return Joining::new_game;
    const bool follows_board = game_->record.origin.line == next.line;
    return follows_board ? Joining::same_game
                         : layout_.joining(game_->record.game.start, game_->moves.moves(), next);
  }

  void doubt(int line) {
    if (!game_->record.fault)
      game_->record.fault = fmt::format(
          "line {} may be a game of its own, or may have to be joined to the one above", line);
    if (!std::exchange(has_told_of_doubt_, true))
      context_.tell({line, "it is not clear where each game ends", ReadNotice::Remedy::layout});
  }

  void add_moves(const Passage& passage) {
    for (const int number : passage.moves.numbers) {
      if (number < game_->move_number)
        throw ReadError(fmt::format(
            "line {}: the move numbers are out of order, with {} after {}; if they stand in two "
            "columns, put one below the other",
            passage.line, number, game_->move_number));
      game_->move_number = number;
    }
    passage.moves.add_to(game_->moves, passage.line);
    give_to_game(passage.fields);
    game_->may_go_on = !has_field(passage.fields, "result");
  }

  void add_caption(Passage passage) {
    const bool only_ends_game = std::ranges::all_of(passage.fields, [](const Tag& tag) {
      return is_one_of(field_named(tag.name), "result winner termination");
    });
    // A result that comes straight after a game is that game's.
    if (only_ends_game && touches_game_ && paragraph_.fields.empty() &&
        !clash(game_->fields, passage.fields))
      return give_to_game(passage.fields);
    // What stands above a line with both players is a header, even without a blank line.
    if (has_field(passage.fields, "black") && has_field(passage.fields, "white") &&
        !names_a_game(paragraph_.fields) && !has_captions_below_) {
      paragraph_.touches_game_above &= !has_field(paragraph_.fields, "round");
      end_paragraph(true);
    }
    if (clash(paragraph_.fields, passage.fields) || paragraph_.fields.size() > max_tags)
      end_paragraph(false);
    if (paragraph_.fields.empty()) paragraph_ = {{}, passage.line, touches_game_};
    std::ranges::move(passage.fields, std::back_inserter(paragraph_.fields));
  }

  void give_to_game(const Fields& fields) {
    if (game_->fields.size() <= max_tags)
      game_->fields.insert(game_->fields.end(), fields.begin(), fields.end());
    game_->may_go_on &= !names_a_game(fields);
  }

  /// A paragraph belongs to the game that it alone touches. Otherwise players go as the file's
  /// custom is, and a result goes with the game above unless it touches one below.
  void end_paragraph(bool touches_game_below, bool may_be_header = true) {
    Caption paragraph = std::exchange(paragraph_, {});
    const bool stands_alone = !paragraph.touches_game_above && !touches_game_below;
    std::erase_if(paragraph.fields, [&](const Tag& tag) {
      if (tag.name != score_in_prose || !stands_alone) return false;
      context_.tell(
          {paragraph.line, in_quotes(tag.value) + " may hold a score, which was not checked"});
      return true;
    });
    if (paragraph.fields.empty()) return;
    touches_game_ = false;
    bool is_below = paragraph.touches_game_above;
    if (paragraph.touches_game_above == touches_game_below)
      is_below = has_players(paragraph.fields)
                     ? has_captions_below_
                     : names_a_game(paragraph.fields) && above_.fields.empty() && stands_alone;
    // A game has one round, so another is the header of the games that follow.
    if (game_ && has_field(paragraph.fields, "round") && !names_a_game(paragraph.fields) &&
        (has_field(game_->fields, "round") || has_field(game_->header, "round")) &&
        !has_captions_below_)
      is_below = false;
    if (is_below && game_ && !clash(game_->fields, paragraph.fields))
      return give_to_game(paragraph.fields);
    if (!names_a_game(paragraph.fields) && may_be_header) add_to_header(paragraph.fields);
    if (clash(above_.fields, paragraph.fields) || above_.fields.size() > max_tags) drop_caption();
    if (above_.fields.empty()) above_.line = paragraph.line;
    above_.fields.insert(above_.fields.begin(), paragraph.fields.begin(), paragraph.fields.end());
  }

  void add_to_header(const Fields& fields) {
    if (has_field(fields, "event")) {
      // A variant that is stated above the first event is that of the event.
      const bool is_first_event = !has_field(header_, "event");
      std::erase_if(header_, [&](const Tag& old) {
        return !is_first_event || field_named(old.name) != "variant";
      });
    }
    for (const Tag& tag : fields) {
      const std::string_view field = field_named(tag.name);
      if (!is_one_of(field, "event site date round variant")) continue;
      std::erase_if(header_, [&](const Tag& old) { return field_named(old.name) == field; });
      header_.push_back(tag);
    }
  }

  void drop_caption() {
    const Caption caption = std::exchange(above_, {});
    if (names_a_game(caption.fields) || has_field(caption.fields, "comment"))
      context_.tell({caption.line, "this names a game, but no moves go with it"});
  }

  void start_game(Passage& first) {
    end_paragraph(true, !first.is_drawn);
    finish_game();
    game_ = {first.record ? std::move(*first.record) : begin_record(first.line, context_.rules),
             std::exchange(above_, {}).fields, header_, first.is_drawn,
             first.kind != Passage::Kind::record};
  }

  void finish_game() {
    if (!game_) return;
    Fields& fields = game_->fields;
    if (!game_->is_drawn) tidy_players(fields);
    // A score in prose counts as the result, unless a caption gives one.
    const bool has_result = has_field(fields, "result");
    std::erase_if(fields, [&](const Tag& tag) { return tag.name == score_in_prose && has_result; });
    for (Tag& tag : fields) {
      if (tag.name == score_in_prose) tag.name = "Result";
    }
    for (const Tag& tag : game_->header) {
      if (!has_field(fields, field_named(tag.name))) fields.push_back(tag);
    }
    Record& record = game_->record;
    read_into(record, [&] {
      set_fields(record, fields);
      if (record.game.moves.empty()) std::move(game_->moves).finish(record);
    });
    finished.push_back(std::move(record));
    game_.reset();
  }

  const ReadContext& context_;
  TextLayout layout_;
  bool has_captions_below_;
  std::optional<OpenGame> game_;
  bool touches_game_ = false;  ///< No blank line or caption has come since its last line.
  Caption paragraph_;          ///< The one that is being read.
  Caption above_;              ///< For the next game.
  Fields header_;              ///< For all games from here on.
  bool has_told_of_doubt_ = false;
};

}  // namespace

Records read_typed_text(TextStream& text, const ReadContext& context) {
  Generator<Passage> passages = passages_of(text, context);
  std::vector<Passage> sample;
  std::optional<Passage> next = passages.next();
  for (; next && sample.size() < most_sampled_passages && text.consumed() < max_record_bytes;
       next = passages.next())
    sample.push_back(std::move(*next));
  Assembler games(context, {sample, context}, captions_stand_below(sample, !next));
  for (Passage& passage : sample) games.add(std::move(passage));
  for (bool is_finished = false; !is_finished; next = passages.next()) {
    is_finished = !next;
    next ? games.add(std::move(*next)) : games.finish();
    for (; !games.finished.empty(); games.finished.pop_front())
      co_yield std::move(games.finished.front());
  }
}

}  // namespace outflank
