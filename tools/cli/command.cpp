#include "cli/command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>

#include "outflank/records/text/encoding.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/render/text.hpp"

namespace outflank::cli {
namespace {

/// CLI11 would read "010" as octal and "-1" as a huge seed, and words its ranges for programmers.
template <typename Number>
CLI::Validator between(Number least, Number most, const std::string& of_unit = "") {
  const auto check = [=](std::string& text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() ||
        !(number >= least && number <= most)) {
      return fmt::format("\"{}\" is not a number{} from {} to {}", text, of_unit, least, most);
    }
    text = fmt::format("{}", number);
    return std::string();
  };
  return {check, ""};
}

/// In any case of letters.
CLI::Validator among(const std::vector<std::string>& choices) {
  const auto check = [choices](std::string& text) {
    const std::string given = std::exchange(text, lower_case(text));
    return std::ranges::count(choices, text) != 0
               ? ""
               : fmt::format("\"{}\" is not {}", given, render::one_of(choices));
  };
  return {check, ""};
}

/// CLI11 would take the next option for a value that was forgotten.
CLI::Validator no_option() {
  return {[](std::string& text) {
            return text.starts_with("--") ? "its value is missing before " + text : "";
          },
          ""};
}

/// Unlike the name of a file, a text goes into what is written.
CLI::Validator valid_text(std::string_view placeholder) {
  if (!is_one_of(placeholder, "NAME TEXT DATE ROUND")) return {};
  return {[](std::string& text) { return to_utf8(text) == text ? "" : "its value is not UTF-8"; },
          ""};
}

}  // namespace

void Command::flag(const std::string& names, bool& value, const std::string& help) {
  app_.add_flag(names, value, help);
}

void Command::number(const std::string& names, int& value, Range limits, const std::string& help) {
  app_.add_option(names, value, help)
      ->type_name("N")
      ->transform(between(limits.least, limits.most))
      ->capture_default_str();
}

void Command::number(const std::string& names, std::optional<int>& value, Range limits,
                     const std::string& help) {
  app_.add_option(names, value, help)
      ->type_name("N")
      ->transform(between(limits.least, limits.most));
}

void Command::duration(const std::string& names, const std::string& unit,
                       std::optional<double>& value, const std::string& help) {
  app_.add_option(names, value, help)
      ->type_name(unit)
      ->transform(between(0.001, 1e8, " of " + lower_case(unit)));
}

void Command::seed(std::uint64_t& value) {
  app_.add_option("--seed", value, "The same seed gives the same random choices")
      ->type_name("N")
      ->transform(between<std::uint64_t>(0, UINT64_MAX));
}

void Command::text(const std::string& names, const std::string& placeholder, std::string& value,
                   const std::string& help) {
  app_.add_option(names, value, help)
      ->type_name(placeholder)
      ->check(no_option())
      ->check(valid_text(placeholder))
      ->capture_default_str();
}

void Command::texts(const std::string& names, const std::string& placeholder,
                    std::vector<std::string>& values, const std::string& help) {
  app_.add_option(names, values, help)
      ->type_name(placeholder)
      ->check(no_option())
      ->check(valid_text(placeholder))
      ->allow_extra_args(false);
}

void Command::input_file(const std::string& names, std::string& value, const std::string& help) {
  text(names, "FILE", value, help);
  input_options_.push_back(names);
}

void Command::input_files(const std::string& names, const std::string& placeholder,
                          std::vector<std::string>& values, const std::string& help) {
  texts(names, placeholder, values, help);
  input_options_.push_back(names);
}

std::vector<std::string> Command::named_inputs() const {
  std::vector<std::string> files;
  for (const std::string& option : input_options_)
    std::ranges::copy(app_.get_option(option)->results(), back_inserter(files));
  return files;
}

void Command::choice(const std::string& names, std::string& value,
                     const std::vector<std::string>& choices, const std::string& help) {
  choices_[names] = choices;
  app_.add_option(names, value, help + ": " + render::one_of(choices))
      ->type_name("NAME")
      ->transform(among(choices))
      ->capture_default_str();
}

void Command::choices(const std::string& names, std::vector<std::string>& values,
                      const std::vector<std::string>& allowed, const std::string& help,
                      bool lists_them) {
  choices_[names] = allowed;
  app_.add_option(names, values, lists_them ? help + ": " + render::one_of(allowed) : help)
      ->type_name("LIST")
      ->default_str(fmt::to_string(fmt::join(values, ",")))
      ->delimiter(',')
      ->allow_extra_args(false)
      ->transform(among(allowed));
}

void Command::arguments(const std::string& usage, std::vector<std::string>& values,
                        const std::string& help) {
  // Not bound directly, or CLI11 would split an argument in brackets, as a typed PGN is, at commas.
  app_.add_option(
          "arguments",
          [&values](const CLI::results_t& given) {
            values = given;
            return true;
          },
          help)
      ->type_name(usage)
      ->expected(1, -1)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->allow_extra_args();
}

void Command::exclude(const std::string& option, const std::vector<std::string>& others) {
  for (const std::string& other : others) app_.get_option(option)->excludes(other);
}

void Command::require(const std::string& option, const std::string& other) {
  app_.get_option(option)->needs(other);
}

void Command::group(std::string_view heading) {
  app_.option_defaults()->group(std::string(heading));
}

std::function<std::string()> Command::signature() const {
  return [&app = app_] {
    std::string words = app.get_name();
    for (const CLI::Option* option : app.get_options()) {
      const std::string& heading = option->get_group();
      const bool is_neutral = heading == output || heading == long_jobs ||
                              (heading == work && option->get_name() != "--seed");
      if (option->count() == 0 || option->get_positional() || is_neutral) continue;
      words += ' ' + option->get_name();
      if (option->get_items_expected_max() > 0)
        words += fmt::format(" {}", fmt::join(option->results(), ","));
    }
    return words;
  };
}

std::vector<std::string> Command::completions(const std::string& previous,
                                              std::string_view typed) const {
  std::vector<std::string> words;
  if (const auto found = choices_.find(previous); found != choices_.end()) {
    words = found->second;
  } else if (typed.starts_with('-')) {
    for (const CLI::Option* option : app_.get_options()) words.push_back(option->get_name());
  }
  std::erase_if(words, [&](const std::string& word) { return !word.starts_with(typed); });
  return words;
}

}  // namespace outflank::cli
