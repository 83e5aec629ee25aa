#include "outflank/store/journal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace outflank {
namespace {

/// After a crash, the sectors that had not reached the disk read as zeros. Entries are text, so a
/// run of zeros that covers a sector or the entry's end is no part of one.
bool has_unwritten_part(const std::string& entry) {
  constexpr std::size_t sector_bytes = 512;
  return entry.ends_with('\0') || entry.find(std::string(sector_bytes, '\0')) != std::string::npos;
}

}  // namespace

JournalReader::JournalReader(KeptFormat format, const std::filesystem::path& path)
    : format_(format), name_(path.string()) {
  std::error_code error;
  size_ = std::filesystem::file_size(path, error);
  if (!error) file_.open(path, std::ios::binary);
  if (!error && !file_) error.assign(errno, std::generic_category());
  if (error) throw KeptFileError(fmt::format("cannot open {}: {}", name_, error.message()));
}

std::optional<std::string> JournalReader::next() {
  const std::uint64_t left = size_ - bytes_read_;
  if (left == 0 && bytes_read_ > 0) return std::nullopt;
  std::string entry(std::min<std::uint64_t>(left, envelope_bytes), '\0');
  file_.read(entry.data(), std::ssize(entry));
  const std::optional<std::uint64_t> length = announced_length(entry);
  const bool is_cut = left < envelope_bytes || (length && *length > left - envelope_bytes);
  if (length && !is_cut) {
    entry.resize(envelope_bytes + *length);
    file_.read(entry.data() + envelope_bytes, static_cast<std::streamsize>(*length));
  }
  try {
    open_envelope(format_, entry, name_);
  } catch (const KeptFileError&) {
    // The first entry is written with the file, atomically, so no crash explains damage there.
    if (bytes_read_ == 0) throw;
    if (!is_cut && !has_unwritten_part(entry))
      throw KeptFileError(fmt::format("{} is damaged at byte {}; delete it to start the job again",
                                      name_, bytes_read_));
    size_ = bytes_read_;
    return std::nullopt;
  }
  bytes_read_ += entry.size();
  return entry;
}

void JournalReader::restrict_to(std::uint64_t begin, std::uint64_t end) {
  file_.seekg(static_cast<std::streamoff>(begin));
  bytes_read_ = begin;
  size_ = end;
}

}  // namespace outflank
