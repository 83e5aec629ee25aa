#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "outflank/records/format.hpp"

namespace outflank {

/// The records of everything that a user named, one after another. Each argument is a file, a
/// folder, "-" for standard input, or else a transcript or position typed in place.
class Inputs {
public:
  /// Told of an input that cannot be opened, and why. The others are still read.
  using OnUnopened = std::function<void(const std::string& name, const std::string& cause)>;

  Inputs(const std::vector<std::string>& arguments, Rules rules, const Format* format,
         OnUnopened on_unopened);
  Inputs(const Inputs&) = delete;
  Inputs& operator=(const Inputs&) = delete;

  std::optional<Record> next() { return records_.next(); }

  /// How much has been read, from 0 to 1, unless an input's size is not known.
  std::optional<double> fraction_read() const;
  /// A checksum of all the inputs' contents. Ask before `next`: whatever cannot be read twice, such
  /// as a pipe, is taken into memory.
  std::string digest();
  bool reads_standard_input() const;
  bool has_opened_any() const { return has_opened_any_; }
  /// Whether `path` is an input, or a name file that has been read with one.
  bool reads(const std::filesystem::path& path) const;

private:
  struct Source {
    enum class Kind : std::uint8_t { file, standard_input, typed };
    Kind kind;
    std::string name;
    std::optional<std::uint64_t> bytes;
    std::optional<std::string> contents;  ///< Once `digest` has used up the source.
  };

  void add(const std::string& argument);
  void add_folder(const std::filesystem::path& folder, std::vector<std::filesystem::path>& visited);
  std::optional<ByteStream> open(const Source& source) const;
  std::optional<std::string> companion_of(const std::filesystem::path& file,
                                          std::string_view extension);
  Records read_all();

  Rules rules_;
  const Format* format_;
  OnUnopened on_unopened_;
  std::vector<Source> sources_;
  std::set<std::filesystem::path> companions_;
  std::optional<std::uint64_t> total_bytes_ = 0;
  std::uint64_t bytes_read_ = 0;
  bool has_opened_any_ = false;
  Records records_;
};

}  // namespace outflank
