#include "output/game_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <stdexcept>
#include <utility>
#include <vector>

namespace outflank::cli {

std::string requested_format(const std::string& chosen, const OutputOptions& output,
                             const std::vector<std::string>& formats) {
  const std::string implied(format_for_file(output.file));
  return chosen.empty() && !output.json && std::ranges::count(formats, implied) != 0 ? implied
                                                                                     : chosen;
}

GameFile::GameFile(Console& console, std::string path, std::string_view format)
    : console_(console),
      path_(path == "-" ? "" : std::move(path)),
      format_(format.empty() ? format_for_file(path_) : format) {
  if (format_.empty()) format_ = "pgn";
  writer_ = make_writer(format_);
  if (!path_.empty()) {
    file_ = &console.create(path_, Contents::games);
  } else if (format_ == "wthor" && isatty(STDOUT_FILENO) != 0) {
    throw std::invalid_argument("WTHOR is a binary format: name a file with -o");
  }
}

void GameFile::add(const Origin& origin, const Game& game) {
  Omissions omissions;
  if (game.had_annotations) omissions.insert("notes on moves, times and variations");
  try {
    write(writer_->write(game, omissions));
  } catch (const WriteError& error) {
    console_.report_fault(
        fmt::format("{}: not written: {}", render::place_of(origin, game), error.what()));
    return;
  }
  ++count_;
  for (const std::string& omission : omissions) ++games_by_omission_[omission];
}

void GameFile::add_note(std::string_view note) {
  if (format_ == "transcript") write(fmt::format("% {}\n", note));
}

void GameFile::finish() {
  if (std::error_code none; count_ == 0 && std::filesystem::is_regular_file(path_, none)) {
    console_.remark(fmt::format("there is no game to write, so {} stays as it was", path_));
    console_.abandon_files();
  }
  write(writer_->finish());
  for (const auto& [extension, bytes] : writer_->companions()) {
    if (file_ == nullptr || file_->temporary_path().empty()) {
      console_.remark(fmt::format(
          "the {} file of names is written only beside a file named with -o", extension));
    } else if (count_ > 0) {
      console_.create(std::filesystem::path(path_).replace_extension(extension), Contents::games)
          .write(bytes);
    }
  }
  std::vector<std::string> losses;
  for (const auto& [omission, games] : games_by_omission_) {
    losses.push_back(games == count_
                         ? omission
                         : fmt::format("{} ({})", omission, render::counted(games, "game")));
  }
  if (!losses.empty())
    console_.remark(fmt::format("left out of the {}: {}", format_, fmt::join(losses, "; ")));
}

void GameFile::write(std::string_view bytes) {
  if (file_ != nullptr) {
    file_->write(bytes);
  } else {
    console_.print(bytes);
  }
}

}  // namespace outflank::cli
