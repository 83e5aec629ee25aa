#include <algorithm>

#include "outflank/archive/index.hpp"
#include "outflank/archive/index_format.hpp"
#include "outflank/records/notation/variant.hpp"
#include "outflank/store/kept_file.hpp"

namespace outflank {

IndexEntry::IndexEntry(const Record& record, const Replay& played)
    : origin(record.origin),
      start(record.game.start),
      moves(played.moves),
      fields(fields_of(record.game)) {
  const int widest = start.rules().square_count();
  if (const auto margin = record.game.result.black_margin(played.end()))
    black_margin = std::clamp(*margin, -widest, widest);
  black_outcome = record.game.result.black_outcome(played.end());
}

void IndexBuilder::add(const IndexEntry& entry) {
  using namespace index_format;
  put_number(games_, start_numbers_.try_emplace(entry.start, start_numbers_.size()).first->second);
  put_number(games_,
             entry.black_outcome ? static_cast<int>(*entry.black_outcome) + outcome_offset : 0);
  put_number(games_, entry.black_margin ? *entry.black_margin + margin_offset : 0);
  put_number(games_, entry.moves.size());
  for (const Square move : entry.moves) games_ += static_cast<char>(move.index());

  std::string details;
  for (const std::string_view field : leading_fields)
    put_number(details, number_of(std::ranges::find(entry.fields, field, &Tag::name)->value));
  put_number(details, number_of(entry.origin.file));
  put_number(details, entry.origin.game);
  put_number(details, entry.origin.line.value_or(0));
  for (const auto& [field, value] : entry.fields) {
    if (value.empty() || std::ranges::count(leading_fields, field) != 0) continue;
    put_number(details, number_of(field));
    put_number(details, number_of(value));
  }
  put_part(games_, details);
  ++size_;
}

std::uint64_t IndexBuilder::number_of(const std::string& text) {
  return text_numbers_.try_emplace(text, text_numbers_.size()).first->second;
}

std::string IndexBuilder::finish() && {
  index_format::Stored stored{std::vector<std::string>(text_numbers_.size()),
                              std::vector<std::string>(start_numbers_.size()), std::move(games_)};
  for (const auto& [text, number] : text_numbers_) stored.texts[number] = text;
  for (const auto& [start, number] : start_numbers_)
    stored.starts[number] = position_with_rules(start);
  return pack_kept(index_format::kept_format, stored);
}

}  // namespace outflank
