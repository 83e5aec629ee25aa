#include "outflank/batch/stored_result.hpp"

#include "outflank/records/fingerprint.hpp"
#include "outflank/records/notation/notation.hpp"
#include "outflank/store/kept_file.hpp"

namespace outflank {

std::string ResultArchive::save(const Parts& parts) {
  std::ostringstream stream;
  boost::archive::text_oarchive output(stream, archive_flags);
  ResultArchive archive(
      [&](Plain plain) { std::visit([&](auto* value) { output << *value; }, plain); }, false);
  archive(archive.layout_);
  parts(archive);
  return stream.str() + '\n';
}

void ResultArchive::load(const std::string& bytes, const Parts& parts) try {
  ArchiveStream stream(bytes);
  boost::archive::text_iarchive input(stream, archive_flags);
  ResultArchive archive(
      [&](Plain plain) { std::visit([&](auto* value) { input >> *value; }, plain); }, true);
  archive(archive.layout_);
  if (archive.layout_ < 1 || archive.layout_ > newest_layout)
    throw std::runtime_error("its layout is unknown");
  parts(archive);
} catch (const std::exception& error) {
  throw KeptFileError(fmt::format("a result in the checkpoint is damaged: {}", error.what()));
}

void ResultArchive::valuation(Valuation& valuation, Score score) {
  if (layout_ == 1) valuation = Valuation::exact(score);
  if (layout_ > 1) (*this)(valuation.estimate, valuation.error, valuation.win_chance);
}

void ResultArchive::part(Line& line) {
  std::string text = names(line);
  part(text);
  if (is_loading_) line = parse_line(text);
}

void ResultArchive::part(Square& square) {
  std::string text = square.name();
  part(text);
  square = Square::parse(text).value();
}

void ResultArchive::part(SquareSet& squares) {
  Line line;
  for (const Square square : squares) line.emplace_back(square);
  part(line);
  for (const Move move : line) squares.insert(Square::parse(move.name()).value());
}

void CheckpointEntry::tie_to(const Record& record) {
  if (!is_kept && !earlier) return;
  const Fingerprint fingerprint(record);
  const std::uint64_t discs = record.game.result.black_discs.value_or(max_squares + 1);
  const auto own = static_cast<std::int64_t>(fingerprint.play.value_or(Fingerprint::Hash{})[0] ^
                                             fingerprint.players ^ discs << 32);
  if (subject != own) earlier.reset();
  subject = own;
}

}  // namespace outflank
