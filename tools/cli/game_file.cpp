#include "cli/game_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <stdexcept>

#include "outflank/records/input/name_files.hpp"

namespace outflank::cli {

std::string requested_format(const std::string& chosen, const OutputOptions& output,
                             std::string_view formats) {
  const std::string implied(format_for_file(output.file));
  return chosen.empty() && !output.json && is_one_of(implied, formats) ? implied : chosen;
}

GameFile::GameFile(Console& console, const OutputOptions& output, std::string_view format,
                   const NameLists& lists)
    : console_(console),
      path_(output.file),
      format_(!format.empty()                  ? format
              : format_for_file(path_).empty() ? "pgn"
                                               : format_for_file(path_)),
      file_(output.has_file() ? &console.create(path_, Contents::games) : nullptr),
      writer_(
          format_,
          [this](std::string_view bytes) {
            file_ != nullptr ? file_->write(bytes) : console_.print(bytes);
          },
          lists) {
  if (file_ == nullptr && format_ == "wthor" && isatty(STDOUT_FILENO) != 0)
    throw std::invalid_argument("WTHOR is not text, and cannot be shown; name a file with -o");
}

void GameFile::add(const Origin& origin, const Game& game) try {
  writer_.write(game);
} catch (const WriteError& error) {
  console_.remark(fmt::format("{}: not written: {}", render::place_of(origin, game), error.what()),
                  Exit::faulty_record);
}

std::uint64_t GameFile::finish() {
  const std::uint64_t count = writer_.games_written();
  if (count == 0 && file_ != nullptr && is_regular_file(file_->path())) console_.abandon_files();
  const WriteSummary summary = writer_.finish();
  for (const auto& [extension, bytes] : summary.companions) {
    if (file_ == nullptr || file_->temporary_path().empty()) {
      console_.remark(fmt::format(
          "the {} file of names was left out; add -o FILE.wtb to keep the names", extension));
    } else if (count > 0) {
      const auto name_file = std::filesystem::path(path_).replace_extension(extension);
      console_.create(name_file, Contents::games).write(bytes);
      if (const auto other = harmed_by(name_file, path_)) {
        throw std::invalid_argument(
            fmt::format("nothing was written: the names would go in {}, and that would change "
                        "those of {}; choose another name or folder",
                        name_file.string(), other->string()));
      }
    }
  }
  std::vector<std::string> losses;
  for (const auto& [omission, games] : summary.omissions)
    losses.push_back(games == count ? omission
                                    : fmt::format("{} ({})", omission, counted(games, "game")));
  if (!losses.empty())
    console_.remark(fmt::format("the {} format has no place for these, so they were left out: {}",
                                format_, fmt::join(losses, "; ")));
  return count;
}

}  // namespace outflank::cli
