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
  const AntiNetwork* anti_network;
  const OrderingWeights* anti_ordering;

  const OrderingWeights& ordering_for(Goal goal) const {
    return goal == Goal::most_discs ? *ordering : *anti_ordering;
  }
  const ProbeErrors& probe_errors_for(Goal goal) const {
    return goal == Goal::most_discs ? network->probe_errors : anti_network->probe_errors;
  }
};

/// Throws std::runtime_error if the library was built with files of another version. Call
/// `built_in::load_anti_network` before that network is read.
Weights built_in_weights();
/// The bytes of the model of human play, which human/network.hpp describes. It throws likewise.
std::string_view built_in_human_model();
/// A checksum that tells the built-in networks and model of human play, and the way in which
/// estimates are made with them, from any others.
std::uint64_t built_in_weights_id();

/// The bytes of a file.
std::string pack_human_model(std::string_view bytes);
template <int width>
std::string pack_weights(const BasicNetwork<width>& network);
std::string pack_weights(const OrderingWeights& ordering);
/// Throws std::runtime_error unless `file` is a network of this version and width, with a right
/// checksum.
template <int width>
void unpack_weights(std::string_view file, BasicNetwork<width>& network);

}  // namespace outflank::tuned
