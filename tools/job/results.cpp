#include "job/results.hpp"

#include <algorithm>

#include "outflank/records/notation.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/store/kept_file.hpp"

namespace outflank::cli {
namespace {

/// An archive goes one way, and each function below lists a type's parts once for both.
template <typename Archive>
class Transfer {
public:
  Transfer(Archive& archive, int layout) : archive_(archive), layout_(layout) {}

  void operator()(auto&... parts) { (part(parts), ...); }

private:
  static constexpr bool is_loading = Archive::is_loading::value;

  template <typename Plain>
  requires std::is_arithmetic_v<Plain> || std::is_same_v<Plain, std::string>
  void part(Plain& plain) { archive_& plain; }

  template <typename Value>
  void part(std::optional<Value>& optional) {
    bool is_there = optional.has_value();
    part(is_there);
    if (is_there && is_loading) optional.emplace();
    if (is_there) part(*optional);
  }

  template <typename Value>
  void part(std::vector<Value>& values) {
    std::uint64_t count = values.size();
    part(count);
    for (std::uint64_t i = 0; i < count; ++i)
      part(is_loading ? values.emplace_back(blank<Value>()) : values[i]);
  }

  template <typename Value>
  static Value blank() {
    if constexpr (std::is_same_v<Value, AssessedMove>) {
      return {Square(0, 0)};
    } else {
      return {};
    }
  }

  void part(Line& line) {
    std::string text = names(line);
    part(text);
    if (is_loading) line = parse_line(text);
  }

  void part(Square& square) {
    std::string text = square.name();
    part(text);
    square = Square::parse(text).value();
  }

  void part(SquareSet& squares) {
    Line line;
    for (const Square square : squares) line.emplace_back(square);
    part(line);
    for (const Move move : line) squares.insert(Square::parse(move.name()).value());
  }

  void part(Status& status) {
    std::string text(name(status));
    part(text);
    status = find_named(all_statuses, text).value();
  }

  void part(Assessment& value) { (*this)(value.bounds.lower, value.bounds.upper, value.score); }
  void part(AssessedMove& move) { (*this)(move.square, move.value); }
  /// Layout 1 has no valuations. What it did not prove is estimated again, so only exact ones
  /// count.
  void valuation(Valuation& it, Score score) {
    if (layout_ == 1) it = Valuation::exact(score);
    if (layout_ > 1) (*this)(it.estimate, it.error, it.win_chance);
  }
  void part(Comparison& it) {
    (*this)(it.value, it.best_value, it.exact, it.played_line, it.best_line);
    valuation(it.valuation, it.value);
    valuation(it.best_valuation, it.best_value);
  }
  void part(Finding& it) { (*this)(it.comparison, it.choices); }
  void part(Repair& it) {
    (*this)(it.moves, it.description, it.edits, it.fits_result, it.is_unambiguous);
  }
  void part(Verdict& it) {
    (*this)(it.status, it.move, it.legal, it.message, it.remarks, it.repairs);
  }
  void part(TimedSolution& timed) {
    SearchResult& it = timed.solution;
    std::vector<AssessedMove> moves = first_moves(it.moves);
    auto nodes = static_cast<std::int64_t>(it.nodes);
    (*this)(it.value, it.line, moves, it.depth, it.interrupted, nodes, timed.seconds);
    valuation(it.valuation, it.value.score);
    it.nodes = nodes;
    it.moves.clear();
    for (const auto& [square, value] : moves) it.moves.push_back({value, {}, {square}});
  }

  Archive& archive_;
  int layout_;
};

/// It leads each result, so that a later layout can be told from this one.
constexpr int result_version = 2;

template <typename Result>
std::string to_text(Result result) {
  std::ostringstream stream;
  boost::archive::text_oarchive archive(stream, archive_flags);
  int version = result_version;
  Transfer{archive, version}(version, result);
  return std::move(stream).str() + '\n';
}

template <typename Result>
void from_text(const std::string& bytes, Result& result) {
  try {
    ArchiveStream stream(bytes);
    boost::archive::text_iarchive archive(stream, archive_flags);
    int version = 0;
    archive >> version;
    if (version < 1 || version > result_version) throw std::runtime_error("its layout is unknown");
    Transfer{archive, version}(result);
  } catch (const std::exception& error) {
    throw KeptFileError(fmt::format("a result in the checkpoint is damaged: {}", error.what()));
  }
}

}  // namespace

std::string pack_result(const Verdict& verdict) {
  return to_text(verdict);
}
std::string pack_result(const TimedSolution& timed) {
  return to_text(timed);
}
std::string pack_result(const std::vector<Finding>& findings) {
  return to_text(findings);
}
std::string pack_result(const Deck& puzzles) {
  return puzzles.empty() ? "" : pack_deck(puzzles);
}

bool rests_on_weights(const Verdict& verdict) {
  return verdict.repairs && !verdict.repairs->empty();  // The likelier moves come first.
}
bool rests_on_weights(const TimedSolution& timed) {
  return !timed.solution.value.is_exact();
}
bool rests_on_weights(const std::vector<Finding>& findings) {
  return std::ranges::any_of(
      findings, [](const Finding& each) { return each.comparison && !each.is_exact(); });
}
bool rests_on_weights(const Deck& puzzles) {
  return !puzzles.empty();  // Their difficulty does.
}

void unpack_result(const std::string& bytes, Verdict& verdict) {
  from_text(bytes, verdict);
}
void unpack_result(const std::string& bytes, TimedSolution& timed) {
  from_text(bytes, timed);
}
void unpack_result(const std::string& bytes, std::vector<Finding>& findings) {
  from_text(bytes, findings);
}
void unpack_result(const std::string& bytes, Deck& puzzles) {
  if (!bytes.empty()) puzzles = unpack_deck(bytes, "a result in the checkpoint");
}

}  // namespace outflank::cli
