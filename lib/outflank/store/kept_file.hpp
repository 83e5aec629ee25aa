#pragma once

// Values in and out of the envelope, by Boost.Serialization. Its text archives are the same on
// every machine, and without their header they do not depend on the version of Boost.

#include <fmt/core.h>

#include <boost/archive/text_iarchive.hpp>
#include <boost/archive/text_oarchive.hpp>
#include <boost/serialization/string.hpp>
#include <boost/serialization/vector.hpp>
#include <boost/serialization/version.hpp>
#include <istream>
#include <sstream>

#include "outflank/store/envelope.hpp"

namespace outflank {

inline constexpr unsigned archive_flags = boost::archive::no_header | boost::archive::no_codecvt;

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
  struct ViewBuffer : std::streambuf {
    explicit ViewBuffer(std::string_view view) {
      char* const begin = const_cast<char*>(view.data());  // It is only ever read.
      setg(begin, begin, begin + view.size());
    }
  };
  ViewBuffer buffer(open_envelope(format, bytes, name));
  try {
    std::istream stream(&buffer);
    Stored stored;
    boost::archive::text_iarchive(stream, archive_flags) >> stored;
    return check(std::move(stored));
  } catch (const std::exception& error) {
    throw KeptFileError(fmt::format("{} is damaged: {}", name, error.what()));
  }
}

}  // namespace outflank
