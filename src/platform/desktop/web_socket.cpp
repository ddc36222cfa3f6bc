#include "platform/certificates.h"
#include "platform/desktop/message_stream.h"

#include <boost/asio/connect.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/websocket/ssl.hpp>

#include <thread>

namespace totality {
namespace {

using TlsSocket = asio::ssl::stream<TcpSocket>;

/// Lets the system choose the root. OpenSSL still checks the chain and the name.
int verify_with_system_root(X509_STORE_CTX* context, void* /*unused*/) {
    const auto* sent = reinterpret_cast<const OPENSSL_STACK*>(X509_STORE_CTX_get0_untrusted(context));
    std::vector<std::string> chain;
    for (int i = 0; i < OPENSSL_sk_num(sent); ++i) {
        const auto* certificate = static_cast<const X509*>(OPENSSL_sk_value(sent, i));
        std::string& encoded = chain.emplace_back(std::max(i2d_X509(certificate, nullptr), 0), '\0');
        auto* into = reinterpret_cast<unsigned char*>(encoded.data());
        if (!encoded.empty()) i2d_X509(certificate, &into);
    }
    if (const std::string root = trusted_root_of(chain); !root.empty()) {
        const auto* bytes = reinterpret_cast<const unsigned char*>(root.data());
        X509* certificate = d2i_X509(nullptr, &bytes, static_cast<long>(root.size()));
        X509_STORE_add_cert(X509_STORE_CTX_get0_store(context), certificate);
        X509_free(certificate);
    }
    return X509_verify_cert(context);
}

template <class Socket> class ClientStream final : public MessageStream<Socket> {
public:
    template <class... Args>
    ClientStream(WebSocketAddress address, asio::io_context& io, Args&... args)
        : MessageStream<Socket>(io, args...), address_(std::move(address)), resolver_(io) {}

    void connect() {
        resolver_.async_resolve(bare_host(), std::to_string(address_.port),
                                [self = shared()](beast::error_code error, const Tcp::resolver::results_type& found) {
                                    if (self->can_continue(error)) self->connect_to(found);
                                });
    }

    MessageQueue inbox;
    std::string failure;

private:
    std::shared_ptr<ClientStream> shared() { return std::static_pointer_cast<ClientStream>(this->shared_from_this()); }

    std::string bare_host() const {
        const std::string& host = address_.host;
        return host.starts_with('[') ? host.substr(1, host.size() - 2) : host;
    }

    bool can_continue(beast::error_code error) {
        if (error) failure = error.message();
        return !error && !this->is_closing();
    }

    void connect_to(const Tcp::resolver::results_type& endpoints) {
        asio::async_connect(beast::get_lowest_layer(this->stream_), endpoints,
                            [self = shared()](beast::error_code error, const Tcp::endpoint&) {
                                if (!error)
                                    beast::get_lowest_layer(self->stream_).set_option(Tcp::no_delay{true}, error);
                                if (self->can_continue(error)) self->secure(self->stream_.next_layer());
                            });
    }

    void secure(TcpSocket& /*plain*/) { upgrade(); }
    void secure(TlsSocket& socket) {
        std::string host = bare_host();
        beast::error_code not_an_address; // an address may not be sent as the server's name
        asio::ip::make_address(host, not_an_address);
        if (not_an_address)
            SSL_ctrl(socket.native_handle(), SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, host.data());
        socket.set_verify_callback(asio::ssl::host_name_verification{host});
        socket.async_handshake(asio::ssl::stream_base::client, [self = shared()](beast::error_code error) {
            if (self->can_continue(error)) self->upgrade();
        });
    }

    void upgrade() {
        this->stream_.async_handshake(address_.authority(), address_.path, [self = shared()](beast::error_code error) {
            if (self->can_continue(error)) self->start();
        });
    }

    void on_message(std::string_view message) override {
        if (!inbox.push(message)) this->abort("too many messages were waiting");
    }
    void on_end(const std::string& reason) override { failure = reason; }

    WebSocketAddress address_;
    Tcp::resolver resolver_;
};

template <class Socket> class BeastWebSocket final : public WebSocket {
public:
    template <class... Args>
    explicit BeastWebSocket(Args&... args) : stream_(std::make_shared<ClientStream<Socket>>(args...)) {
        stream_->connect();
    }
    // NOLINTNEXTLINE(bugprone-exception-escape): it throws only if memory runs out
    ~BeastWebSocket() override { stream_->close(); }

    void send(std::string_view message) override { stream_->send(message); }
    std::optional<std::string> receive() override {
        return stream_->inbox.empty() ? std::nullopt : std::optional{stream_->inbox.pop()};
    }
    std::string failure() const override { return stream_->failure; }

private:
    std::shared_ptr<ClientStream<Socket>> stream_;
};

class BeastNetwork final : public Network {
public:
    /// Gives closed sockets a moment to send their last messages.
    ~BeastNetwork() override { // NOLINT(bugprone-exception-escape): its handlers throw only if memory runs out
        io_.restart();
        io_.run_for(std::chrono::milliseconds{300});
    }

    std::unique_ptr<WebSocket> connect(const WebSocketAddress& address) override {
        if (address.is_secure) return std::make_unique<BeastWebSocket<TlsSocket>>(address, io_, tls());
        return std::make_unique<BeastWebSocket<TcpSocket>>(address, io_);
    }

    void poll() override {
        // A server that floods the connection must not keep the caller here.
        constexpr int max_handlers = 20'000;
        io_.restart();
        for (int handled = 0; handled < max_handlers && io_.poll_one() > 0;) ++handled;
    }

    void wait(std::chrono::microseconds duration) override {
        const auto until = std::chrono::steady_clock::now() + duration;
        io_.restart();
        io_.run_until(until);
        std::this_thread::sleep_until(until);
    }

private:
    asio::ssl::context& tls() {
        if (tls_) return *tls_;
        tls_.emplace(asio::ssl::context::tls_client);
        tls_->set_verify_mode(asio::ssl::verify_peer);
        tls_->set_default_verify_paths();
        SSL_CTX_set_cert_verify_callback(tls_->native_handle(), verify_with_system_root, nullptr);
        return *tls_;
    }

    std::optional<asio::ssl::context> tls_;
    asio::io_context io_{1};
};

} // namespace

std::unique_ptr<Network> open_network() {
    return std::make_unique<BeastNetwork>();
}

} // namespace totality
