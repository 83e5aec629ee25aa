#include "outflank/records/input/unpacking.hpp"

#include "outflank/records/formats/wthor/wthor_layout.hpp"
#include "outflank/records/input/name_files.hpp"
#include "outflank/records/input/packed.hpp"
#include "outflank/records/input/unsupported.hpp"
#include "outflank/records/text/encoding.hpp"

namespace outflank {
namespace {

/// The WTHOR files of one archive. They are read last, as the names may come after their games.
class PackedWthorFiles {
public:
  /// Takes `member` if it is one of them.
  bool hold(Member& member) {
    const std::filesystem::path path = member.name;
    if (!is_one_of(lower_case(path.extension().string()), ".jou .trn .wtb .wtd .pzz")) return false;
    try {
      bytes_ += contents.insert_or_assign(path, member.bytes.peek(max_archive_bytes - bytes_ + 1))
                    .first->second.size();
    } catch (const ReadError& error) {
      throw ReadError(member.name + ": " + error.what());
    }
    if (bytes_ > max_archive_bytes)
      throw too_long("the archive's set of WTHOR files", max_archive_bytes);
    by_folder_[path.parent_path()].add(path);
    anywhere_.add(path);
    return true;
  }

  std::optional<std::string> names_for(const std::filesystem::path& games,
                                       std::string_view extension) {
    auto found = by_folder_[games.parent_path()].find(games, extension);
    if (!found) found = anywhere_.find(games, extension);
    return found ? std::optional(contents[*found]) : std::nullopt;
  }

  std::map<std::filesystem::path, std::string> contents;

private:
  std::size_t bytes_ = 0;
  std::map<std::filesystem::path, NameFiles> by_folder_;
  NameFiles anywhere_;
};

Records read_members(ByteStream& bytes, const ReadContext& context, int layers) {
  PackedWthorFiles wthor_files;
  const auto read_member = [&](ByteStream& content, const std::string& name) {
    ReadContext inner = context;
    inner.file += '/' + name;
    inner.is_among_others = true;
    inner.companion = [&, name](std::string_view extension) {
      const auto inside = wthor_files.names_for(name, extension);
      return inside || !context.companion ? inside : context.companion(extension);
    };
    return read_records(content, inner, layers);
  };
  bool has_games = false;
  for (auto members = members_of(bytes); auto member = members.next();) {
    Record damaged;
    bool is_held = true;
    read_into(damaged, [&] { is_held = wthor_files.hold(*member); });
    has_games |= is_held;
    if (damaged.fault) co_yield std::move(damaged);
    if (is_held) continue;
    for (Records records = read_member(member->bytes, member->name); auto record = records.next();
         has_games = true)
      co_yield std::move(*record);
  }
  for (const auto& [name, content] : wthor_files.contents) {
    ByteStream held = ByteStream::of_text(content);
    for (Records records = read_member(held, name.string()); auto record = records.next();)
      co_yield std::move(*record);
  }
  if (!has_games) throw NoGames("the archive holds no files of games");
}

/// A folder or archive may hold a README or a photo too. But a file that is named like games, or is
/// damaged, is a fault.
bool may_be_passed_over(ByteStream& bytes, const ReadContext& context) try {
  if (!context.is_among_others || is_one_of(format_for_file(context.file), "pgn ggf sgf wthor"))
    return false;
  if (!bytes.size) bytes.skip_all();
  return true;
} catch (const ReadError&) {
  return false;
}

Records read_layer(ByteStream& bytes, const ReadContext& context, int layers) {
  std::optional<ByteStream> content = decompressed(bytes, layers);
  const std::string_view head = content ? "" : bytes.peek(ByteStream::head_bytes);
  if (contains(head.substr(0, 40), "WZebra Revision"))
    throw ReadError("WZebra's .wzg files are not supported; export the game from WZebra as text");
  if (const auto cause = explain_unsupported(head)) throw NoGames(*cause);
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
    } catch (const NoGames& error) {
      if (may_be_passed_over(bytes, context))
        co_return context.tell({.text = fmt::format("passed over: {}", error.what())});
      record.emplace().fault = error.what();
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
  if (!is_archive(bytes.peek(ByteStream::head_bytes)))
    return std::string(bytes.peek(max_companion_bytes));
  auto members = members_of(bytes);
  auto first = members.next();
  return first ? std::string(first->bytes.peek(max_companion_bytes)) : "";
}

}  // namespace outflank
