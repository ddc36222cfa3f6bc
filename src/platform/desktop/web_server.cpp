#include "platform/web_server.h"

#include "platform/desktop/message_stream.h"
#include "platform/host.h"
#include "platform/static_site.h"

#include <boost/asio/ip/udp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/http.hpp>

#include <map>
#include <unordered_map>

namespace totality {
namespace {

namespace http = beast::http;
using Request = http::request<http::empty_body>;

constexpr std::chrono::minutes download_timeout{5};
constexpr std::chrono::milliseconds max_tick_backlog{500};

asio::ip::address unmapped(const asio::ip::address& address) {
    return address.is_v6() && address.to_v6().is_v4_mapped() ? make_address_v4(asio::ip::v4_mapped, address.to_v6())
                                                             : address;
}

std::string network_of(const asio::ip::address& address) {
    if (address.is_v4()) return address.to_string();
    asio::ip::address_v6::bytes_type bytes = address.to_v6().to_bytes();
    std::fill(bytes.begin() + 8, bytes.end(), 0);
    return asio::ip::address_v6{bytes}.to_string() + "/64";
}

std::string_view path_of(const Request& request) {
    const std::string_view target{request.target().data(), request.target().size()};
    return target.substr(0, target.find('?'));
}

} // namespace

class ServerStream;

/// What the connections of one server share.
struct ServerState {
    WebServerOptions options;
    asio::ip::address proxy;
    WebSocketService* service = nullptr;
    std::unordered_map<ConnectionId, ServerStream*> open;
    std::map<std::string, std::size_t> sockets_by_network;
    std::size_t sockets = 0;
    std::uint64_t last_id = 0;

    bool is_trusted(const asio::ip::address& address) const { return address.is_loopback() || address == proxy; }
};

/// Begins as an HTTP request, and is either answered and closed, or upgraded to a WebSocket.
class ServerStream final : public MessageStream<TcpSocket> {
public:
    ServerStream(TcpSocket socket, const asio::ip::address& address, ServerState& server)
        : MessageStream(std::move(socket)), server_(server), address_(address), network_(network_of(address)),
          deadline_(stream_.get_executor()) {
        ++server_.sockets;
        ++server_.sockets_by_network[network_];
    }
    ~ServerStream() override {
        server_.open.erase(id_);
        --server_.sockets;
        if (--server_.sockets_by_network[network_] == 0) server_.sockets_by_network.erase(network_);
    }

    void read_request() {
        if (server_.sockets > WebServer::max_connections ||
            (!server_.is_trusted(address_) &&
             server_.sockets_by_network[network_] > WebServer::max_connections_per_address))
            return;
        expire_after(WebServer::request_timeout);
        http::async_read(stream_.next_layer(), request_buffer_, request_,
                         [self = shared()](beast::error_code error, std::size_t) {
                             if (error) return;
                             beast::websocket::is_upgrade(self->request_) ? self->upgrade() : self->answer();
                         });
    }

    /// The deadline still holds if the other end never reads.
    void close_soon() {
        expire_after(WebServer::request_timeout);
        close();
    }

    /// Call every third of the idle timeout. Beast's own timeout costs a timer for each message.
    void check_silence() {
        if (++silent_checks_ == 2 && !std::exchange(is_pinging_, true))
            stream_.async_ping({}, [self = shared()](beast::error_code) { self->is_pinging_ = false; });
        if (silent_checks_ > 3) abort("it was silent");
    }

private:
    std::shared_ptr<ServerStream> shared() { return std::static_pointer_cast<ServerStream>(shared_from_this()); }

    void expire_after(std::chrono::seconds duration) {
        deadline_.expires_after(duration);
        deadline_.async_wait([weak = std::weak_ptr{shared()}](beast::error_code error) {
            if (const std::shared_ptr<ServerStream> self = weak.lock(); self && !error) self->abort("it timed out");
        });
    }

    ClientAddress client_address() const {
        beast::error_code error;
        const asio::ip::address forwarded = asio::ip::make_address(std::string{request_["X-Real-IP"]}, error);
        if (!error && server_.is_trusted(address_)) return {network_of(unmapped(forwarded))};
        return {network_, address_.is_loopback()};
    }

    void upgrade() {
        stream_.control_callback([this](auto /*kind*/, auto /*payload*/) { silent_checks_ = 0; });
        stream_.async_accept(request_, [self = shared()](beast::error_code error) {
            if (error) return;
            self->deadline_.cancel();
            self->id_ = ConnectionId{++self->server_.last_id};
            self->server_.open[self->id_] = self.get();
            self->start();
            self->server_.service->on_open(self->id_, path_of(self->request_), self->client_address());
        });
    }

    void answer() {
        if (request_.method() != http::verb::get && request_.method() != http::verb::head)
            return respond<http::string_body>(http::status::method_not_allowed, "text/plain", "Only GET and HEAD\n");
        if (path_of(request_) == "/health")
            return respond<http::string_body>(http::status::ok, "application/json", server_.service->health() + "\n");
        if (const std::optional<SiteFile> file = find_site_file(server_.options.site, path_of(request_))) {
            beast::error_code error;
            http::file_body::value_type body;
            body.open(file->path.string().c_str(), beast::file_mode::scan, error);
            if (!error) return respond<http::file_body>(http::status::ok, file->content_type, std::move(body));
        }
        respond<http::string_body>(http::status::not_found, "text/plain", "Not found\n");
    }

    template <class Body> void respond(http::status status, std::string_view type, typename Body::value_type body) {
        struct Reply {
            http::response<Body> response;
            std::optional<http::response_serializer<Body>> serializer; ///< made last, since it reads the body's size
        };
        const auto reply = std::make_shared<Reply>();
        http::response<Body>& response = reply->response;
        response.result(status);
        response.set(http::field::content_type, type);
        response.set(http::field::cache_control, "no-cache");
        response.set("X-Content-Type-Options", "nosniff");
        response.keep_alive(false);
        response.body() = std::move(body);
        response.prepare_payload();
        reply->serializer.emplace(response);
        expire_after(download_timeout);
        const auto keep_alive = [self = shared(), reply](beast::error_code, std::size_t) {};
        if (request_.method() == http::verb::head)
            http::async_write_header(stream_.next_layer(), *reply->serializer, keep_alive);
        else
            http::async_write(stream_.next_layer(), *reply->serializer, keep_alive);
    }

    void on_message(std::string_view message) override {
        silent_checks_ = 0;
        server_.service->on_message(id_, message);
    }
    void on_end(const std::string& reason) override {
        if (server_.open.erase(id_) > 0) server_.service->on_close(id_, reason);
    }

    ServerState& server_;
    asio::ip::address address_;
    std::string network_;
    asio::steady_timer deadline_;
    beast::flat_buffer request_buffer_;
    Request request_; ///< Beast limits its header to 8 KiB
    ConnectionId id_ = ConnectionId::none;
    int silent_checks_ = 0;
    bool is_pinging_ = false;
};

namespace {

asio::ip::address parse_address(const std::string& text) {
    beast::error_code error;
    asio::ip::address address = asio::ip::make_address(text == "localhost" ? "127.0.0.1" : text, error);
    if (error) throw std::invalid_argument{"\"" + text + "\" is not an IP address, such as 127.0.0.1 or 0.0.0.0"};
    return address;
}

} // namespace

class WebServer::Impl final : public Connections {
public:
    explicit Impl(const WebServerOptions& options) : state_{options} {
        if (!options.proxy.empty()) state_.proxy = parse_address(options.proxy);
        try {
            acceptor_ = {io_, {parse_address(options.bind), options.port}, host().reuses_addresses};
        } catch (const boost::system::system_error& error) {
            throw std::runtime_error{"port " + std::to_string(options.port) + " of " + options.bind +
                                     " cannot be used: " + error.code().message()};
        }
    }

    std::uint16_t port() const { return acceptor_.local_endpoint().port(); }

    void run(WebSocketService& service, const std::function<bool()>& should_stop) {
        using Clock = std::chrono::steady_clock;
        state_.service = &service;
        const auto keep_waiting = asio::make_work_guard(io_);
        Clock::time_point silence_checked_at = Clock::now();
        for (Clock::time_point due = Clock::now(); !should_stop();) {
            if (!is_accepting_) accept(); // after an error, such as too many open files, it waits for a tick
            due = std::max<Clock::time_point>(due + state_.options.tick_interval, Clock::now() - max_tick_backlog);
            io_.poll(); // even when late, or ticks would starve the connections
            io_.run_until(due);
            service.on_tick();
            if (due - silence_checked_at < idle_timeout / 3) continue;
            silence_checked_at = due;
            for (const auto& [id, stream] : state_.open) stream->check_silence();
        }
        acceptor_.close();
        service.on_stop();
        for (const auto until = Clock::now() + std::chrono::seconds{1}; state_.sockets > 0 && Clock::now() < until;)
            io_.run_for(std::chrono::milliseconds{10});
    }

    void send(ConnectionId id, std::string_view message) override {
        if (const auto found = state_.open.find(id); found != state_.open.end()) found->second->send(message);
    }
    std::size_t queued_bytes(ConnectionId id) const override {
        const auto found = state_.open.find(id);
        return found == state_.open.end() ? 0 : found->second->queued_bytes();
    }
    void close(ConnectionId id) override {
        if (const auto node = state_.open.extract(id)) node.mapped()->close_soon();
    }

private:
    void accept() {
        is_accepting_ = true;
        acceptor_.async_accept(io_, peer_, [this](beast::error_code error, TcpSocket socket) {
            is_accepting_ = false;
            if (error) return;
            socket.set_option(Tcp::no_delay{true}, error);
            std::make_shared<ServerStream>(std::move(socket), unmapped(peer_.address()), state_)->read_request();
            if (acceptor_.is_open()) accept();
        });
    }

    ServerState state_;                                       ///< outlives `io_`, which destroys the connections
    asio::io_context io_{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE}; ///< takes no locks
    Tcp::acceptor acceptor_{io_};
    Tcp::endpoint peer_;
    bool is_accepting_ = false;
};

WebServer::WebServer(const WebServerOptions& options) : impl_(std::make_unique<Impl>(options)) {}

WebServer::~WebServer() = default;

std::uint16_t WebServer::port() const {
    return impl_->port();
}

Connections& WebServer::connections() {
    return *impl_;
}

void WebServer::run(WebSocketService& service, const std::function<bool()>& should_stop) {
    impl_->run(service, should_stop);
}

std::string local_network_address() {
    // Connecting a UDP socket only looks up the route. The address is reserved for documentation.
    asio::io_context io;
    asio::ip::udp::socket socket{io};
    beast::error_code error;
    socket.connect({asio::ip::make_address_v4("192.0.2.1"), 9}, error);
    return error ? "127.0.0.1" : socket.local_endpoint().address().to_string();
}

} // namespace totality
