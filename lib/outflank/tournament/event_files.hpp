#pragma once

// Reading the files of an event, and completing its results from those that lie beside them.

#include <filesystem>
#include <functional>
#include <string>

#include "outflank/records/read.hpp"
#include "outflank/tournament/results.hpp"

namespace outflank {

/// How the text of an event's files is decoded.
struct EventDecoding {
  std::string encoding;  ///< As in `ReadOptions`.
  /// If it is set, it is told of the first line of a file that is not in that encoding.
  std::function<void(const ReadNotice&)> on_notice;
};

/// The text of a file of results, players, aliases or decisions. Throws std::runtime_error, with
/// the file's name, if it cannot be read or is too long.
std::string read_event_file(const std::filesystem::path& file, const EventDecoding& decoding = {});

/// Names the entrants who have only a number, from PAPP's lists of players. Those are looked for in
/// the folder `lists`, unless that is empty, and then beside the `results_file`.
void add_listed_names(EventResults& results, const std::filesystem::path& results_file,
                      const std::filesystem::path& lists, const EventDecoding& decoding = {});

/// PAPP keeps the score of a bye in its settings, and not in the work file. This takes it from any
/// settings beside the `results_file`. Other results are left as they are.
void add_papp_settings(EventResults& results, const std::filesystem::path& results_file);

/// The files that those two may read.
std::vector<std::filesystem::path> companion_files(const std::filesystem::path& results_file,
                                                   const std::filesystem::path& lists);

}  // namespace outflank
