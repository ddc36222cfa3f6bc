/// What both ends of a WebSocket do once it is open: read messages in a loop, and write them from a bounded queue.
#pragma once

#include "platform/web_socket.h"

#include <utility> // Asio uses std::exchange without including this

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <deque>

namespace totality {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Tcp = asio::ip::tcp;
using TcpSocket = asio::basic_stream_socket<Tcp, asio::io_context::executor_type>;

/// Messages, with a count of the memory that they hold.
class MessageQueue {
public:
    /// Returns false if the queue is full.
    bool push(std::string_view message) {
        if (bytes_ + message.size() > max_queued_bytes) return false;
        bytes_ += messages_.emplace_back(message).size() + overhead;
        return true;
    }
    std::string pop() {
        std::string message = std::move(messages_.front());
        messages_.pop_front();
        bytes_ -= message.size() + overhead;
        return message;
    }
    bool empty() const { return messages_.empty(); }
    std::size_t bytes() const { return bytes_; }

private:
    static constexpr std::size_t overhead = 32;

    std::deque<std::string> messages_;
    std::size_t bytes_ = 0;
};

/// Its pending operations keep it alive.
template <class Socket> class MessageStream : public std::enable_shared_from_this<MessageStream<Socket>> {
public:
    template <class... Args> explicit MessageStream(Args&&... args) : stream_(std::forward<Args>(args)...) {
        stream_.binary(true);
        stream_.auto_fragment(false);
        stream_.read_message_max(max_message_bytes);
    }
    MessageStream(const MessageStream&) = delete;
    MessageStream& operator=(const MessageStream&) = delete;
    virtual ~MessageStream() = default;

    void send(std::string_view message) {
        if (!outbox_.push(message)) return abort("the other end has stopped reading");
        write_next();
    }
    /// Closes the connection once the queue has been sent.
    void close() {
        is_closing_ = true;
        if (!is_open_) return abort("it was closed");
        write_next();
    }
    std::size_t queued_bytes() const { return outbox_.bytes(); }

protected:
    virtual void on_message(std::string_view message) = 0;
    /// Called once after `start`, and never from within `send` or `close`.
    virtual void on_end(const std::string& reason) = 0;

    /// Call when the handshake is done.
    void start() {
        is_open_ = true;
        read_next();
        write_next();
    }
    /// Makes every pending operation fail.
    void abort(const std::string& reason) {
        if (abort_reason_.empty()) abort_reason_ = reason;
        beast::error_code ignored;
        beast::get_lowest_layer(stream_).close(ignored);
    }
    bool is_closing() const { return is_closing_; }

    beast::websocket::stream<Socket, false> stream_; // NOLINT(readability-identifier-naming)

private:
    void read_next() {
        stream_.async_read(buffer_, [self = this->shared_from_this()](beast::error_code error, std::size_t size) {
            if (error) {
                self->abort(error == beast::websocket::error::closed || error == asio::error::eof ? "it was closed"
                                                                                                  : error.message());
                return self->on_end(self->abort_reason_);
            }
            if (!self->is_closing_) self->on_message({static_cast<const char*>(self->buffer_.data().data()), size});
            self->buffer_.clear();
            self->read_next();
        });
    }

    void write_next() {
        if (!is_open_ || is_writing_ || (outbox_.empty() && !is_closing_)) return;
        is_writing_ = true;
        if (outbox_.empty())
            return stream_.async_close(beast::websocket::close_code::normal,
                                       [self = this->shared_from_this()](beast::error_code) {});
        written_ = outbox_.pop();
        stream_.async_write(asio::buffer(written_),
                            [self = this->shared_from_this()](beast::error_code error, std::size_t) {
                                if (error) return; // the pending read reports it, after any last messages
                                self->is_writing_ = false;
                                self->write_next();
                            });
    }

    beast::flat_buffer buffer_;
    MessageQueue outbox_;
    std::string written_;
    std::string abort_reason_;
    bool is_open_ = false;
    bool is_writing_ = false;
    bool is_closing_ = false;
};

} // namespace totality
