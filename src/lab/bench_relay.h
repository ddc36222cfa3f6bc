/// Loads a relay with rooms of four, whose members send what a moving, aiming player would.
#pragma once

#include "net/relay_client.h"
#include "schema/value.h"

namespace totality {

/// Throws if a member cannot join, or loses its connection.
Value bench_relay(Network& network, const WebSocketAddress& relay, int rooms, Seconds duration);

} // namespace totality
