/// Declares every command and its flags once. Parsing, help, completion and the man page are all generated from this.
#pragma once

#include "cli/options.h"

namespace CLI {
class App;
}

namespace totality {

/// Parsing then writes into `options`.
void declare_commands(CLI::App& app, Options& options);

} // namespace totality
