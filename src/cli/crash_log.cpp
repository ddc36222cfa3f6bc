#include "cli/crash_log.h"

#include "platform/crash_handler.h"

#include <fmt/format.h>

namespace totality {

void log_crashes(const std::filesystem::path& folder, const std::filesystem::path& profile,
                 std::span<const char* const> arguments) {
    std::string advice = fmt::format(
        ". This is a bug in the game, version " TOTALITY_VERSION ".\nThe command was: {}\n{}"
        "To report it, send this text to whoever gave you the game, with what you were doing{}.\n",
        fmt::join(arguments, " "),
        profile.empty() ? "" : "A run in progress is kept as of its last save; the title screen offers it.\n",
        profile.empty() ? "" : " and a copy of " + absolute(profile / "profile.db").string());
    install_crash_handler(folder.empty() ? folder : folder / "crash.log", std::move(advice));
}

} // namespace totality
