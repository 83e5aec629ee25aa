#include "server/training.hpp"

#include <fmt/core.h>

#include "outflank/puzzles/course/syllabus.hpp"
#include "outflank/puzzles/reasons.hpp"
#include "outflank/records/notation.hpp"
#include "outflank/render/practice_json.hpp"

namespace outflank::cli {
namespace {

/// Beyond these, the oldest is forgotten, and its page begins a new one.
constexpr std::size_t most_sittings = 32;

std::string with_progress(Json answer, const Sitting& sitting) {
  const ThemeProgress all = sitting.progress(this_moment());
  answer["progress"] = {{"puzzles", all.puzzles}, {"learned", all.learned}};
  return render::line_of(answer);
}

}  // namespace

Training::Training(const std::vector<std::filesystem::path>& decks, SittingOptions options,
                   BatchOptions batch)
    : options_(std::move(options)), batch_(std::move(batch)) {
  load_cards(options_.progress);  // Better to refuse a damaged file now than at the first answer.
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
    collection.deck =
        collection.lesson.emplace(make_lesson(*collection.lesson_number, options_.seed, batch_))
            .puzzles;
  }
  return collection;
}

Sitting& Training::sitting_in(const Json& request) {
  const auto found = sittings_.find(request.at("sitting").get<int>());
  const Assignment* current = found != sittings_.end() ? found->second.current() : nullptr;
  if (current == nullptr || current->puzzle.id() != request.at("id").get<std::string>())
    throw std::invalid_argument("that puzzle is no longer open; go on to the next one");
  create_directories(absolute(options_.progress).parent_path());
  return found->second;
}

std::string Training::next(const Json& request, Solver& solver) {
  Json answer = Json::object();
  auto found = sittings_.find(request.value("sitting", 0));
  if (found == sittings_.end()) {
    const Collection& collection = collection_in(request);
    SittingOptions options = options_;
    options.takes_all = request.at("all");
    options.adapts = collection.adapts || request.value("adapt", false);
    found = sittings_.try_emplace(++last_sitting_, collection.deck, options, this_moment()).first;
    if (sittings_.size() > most_sittings) sittings_.erase(sittings_.begin());
    if (collection.lesson) answer["lesson"] = render::lesson_object(*collection.lesson);
  }
  Sitting& sitting = found->second;
  answer["sitting"] = found->first;
  if (sitting.advance(solver)) {
    answer["puzzle"] = render::assignment_object(*sitting.current(), solver);
  } else {
    const auto [due, unseen, wait] = sitting.outlook(this_moment());
    answer["outlook"] = {{"words", words::outlook_text(due, unseen, wait)}, {"left", due + unseen}};
  }
  return with_progress(std::move(answer), sitting);
}

std::string Training::play(const Json& request, Solver& solver) {
  Sitting& sitting = sitting_in(request);
  const Puzzle& puzzle = sitting.current()->puzzle;
  Response response = {Response::Kind::right, {}, puzzle.task};
  for (const Move move : parse_line(request.at("moves").get<std::string>())) {
    const std::optional<Task> task = response.next;
    if (!task || move.is_pass() || !task->position.try_move(move.square()))
      throw std::invalid_argument("those moves lead to no turn of the puzzle");
    response = respond(*task, move.square(), solver);
  }
  if (response.line.empty()) throw std::invalid_argument("no move was played");

  Json answer = render::response_object(response, voice_for(puzzle), solver);
  const bool is_solved = response.kind == Response::Kind::right && !response.next;
  if (is_solved || response.kind == Response::Kind::wrong) sitting.record(is_solved, this_moment());
  answer["goes_on"] = is_solved && sitting.follow(response.line.front().square());
  return with_progress(std::move(answer), sitting);
}

std::string Training::help(const Json& request) {
  Sitting& sitting = sitting_in(request);
  sitting.record(false, this_moment());
  if (request.at("shown").get<bool>()) sitting.follow(sitting.current()->puzzle.solution());
  return with_progress(Json::object(), sitting);
}

}  // namespace outflank::cli
