/// Turns the signals that would end the process into a request that a main loop can answer by saving first.
#pragma once

namespace totality {

/// From now on, Ctrl+C, SIGTERM, a closed terminal (SIGHUP) and a closed pipe (SIGPIPE) only set the request.
/// A process started by `nohup` goes on ignoring SIGHUP.
void catch_stop_signals();

/// Whether there has been one since the last call.
bool take_stop_request();

} // namespace totality
