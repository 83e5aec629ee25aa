#include "outflank/records/input/unpacking.hpp"

#include <map>
#include <utility>

#include "outflank/records/formats/wthor_layout.hpp"
#include "outflank/records/input/companions.hpp"
#include "outflank/records/input/compressed.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/unsupported.hpp"

namespace outflank {
namespace {

constexpr std::size_t most_name_files = 16;

/// The name files of one compressed file.
class NameFiles {
public:
  explicit NameFiles(Reopen reopen) : reopen_(std::move(reopen)) {}

  void keep_if_one(CompressedFiles::Member& member) {
    if (files_.size() < most_name_files &&
        is_wthor_name_file(member.bytes.peek(ByteStream::head_bytes))) {
      files_[member.name] = member.bytes.peek(max_companion_bytes);
    }
  }

  std::optional<std::string> find(const std::string& games_file, std::string_view extension) {
    if (reopen_) look_ahead(std::exchange(reopen_, nullptr));
    std::vector<std::filesystem::path> candidates;
    for (const auto& [name, contents] : files_) candidates.emplace_back(name);
    const auto chosen = choose_companion(games_file, extension, candidates);
    return chosen ? std::optional(files_[chosen->string()]) : std::nullopt;
  }

private:
  void look_ahead(const Reopen& reopen) {
    try {
      ByteStream bytes = reopen();
      CompressedFiles files(bytes);
      while (auto member = files.next()) keep_if_one(*member);
    } catch (const std::runtime_error&) {
      // The damage is reported when the games are read.
    }
  }

  Reopen reopen_;
  std::map<std::string, std::string> files_;
};

Records read_members(ByteStream& bytes, std::string file, ReadContext context, const Format* format,
                     Reopen reopen, int depth) {
  if (depth == max_packing) throw too_deep("compressed files", max_packing);
  CompressedFiles files(bytes);
  NameFiles name_files(std::move(reopen));
  bool is_empty = true;
  while (auto member = files.next()) {
    is_empty = false;
    name_files.keep_if_one(*member);
    ReadContext inner = context;
    inner.companion = [&](std::string_view extension) {
      const auto inside = name_files.find(member->name, extension);
      return inside || !context.companion ? inside : context.companion(extension);
    };
    const std::string name = member->name.empty() ? file : file + '/' + member->name;
    Records records = read_unpacked(member->bytes, name, inner, format, nullptr, depth + 1);
    while (auto record = records.next()) co_yield std::move(*record);
  }
  if (is_empty) throw ReadError("the compressed file is empty");
}

Records read_any(ByteStream& bytes, std::string file, ReadContext context, const Format* format,
                 Reopen reopen, int depth) {
  const std::string_view head = bytes.peek(ByteStream::head_bytes);
  if (is_wthor_name_file(head)) co_return;
  const bool is_packed = CompressedFiles::recognises(head) && !explain_unsupported(head);
  Records records = is_packed ? read_members(bytes, file, context, format, reopen, depth)
                              : read_records(bytes, file, context, format);
  while (auto record = records.next()) co_yield std::move(*record);
}

}  // namespace

Records read_unpacked(ByteStream& bytes, std::string file, ReadContext context,
                      const Format* format, Reopen reopen, int depth) {
  Records records = read_any(bytes, file, context, format, reopen, depth);
  for (;;) {
    std::optional<Record> record;
    try {
      record = records.next();
    } catch (const ReadError& error) {
      record = Record{.origin = {to_utf8(file), 1}, .fault = error.what()};
    }
    if (!record) co_return;
    co_yield std::move(*record);
  }
}

std::string read_companion(ByteStream bytes) {
  if (!CompressedFiles::recognises(bytes.peek(ByteStream::head_bytes)))
    return std::string(bytes.peek(max_companion_bytes));
  CompressedFiles files(bytes);
  auto member = files.next();
  return member ? std::string(member->bytes.peek(max_companion_bytes)) : "";
}

}  // namespace outflank
