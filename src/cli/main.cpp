#include "cli/commands.h"
#include "cli/crash_log.h"

#include <csignal>
#include <cstdio>

namespace totality {
namespace {

Exit run_program(int count, const char* const* arguments) {
    const auto parsed = parse_options(count, arguments);
    if (const Exit* exit = std::get_if<Exit>(&parsed)) return *exit;
    const auto& options = std::get<Options>(parsed);
    // With --profile, nothing outside that folder is written.
    log_crashes(options.profile.empty() ? state_folder() : options.profile, profile_in_play(options),
                {arguments, arguments + count});
    try {
        return run_command(options);
    } catch (const std::exception& problem) {
        alert(options, problem.what());
        throw;
    }
}

} // namespace
} // namespace totality

int main(int count, char** arguments) {
    using namespace totality;
    std::signal(SIGXFSZ, SIG_IGN); // a file size limit then causes a write error, like a full disk
    try {
        const Exit status = run_program(count, arguments);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            throw Unwritable{"standard output", "cannot be written"};
        return static_cast<int>(status);
    } catch (const std::exception& problem) {
        std::fprintf(stderr, "totality: error: %s\n", problem.what());
        return static_cast<int>(dynamic_cast<const BadCommand*>(&problem) != nullptr ? Exit::bad_command
                                                                                     : Exit::bad_file);
    }
}
