#include "cli/commands.h"

#include <csignal>
#include <cstdio>

int main(int count, char** arguments) {
    using namespace totality;
    std::signal(SIGXFSZ, SIG_IGN); // so that a limit on files is a failed write, as a full disk is
    try {
        const auto parsed = parse_options(count, arguments);
        const auto* options = std::get_if<Options>(&parsed);
        return static_cast<int>(options != nullptr ? run_command(*options) : std::get<Exit>(parsed));
    } catch (const std::exception& problem) {
        std::fprintf(stderr, "totality: error: %s\n", problem.what());
        return static_cast<int>(dynamic_cast<const BadCommand*>(&problem) != nullptr ? Exit::bad_command
                                                                                     : Exit::bad_file);
    }
}
