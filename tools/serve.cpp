#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <map>

#include "cli/console.hpp"
#include "cli/drill_files.hpp"
#include "cli/opponent_options.hpp"
#include "outflank/records/limits.hpp"
#include "outflank/render/page.hpp"
#include "server/http.hpp"
#include "server/study.hpp"
#include "server/training.hpp"
#include "server/worker.hpp"

namespace outflank::cli {
namespace {

constexpr std::size_t max_request_bytes = std::size_t{1} << 20;

/// Sends each request of the page to the worker that suits it, so that no quick one has to wait for
/// a deep search.
class Service {
public:
  struct Setup {
    Json opened;
    Book book;
    std::optional<Index> index;
    std::vector<std::filesystem::path> decks;
    std::filesystem::path progress;
    OpponentOptions opponents;
  };

  Service(Setup setup, const WorkOptions& work)
      : setup_(std::move(setup)),
        values_(work.threads, share_of(work, 2)),
        analysis_(1, share_of(work, 1)),
        errands_(1, share_of(work, 1)),
        training_(
            setup_.decks,
            {.progress = setup_.progress,
             .seed = work.seed,
             .opposition = setup_.opponents.opposition(setup_.index, setup_.book)},
            {.threads = work.threads, .solver = share_of(work, 1), .stop = &errands_.stop()}) {}

  std::string answer(const HttpServer::Request& request) {
    const auto& [name, query, body] = request;
    if (name == "open")
      return errands_.run([&](Solver&) {
        return read_upload(Json::parse(request.query), request.body, errands_.stop());
      });
    if (body.size() > max_request_bytes) throw too_long("the request", max_request_bytes);
    const Json asked = Json::parse(body);
    const Book& book = setup_.book;
    if (name == "start")
      return render::line_of({{"opened", setup_.opened},
                              {"collections", training_.list()},
                              {"levels", levels_json()},
                              {"max_bytes", max_body_bytes},
                              {"too_much", too_much_input()}});
    if (name == "values")
      return values_.displace([&](Solver& solver) { return move_values(asked, solver); });
    if (name == "rest") return values_.displace([](Solver&) { return "{}"; });
    if (name == "analysis")
      return analysis_.run([&](Solver& solver) { return analysis_of(asked, book, solver); });
    const std::map<std::string_view, Worker::Job> errands = {
        {"game", [&](Solver&) { return completed_game(asked); }},
        {"pgn", [&](Solver&) { return pgn_of(asked); }},
        {"known",
         [&](Solver&) { return known_play(asked, book, setup_.index ? &*setup_.index : nullptr); }},
        {"move", [&](Solver& solver) { return computer_move(asked, book, solver); }},
        {"warning", [&](Solver& solver) { return coach_warning(asked, solver); }},
        {"hint", [&](Solver& solver) { return match_hint(asked, solver); }},
        {"seat", [&](Solver&) { return match_start(asked); }},
        {"match", [&](Solver&) { return match_record(asked); }},
        {"puzzle", [&](Solver& solver) { return training_.next(asked, solver); }},
        {"attempt", [&](Solver& solver) { return training_.play(asked, solver); }},
        {"help", [&](Solver&) { return training_.help(asked); }}};
    if (!errands.contains(name)) throw Refusal(http_not_found, "there is nothing at this address");
    return errands_.run(errands.at(name));
  }

private:
  static constexpr unsigned http_not_found = 404;

  static SolverOptions share_of(const WorkOptions& work, std::size_t fifths) {
    SolverOptions options = work.solver();
    options.memory_mb = options.memory_mb * fifths / 5;
    return options;
  }

  Setup setup_;
  Worker values_;
  Worker analysis_;
  Worker errands_;
  Training training_;
};

/// Returns once the program that opens it has ended, which may be the browser itself.
bool open_in_browser(std::string address) {
  std::string program = "xdg-open";
  const std::array<char*, 3> arguments = {program.data(), address.data(), nullptr};
  pid_t child = 0;
  int status = 0;
  return posix_spawnp(&child, program.c_str(), nullptr, nullptr, arguments.data(), environ) == 0 &&
         waitpid(child, &status, 0) == child && status == 0;
}

struct Serve : CommonOptions {
  int port = 8064;
  bool no_open = false;
  OpponentOptions opponents;
  std::vector<std::string> decks;
  std::string progress;
  BookOptions book;

  void declare(Command& command) {
    command.arguments(
        "[INPUT...]", input.arguments,
        "Games to open: files or folders, moves typed in place, or - for standard input.");
    command.number("--port", port, {0, 65535}, "The port to listen on; 0 picks a free one");
    command.flag("--no-open", no_open, "Only print the address, and open no browser");
    opponents.declare(command,
                      "Show what the games of this index played, and answer as they do in a drill",
                      "In a repertoire's lines, answer as this player of the index does");
    command.texts("--deck", "FILE", decks,
                  "A deck to drill, or a folder of them; the option may be repeated");
    command.text("--progress", "FILE", progress,
                 "Keep your progress in this file, not in the usual place");
    book.declare(command, true);
    input.declare(command, false);
    work.declare(command);
  }

  [[noreturn]] Exit run() const {
    Console console(input.arguments.empty() ? nullptr : &input, {});
    Service service(setup(console), work);
    console.progress().stop();
    const HttpServer server(port, render::live_page(), [&](const HttpServer::Request& request) {
      return service.answer(request);
    });
    write_output(server.address() + '\n', true);
    console.remark("the board is at that address; press Ctrl-C to stop");
    if (!no_open && !open_in_browser(server.address()))
      console.remark("no browser could be started; open the address yourself");
    for (;;) pause();
  }

  Service::Setup setup(Console& console) const {
    DrillFiles files;
    for (const std::string& name : decks) files.add(name);
    Service::Setup all = {
        .opened = input.arguments.empty() ? Json() : opened_games(console.games()),
        .book = book.load(),
        .index = opponents.load_index(),
        .decks = files.decks,
        .progress = progress.empty() ? data_folder() / "progress" : std::filesystem::path(progress),
        .opponents = opponents};
    if (all.opened.is_null()) return all;
    for (const Json& message : all.opened["messages"]) console.remark(message.get<std::string>());
    if (console.finish() >= Exit::failure) throw std::runtime_error("the server was not started");
    return all;
  }
};

}  // namespace

extern const Tool serve_tool = {"serve", "Study, play and drill on a board in the browser",
                                action_of<Serve>,
                                "  outflank serve\n"
                                "  outflank serve club.pgn --index games.index --deck wedges.deck"};

}  // namespace outflank::cli
