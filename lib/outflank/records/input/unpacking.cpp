#include "outflank/records/input/unpacking.hpp"

#include "outflank/records/formats/wthor_layout.hpp"
#include "outflank/records/input/name_files.hpp"
#include "outflank/records/input/packed.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/records/unsupported.hpp"

namespace outflank {
namespace {

/// The name files within one archive, which may come after their games.
class PackedNameFiles {
public:
  explicit PackedNameFiles(std::string_view archive) {
    std::size_t total = 0;
    for (auto members = members_of(archive); auto member = members.next();) {
      const std::filesystem::path path = member->name;
      if (!is_one_of(lower_case(path.extension().string()), ".jou .trn")) continue;
      Record ignored;  // Damage is reported when the member has its turn.
      read_into(ignored, [&](Game&) { contents_[path] = member->bytes.peek(max_companion_bytes); });
      if ((total += contents_[path].size()) > max_archive_bytes) break;
      by_folder_[path.parent_path()].add(path);
      anywhere_.add(path);
    }
  }

  std::optional<std::string> find(const std::filesystem::path& games, std::string_view extension) {
    auto found = by_folder_[games.parent_path()].find(games, extension);
    if (!found) found = anywhere_.find(games, extension);
    return found ? std::optional(contents_[*found]) : std::nullopt;
  }

private:
  std::map<std::filesystem::path, std::string> contents_;
  std::map<std::filesystem::path, NameFiles> by_folder_;
  NameFiles anywhere_;
};

Records read_members(ByteStream& bytes, const ReadContext& context, int layers) {
  const std::string_view archive = bytes.peek(max_archive_bytes + 1);
  if (archive.size() > max_archive_bytes) throw too_long("the archive", max_archive_bytes);
  std::optional<PackedNameFiles> name_files;
  bool is_empty = true;
  for (auto members = members_of(archive); auto member = members.next(); is_empty = false) {
    ReadContext inner = context;
    inner.file += '/' + member->name;
    inner.companion = [&](std::string_view extension) {
      if (!name_files) name_files.emplace(archive);
      const auto inside = name_files->find(member->name, extension);
      return inside || !context.companion ? inside : context.companion(extension);
    };
    for (Records records = read_records(member->bytes, inner, layers);
         auto record = records.next();)
      co_yield std::move(*record);
  }
  bytes.skip(archive.size());
  bytes.peek(1);  // Throws if it was cut off.
  if (is_empty) throw ReadError("the compressed file is empty");
}

Records read_layer(ByteStream& bytes, const ReadContext& context, int layers) {
  std::optional<ByteStream> content = decompressed(bytes, layers);
  const std::string_view head = content ? "" : bytes.peek(ByteStream::head_bytes);
  if (const auto cause = explain_unsupported(head)) throw ReadError(*cause);
  if (is_wthor_name_file(head)) {
    bytes.peek(max_companion_bytes);  // Throws if it is damaged.
    co_return;
  }
  const bool has_members = !content && is_archive(head);
  if (layers + (has_members ? 1 : 0) > max_packing) throw too_deep("compressed files", max_packing);
  Records records = content       ? read_records(*content, context, layers)
                    : has_members ? read_members(bytes, context, layers + 1)
                                  : read_format(bytes, context);
  while (auto record = records.next()) co_yield std::move(*record);
}

}  // namespace

Records read_records(ByteStream& bytes, ReadContext context, int layers) {
  context.file = to_utf8(context.file);
  Records records = read_layer(bytes, context, layers);
  for (int number = 0;;) {
    std::optional<Record> record;
    try {
      record = records.next();
    } catch (const ReadError& error) {
      record.emplace().fault = error.what();
    }
    if (!record) co_return;
    if (record->origin.game == 0) record->origin = {context.file, ++number, record->origin.line};
    co_yield std::move(*record);
  }
}

std::string read_name_file(ByteStream& bytes) {
  int layers = 0;
  if (auto content = decompressed(bytes, layers))
    return std::string(content->peek(max_companion_bytes));
  const std::string_view whole = bytes.peek(max_companion_bytes);
  if (!is_archive(whole)) return std::string(whole);
  auto members = members_of(whole);
  auto first = members.next();
  return first ? std::string(first->bytes.peek(max_companion_bytes)) : "";
}

}  // namespace outflank
