#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace outflank {

/// What Outflank itself writes besides games, told from the start of a file. A report is a page or
/// a spreadsheet of verdicts.
bool is_kept_file(std::string_view head);
bool is_report(std::string_view head);

/// If an input that starts with `head` is of a kind that people may well offer, but that cannot be
/// read: what it is, and what to do instead.
std::optional<std::string> explain_unsupported(std::string_view head);

/// Whether a text is the summary.csv that Egaroucid keeps beside its saved games.
bool is_egaroucid_list(std::string_view head);

/// Why a text that starts with `sample` held no game.
std::string explain_no_game(std::string_view sample);

}  // namespace outflank
