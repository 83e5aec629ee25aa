#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/board/range.hpp"

namespace CLI {
class App;
}

namespace outflank::cli {

/// Declares one tool's options. It keeps CLI11, which is slow to compile, out of the tools' files.
/// A variable's value at the time of its declaration is shown as the default.
class Command {
public:
  explicit Command(CLI::App& app) : app_(app) {}

  /// For a shell: the options, or the values of the option `previous`, that start as `typed` does.
  std::vector<std::string> completions(const std::string& previous, std::string_view typed) const;

  void flag(const std::string& names, bool& value, const std::string& help);
  void number(const std::string& names, int& value, Range limits, const std::string& help);
  void number(const std::string& names, std::optional<int>& value, Range limits,
              const std::string& help);
  void duration(const std::string& names, const std::string& unit, std::optional<double>& value,
                const std::string& help);
  void seed(std::uint64_t& value);
  void text(const std::string& names, const std::string& placeholder, std::string& value,
            const std::string& help);
  /// The option may be repeated.
  void texts(const std::string& names, const std::string& placeholder,
             std::vector<std::string>& values, const std::string& help);
  /// Names a file that the tool reads, and that no output may therefore replace.
  void input_file(const std::string& names, std::string& value, const std::string& help);
  /// The same for an option that may be repeated.
  void input_files(const std::string& names, const std::string& placeholder,
                   std::vector<std::string>& values, const std::string& help);
  /// What those options name, once they are read.
  std::vector<std::string> named_inputs() const;
  /// The `choices` are listed after the help.
  void choice(const std::string& names, std::string& value, const std::vector<std::string>& choices,
              const std::string& help);
  /// Several of `allowed`, with commas between them or by repeating the option.
  void choices(const std::string& names, std::vector<std::string>& values,
               const std::vector<std::string>& allowed, const std::string& help,
               bool lists_them = true);
  /// `usage` is such as "[INPUT...]".
  void arguments(const std::string& usage, std::vector<std::string>& values,
                 const std::string& help);
  /// The `option` may not be given with any of the `others`.
  void exclude(const std::string& option, const std::vector<std::string>& others);
  /// The `option` may be given only with the `other`.
  void require(const std::string& option, const std::string& other);
  /// Later options are listed under this heading.
  void group(std::string_view heading);

  /// Once the options are read, the result gives the words by which a checkpoint knows its job: the
  /// tool's name and the options that were given, in the order of their declaration. Those under
  /// the headings below are left out, as they change no result. Old checkpoints depend on all this.
  std::function<std::string()> signature() const;
  static constexpr std::string_view output = "Output";
  static constexpr std::string_view work = "Work";
  static constexpr std::string_view long_jobs = "Long jobs";

private:
  CLI::App& app_;
  std::map<std::string, std::vector<std::string>> choices_;  ///< By option.
  std::vector<std::string> input_options_;
};

/// What --help prints, for the program or for one of its tools. It fits 80 columns, examples aside.
std::string help_text(const CLI::App& app);

/// The names of an enumeration's `values`, as the choices of an option.
std::vector<std::string> names_of(const auto& values) {
  std::vector<std::string> all;
  all.reserve(values.size());
  for (const auto value : values) all.emplace_back(name(value));
  return all;
}

}  // namespace outflank::cli
