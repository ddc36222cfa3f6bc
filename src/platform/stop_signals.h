/// Turns termination signals into a flag that a main loop can poll, so that it can save before it exits.
#pragma once

namespace totality {

/// After this call, SIGINT, SIGTERM, SIGHUP and SIGPIPE only set the flag. A process started by `nohup` keeps ignoring
/// SIGHUP.
void catch_stop_signals();

/// Returns whether a stop signal has arrived since the last call.
bool take_stop_request();

} // namespace totality
