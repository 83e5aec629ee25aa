#include "server/http.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <microhttpd.h>
#include <poll.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <future>
#include <memory>
#include <random>

#include "outflank/render/json_parts.hpp"

namespace outflank::cli {
namespace {

/// A connection that is silent for so long is closed.
constexpr unsigned idle_seconds = 10;
constexpr unsigned max_connections = 32;
/// For the headers of one request. A browser sends the cookies of all programs on this machine,
/// whatever their ports, and those may come to a quarter of this.
constexpr std::size_t connection_bytes = std::size_t{1} << 20;
constexpr std::chrono::seconds longest_answer{60};
/// A browser that is slow to start still gets its ticket in.
constexpr std::chrono::minutes ticket_life{2};

/// A request that is not carried out. The message is for the user.
struct HttpRefusal : std::runtime_error {
  HttpRefusal(unsigned http_status, const std::string& message)
      : std::runtime_error(message), status(http_status) {}

  unsigned status;
};

/// A request while it arrives. If the address has the fields, as its parameter "with", then the
/// body is files; otherwise it is the fields.
struct Arrival {
  live::Request request;
  bool has_files;
};

std::string random_token() {
  std::random_device source;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", source(), source(), source(), source());
}

/// Takes as long wherever the two differ, so that its time gives no hint of the token.
bool is_same_secret(std::string_view given, std::string_view secret) {
  unsigned difference = given.size() == secret.size() ? 0 : 1;
  for (std::size_t i = 0; i < std::min(given.size(), secret.size()); ++i)
    difference |= static_cast<unsigned char>(given[i] ^ secret[i]);
  return difference == 0;
}

std::optional<std::string_view> look_up(MHD_Connection* connection, MHD_ValueKind kind,
                                        const char* key) {
  const char* value = MHD_lookup_connection_value(connection, kind, key);
  return value != nullptr ? std::optional<std::string_view>(value) : std::nullopt;
}

MHD_Result respond(MHD_Connection* connection, unsigned status, const char* type,
                   std::string body) {
  MHD_Response* response =
      MHD_create_response_from_buffer(body.size(), body.data(), MHD_RESPMEM_MUST_COPY);
  for (const auto& [name, value] : {std::pair("Content-Type", type),
                                    {"Cache-Control", "no-store"},
                                    {"Referrer-Policy", "no-referrer"},
                                    {"X-Content-Type-Options", "nosniff"},
                                    {"X-Frame-Options", "DENY"}})
    MHD_add_response_header(response, name, value);
  const MHD_Result result = MHD_queue_response(connection, status, response);
  MHD_destroy_response(response);
  return result;
}

MHD_Result refuse(MHD_Connection* connection, unsigned status, const char* message) {
  // A person who opens the address sees the answer itself, and not the page's view of it.
  if (look_up(connection, MHD_HEADER_KIND, "Accept").value_or("").starts_with("text/html"))
    return respond(connection, status, "text/plain; charset=utf-8", message);
  return respond(connection, status, "application/json", render::line_of({{"error", message}}));
}

bool has_hung_up(MHD_Connection* connection) {
  pollfd socket = {
      MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd, POLLIN};
  char byte = 0;
  return poll(&socket, 1, 0) > 0 && recv(socket.fd, &byte, 1, MSG_PEEK) <= 0;
}

/// The board's answer. Its search is stopped if it takes too long, or nobody waits for it any more.
std::string watched_answer(live::LiveBoard& board, const live::Request& request,
                           MHD_Connection* connection) try {
  std::atomic<bool> stop = false;
  auto answer = std::async(std::launch::async, [&] { return board.answer(request, stop); });
  const auto deadline = std::chrono::steady_clock::now() + longest_answer;
  while (answer.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
    if (has_hung_up(connection) || std::chrono::steady_clock::now() > deadline) stop = true;
  }
  return answer.get();
} catch (const Interrupted&) {
  throw HttpRefusal(
      MHD_HTTP_SERVICE_UNAVAILABLE,
      fmt::format("the search took longer than the limit of {} seconds", longest_answer.count()));
}

}  // namespace

struct HttpServer::Callbacks {
  /// Called once with the headers, then for each part of the body, and once more at its end.
  static MHD_Result on_request(void* self, MHD_Connection* connection, const char* path,
                               const char* method, const char* /*version*/, const char* data,
                               std::size_t* size, void** state) try {
    HttpServer& server = *static_cast<HttpServer*>(self);
    if (*state == nullptr) {
      server.admit(connection, path, method);
      const auto fields = look_up(connection, MHD_GET_ARGUMENT_KIND, "with");
      *state = new Arrival{{path + 1, std::string(fields.value_or(""))}, fields.has_value()};
      return MHD_YES;
    }
    auto& [request, has_files] = *static_cast<Arrival*>(*state);
    if (*size > 0) {
      (has_files ? request.files : request.fields).append(data, std::exchange(*size, 0));
      return MHD_YES;
    }
    if (request.name.empty())
      return respond(connection, MHD_HTTP_OK, "text/html; charset=utf-8", server.page_);
    if (request.name == "enter")
      return respond(connection, MHD_HTTP_OK, "application/json",
                     render::line_of({{"token", server.token_}}));
    // The wait for a search is not the browser's silence.
    const auto allow_silence = [](MHD_Connection* own, unsigned seconds) {
      MHD_set_connection_option(own, MHD_CONNECTION_OPTION_TIMEOUT, seconds);
    };
    allow_silence(connection, 0);
    const std::shared_ptr<MHD_Connection> waiting(
        connection, [&](MHD_Connection* own) { allow_silence(own, idle_seconds); });
    return respond(connection, MHD_HTTP_OK, "application/json",
                   watched_answer(server.board_, request, connection));
  } catch (const HttpRefusal& refusal) {
    return refuse(connection, refusal.status, refusal.what());
  } catch (const std::exception& error) {
    return refuse(connection, MHD_HTTP_BAD_REQUEST, error.what());
  }

  static void on_request_end(void* /*self*/, MHD_Connection* /*connection*/, void** state,
                             MHD_RequestTerminationCode /*cause*/) {
    delete static_cast<Arrival*>(std::exchange(*state, nullptr));
  }

  static void on_connection(void* self, MHD_Connection* /*connection*/, void** /*state*/,
                            MHD_ConnectionNotificationCode event) {
    std::atomic<unsigned>& count = static_cast<HttpServer*>(self)->connections_;
    event == MHD_CONNECTION_NOTIFY_STARTED ? ++count : --count;
  }
};

HttpServer::HttpServer(int port, std::string page, live::LiveBoard& board)
    : token_(random_token()), page_(std::move(page)), board_(board) {
  sockaddr_in loopback = {
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  // Past the limit, as many connections again are told why they are refused. Any more are closed.
  daemon_ = MHD_start_daemon(
      MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, port, nullptr,
      nullptr, Callbacks::on_request, this, MHD_OPTION_SOCK_ADDR, &loopback,
      MHD_OPTION_CONNECTION_LIMIT, 2 * max_connections, MHD_OPTION_CONNECTION_TIMEOUT, idle_seconds,
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, connection_bytes, MHD_OPTION_NOTIFY_COMPLETED,
      Callbacks::on_request_end, this, MHD_OPTION_NOTIFY_CONNECTION, Callbacks::on_connection, this,
      MHD_OPTION_END);
  if (daemon_ == nullptr)
    throw std::runtime_error(fmt::format("cannot listen on port {}: {}; --port 0 picks a free one",
                                         port, std::strerror(errno)));
  port_ = MHD_get_daemon_info(daemon_, MHD_DAEMON_INFO_BIND_PORT)->port;
}

HttpServer::~HttpServer() {
  MHD_stop_daemon(daemon_);
}

std::string HttpServer::address() const {
  return fmt::format("http://127.0.0.1:{}/?token={}", port_.load(), token_);
}

std::string HttpServer::single_use_address() {
  const std::lock_guard lock(ticket_mutex_);
  ticket_ = random_token();
  ticket_expiry_ = std::chrono::steady_clock::now() + ticket_life;
  return fmt::format("http://127.0.0.1:{}/?token={}", port_.load(), ticket_);
}

bool HttpServer::redeem(std::string_view ticket) {
  const std::lock_guard lock(ticket_mutex_);
  if (!is_same_secret(ticket, ticket_) || std::chrono::steady_clock::now() > ticket_expiry_)
    return false;
  ticket_expiry_ = {};
  return true;
}

void HttpServer::admit(MHD_Connection* connection, std::string_view path, std::string_view method) {
  const auto header = [&](const char* name) { return look_up(connection, MHD_HEADER_KIND, name); };
  const auto is_own = [&](std::string_view value, std::string_view scheme) {
    return std::ranges::any_of(std::array{"127.0.0.1", "localhost"}, [&](const char* host) {
      // Browsers leave out HTTP's own port.
      return value == fmt::format("{}{}:{}", scheme, host, port_.load()) ||
             (port_ == 80 && value == fmt::format("{}{}", scheme, host));
    });
  };
  // Another site may point a name of its own at this machine, or have the browser post here.
  if (!is_own(header("Host").value_or(""), ""))
    throw HttpRefusal(MHD_HTTP_FORBIDDEN,
                      "this server answers only under the address that it printed");
  if (const auto origin = header("Origin"); origin && !is_own(*origin, "http://"))
    throw HttpRefusal(MHD_HTTP_FORBIDDEN, "this server answers only its own page");
  const std::string_view token = look_up(connection, MHD_GET_ARGUMENT_KIND, "token").value_or("");
  if (path != "/" && !is_same_secret(token, token_) && !(path == "/enter" && redeem(token)))
    throw HttpRefusal(
        MHD_HTTP_FORBIDDEN,
        "the token is missing or old; open the address that \"outflank serve\" printed last");
  if (connections_ > max_connections)
    throw HttpRefusal(
        MHD_HTTP_SERVICE_UNAVAILABLE,
        fmt::format("there are more connections than the limit of {}", max_connections));
  if (!path.starts_with('/') || method != (path == "/" ? "GET" : "POST"))
    throw HttpRefusal(MHD_HTTP_NOT_FOUND, "there is nothing at this address");
  if (header("Transfer-Encoding"))
    throw HttpRefusal(MHD_HTTP_LENGTH_REQUIRED, "a request has to state its length");
  const std::string length(header("Content-Length").value_or("0"));
  if (std::strtoull(length.c_str(), nullptr, 10) > (path == "/" ? 0 : live::max_file_bytes))
    throw HttpRefusal(MHD_HTTP_CONTENT_TOO_LARGE, live::too_much_input());
}

}  // namespace outflank::cli
