#include "server/http.hpp"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <microhttpd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <random>

#include "outflank/render/json_parts.hpp"

namespace outflank::cli {
namespace {

/// A connection that is silent for so long is closed.
constexpr unsigned idle_seconds = 10;
/// For the headers of one request.
constexpr std::size_t connection_bytes = std::size_t{32} << 10;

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

}  // namespace

struct HttpServer::Callbacks {
  /// Called once with the headers, then for each part of the body, and once more at its end.
  static MHD_Result on_request(void* self, MHD_Connection* connection, const char* path,
                               const char* method, const char* /*version*/, const char* data,
                               std::size_t* size, void** state) try {
    const HttpServer& server = *static_cast<HttpServer*>(self);
    if (*state == nullptr) {
      server.admit(connection, path, method);
      *state = new Request{
          path + 1, std::string(look_up(connection, MHD_GET_ARGUMENT_KIND, "with").value_or(""))};
      return MHD_YES;
    }
    Request& request = *static_cast<Request*>(*state);
    if (*size > 0) {
      request.body.append(data, std::exchange(*size, 0));
      return request.body.size() <= max_body_bytes ? MHD_YES : MHD_NO;
    }
    if (request.name.empty())
      return respond(connection, MHD_HTTP_OK, "text/html; charset=utf-8", server.page_);
    // The wait for a search is not the browser's silence.
    const auto allow_silence = [](MHD_Connection* own, unsigned seconds) {
      MHD_set_connection_option(own, MHD_CONNECTION_OPTION_TIMEOUT, seconds);
    };
    allow_silence(connection, 0);
    const std::shared_ptr<MHD_Connection> waiting(
        connection, [&](MHD_Connection* own) { allow_silence(own, idle_seconds); });
    return respond(connection, MHD_HTTP_OK, "application/json", server.handler_(request));
  } catch (const Refusal& refusal) {
    return refuse(connection, refusal.status, refusal.what());
  } catch (const std::exception& error) {
    return refuse(connection, MHD_HTTP_BAD_REQUEST, error.what());
  }

  static void on_request_end(void* /*self*/, MHD_Connection* /*connection*/, void** state,
                             MHD_RequestTerminationCode /*cause*/) {
    delete static_cast<Request*>(std::exchange(*state, nullptr));
  }

  static void on_connection(void* self, MHD_Connection* /*connection*/, void** /*state*/,
                            MHD_ConnectionNotificationCode event) {
    std::atomic<unsigned>& count = static_cast<HttpServer*>(self)->connections_;
    event == MHD_CONNECTION_NOTIFY_STARTED ? ++count : --count;
  }
};

HttpServer::HttpServer(int port, std::string page, Handler handler)
    : token_(random_token()), page_(std::move(page)), handler_(std::move(handler)) {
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

void HttpServer::admit(MHD_Connection* connection, std::string_view path,
                       std::string_view method) const {
  const auto header = [&](const char* name) { return look_up(connection, MHD_HEADER_KIND, name); };
  const auto is_own = [&](std::string_view value, std::string_view scheme) {
    return value == fmt::format("{}127.0.0.1:{}", scheme, port_.load()) ||
           value == fmt::format("{}localhost:{}", scheme, port_.load());
  };
  // Another site may point a name of its own at this machine, or have the browser post here.
  if (!is_own(header("Host").value_or(""), ""))
    throw Refusal(MHD_HTTP_FORBIDDEN, "this server answers only under the address that it printed");
  if (const auto origin = header("Origin"); origin && !is_own(*origin, "http://"))
    throw Refusal(MHD_HTTP_FORBIDDEN, "this server answers only its own page");
  if (!is_same_secret(look_up(connection, MHD_GET_ARGUMENT_KIND, "token").value_or(""), token_))
    throw Refusal(
        MHD_HTTP_FORBIDDEN,
        "the token is missing or old; open the address that \"outflank serve\" printed last");
  if (connections_ > max_connections)
    throw Refusal(MHD_HTTP_SERVICE_UNAVAILABLE,
                  fmt::format("there are more connections than the limit of {}", max_connections));
  if (!path.starts_with('/') || method != (path == "/" ? "GET" : "POST"))
    throw Refusal(MHD_HTTP_NOT_FOUND, "there is nothing at this address");
  if (header("Transfer-Encoding"))
    throw Refusal(MHD_HTTP_LENGTH_REQUIRED, "a request has to state its length");
  if (std::strtoull(std::string(header("Content-Length").value_or("0")).c_str(), nullptr, 10) >
      max_body_bytes)
    throw Refusal(MHD_HTTP_CONTENT_TOO_LARGE, too_much_input());
}

std::string too_much_input() {
  return fmt::format(
      "the input is longer than the limit of {} MB; name the file on the command line",
      max_body_bytes >> 20);
}

}  // namespace outflank::cli
