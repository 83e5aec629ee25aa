#include "outflank/system/atomic_file.hpp"

#include <unistd.h>

#include <iterator>

#include "outflank/records/text/byte_stream.hpp"
#include "support/catch.hpp"

namespace outflank::test {

namespace fs = std::filesystem;

TEST_CASE("A file is replaced whole, or not at all", "[system]") {
  const fs::path folder = fs::temp_directory_path() / ("outflank-test-" + std::to_string(getpid()));
  fs::create_directory(folder);
  const auto contents = [&] { return std::string(ByteStream::of_file(folder / "out").peek(100)); };
  {
    AtomicFile file(folder / "out");
    file.write("first");
    CHECK(!fs::exists(folder / "out"));
    file.commit();
  }
  AtomicFile(folder / "out").write("abandoned");
  CHECK(contents() == "first");
  CHECK(std::distance(fs::directory_iterator(folder), fs::directory_iterator()) == 1);
  CHECK_THROWS_AS(AtomicFile(folder / "missing" / "out"), std::system_error);
  fs::remove_all(folder);
}

}  // namespace outflank::test
