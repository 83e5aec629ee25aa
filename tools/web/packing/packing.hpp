#pragma once

// The large files of data/, packed without loss for the static site. Each has a model of its own,
// since gzip would leave them half as large again.

#include <string>
#include <string_view>

namespace outflank::web {

/// `name` is "network", "anti-network", "human" or "book"; any other file is packed byte by byte.
/// Throws std::logic_error unless the result unpacks to the same contents.
std::string pack(std::string_view name, std::string_view file);

/// The file that was packed under `name`. A book has the same contents, in the newest format.
/// Throws `KeptFileError` if `packed` is damaged.
std::string unpack(std::string_view name, std::string_view packed);

}  // namespace outflank::web
