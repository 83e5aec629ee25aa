#include "outflank/search/evaluation/weights.hpp"

#include <fmt/format.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <cstring>
#include <stdexcept>

#include "outflank/built_in.hpp"

namespace outflank::tuned {
namespace {

/// It fills a cache line, so that the weights after it stay aligned.
struct WeightsHeader {
  std::array<char, 48> title;  ///< Padded with zeros.
  std::uint64_t version;       ///< Of the struct that follows.
  std::uint64_t checksum;      ///< XXH3 of that struct.
};

constexpr WeightsHeader network_header = {{"OUTFLANK network"}, 1};
constexpr WeightsHeader ordering_header = {{"OUTFLANK ordering"}, 2};
constexpr WeightsHeader human_header = {{"OUTFLANK human"}, 1};

/// Raise it when estimates change although no weights do, so that kept ones are made again.
constexpr std::uint64_t method_revision = 1;

/// The header of `file`, which must be like `expected` and have so many `bytes` after it.
WeightsHeader header_of(std::string_view file, const WeightsHeader& expected, std::size_t bytes) {
  WeightsHeader header{};
  if (file.size() == sizeof header + bytes) std::memcpy(&header, file.data(), sizeof header);
  if (header.title != expected.title || header.version != expected.version) {
    throw std::runtime_error(fmt::format("the weights are not a whole {} file of version {}",
                                         expected.title.data(), expected.version));
  }
  return header;
}

template <typename Struct>
const Struct* view_weights(std::string_view file, const WeightsHeader& expected) {
  header_of(file, expected, sizeof(Struct));
  return reinterpret_cast<const Struct*>(file.data() + sizeof(WeightsHeader));
}

std::string pack_bytes(WeightsHeader header, std::string_view bytes) {
  header.checksum = XXH3_64bits(bytes.data(), bytes.size());
  return std::string(reinterpret_cast<const char*>(&header), sizeof header).append(bytes);
}

template <typename Struct>
std::string pack_with(const WeightsHeader& header, const Struct& weights) {
  return pack_bytes(header, {reinterpret_cast<const char*>(&weights), sizeof weights});
}

/// The model's table of known positions may have any length.
WeightsHeader header_of_human_model() {
  return header_of(built_in::human_model(), human_header,
                   built_in::human_model().size() - sizeof(WeightsHeader));
}

}  // namespace

// Checksums are left to the tests, since they would bring every page of the weights into memory.
Weights built_in_weights() {
  return {view_weights<Network>(built_in::network(), network_header),
          view_weights<OrderingWeights>(built_in::ordering(), ordering_header),
          view_weights<AntiNetwork>(built_in::anti_network(), network_header),
          view_weights<OrderingWeights>(built_in::anti_ordering(), ordering_header)};
}

std::string_view built_in_human_model() {
  header_of_human_model();
  return built_in::human_model().substr(sizeof(WeightsHeader));
}

std::uint64_t built_in_weights_id() {
  return header_of(built_in::network(), network_header, sizeof(Network)).checksum ^
         header_of(built_in::anti_network(), network_header, sizeof(AntiNetwork)).checksum ^
         header_of_human_model().checksum ^ method_revision;
}

std::string pack_human_model(std::string_view bytes) {
  return pack_bytes(human_header, bytes);
}

template <int width>
std::string pack_weights(const BasicNetwork<width>& network) {
  return pack_with(network_header, network);
}
template std::string pack_weights(const Network&);
template std::string pack_weights(const AntiNetwork&);

std::string pack_weights(const OrderingWeights& ordering) {
  return pack_with(ordering_header, ordering);
}

template <int width>
void unpack_weights(std::string_view file, BasicNetwork<width>& network) {
  const WeightsHeader header = header_of(file, network_header, sizeof network);
  std::memcpy(&network, file.data() + sizeof header, sizeof network);
  if (XXH3_64bits(&network, sizeof network) != header.checksum)
    throw std::runtime_error("the weights are damaged: their checksum is wrong");
}
template void unpack_weights(std::string_view, Network&);
template void unpack_weights(std::string_view, AntiNetwork&);

}  // namespace outflank::tuned
