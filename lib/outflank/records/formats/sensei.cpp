// Othello Sensei's saves: a transcript, then lines of "Name: value".

#include <utility>

#include "outflank/records/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// Too many moves in a row to be part of a note.
constexpr std::size_t fewest_moves_of_next_game = 10;

bool looks_like_sensei(std::string_view sample) {
  const auto lines = split(sample, "\n");
  if (lines.size() < 2 || !parse_glued_moves(trim(lines[0]))) return false;
  return field_in(lines[1]) && (contains(sample, "\nBlack disks:") || contains(sample, "\nNotes:"));
}

Records read_sensei(TextStream& text, const ReadContext& context) {
  std::optional<Record> record;
  bool in_notes = false;
  for (int number = text.line(); const auto line = text.read_line(); number = text.line()) {
    const auto moves = parse_glued_moves(trim(*line));
    if (!record || (moves && moves->size() >= (in_notes ? fewest_moves_of_next_game : 1))) {
      if (record) co_yield std::move(*record);
      record = begin_record(number, context.rules);
      in_notes = false;
      read_into(*record, [&](Game& game) { set_moves(game, *line); });
      continue;
    }
    // The notes come last, and may run over several lines.
    const std::size_t colon = line->find(':');
    read_into(*record, [&](Game& game) {
      if (game.comment.size() > max_record_bytes) throw too_long("the note");
      if (in_notes && !trim(*line).empty())
        game.comment += (game.comment.empty() ? "" : "\n") + *line;
      if (!in_notes && colon != std::string::npos)
        set_field(*record, line->substr(0, colon), line->substr(colon + 1));
    });
    in_notes |= line->starts_with("Notes:");
  }
  if (record) co_yield std::move(*record);
}

}  // namespace

extern const Format sensei_format = {
    .name = "sensei", .recognises = looks_like_sensei, .read_text = read_sensei};

}  // namespace outflank
