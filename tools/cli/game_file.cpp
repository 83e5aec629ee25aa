#include "cli/game_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>

#include "outflank/records/input/name_files.hpp"
#include "outflank/system/terminal.hpp"

namespace outflank::cli {

namespace {

[[noreturn]] void refuse_lost_letters(std::string_view game) {
  throw std::invalid_argument(fmt::format("{} was not written, as {}", game, lost_letters_advice));
}

WriteSummary finished(GameWriter& writer) try {
  return writer.finish();
} catch (const MixedGames& error) {
  throw std::invalid_argument(fmt::format(
      "nothing was written: {}; {}", error.what(),
      error.cause == MixedGames::Cause::years
          ? "\"outflank convert\" picks one year with --year, and dates games with --set-date"
          : "\"outflank convert --no-theoretical\" leaves them all out"));
}

}  // namespace

GameFile::GameFile(Console& console, Output output, const NameLists& lists)
    : console_(console),
      output_(std::move(output)),
      file_(console.create_if_named(output_.file, output_.form)),
      writer_(
          output_.form,
          [this](std::string_view bytes) {
            if (console_.has_lost_letters(bytes)) refuse_lost_letters("a game");
            file_ != nullptr ? file_->write(bytes) : console_.print(bytes);
          },
          lists) {
  if (file_ == nullptr && output_.form == "wthor" && is_terminal(StandardStream::output))
    throw std::invalid_argument("WTHOR is not text, and cannot be shown; name a file with -o");
}

bool GameFile::add(const Origin& origin, const Game& game) try {
  // This is checked here as well as by the console, as WTHOR would hide it, and so would a pipe.
  const bool has_lost_name = console_.has_lost_letters(game.black + game.white + game.event);
  if (has_lost_name && !output_.is("transcript"))
    refuse_lost_letters(render::place_of(origin, game));
  writer_.write(game);
  return true;
} catch (const WriteError& error) {
  console_.remark(fmt::format("{}: not written: {}", render::place_of(origin, game), error.what()),
                  Exit::faulty_record);
  return false;
}

std::uint64_t GameFile::finish() {
  const std::uint64_t count = writer_.games_written();
  if (count == 0 && file_ != nullptr && file_->replaces_a_file()) console_.abandon_files();
  const WriteSummary summary = finished(writer_);
  for (const auto& [extension, bytes] : summary.companions) {
    if (file_ == nullptr || file_->temporary_path().empty()) {
      console_.remark(fmt::format(
          "the {} file of names was left out; add -o FILE.wtb to keep the names", extension));
    } else if (count > 0) {
      const auto name_file = std::filesystem::path(output_.file).replace_extension(extension);
      console_.create(name_file, "wthor").write(bytes);
      if (const auto other = harmed_by(name_file, output_.file)) {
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
                                output_.form, fmt::join(losses, "; ")));
  if (summary.games_with_move_times > 0)
    console_.remark(
        "Outflank does not read the times and values of moves, so they were left out of " +
        counted(summary.games_with_move_times, "game"));
  return count;
}

}  // namespace outflank::cli
