#pragma once

// What -o means, for every tool: which form a file's name asks for, and which it may not hold.

#include <filesystem>
#include <string>
#include <string_view>

namespace outflank::cli {

/// Where results go, and in which form.
struct Output {
  /// "text", "json", "csv", "obf", "html", "svg", "deck", "index", "book", or a format of games.
  std::string form = "text";
  std::string file;  ///< Empty for standard output.

  /// `forms` has spaces between its words.
  bool is(std::string_view forms) const;
};

/// The form is the one that an option has `asked` for; or else that of the `offered` which the
/// extension of `file` names; or else the first that is offered. `offered` has spaces between its
/// words. Throws std::invalid_argument if the extension promises another form than that. This also
/// saves the first game of "--html *.pgn", where the name of the page was forgotten.
Output choose_output(const std::string& file, std::string_view offered,
                     std::string_view asked = "");

/// All formats of games, as `choose_output` takes them, with PGN first.
std::string forms_of_games();

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

/// Where a user's progress and games are kept, by the XDG rules. It may not exist yet.
std::filesystem::path data_folder();
/// Where `play` saves its games, unless it is given a file.
inline std::filesystem::path matches_folder() {
  return data_folder() / "games";
}

}  // namespace outflank::cli
