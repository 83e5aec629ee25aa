#include "outflank/records/formats/wthor/wthor_layout.hpp"

#include <fmt/chrono.h>

#include <boost/endian/arithmetic.hpp>
#include <ctime>

#include "outflank/records/notation/notation.hpp"
#include "outflank/records/text/encoding.hpp"

namespace outflank::wthor {

std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t width) {
  boost::endian::little_uint32_t number = 0;
  bytes.copy(reinterpret_cast<char*>(number.data()), width, at);
  return number;
}

void append_number(std::string& bytes, std::uint32_t number, std::size_t width) {
  const boost::endian::little_uint32_t stored = number;
  bytes.append(reinterpret_cast<const char*>(stored.data()), width);
}

std::string Header::bytes() const {
  const std::tm today = fmt::gmtime(std::time(nullptr));
  std::string head;
  for (const int part :
       {19 + today.tm_year / 100, today.tm_year % 100, today.tm_mon + 1, today.tm_mday})
    append_number(head, part);
  append_number(head, record_count, 4);
  append_number(head, name_count, 2);
  append_number(head, year, 2);
  for (const int byte : {board_size, holds_puzzles ? 1 : 0, solved_empties, 0})
    append_number(head, byte);
  return head;
}

std::optional<Header> Header::parse(std::string_view head) {
  if (head.size() < header_bytes) return std::nullopt;
  const auto byte = [&](std::size_t at) { return static_cast<int>(number_at(head, at)); };
  // The file's date comes first: century, year, month, day. Some writers leave it zero.
  const bool is_dated =
      (byte(0) == 19 || byte(0) == 20 || byte(0) == 0) && byte(2) <= 12 && byte(3) <= 31;
  if (!is_dated || byte(7) != 0 || (byte(12) != 0 && byte(12) != 8 && byte(12) != 10) ||
      byte(13) > 1)
    return std::nullopt;
  if (number_at(head, 0, 4) == 0 && number_at(head, 4, 4) == 0) return std::nullopt;
  // Files from before 2001 have no depth. Later ones may have 0 for the depth that was then usual.
  const bool has_usual_depth = byte(14) == 0 && 100 * byte(0) + byte(1) >= 2001;
  return Header{
      number_at(head, 4, 4),   number_at(head, 8, 2), static_cast<int>(number_at(head, 10, 2)),
      byte(12) == 10 ? 10 : 8, byte(13) == 1,         has_usual_depth ? 22 : byte(14)};
}

Names::Names(const ReadContext& context, std::string_view extension, std::size_t width)
    : file_(context.companion ? context.companion(extension).value_or("") : ""), width_(width) {}

std::string Names::operator[](std::uint32_t number) const {
  const std::size_t at = header_bytes + number * width_;
  if (at + width_ > file_.size()) return number == 0 ? "" : fmt::format("#{}", number);
  const std::string_view field = std::string_view(file_).substr(at, width_);
  return known_text(to_utf8(field.substr(0, field.find('\0')), "ISO-8859-1"));
}

Records read_fixed_records(ByteStream& bytes, std::size_t record_bytes, std::uint32_t announced,
                           std::function<void(std::string_view, Game&)> read) {
  std::uint64_t count = 0;
  for (; bytes.peek(record_bytes).size() == record_bytes; ++count) {
    Record record;
    read_into(record, [&] { read(bytes.peek(record_bytes), record.game); });
    bytes.skip(record_bytes);
    co_yield std::move(record);
  }
  const std::size_t left_over = bytes.peek(record_bytes).size();
  if (count < announced || left_over > 0) {
    throw ReadError(
        fmt::format("the file is cut off at byte {}: its header says {} records, but it holds {}{}",
                    bytes.consumed() + left_over, announced, count,
                    left_over > 0 ? " and part of another" : ""));
  }
  if (count > announced) {
    throw ReadError(
        fmt::format("the file's header says {} records, but it holds {}", announced, count));
  }
}

}  // namespace outflank::wthor
