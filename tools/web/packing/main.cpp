// Packs the large files for the static site: outflank-pack FOLDER

#include <exception>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "outflank/built_in.hpp"
#include "outflank/search/evaluation/weights.hpp"
#include "web/packing/packing.hpp"

int main(int argc, char** argv) try {
  using namespace outflank;
  if (argc != 2) throw std::invalid_argument("name the folder to write to");
  const auto write = [&](const std::string& name, std::string_view file) {
    std::ofstream packed;
    packed.exceptions(std::ios::failbit | std::ios::badbit);
    packed.open(std::filesystem::path(argv[1]) / (name + ".bin"), std::ios::binary);
    packed << web::pack(name, file) << std::flush;
  };
  write("network", built_in::network());
  write("human", built_in::human_model());
  write("book", built_in::book());
  // Its checksum marks stored analyses, so the header is needed long before the rest.
  const std::string_view anti = built_in::anti_network();
  write("anti-header", anti.substr(0, anti.size() - sizeof(tuned::AntiNetwork)));
  write("anti-network", anti);
} catch (const std::exception& error) {
  std::cerr << "outflank-pack: " << error.what() << '\n';
  return 1;
}
