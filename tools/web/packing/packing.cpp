#include "web/packing/packing.hpp"

#include <cstddef>

#include "outflank/human/network.hpp"
#include "outflank/search/evaluation/weights.hpp"
#include "outflank/store/envelope.hpp"
#include "web/packing/book.hpp"
#include "web/packing/rows.hpp"

namespace outflank::web {
namespace {

/// Raise the version with any change to a model, since the network for anti may be fetched by a
/// page that is older than it.
constexpr KeptFormat packed_format = {"packed", 2};
constexpr std::size_t weights_header_bytes = 64;

/// Takes `count` objects off the front of `bytes`.
template <typename Object = char>
std::span<Object> take(std::span<char>& bytes, std::size_t count) {
  if (count > bytes.size() / sizeof(Object)) throw std::out_of_range("the file is too short");
  const std::span<Object> taken(reinterpret_cast<Object*>(bytes.data()), count);
  bytes = bytes.subspan(taken.size_bytes());
  return taken;
}

/// For numbers of `width` bytes, each of which gets a context.
void code_bytes(auto& coder, std::span<char> bytes, int width) {
  const int first = coder.new_contexts(width);
  for (int i = 0; i < std::ssize(bytes); ++i)
    bytes[i] = static_cast<char>(coder.code(first + i % width, bytes[i]));
}

/// Adds `amount` to each weight. A browser optimises a function only between its calls.
[[gnu::noinline]] void shift(std::span<std::int8_t> row, int amount) {
  for (std::int8_t& weight : row) weight = static_cast<std::int8_t>(weight + amount);
}

template <typename Net>
void code_network(auto& coder, std::span<char> file) {
  using Model = RowModel<sizeof(typename Net::Row)>;
  code_bytes(coder, take(file, weights_header_bytes), 1);
  const auto rows = take<typename Model::Row>(file, Net::row_count);
  if (coder.is_encoder) {
    for (auto& row : rows) shift(row, -Net::row_zero);
  }
  Model().code(coder, rows);
  for (auto& row : rows) shift(row, Net::row_zero);
  code_bytes(coder, file, sizeof(std::int16_t));
}

void code_human_model(auto& coder, std::span<char> file) {
  using Model = RowModel<human::width>;
  code_bytes(coder, take(file, weights_header_bytes + offsetof(human::Network, patterns)),
             sizeof(float));
  Model().code(coder, take<Model::Row>(file, human::pattern_count));
  // The keys of the known positions are sorted, and each has one byte after all of them.
  const int of_gaps = coder.new_contexts(number_contexts);
  std::int64_t last = 0;
  for (std::uint32_t& key : take<std::uint32_t>(file, file.size() / (sizeof(std::uint32_t) + 1))) {
    last += code_number(coder, of_gaps, key - last);
    key = static_cast<std::uint32_t>(last);
  }
  code_bytes(coder, file, 1);
}

/// Gives `text` the length that the encoder's has. What a decoder adds is zeros.
void code_length(auto& coder, std::string& text) {
  text.resize(code_number(coder, coder.new_contexts(number_contexts), std::ssize(text)));
}

/// Returns the file. A decoder is given an empty one.
template <typename Coder>
std::string code_file(Coder& coder, std::string_view name, std::string file) {
  if (name == "book") {
    const auto given = Coder::is_encoder ? book_format::unpack(file, name) : book_format::Tables();
    book_format::Tables book = BookModel(coder, given).code();
    code_length(coder, book.games = given.games);
    code_bytes(coder, book.games, 1);
    return book_format::pack(std::move(book));
  }
  code_length(coder, file);
  if (name == "network") {
    code_network<tuned::Network>(coder, file);
  } else if (name == "anti-network") {
    code_network<tuned::AntiNetwork>(coder, file);
  } else if (name == "human") {
    code_human_model(coder, file);
  } else {
    code_bytes(coder, file, 1);
  }
  return file;
}

}  // namespace

std::string pack(std::string_view name, std::string_view file) {
  Encoder encoder;
  code_file(encoder, name, std::string(file));
  const std::string payload = encoder.finish();
  std::string packed = envelope_for(packed_format, payload) + payload;
  const std::string expected =
      name == "book" ? book_format::pack(book_format::unpack(file, name)) : std::string(file);
  if (unpack(name, packed) != expected)
    throw std::logic_error(std::string(name) + " would be changed by packing");
  return packed;
}

std::string unpack(std::string_view name, std::string_view packed) {
  Decoder decoder(open_envelope(packed_format, packed, std::string(name) + ".bin"));
  return code_file(decoder, name, "");
}

}  // namespace outflank::web
