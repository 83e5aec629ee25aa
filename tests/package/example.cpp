// Runs one of the jobs on a file: example validate|analyze|puzzles|solve FILE

#include <exception>
#include <iostream>
#include <map>
#include <string>

#include "jobs.hpp"

int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  const std::map<std::string, void (*)(const char*)> jobs = {{"validate", check_and_repair},
                                                             {"analyze", explain_mistakes},
                                                             {"puzzles", make_puzzles},
                                                             {"solve", solve_endings}};
  jobs.at(argv[1])(argv[2]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
