#include "outflank/records/writer.hpp"

#include <algorithm>
#include <utility>

#include "outflank/records/fields/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/input/limits.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/encoding.hpp"

namespace outflank {

GameWriter::GameWriter(std::string_view format, std::function<void(std::string_view)> sink,
                       const NameLists& lists)
    : format_(find_format(format)), sink_(std::move(sink)) {
  if (format_ == nullptr || format_->make_writer == nullptr)
    throw std::invalid_argument("games cannot be written in the format " + in_quotes(format));
  writer_ = format_->make_writer(lists);
}

GameWriter::~GameWriter() = default;

void GameWriter::write(const Game& game) {
  Omissions omissions;
  if (game.had_move_times) ++summary_.games_with_move_times;
  if (format_->notes == HeldNotes::none && game.has_notes_on_moves())
    omissions.insert("notes on moves and variations");
  for (const Annotation& each : game.annotations) {
    if (format_->notes == HeldNotes::comments_and_values &&
        each != Annotation{.value = each.value, .comment = each.comment})
      omissions.insert("marks on moves, and variations");
  }
  sink_(writer_->write(game, omissions));
  ++games_written_;
  for (const std::string& omission : omissions) ++summary_.omissions[omission];
}

void GameWriter::write_note(std::string_view note) {
  Omissions ignored;
  sink_(writer_->note(on_one_line(note, ignored)));
}

WriteSummary GameWriter::finish() {
  sink_(writer_->finish());
  summary_.companions = writer_->companions();
  return summary_;
}

std::string write_games(const std::vector<Game>& games, std::string_view format) {
  std::string bytes;
  GameWriter writer(format, [&](std::string_view piece) { bytes += piece; });
  for (const Game& game : games) writer.write(game);
  writer.finish();
  return bytes;
}

void omit_fields_except(const Game& game, std::initializer_list<std::string_view> held,
                        Omissions& omissions) {
  const std::vector<Tag> fields = fields_of(game);
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const auto& [name, value] = fields[i];
    // A result that the moves give is not lost with the field.
    if (value.empty() || (name == "Result" && !game.result.has_score())) continue;
    if (std::ranges::count(held, name) != 0) {
      if (value_of(fields, name) != trim(value)) omissions.emplace(repeated_tags);
      continue;
    }
    const bool is_other = i + game.other_tags.size() >= fields.size();
    omissions.insert(is_other ? "other tags"
                              : "the " + (name == "Black" || name == "White" ? "players"
                                          : name == "UnreadResult"           ? "result"
                                                                             : lower_case(name)));
  }
}

void omit_counts_beyond_margin(DiscCount discs, const Position& end, Omissions& omissions) {
  if (Result{.margin = discs.margin(end.rules())}.discs(end) != discs)
    omissions.insert("disc counts that do not follow from their margin");
}

std::string on_one_line(std::string_view text, Omissions& omissions) {
  std::string line = without_controls(text);
  if (line != text) omissions.insert("line breaks and control characters");
  return line;
}

std::string on_its_lines(std::string_view text, Omissions& omissions) {
  std::string lines = without_controls(text, "\n\t");
  if (lines != text) omissions.insert("control characters");
  return lines;
}

std::string without_brackets(std::string text, std::string_view brackets, Omissions& omissions) {
  if (text.find_first_of(brackets) != std::string::npos)
    omissions.insert("the shape of brackets in names and comments");
  std::ranges::replace(text, brackets[0], '(');
  std::ranges::replace(text, brackets[1], ')');
  return text;
}

bool has_illegal_pass(const Game& game) {
  if (std::ranges::none_of(game.moves, &Move::is_pass)) return false;
  const std::optional<IllegalMove> illegal = replay(game).illegal;
  return illegal && illegal->move.is_pass();
}

std::string transcript_of(const Game& game) {
  if (!has_illegal_pass(game)) return transcript(game.moves);
  std::string text;
  for (const Move move : game.moves) text += move.name();
  return text;
}

std::vector<Turn> turns_of(const Position& start, Variation line) {
  std::vector<Turn> turns;
  turns.reserve(line.moves.size() + 2);
  auto annotation = line.annotations.begin();
  Position position = start;
  bool is_legal = true;
  for (const Move move : line.moves) {
    if (is_legal && move.is_pass() && position.legal_moves().empty()) continue;
    if (is_legal && position.must_pass())
      position = turns.emplace_back(Turn{position, Move::pass()}).position.after(Move::pass());
    turns.push_back({position, move});
    // A pass that was not forced stands where the next move should, so it has that move's
    // variations.
    if (annotation != line.annotations.end() && move.is_pass())
      turns.back().annotation.variations = std::exchange(annotation->variations, {});
    if (annotation != line.annotations.end() && !move.is_pass())
      turns.back().annotation = std::move(*annotation++);
    const auto next = is_legal && !move.is_pass() ? position.try_move(move.square()) : std::nullopt;
    is_legal = next.has_value();
    position = next.value_or(position.after(Move::pass()));
  }
  if (annotation != line.annotations.end() && !annotation->variations.empty() &&
      position.legal_moves().empty())
    turns.push_back({position, Move::pass(), std::move(*annotation)});
  return turns;
}

}  // namespace outflank
