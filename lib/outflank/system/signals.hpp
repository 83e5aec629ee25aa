#pragma once

// Signals belong to a whole process, so this is built into the tools and not into the library.

#include <atomic>
#include <filesystem>

namespace outflank {

/// From now on, the first Ctrl-C only sets the flag that this returns. A second ends the program.
const std::atomic<bool>& catch_interrupt();

/// The same, and a request to terminate or a closed terminal counts as Ctrl-C.
const std::atomic<bool>& catch_termination();

/// From now on, Ctrl-C ends the program again.
void release_interrupt();

/// From now on, a write beyond the limit on a file's size fails as on a full disk, and does not end
/// the program.
void survive_file_size_limit();

/// Has the terminal put back in its present mode if a signal ends the program.
void restore_terminal_when_killed();

/// Has `path` removed if a signal ends the program. Only the last few paths are kept.
void remove_when_killed(const std::filesystem::path& path);

}  // namespace outflank
