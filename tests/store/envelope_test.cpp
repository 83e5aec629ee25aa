#include "outflank/store/envelope.hpp"

#include "support/catch.hpp"

namespace outflank::test {
namespace {

constexpr KeptFormat notes = {"notes", 2};

std::string sealed(KeptFormat format) {
  return envelope_for(format, "payload") + "payload";
}

std::string refusal_of(const std::string& bytes) {
  try {
    return std::string(open_envelope(notes, bytes, "my.notes"));
  } catch (const KeptFileError& error) {
    return error.what();
  }
}

}  // namespace

TEST_CASE("An envelope opens for its kind, up to its version", "[store]") {
  CHECK(refusal_of(sealed(notes)) == "payload");
  CHECK(refusal_of(sealed({"notes", 1})) == "payload");
  CHECK(refusal_of(sealed({"notes", 3})) ==
        "my.notes is from a newer Outflank, so upgrade to read it: its format is 3, and this "
        "version reads up to 2");
  CHECK(refusal_of(sealed({"deck", 1})) ==
        "my.notes is an Outflank deck file, not the notes file that is needed");
}

TEST_CASE("Any changed or missing byte is noticed", "[store]") {
  const std::string whole = sealed(notes);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    std::string changed = whole;
    changed[at] ^= 1;
    REQUIRE(refusal_of(changed).starts_with("my.notes is "));
    REQUIRE(refusal_of(whole.substr(0, at)).starts_with("my.notes is "));
  }
}

}  // namespace outflank::test
