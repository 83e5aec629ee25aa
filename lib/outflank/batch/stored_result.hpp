#pragma once

// What a checkpoint keeps of the search for one record. Like every kept file, it is made of plain
// text and numbers, and later versions have to go on reading it.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "outflank/records/game.hpp"
#include "outflank/search/query.hpp"

namespace outflank {

/// Either saves or loads the parts of a result, so that a type lists them once for both. A type
/// takes part through an overload of `archive_parts(ResultArchive&, Type&)`.
class ResultArchive {
public:
  template <typename Result>
  static std::string pack(const Result& result) {
    return save([&](ResultArchive& archive) { archive(Result(result)); });
  }
  /// Throws `KeptFileError`.
  template <typename Result>
  static Result unpack(const std::string& bytes) {
    Result result{};
    load(bytes, [&](ResultArchive& archive) { archive(result); });
    return result;
  }

  void operator()(auto&&... parts) { (part(parts), ...); }
  /// The first layout has no valuations. Its estimates are made again, so only exact scores count.
  void valuation(Valuation& valuation, Score score);

private:
  using Parts = std::function<void(ResultArchive&)>;
  static std::string save(const Parts& parts);
  static void load(const std::string& bytes, const Parts& parts);

  using Plain = std::variant<bool*, int*, std::int64_t*, std::uint64_t*, double*, std::string*>;
  ResultArchive(std::function<void(Plain)> plain, bool is_loading)
      : plain_(std::move(plain)), is_loading_(is_loading) {}

  template <typename Value>
  void part(Value& value) {
    if constexpr (std::is_constructible_v<Plain, Value*>) {
      plain_(&value);
    } else {
      archive_parts(*this, value);
    }
  }
  template <typename Value>
  void part(std::optional<Value>& optional) {
    bool is_there = optional.has_value();
    part(is_there);
    if (is_there) part(is_loading_ ? optional.emplace() : *optional);
  }
  template <typename Value>
  void part(std::vector<Value>& values) {
    list(values, Value());
  }
  void part(std::vector<AssessedMove>& moves) { list(moves, {Square(0, 0)}); }
  void part(AssessedMove& move) { (*this)(move.square, move.value); }
  void part(Assessment& value) { (*this)(value.bounds.lower, value.bounds.upper, value.score); }
  void part(Line& line);
  void part(Square& square);
  void part(SquareSet& squares);

  template <typename Value>
  void list(std::vector<Value>& values, const Value& blank) {
    std::uint64_t count = values.size();
    part(count);
    for (std::uint64_t i = 0; i < count; ++i)
      part(is_loading_ ? values.emplace_back(blank) : values[i]);
  }

  static constexpr int newest_layout = 2;
  std::function<void(Plain)> plain_;
  bool is_loading_;
  int layout_ = newest_layout;
};

/// How one type of result is kept.
template <typename Result>
struct ResultFormat {
  /// Whether a network with other weights might have given another result.
  bool (*depends_on_weights)(const Result&);
  std::string (*pack)(const Result&) = ResultArchive::pack<Result>;
  Result (*unpack)(const std::string&) = ResultArchive::unpack<Result>;
};

/// What a checkpoint has about one record, and what this run adds to it.
struct CheckpointEntry {
  bool is_kept = false;  ///< There is a checkpoint to add to.
  std::optional<std::string> earlier;
  std::optional<std::string> fresh;
  std::int64_t subject = 0;        ///< A hash of the record; 0 if there is none.
  bool has_other_weights = false;  ///< `earlier` comes from another network than the built-in one.
  bool is_revised = false;         ///< For that reason, it was searched again.

  /// Drops an earlier result unless it is known to be about `record`. The same bytes may be read
  /// differently by a later version, or with other name files beside them.
  void tie_to(const Record& record);
  void forget_if_other_weights() {
    if (has_other_weights) earlier.reset();
  }

  /// What `search` returned in an earlier run, or else what it returns now. If the earlier result
  /// depends on other weights, `search` is given it, so that it can keep what was proved.
  template <typename Result>
  Result recall_or_search(const ResultFormat<Result>& format, const auto& search) {
    Result result = earlier ? format.unpack(*earlier) : Result();
    if (earlier && !(has_other_weights && format.depends_on_weights(result))) return result;
    result = search(std::move(result));
    is_revised = has_other_weights;
    if (is_kept) fresh = format.pack(result);
    return result;
  }
};

}  // namespace outflank
