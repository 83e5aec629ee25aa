#pragma once

// Reading games and positions, in any format that the tools read.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "outflank/records/game.hpp"

namespace outflank {

/// Something to read games from. It may be compressed.
struct Input {
  /// A file, or a folder with all that is in it.
  static Input file(const std::filesystem::path& path) { return {path, path.string()}; }
  /// The stream has to outlive the reading.
  static Input stream(std::istream& stream, std::string name = "<stream>") {
    return {&stream, std::move(name)};
  }
  /// WTHOR's name files, if given so, serve the other texts as they would the files beside them.
  static Input text(std::string text, std::string name = "<text>") {
    return {std::move(text), std::move(name)};
  }

  std::variant<std::filesystem::path, std::istream*, std::string> source;
  std::string name;  ///< It becomes the `Origin::file` of the records.
};

/// How the transcripts of a text are set out.
enum class Layout : std::uint8_t {
  lines,   ///< Each line of moves is a game.
  wrapped  ///< A game may go on in the next line.
};

/// Something that a reader passed over, or could not settle by itself.
struct ReadNotice {
  /// The member of `ReadOptions` that would settle it.
  enum class Remedy : std::uint8_t { none, encoding, layout };

  std::optional<int> line;
  std::string text;
  Remedy remedy = Remedy::none;
  std::string file;

  /// The text after its file and line.
  std::string with_place() const {
    return file + (line ? ':' + std::to_string(*line) : "") + ": " + text;
  }
};

struct ReadOptions {
  Rules rules;                   ///< For records that do not state their own.
  std::string format;            ///< One of `format_names`; if empty, it is told from the content.
  std::optional<int> only_game;  ///< Counted from 1, across all the inputs.
  /// Files that the caller is going to replace. If a folder holds one, and it is a deck, index or
  /// report from an earlier run, it is not read. Checkpoints in a folder never are.
  std::vector<std::filesystem::path> outputs;
  /// Told of an input that cannot be opened, after which the others are still read. Without it,
  /// such an input throws std::runtime_error.
  std::function<void(const std::string& name, const std::string& cause)> on_unopened;
  /// By iconv's names, as "CP1251". If empty, it is what the format declares, or else UTF-8. A byte
  /// order mark overrules it.
  std::string encoding;
  /// Without it, a game that depends on the layout is a fault, unless its file shows the layout.
  std::optional<Layout> layout;
  std::function<void(const ReadNotice&)> on_notice;
  /// Files that the caller reads for another purpose. If a folder holds one, it is passed over.
  std::vector<std::filesystem::path> passed_over;
};

std::vector<std::string> format_names();

/// Reads the records of its inputs one at a time, so memory does not grow with their size. Damage
/// does not throw: it gives a record whose `fault` is set.
class GameReader {
public:
  /// Throws std::invalid_argument for an unknown format or encoding.
  explicit GameReader(const std::vector<Input>& inputs, ReadOptions options = {});
  explicit GameReader(const Input& input, ReadOptions options = {})
      : GameReader(std::vector{input}, std::move(options)) {}
  ~GameReader();

  /// Nothing after the last record.
  std::optional<Record> next();

  /// Shows every record to `look`, and leaves them all still to be read by `next`, which must not
  /// have been called. Notices are told now, and not again. Whatever cannot be read twice, such as
  /// a pipe, is taken into memory.
  void look_ahead(const std::function<void(const Record&)>& look);

  /// With those that were passed over for `only_game`.
  std::int64_t records_read() const;
  /// From 0 to 1; nothing if the size of an input is not known.
  std::optional<double> fraction_read() const;
  /// Whether `path` is one of the files to read, or a WTHOR name file that has been read with one.
  bool reads(const std::filesystem::path& path) const;
  /// Of the contents of all the inputs. Call it before `next`: whatever cannot be read twice, such
  /// as a pipe, is taken into memory.
  std::string checksum();

private:
  class Sources;
  std::unique_ptr<Sources> sources_;
};

}  // namespace outflank
