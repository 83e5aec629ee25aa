#include "outflank/records/writer.hpp"

#include <algorithm>
#include <utility>

#include "outflank/records/fields.hpp"
#include "outflank/records/format.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {

GameWriter::GameWriter(std::string_view format, std::function<void(std::string_view)> sink)
    : sink_(std::move(sink)) {
  const Format* found = find_format(format);
  if (found == nullptr || found->make_writer == nullptr)
    throw std::invalid_argument("games cannot be written in the format " + in_quotes(format));
  writer_ = found->make_writer();
}

GameWriter::~GameWriter() = default;

void GameWriter::write(const Game& game) {
  Omissions omissions;
  if (game.had_annotations) omissions.insert("notes on moves, times and variations");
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
  for (const auto& [name, value] : fields_of(game)) {
    // A result that the moves give is not lost with the field.
    if (value.empty() || std::ranges::count(held, name) != 0 ||
        (name == "Result" && !game.result.has_score()))
      continue;
    const bool is_other = std::ranges::count(game.other_tags, Tag{name, value}) != 0;
    omissions.insert(
        is_other ? "other tags"
                 : "the " + (name == "Black" || name == "White" ? "players" : lower_case(name)));
  }
}

std::string on_one_line(std::string_view text, Omissions& omissions) {
  const std::string valid = to_utf8(text);
  std::string line;
  for (std::string_view rest = valid; !rest.empty();) {
    const auto [code, bytes] = take_character(rest);
    line += steers_terminal(code) ? " " : bytes;
  }
  if (line != valid) omissions.insert("line breaks and control characters");
  return line;
}

std::vector<Turn> turns_of(const Line& line, Side side) {
  std::vector<Turn> turns;
  for (const Move move : line) turns.push_back({std::exchange(side, opposite(side)), move});
  return turns;
}

std::vector<Turn> turns_of(const Game& game) {
  std::vector<Turn> turns;
  auto annotation = game.annotations.begin();
  Position position = game.start;
  bool is_legal = true;
  for (const Move move : game.moves) {
    if (is_legal && move.is_pass() && position.legal_moves().empty()) continue;
    if (is_legal && position.must_pass()) {
      turns.push_back({position.side(), Move::pass()});
      position = position.after(Move::pass());
    }
    turns.push_back({position.side(), move});
    if (annotation != game.annotations.end()) turns.back().annotation = &*annotation++;
    const auto next = is_legal && !move.is_pass() ? position.try_move(move.square()) : std::nullopt;
    is_legal = next.has_value();
    position = next.value_or(position.after(Move::pass()));
  }
  return turns;
}

}  // namespace outflank
