#include "outflank/motifs/detect.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "outflank/board/symmetry.hpp"
#include "support/catch.hpp"
#include "support/samples.hpp"

namespace outflank::test {
namespace {

Idea idea_called(std::string_view wanted) {
  for (int idea = 0; idea < idea_count; ++idea) {
    if (name(Idea(idea)) == wanted) return Idea(idea);
  }
  throw std::invalid_argument("no idea is called " + std::string(wanted));
}

/// One line of fixtures/motifs.txt, which says how they are written.
struct MotifCase {
  explicit MotifCase(const std::string& text) {
    std::istringstream words(text);
    std::string word;
    words >> word;
    fires = word == "yes";
    words >> word;
    idea = idea_called(word);
    std::string part;
    while (words >> word) {
      if (word == "about" || word == "squares" || word == "discs") {
        part = word;
      } else if (!part.empty()) {
        sets[part].insert(square(word));
      } else {
        if (word.front() == '*') ply = static_cast<int>(line.size());
        line.emplace_back(square(word.substr(word.front() == '*' ? 1 : 0)));
      }
    }
  }

  bool fires;
  Idea idea;
  Line line;
  int ply = 0;
  std::map<std::string, SquareSet> sets;
};

void check_case(const Position& position, const MotifCase& wanted) {
  const ExpectedLine line(position, wanted.line);
  CHECK(line.length() == std::ssize(wanted.line));
  if (wanted.ply >= line.length()) return;
  motifs::Turn turn(line, wanted.ply);
  if (wanted.sets.contains("about")) turn = turn.about(wanted.sets.at("about"));
  const std::optional<Motif> motif = motifs::detect(wanted.idea, turn);
  CHECK(motif.has_value() == wanted.fires);
  if (!motif) return;
  CHECK(motif->side == line.side(wanted.ply));
  for (const auto& [part, found] :
       {std::pair("squares", motif->squares), {"discs", motif->discs}}) {
    if (wanted.sets.contains(part)) CHECK(names(found) == names(wanted.sets.at(part)));
  }
}

}  // namespace

TEST_CASE("Each detector fires on its boards, and not on their near misses", "[motifs]") {
  std::istringstream fixture(read_fixture("motifs.txt"));
  std::set<std::pair<Idea, bool>> covered;
  std::string rows;
  for (std::string text; std::getline(fixture, text);) {
    if (text.empty()) {
      rows.clear();
    } else if (text.starts_with("yes ") || text.starts_with("no ")) {
      INFO(rows << ": " << text);
      const MotifCase wanted(text.substr(0, text.find('#')));
      check_case(from_rows(rows), wanted);
      covered.emplace(wanted.idea, wanted.fires);
    } else if (text.front() != '#') {
      std::erase(text, ' ');
      std::ranges::replace(text, '.', '-');
      rows += text;
    }
  }
  CHECK(covered.size() == std::size_t{2} * idea_count);
}

TEST_CASE("A mirror image has the same ideas", "[motifs]") {
  Random random(60);
  for (int round = 0; round < 120; ++round) {
    const Position position = random_position(random, 4 + round % 40);
    const Symmetry symmetry = symmetries.at(1 + round % 7);
    for (const Square move : position.legal_moves()) {
      const motifs::Turn turn(position, move);
      const motifs::Turn mirrored(symmetry(position), symmetry(move, position.rules().size));
      for (int idea = 0; idea < idea_count; ++idea) {
        if (motifs::shows(Idea(idea), turn) != motifs::shows(Idea(idea), mirrored))
          FAIL(name(Idea(idea)) << " differs in round " << round);
      }
    }
  }
}

}  // namespace outflank::test
