/// The entry point: parses the command line, runs the subcommand, and turns an exception into an exit code.
#include "cli/commands.h"
#include "cli/crash_log.h"
#include "platform/process.h"
#include "platform/user_folders.h"

#include <cstdio>

namespace totality {
namespace {

ExitCode run_program(int count, const char* const* arguments) {
    const auto parsed = parse_options(count, arguments);
    if (const ExitCode* exit = std::get_if<ExitCode>(&parsed)) return *exit;
    const auto& options = std::get<Options>(parsed);
    try {
        // With --profile, nothing outside that folder is written.
        log_crashes(options.profile.empty() ? state_folder(save_folder_name(options)) : options.profile,
                    active_profile_folder(options), {arguments, arguments + count});
        return run_command(options);
    } catch (const std::exception& error) {
        alert(options, error.what());
        throw;
    }
}

} // namespace
} // namespace totality

int main(int count, char** arguments) {
    using namespace totality;
    const std::vector<std::string> texts = initialize_process(count, arguments);
    std::vector<const char*> pointers(texts.size());
    std::ranges::transform(texts, pointers.begin(), [](const std::string& text) { return text.c_str(); });
    try {
        const ExitCode status = run_program(static_cast<int>(pointers.size()), pointers.data());
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            throw WriteError{"standard output", "cannot be written"};
        return static_cast<int>(status);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: error: %s\n", program_name().c_str(), error.what());
        return static_cast<int>(dynamic_cast<const BadCommand*>(&error) != nullptr ? ExitCode::bad_command
                                                                                   : ExitCode::bad_file);
    }
}
