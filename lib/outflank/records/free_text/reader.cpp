// Makes records of the passages of free text: joins the lines of a game, and gives each caption to
// the game that it is about.

#include <deque>

#include "outflank/records/columns.hpp"
#include "outflank/records/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/free_text/caption.hpp"
#include "outflank/records/free_text/move_text.hpp"
#include "outflank/records/free_text/passages.hpp"
#include "outflank/records/replay.hpp"

namespace outflank {
namespace {

/// The layout is decided from so many passages, within the first `max_record_bytes`.
constexpr std::size_t most_sampled_passages = 5000;

using Fields = std::vector<Tag>;

bool has_players(const Fields& fields) {
  return has_field(fields, "black") || has_field(fields, "white");
}

bool names_players(const Passage& passage) {
  return passage.kind == Passage::Kind::caption && has_players(passage.fields);
}

/// They do not if the first game has players above it. Otherwise they do if the last has some
/// below, and it is not known if neither has.
std::optional<bool> captions_stand_below(std::span<const Passage> passages, bool is_whole_text) {
  const auto tells = [](const Passage& passage) {
    return passage.kind >= Passage::Kind::moves || names_players(passage);
  };
  const auto first = std::ranges::find_if(passages, tells);
  const auto last = std::find_if(passages.rbegin(), passages.rend(), tells);
  if (first == passages.end() || names_players(*first)) return false;
  return names_players(*last) || !is_whole_text ? std::optional(true) : std::nullopt;
}

/// Whether both say who played, or the like, and so are about different games.
bool clash(const Fields& one, const Fields& other) {
  return std::ranges::any_of(other, [&](const Tag& tag) {
    const std::string_view field = field_named(tag.name);
    return is_one_of(field, "black white result event position") && has_field(one, field);
  });
}

class Assembler {
public:
  Assembler(const ReadContext& context, Layout layout, std::optional<bool> has_captions_below)
      : context_(context), layout_(layout), has_captions_below_(has_captions_below) {}

  void add(Passage passage) {
    if (passage.follows_blank) end_paragraph(false);
    touches_game_ &= !passage.follows_blank;
    passage.follows_text |= !paragraph_.fields.empty() || !above_.fields.empty();
    if (passage.kind <= Passage::Kind::caption) return add_caption(std::move(passage));
    if (illustrates_game(passage)) return;
    if (passage.kind == Passage::Kind::moves && passage.run.end == 0 && !passage.is_pgn && !game_)
      return;
    if (!goes_on(passage)) start_game(passage);
    end_paragraph(false);
    std::ranges::move(passage.fields, std::back_inserter(game_->fields));
    if (passage.kind == Passage::Kind::moves) {
      add_tokens(passage.run.tokens, passage.line, game_->record);
      game_->may_go_on = !passage.run.ends_with_result();
    }
    touches_game_ = true;
  }

  void finish() {
    end_paragraph(false);
    finish_game();
    drop_caption();
  }

  std::deque<Record> finished;

private:
  struct Caption {
    Fields fields;
    int line = 0;
    bool has_tags = false;
    bool touches_game_above = false;
    std::vector<int> note_lines;
  };
  struct OpenGame {
    Record record;
    Fields fields;  ///< The nearest first.
    Fields header;
    bool is_typed = true;  ///< Its captions are people's, so they may be prose.
    bool may_go_on = true;
    bool is_pgn = false;
  };

  /// Whether `next` is only a diagram of a position in the game above.
  bool illustrates_game(const Passage& next) const {
    if (!next.is_drawn || !game_ || !next.record->game.moves.empty() ||
        game_->record.game.moves.empty())
      return false;
    const Position& shown = next.record->game.start;
    const std::vector<Position> played = replay(game_->record.game).positions;
    return std::any_of(played.begin() + 1, played.end(), [&](const Position& each) {
      return each.discs(Side::black) == shown.discs(Side::black) &&
             each.discs(Side::white) == shown.discs(Side::white);
    });
  }

  bool goes_on(const Passage& next) const {
    if (next.kind != Passage::Kind::moves || !game_ || paragraph_.has_tags || above_.has_tags)
      return false;
    const Game& game = game_->record.game;
    if (next.run.end == 0) return true;  // A slip, an aside or a result.
    if (!game_->may_go_on || names_a_game(paragraph_.fields) || names_a_game(above_.fields) ||
        (names_a_game(next.fields) && next.run.follows_word))
      return false;
    if (game.moves.empty() && next.line == game_->record.origin.line) return true;
    return (layout_ == Layout::wrapped || game_->is_pgn ||
            (game.moves.empty() && game_->record.slips.empty())) &&
           !starts_anew(game, next);
  }

  void add_caption(Passage passage) {
    const bool is_tag = passage.kind == Passage::Kind::tag;
    const bool is_ending = std::ranges::all_of(passage.fields, [](const Tag& tag) {
      return is_one_of(field_named(tag.name), "result winner termination");
    });
    // A result that comes straight after a game is that game's.
    if (!is_tag && is_ending && game_ && paragraph_.fields.empty() &&
        (touches_game_ || has_captions_below_ == true) && lacks(passage.fields))
      return give_to_game(passage.fields);
    // What stands above a pairing's line is a header, even without a blank line.
    if (has_field(passage.fields, "black") && has_field(passage.fields, "white") &&
        !names_a_game(paragraph_.fields) && has_captions_below_ == false) {
      paragraph_.touches_game_above &= !has_field(paragraph_.fields, "round");
      end_paragraph(true);
    }
    if (clash(paragraph_.fields, passage.fields) || paragraph_.has_tags != is_tag)
      end_paragraph(false);
    if (paragraph_.fields.empty()) paragraph_ = {{}, passage.line, is_tag, touches_game_};
    if (paragraph_.fields.size() > max_tags) return;
    if (has_field(passage.fields, "comment")) paragraph_.note_lines.push_back(passage.line);
    std::ranges::move(passage.fields, std::back_inserter(paragraph_.fields));
  }

  bool lacks(const Fields& fields) const {
    return !clash(game_->fields, fields) &&
           !(has_field(fields, "result") && game_->record.game.result.has_score());
  }
  void give_to_game(const Fields& fields) {
    if (game_->fields.size() <= max_tags)
      game_->fields.insert(game_->fields.end(), fields.begin(), fields.end());
    game_->may_go_on &= !names_a_game(fields);
  }

  /// A paragraph belongs to the game that it alone touches, or else as the file's custom is.
  void end_paragraph(bool touches_game_below, bool may_be_header = true) {
    Caption paragraph = std::exchange(paragraph_, {});
    if (paragraph.fields.empty()) return;
    touches_game_ = false;
    bool is_below = paragraph.touches_game_above;
    if (paragraph.touches_game_above == touches_game_below && has_players(paragraph.fields)) {
      is_below = has_captions_below_.value_or(false);
      if (!has_captions_below_ && game_ && !paragraph.has_tags)
        context_.tell({paragraph.line, "these players were taken for those of the game below"});
    } else if (paragraph.touches_game_above == touches_game_below) {
      is_below = names_a_game(paragraph.fields) && above_.fields.empty() && !touches_game_below;
    }
    if (!paragraph.has_tags && is_below && game_ && lacks(paragraph.fields))
      return give_to_game(paragraph.fields);
    if (!names_a_game(paragraph.fields) && may_be_header) {
      if (std::exchange(is_header_of_tags_, paragraph.has_tags)) header_.clear();
      if (has_field(paragraph.fields, "event")) header_.clear();
      for (const Tag& tag : paragraph.fields) {
        const std::string_view field = field_named(tag.name);
        if (!is_one_of(field, "event site date round variant")) continue;
        std::erase_if(header_, [&](const Tag& old) { return field_named(old.name) == field; });
        header_.push_back(tag);
      }
    }
    if (clash(above_.fields, paragraph.fields) || above_.fields.size() > max_tags) drop_caption();
    if (!above_.fields.empty()) paragraph.line = above_.line;
    paragraph.has_tags |= above_.has_tags;
    std::ranges::copy(above_.note_lines, std::back_inserter(paragraph.note_lines));
    paragraph.fields.insert(paragraph.has_tags ? paragraph.fields.begin() : paragraph.fields.end(),
                            above_.fields.begin(), above_.fields.end());
    above_ = std::move(paragraph);
  }

  /// No moves have followed it, but tags may hold a position or moves themselves.
  void drop_caption() {
    const Caption caption = std::exchange(above_, {});
    Row names;
    Row values;
    for (const Tag& tag : caption.fields) {
      names.push_back(tag.name);
      values.push_back(tag.value);
    }
    if (const Columns columns = Columns::of(names, {&values, 1});
        caption.has_tags && (columns.board || !columns.moves_in(values).empty()) &&
        !columns.has_single_moves) {
      finish_game();
      Record& record = finished.emplace_back(begin_record(caption.line, context_.rules));
      read_into(record, [&](Game& /*game*/) {
        columns.read(names, values, columns.moves_in(values), record);
      });
    } else if (caption.has_tags || names_a_game(caption.fields)) {
      context_.tell({caption.line, "this names a game, but no moves go with it"});
    }
    for (const int line : caption.note_lines) context_.tell({line, "this note goes with no game"});
  }

  void start_game(Passage& first) {
    end_paragraph(true, !first.is_drawn);
    finish_game();
    const Caption caption = std::exchange(above_, {});
    game_ = {first.record
                 ? std::move(*first.record)
                 : begin_record(caption.has_tags ? caption.line : first.line, context_.rules),
             caption.fields,
             caption.has_tags && is_header_of_tags_ ? Fields() : header_,
             !caption.has_tags && !first.is_drawn,
             first.kind != Passage::Kind::record,
             caption.has_tags};
  }

  void finish_game() {
    if (!game_) return;
    if (game_->is_typed) tidy_players(game_->fields);
    for (const Tag& tag : game_->header) {
      if (!has_field(game_->fields, field_named(tag.name))) game_->fields.push_back(tag);
    }
    read_into(game_->record, [&](Game& /*game*/) { set_fields(game_->record, game_->fields); });
    finished.push_back(std::move(game_->record));
    game_.reset();
  }

  const ReadContext& context_;
  Layout layout_;
  std::optional<bool> has_captions_below_;
  std::optional<OpenGame> game_;
  bool touches_game_ = false;       ///< No blank line or caption has come since its last line.
  Caption paragraph_;               ///< The one that is being read.
  Caption above_;                   ///< For the next game.
  Fields header_;                   ///< For all games from here on.
  bool is_header_of_tags_ = false;  ///< Then it is not for games with tags of their own.
};

}  // namespace

Records read_free_text(TextStream& text, const ReadContext& context) {
  Generator<Passage> passages = passages_of(text, context);
  std::vector<Passage> sample;
  std::optional<Passage> next = passages.next();
  for (; next && sample.size() < most_sampled_passages && text.consumed() < max_record_bytes;
       next = passages.next())
    sample.push_back(std::move(*next));
  Assembler games(context, context.layout ? *context.layout : choose_layout(sample, context),
                  captions_stand_below(sample, !next));
  for (Passage& passage : sample) games.add(std::move(passage));
  for (bool is_finished = false; !is_finished; next = passages.next()) {
    is_finished = !next;
    next ? games.add(std::move(*next)) : games.finish();
    for (; !games.finished.empty(); games.finished.pop_front())
      co_yield std::move(games.finished.front());
  }
}

}  // namespace outflank
