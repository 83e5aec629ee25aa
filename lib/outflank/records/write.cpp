#include "outflank/records/write.hpp"

#include "outflank/records/format.hpp"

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

}  // namespace outflank
