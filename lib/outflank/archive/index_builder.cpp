#include <algorithm>

#include "outflank/archive/index.hpp"
#include "outflank/archive/index_format.hpp"
#include "outflank/records/fields/fields.hpp"
#include "outflank/records/notation/variant.hpp"
#include "outflank/search/assessment.hpp"
#include "outflank/store/kept_file.hpp"

namespace outflank {

void IndexBuilder::add(const Record& record, const Replay& played) {
  using namespace index_format;
  const Game& game = record.game;
  const std::optional<Outcome> outcome = game.result.black_outcome(played.end());
  const std::optional<Score> margin = game.result.black_margin(played.end());
  put_number(games_, start_numbers_.try_emplace(game.start, start_numbers_.size()).first->second);
  put_number(games_, outcome ? static_cast<int>(*outcome) + outcome_offset : 0);
  put_number(games_,
             margin ? Bounds::widest(game.start.rules()).clamp(*margin) + margin_offset : 0);
  put_number(games_, played.moves.size());
  for (const Square move : played.moves) games_ += static_cast<char>(move.index());

  const std::vector<Tag> fields = fields_of(game);
  std::string details;
  for (const std::string_view field : leading_fields)
    put_number(details, number_of(std::ranges::find(fields, field, &Tag::name)->value));
  put_number(details, number_of(record.origin.file));
  put_number(details, record.origin.game);
  put_number(details, record.origin.line.value_or(0));
  for (const auto& [field, value] : fields) {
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
