/// Every command and its flags, declared once: parsing, help, completion and the man page all read this.
#pragma once

#include "cli/options.h"

namespace CLI {
class App;
}

namespace totality {

/// Parsing then writes into `options`.
void declare_commands(CLI::App& app, Options& options);

} // namespace totality
