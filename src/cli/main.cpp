#include "cli/commands.h"
#include "cli/crash_log.h"

#include <csignal>
#include <cstdio>

int main(int count, char** arguments) {
    using namespace totality;
    std::signal(SIGXFSZ, SIG_IGN); // so that a limit on files is a failed write, as a full disk is
    try {
        const auto parsed = parse_options(count, arguments);
        if (const Exit* exit = std::get_if<Exit>(&parsed)) return static_cast<int>(*exit);
        const auto& options = std::get<Options>(parsed);
        log_crashes(profile_in_play(options), {arguments, arguments + count});
        return static_cast<int>(run_command(options));
    } catch (const std::exception& problem) {
        std::fprintf(stderr, "totality: error: %s\n", problem.what());
        return static_cast<int>(dynamic_cast<const BadCommand*>(&problem) != nullptr ? Exit::bad_command
                                                                                     : Exit::bad_file);
    }
}
