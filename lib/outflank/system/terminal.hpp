#pragma once

// The standard streams of the process, where C++ has no words for them. Only the tools use this.

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace outflank {

/// In the order of their descriptors.
enum class StandardStream : std::uint8_t { input, output, errors };

bool is_terminal(StandardStream stream);
/// Whether it is a terminal that can show colour and redraw a line.
bool is_capable_terminal(StandardStream stream);
/// The columns of the terminal of standard error, or 80 if that is not known.
std::size_t terminal_width();

/// Reads what has come on standard input into `buffer`, and returns the number of bytes, which is 0
/// at the end of the input. It returns nothing if a signal comes first, or `patience` runs out.
std::optional<std::size_t> read_standard_input(
    std::span<char> buffer, std::optional<std::chrono::milliseconds> patience = {});

}  // namespace outflank
