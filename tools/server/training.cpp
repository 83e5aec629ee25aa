#include "server/training.hpp"

#include <fmt/core.h>

#include <set>

#include "outflank/puzzles/course/syllabus.hpp"
#include "outflank/puzzles/opening_puzzles.hpp"
#include "outflank/puzzles/skill.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/render/json.hpp"

namespace outflank::cli {

Training::Training(const std::vector<std::filesystem::path>& decks, std::filesystem::path progress,
                   std::uint64_t seed, BatchOptions batch)
    : progress_(std::move(progress)), seed_(seed), batch_(std::move(batch)) {
  load_cards(progress_);  // Better to refuse a damaged file now than at the first answer.
  for (const std::filesystem::path& file : decks) {
    collections_.push_back({load_deck(file)});
    titles_.push_back(file.filename().string());
  }
  collections_.push_back({starter_deck(), true});
  titles_.push_back("The starter deck");
  for (int number = 0; const LessonPlan& plan : syllabus()) {
    collections_.push_back({.lesson_number = ++number});
    titles_.push_back(fmt::format("Lesson {}: {}", number, lesson_text(plan.name).title));
  }
}

const Training::Collection& Training::collection_in(const Json& request) {
  const auto place = request.at("collection").get<std::size_t>();
  if (place >= collections_.size()) throw std::invalid_argument("there is no such deck");
  Collection& collection = collections_[place];
  if (collection.lesson_number && !collection.lesson) {
    const Lesson& lesson =
        collection.lesson.emplace(make_lesson(*collection.lesson_number, seed_, batch_));
    collection.deck = lesson.worksheet;
    collection.deck.insert(collection.deck.end(), lesson.practice.begin(), lesson.practice.end());
  }
  return collection;
}

const Puzzle& Training::puzzle_in(const Json& request) {
  const Deck& deck = collection_in(request).deck;
  const auto found = std::ranges::find(deck, request.at("id").get<std::string>(), &Puzzle::id);
  if (found == deck.end()) throw std::invalid_argument("there is no such puzzle");
  return *found;
}

std::string Training::next(const Json& request, Solver& solver) {
  const auto& [deck, adapts, number, lesson] = collection_in(request);
  Cards cards = load_cards(progress_);
  const bool takes_all = request.at("all");
  const auto skipped = request.at("skip").get<std::set<std::string>>();
  std::vector<const Puzzle*> waiting =
      puzzles_for(this_moment(), deck, takes_all ? Cards() : cards);
  std::erase_if(waiting, [&](const Puzzle* each) { return skipped.contains(each->id()); });

  Json answer = {
      {"progress",
       Json::parse(render::progress_json(progress_by_theme(this_moment(), deck, cards).back()))},
      {"lesson",
       Json::parse(render::sheet_json("", lesson ? &*lesson : nullptr, nullptr)).at("lesson")},
      {"puzzle", nullptr}};
  if (!waiting.empty()) {
    const Puzzle& chosen =
        *waiting[adapts && !takes_all ? Skill(deck, cards).choose(waiting, cards) : 0];
    Puzzle puzzle = for_try(chosen, seed_, cards[chosen.id()].tries);
    add_reasons(puzzle, solver);
    answer["puzzle"] =
        Json::parse(render::playable_puzzle_json(puzzle, solver, render::Turns::first));
  }
  return render::line_of(answer);
}

std::string Training::turn(const Json& request, Solver& solver) {
  Task task = puzzle_in(request).task;
  for (const Move move : parse_line(request.at("path").get<std::string>())) {
    const bool is_right = !move.is_pass() && task.position.try_move(move.square()) &&
                          keeps_goal(task, move.square(), solver);
    const std::optional<Task> next =
        is_right ? defend(task, move.square(), solver).next : std::nullopt;
    if (!next) throw std::invalid_argument("those moves lead to no turn of the puzzle");
    task = *next;
  }
  return render::turn_json(task, solver);
}

std::string Training::record(const Json& request) {
  create_directories(absolute(progress_).parent_path());
  record_answer(progress_, puzzle_in(request).id(), request.at("solved"), this_moment());
  return "{}";
}

}  // namespace outflank::cli
