#include "platform/web_socket.h"

#include "platform/web/page_calls.h"
#include "platform/web_server.h"

#include <array>
#include <stdexcept>

namespace totality {
namespace {

class PageWebSocket final : public WebSocket {
public:
    explicit PageWebSocket(const WebSocketAddress& address)
        : handle_(page_open_socket(address.url().c_str(), max_message_bytes, max_queued_bytes)) {}
    ~PageWebSocket() override { page_close_socket(handle_); }

    void send(std::string_view message) override { page_send(handle_, message.data(), message.size()); }

    std::optional<std::string> receive() override {
        const int size = page_receive(handle_, buffer_.data());
        return size < 0 ? std::nullopt : std::optional{std::string(buffer_.data(), size)};
    }

    std::string failure() const override {
        std::array<char, 256> text{};
        page_socket_failure(handle_, text.data(), text.size());
        return text.data();
    }

private:
    int handle_;
    std::array<char, max_message_bytes> buffer_{};
};

class PageNetwork final : public Network {
public:
    std::unique_ptr<WebSocket> connect(const WebSocketAddress& address) override {
        return std::make_unique<PageWebSocket>(address);
    }
};

[[noreturn]] void throw_no_server() {
    throw std::runtime_error{"the web build cannot be a relay. Use the Linux or Windows program"};
}

} // namespace

std::unique_ptr<Network> open_network() {
    if (!page_is_present()) throw std::runtime_error{"the web build plays online only in a browser"};
    return std::make_unique<PageNetwork>();
}

class WebServer::Impl {};

WebServer::WebServer(const WebServerOptions& /*options*/) {
    throw_no_server();
}

WebServer::~WebServer() = default;

std::uint16_t WebServer::port() const {
    throw_no_server();
}

Connections& WebServer::connections() {
    throw_no_server();
}

void WebServer::run(WebSocketService& /*service*/, const std::function<bool()>& /*should_stop*/) {
    throw_no_server();
}

std::string local_network_address() {
    throw_no_server();
}

} // namespace totality
