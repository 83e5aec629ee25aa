#pragma once

// The live board: a request goes in, and a view comes out. It knows nothing of how they travel.

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "outflank/archive/index.hpp"
#include "outflank/collection/collection.hpp"
#include "outflank/openings/opposition.hpp"
#include "outflank/records/read.hpp"
#include "outflank/search/solver.hpp"
#include "outflank/words/language.hpp"

namespace outflank::live {

/// For all the files of one request together, and for its JSON.
inline constexpr std::size_t max_file_bytes = std::size_t{32} << 20;
inline constexpr std::size_t max_fields_bytes = std::size_t{1} << 20;
/// The most games that are opened, or exported, at once.
inline constexpr std::size_t max_opened_games = 10'000;

/// What is said of larger files.
std::string too_much_input(Language say = {});

struct Setup {
  std::filesystem::path collection;
  std::filesystem::path progress;  ///< With all decks but the coach's.
  std::vector<std::filesystem::path> decks;
  Book book;
  const Index* index = nullptr;  ///< It has to outlive the board.
  Opposition opposition;         ///< Whose replies the lines of a repertoire get.
  std::uint64_t seed = 1;
  int threads = 1;
  SolverOptions solver;  ///< Its memory is for all searches together.
};

struct Request {
  std::string name;    ///< Such as "study". The headers beside this one describe each.
  std::string fields;  ///< A JSON object.
  std::string files;   ///< The bytes of the files that the fields list, one after the other.
};

class LiveBoard {
public:
  /// Throws `KeptFileError` if the collection, a deck or the progress cannot be used.
  explicit LiveBoard(Setup setup);
  ~LiveBoard();

  /// Adds the games to the collection, as those that the page shows first. Returns what the user
  /// should be told of faulty records. Throws, and adds none, if there are too many.
  std::vector<std::string> open(GameReader& games, Language say = {});

  /// Returns the view as JSON. Whatever the request has changed is on the disk by then. Several
  /// threads may call this at once. Once `stop` is set, a search ends with `Interrupted`. Any other
  /// exception has a message for the user.
  std::string answer(const Request& request, const std::atomic<bool>& stop);

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace outflank::live
