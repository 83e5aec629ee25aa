#include "outflank/collection/coaching/preparation.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "outflank/records/read.hpp"

namespace outflank {
namespace {

/// A move has to have been played so often to count as the pupil's usual one.
constexpr int least_usual_games = 2;

Repertoire read_repertoire_file(const std::filesystem::path& file, const Pupil& pupil,
                                const std::function<void(const std::string&)>& on_notice) {
  ReadOptions options;
  options.on_unopened = [&](const std::string& name, const std::string& cause) {
    on_notice(fmt::format("cannot open the repertoire {}: {}", name, cause));
  };
  Repertoire repertoire;
  GameReader reader(Input::file(file), options);
  while (const std::optional<Record> record = reader.next()) {
    for (const RecordedLine& line : lines_of(record->game)) {
      if (line.played.illegal)
        on_notice(fmt::format("{}: {}", record->origin.text(), line.played.illegal->describe()));
    }
    if (record->fault) on_notice(fmt::format("{}: {}", record->origin.text(), *record->fault));
    if (!record->fault)
      repertoire.add(*record, {.side = pupil.side_in(record->game.black, record->game.white)});
  }
  return repertoire;
}

}  // namespace

void add_repertoire(Pupil& pupil, const std::filesystem::path& file) {
  if (!exists(file)) throw std::invalid_argument("there is no file " + file.string());
  if (read_repertoire_file(file, {}, [](const std::string& /*notice*/) {}).sides().empty())
    throw std::invalid_argument(file.string() +
                                " is not a repertoire: no opening moves can be read from it");
  pupil.repertoires.push_back(absolute(file).lexically_normal());
}

Preparation::Preparation(const Pupil& pupil,
                         const std::function<void(const std::string&)>& on_notice) {
  for (const std::filesystem::path& file : pupil.repertoires)
    files_.push_back(read_repertoire_file(file, pupil, on_notice));
}

std::optional<words::OpeningExit> Preparation::exit_of(const Game& game, Side side) const {
  std::vector<const Repertoire*> prepared;
  for (const Repertoire& file : files_) {
    if (std::ranges::count(file.sides(), side) != 0) prepared.push_back(&file);
  }
  const Replay played = replay(game);
  for (int index = 0; index < played.length(); ++index) {
    const Position& position = played.positions[index];
    const bool is_own_move = position.side() == side;
    SquareSet known;
    for (const Repertoire* file : prepared) known |= file->moves_at(side, position);
    if (prepared.empty()) known = played_.moves_at(side, position, least_usual_games);
    if (known.contains(played.moves[index]) || (prepared.empty() && !is_own_move)) continue;
    if (known.empty() && (prepared.empty() || index == 0)) return std::nullopt;
    return words::OpeningExit{index + 1, played.moves[index], known, is_own_move,
                              !prepared.empty()};
  }
  return std::nullopt;
}

void Preparation::learn(const Game& game, Side side) {
  // The variations of a game were not played.
  played_.add({.game = {game.start, game.moves}}, {.side = side});
}

}  // namespace outflank
