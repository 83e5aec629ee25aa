#include "outflank/openings/typed_inputs.hpp"

#include <sstream>

#include "support/catch.hpp"

namespace outflank::test {

TEST_CASE("Arguments stand for typed moves, openings, standard input and files", "[openings]") {
  std::istringstream piped("f5f4");
  const std::vector<Input> inputs = inputs_from(
      {"1.", "f5", "f6,", "e6", "tiger", "opening", "-", "f5d6.pgn"}, piped, find_opening);
  REQUIRE(inputs.size() == 4);
  const auto moves_in = [](const Input& input) {
    return transcript(GameReader(input).next().value().game.moves);
  };
  CHECK(moves_in(inputs[0]) == "f5f6e6");
  CHECK(moves_in(inputs[1]) == "f5d6c3d3c4");
  CHECK(moves_in(inputs[2]) == "f5f4");
  CHECK(std::holds_alternative<std::filesystem::path>(inputs[3].source));
}

}  // namespace outflank::test
