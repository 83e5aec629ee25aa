#pragma once

// A page is one HTML file that needs no other: a style and a script from the folder page/, and the
// objects that --json prints. The script builds the view, and only ever shows their texts as text.

#include <cstdint>
#include <string>

namespace outflank::render {

enum class Page : std::uint8_t { report, worksheet, habits };

/// A page is its head, any number of items, and its foot.
std::string page_head(Page page);
std::string page_item(std::string_view json);
std::string page_foot(Page page);

}  // namespace outflank::render
