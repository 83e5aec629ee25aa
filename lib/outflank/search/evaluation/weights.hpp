#pragma once

// The trained numbers. A file in data/ is a header and then, byte for byte, one of these structs.
// The build puts the files into the library, so nothing is read or unpacked at start-up.

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

#include "outflank/search/evaluation/network_weights.hpp"
#include "outflank/search/evaluation/ordering_weights.hpp"

namespace outflank::tuned {

static_assert(std::endian::native == std::endian::little, "the weight files are little-endian");

struct Weights {
  const Network* network;
  const OrderingWeights* ordering;
};

/// Throws std::runtime_error if the library was built with files of another version.
Weights built_in_weights();
/// The bytes of the model of human play, which human/network.hpp describes. It throws likewise.
std::string_view built_in_human_model();
/// A checksum that tells the built-in network and model of human play from any others.
std::uint64_t built_in_weights_id();

/// The bytes of a file.
std::string pack_human_model(std::string_view bytes);
std::string pack_weights(const Network& network);
std::string pack_weights(const OrderingWeights& ordering);
/// Throws std::runtime_error unless `file` is a network of this version, with a right checksum.
void unpack_weights(std::string_view file, Network& network);

}  // namespace outflank::tuned
