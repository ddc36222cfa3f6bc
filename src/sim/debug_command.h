/// Executes the sandbox's debug commands. Their ids are validated, because a command may come from a stored file.
#pragma once

#include "sim/state.h"

namespace totality {

void execute_debug_command(const DebugCommand& command, State& state, const Content& content);

} // namespace totality
