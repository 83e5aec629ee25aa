#include "outflank/search/evaluation/weights.hpp"

#include <cmath>
#include <memory>
#include <stdexcept>
#include <string>

#include "outflank/play/match.hpp"
#include "outflank/search/solver.hpp"
#include "outflank/store/envelope.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {

TEST_CASE("The files of weights have right checksums", "[search]") {
  const std::filesystem::path data = std::filesystem::path(OUTFLANK_FIXTURES) / "../../data";
  const tuned::Weights weights = tuned::built_in_weights();
  CHECK((tuned::pack_weights(*weights.network) == read_kept_file(data / "network.bin")));
  CHECK((tuned::pack_weights(*weights.ordering) == read_kept_file(data / "ordering.bin")));
  CHECK((tuned::pack_weights(*weights.anti_network) == read_kept_file(data / "anti-network.bin")));
  CHECK(
      (tuned::pack_weights(*weights.anti_ordering) == read_kept_file(data / "anti-ordering.bin")));
}

TEST_CASE("The networks know what handicap corners are worth", "[search]") {
  Solver solver;
  const auto value = [&](Goal goal, int corners) {
    return solver.estimate(handicap_start({.goal = goal}, Side::black, corners), 4).score;
  };
  // Games at depth 12 end at about +18 and +33, and under anti at +8 and +14.
  CHECK(std::abs(value(Goal::most_discs, 1) - 18) <= 5);
  CHECK(std::abs(value(Goal::most_discs, 3) - 33) <= 5);
  CHECK(std::abs(value(Goal::fewest_discs, 1) - 8) <= 4);
  CHECK(std::abs(value(Goal::fewest_discs, 3) - 14) <= 4);
}

TEST_CASE("The stated error holds where there is no network, or it has seen nothing like the board",
          "[search]") {
  Solver solver;
  for (const Goal goal : {Goal::most_discs, Goal::fewest_discs}) {
    Random random(12);
    const Rules rules = {.size = 10, .goal = goal};
    constexpr int count = 30;
    double squared_ratios = 0;
    for (int i = 0; i < count; ++i) {
      const Position position = replay(Position(rules), random_moves(random, 7, rules)).end();
      const Valuation value = solver.search(position, {{5}}).valuation;
      if (value.error > 0)
        squared_ratios += std::pow((value.estimate - solver.score(position)) / value.error, 2);
    }
    CHECK(std::sqrt(squared_ratios / count) < 1.3);
  }
  const Position scattered =
      from_obf("-----------X---X-------O----------X-----------X----O--X------OX- X");
  CHECK(solver.search(scattered, {{6}}).valuation.error >= 20);
}

TEST_CASE("A network that is changed, cut off or of another version is refused", "[search]") {
  const std::string whole = tuned::pack_weights(*tuned::built_in_weights().network);
  const auto network = std::make_unique<tuned::Network>();
  CHECK_NOTHROW(tuned::unpack_weights(whole, *network));
  CHECK_THROWS_AS(tuned::unpack_weights(whole.substr(0, 1000), *network), std::runtime_error);
  for (const std::size_t place : {std::size_t{0}, std::size_t{48}, whole.size() / 2}) {
    std::string changed = whole;
    changed[place] ^= 2;
    CHECK_THROWS_AS(tuned::unpack_weights(changed, *network), std::runtime_error);
  }
}

}  // namespace outflank::test
