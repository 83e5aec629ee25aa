// The live board as a WebAssembly module. worker.js calls it, and looks after the files.

#include <emscripten/bind.h>

#include "outflank/live/live_board.hpp"
#include "outflank/render/json_parts.hpp"
#include "outflank/render/page.hpp"
#include "web/packing/packing.hpp"

namespace outflank {
namespace {

/// The message in the language that the `fields` of a request name, if its catalogue has it.
std::string_view translated(std::string_view message, const std::string& fields) {
  const std::string code = render::Json::parse(fields).value("language", "");
  const Language::Catalogue& catalogue = Language::named(code).value_or(Language()).catalogue();
  const auto found = catalogue.find(message);
  return found != catalogue.end() ? found->second : message;
}

/// The view, or else an object with the "error".
std::string answer(std::string name, const std::string& fields, std::string files) try {
  // A worker has one thread, so nothing can tell its search to stop. The page ends the worker.
  static const std::atomic<bool> never = false;
  static live::LiveBoard board({.collection = "/kept/collection.db",
                                .progress = "/kept/progress",
                                .book = Book::built_in(),
                                .solver = {.memory_mb = 144}});
  return board.answer({std::move(name), fields, std::move(files)}, never);
} catch (const std::exception& error) {
  return render::line_of({{"error", translated(error.what(), fields)}});
}

/// The bytes of the large file that was packed under `name`, as a Uint8Array.
emscripten::val unpack_file(const std::string& name, const std::string& packed) {
  const std::string file = web::unpack(name, packed);
  const auto* bytes = reinterpret_cast<const unsigned char*>(file.data());
  return emscripten::val(emscripten::typed_memory_view(file.size(), bytes))
      .call<emscripten::val>("slice");
}

}  // namespace
}  // namespace outflank

EMSCRIPTEN_BINDINGS(outflank) {
  emscripten::function("answer", outflank::answer);
  emscripten::function("unpack", outflank::unpack_file);
  emscripten::function("page", outflank::render::standalone_page);
}
