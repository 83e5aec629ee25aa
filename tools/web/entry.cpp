// The live board as a WebAssembly module. worker.js calls it, and looks after the files.

#include <emscripten/bind.h>

#include "outflank/live/live_board.hpp"
#include "outflank/render/json_parts.hpp"
#include "outflank/render/page.hpp"
#include "web/packing/packing.hpp"

namespace outflank {
namespace {

/// The view, or else an object with the "error".
std::string answer(std::string name, std::string fields, std::string files) try {
  // A worker has one thread, so nothing can tell its search to stop. The page ends the worker.
  static const std::atomic<bool> never = false;
  static live::LiveBoard board({.collection = "/kept/collection.db",
                                .progress = "/kept/progress",
                                .book = Book::built_in(),
                                .opposition = Opposition::of_book(Book::built_in()),
                                .solver = {.memory_mb = 144}});
  return board.answer({std::move(name), std::move(fields), std::move(files)}, never);
} catch (const std::exception& error) {
  return render::line_of({{"error", error.what()}});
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
