// Othello Sensei's saves: a transcript, then lines of "Name: value". The notes come last, and may
// run over several lines.

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/typed/move_line.hpp"

namespace outflank {
namespace {

bool starts_save(std::string_view text) {
  return parse_glued_moves(trim(take_line(text))) && field_in(take_line(text));
}

bool looks_like_sensei(std::string_view head) {
  return starts_save(head) && (contains(head, "\nBlack disks:") ||
                               (contains(head, "\nYear:") && contains(head, "\nNotes:")));
}

Records read_sensei(TextStream& text, const ReadContext& context) {
  while (!text.ahead().empty()) {
    Record record = begin_record(text.line(), context.rules);
    read_into(record, [&] { set_moves(record, text.take_line()); });
    std::vector<Tag> fields;
    for (bool in_notes = false;
         !text.ahead().empty() && !starts_save(text.ahead()) && fields.size() <= max_tags;) {
      const int number = text.line();
      const std::string line(text.take_line());
      const auto field = in_notes ? std::nullopt : field_in(line);
      if (!field && squares_in(line) > 1)
        context.tell({number, in_quotes(line) + " was taken for a note, and not played"});
      if (field) fields.push_back(*field);
      if (in_notes && !trim(line).empty() && fields.back().value.size() < max_record_bytes)
        fields.back().value += '\n' + line;
      in_notes |= line.starts_with("Notes:");
    }
    Game& game = record.game;
    read_into(record, [&] {
      set_fields(record, fields);
      // Sensei saves every unfinished game as lost 0-64.
      if (game.result.black_discs.value_or(0) % 64 == 0 && !replay(game).end().is_over())
        game.result = {};
    });
    co_yield std::move(record);
  }
}

}  // namespace

extern const Format sensei_format = {
    .name = "sensei", .recognises = looks_like_sensei, .read_text = read_sensei};

}  // namespace outflank
