// Stands in for built_in_large.cpp in the browser, where worker.js hands the large files over.

#include <emscripten/val.h>

#include <cstring>
#include <new>
#include <span>
#include <stdexcept>
#include <string>

#include "outflank/built_in.hpp"
#include "outflank/search/evaluation/weights.hpp"
#include "outflank/words/sentence.hpp"

namespace outflank::built_in {
namespace {

using emscripten::val;

/// The unpacked bytes of the file, or null if it has to be downloaded and cannot be.
val unpacked(const std::string& name) {
  return val::module_property("takeUnpacked")(name);
}

/// Copies a file into memory that is never freed, with `room` bytes more.
std::span<char> take_over(const std::string& name, std::size_t room = 0) {
  const val bytes = unpacked(name);
  if (bytes.isNull()) throw std::runtime_error("the site cannot be reached; try again once it can");
  const auto size = bytes["length"].as<std::size_t>();
  auto* copy = new (std::align_val_t{64}) unsigned char[size + room];
  val(emscripten::typed_memory_view(size, copy)).call<void>("set", bytes);
  return {reinterpret_cast<char*>(copy), size + room};
}

std::string_view view_of(std::span<char> bytes) {
  return {bytes.data(), bytes.size()};
}

/// The header, and the place for what follows it.
std::span<char> anti_file() {
  static const std::span<char> file = take_over("anti-header", sizeof(tuned::AntiNetwork));
  return file;
}

}  // namespace

std::string_view network() {
  static const std::span<char> file = take_over("network");
  return view_of(file);
}

std::string_view human_model() {
  static const std::span<char> file = take_over("human");
  return view_of(file);
}

std::string_view book() {
  static const std::span<char> file = take_over("book");
  return view_of(file);
}

std::string_view anti_network() {
  return view_of(anti_file());
}

void load_anti_network() {
  static bool is_loaded = false;
  if (is_loaded) return;
  const val bytes = unpacked("anti-network");
  if (bytes.isNull()) {
    throw std::runtime_error(
        std::string(phrase("anti games need one more download, and the site cannot be "
                           "reached; try again once it can")));
  }
  const auto file = bytes.as<std::string>();
  const std::string_view header =
      anti_network().substr(0, anti_file().size() - sizeof(tuned::AntiNetwork));
  if (!file.starts_with(header) || file.size() != anti_file().size())
    throw std::runtime_error(std::string(
        phrase("the site has been updated; for anti games, close all its tabs and open it again")));
  std::memcpy(anti_file().data(), file.data(), file.size());
  is_loaded = true;
}

}  // namespace outflank::built_in
