#pragma once

// Values in and out of the envelope, by Boost.Serialization. Its text archives are the same on
// every machine, and without their header they do not depend on the version of Boost.

#include <fmt/format.h>

#include <boost/archive/text_iarchive.hpp>
#include <boost/archive/text_oarchive.hpp>
#include <boost/serialization/string.hpp>
#include <boost/serialization/vector.hpp>
#include <boost/serialization/version.hpp>
#include <istream>
#include <locale>
#include <sstream>

#include "outflank/store/envelope.hpp"

namespace outflank {

inline constexpr unsigned archive_flags = boost::archive::no_header | boost::archive::no_codecvt;

/// A stream over `bytes`. Boost allocates whatever a length says, so no unsigned number is let
/// through that exceeds their size; store other numbers as signed ones.
class ArchiveStream : private std::streambuf, public std::istream {
public:
  explicit ArchiveStream(std::string_view bytes) : std::istream(this) {
    char* const begin = const_cast<char*>(bytes.data());  // It is only ever read.
    setg(begin, begin, begin + bytes.size());
    std::istream::imbue(std::locale(std::locale::classic(), new LengthGuard(bytes.size())));
  }

private:
  struct LengthGuard : std::num_get<char> {
    explicit LengthGuard(std::size_t size) : most(size) {}

    using num_get::do_get;
    iter_type do_get(iter_type in, iter_type end, ios_base& stream, iostate& state,
                     unsigned long& length) const override {
      in = num_get::do_get(in, end, stream, state, length);
      if (length > most) state |= failbit;
      return in;
    }

    std::size_t most;
  };
};

/// For a `serialize` function: writes or reads `parts`, in this order.
void transfer(auto& archive, auto&... parts) {
  (archive & ... & parts);
}

/// The bytes of a whole file.
template <typename Value>
std::string pack_kept(KeptFormat format, const Value& value) {
  std::ostringstream stream;
  boost::archive::text_oarchive(stream, archive_flags) << value;
  return envelope_for(format, stream.view()).append(stream.view());
}

/// Reads a `Stored` out of the file `name`, and returns what `check` makes of it. If that throws,
/// as it should for contents that make no sense, a `KeptFileError` is thrown from here.
template <typename Stored, typename Check>
auto unpack_kept(KeptFormat format, std::string_view bytes, std::string_view name, Check check) {
  ArchiveStream stream(open_envelope(format, bytes, name));
  try {
    Stored stored;
    boost::archive::text_iarchive(stream, archive_flags) >> stored;
    return check(std::move(stored));
  } catch (const std::exception& error) {
    throw KeptFileError(fmt::format("{} is damaged: {}", name, error.what()));
  }
}

}  // namespace outflank
