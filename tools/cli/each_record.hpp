#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/ordered_work.hpp"

namespace outflank::cli {

struct RecordWork {
  /// Called on any thread. What it returns is called in input order, one at a time.
  std::function<Delivery(Record&&, Solver&)> process;
  /// Records that a thread takes at once: more for quick work, 1 for searches.
  std::size_t batch_size = 1;
  /// Where the records come from, if not from the console's inputs.
  std::function<std::optional<Record>()> source;
};

/// Works through the records on all threads, and shows the progress.
void for_each_record(Console& console, const WorkOptions& options, const RecordWork& work);

/// Reports `fault`, if it is not empty, and prints `text`.
Delivery printing(Console& console, std::string text, std::string fault = "");

}  // namespace outflank::cli
