/// The address of a room, as people type, paste and share it.
#pragma once

#include "content/translation/message.h"
#include "platform/web_socket.h"

namespace totality {

struct RoomAddress {
    WebSocketAddress relay; ///< its path ends with a slash
    std::string code;       ///< in capitals; empty if none was given

    WebSocketAddress socket() const { return {relay.is_secure, relay.host, relay.port, relay.path + code}; }
    std::string url() const { return socket().url(); }
};

/// The message says what is wrong, as a phrase.
struct BadAddress : MessageError {
    using MessageError::MessageError;
};

/// Reads `ws://HOST:PORT/CODE` or `wss://…`, with or without the code; the same with no scheme; and a link to a page.
/// Throws `BadAddress`.
RoomAddress parse_room_address(std::string_view text);

/// The address of the page that the relay would serve.
std::string site_of(const WebSocketAddress& relay);
/// The query that makes the page at `page` offer to join the room.
std::string join_query(const RoomAddress& room, const std::string& page);

} // namespace totality
