/// The `man` subcommand: generates the man page in roff from the command table.
#include "cli/command_table.h"
#include "cli/commands.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace totality {

namespace {

std::string roff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char letter : text) escaped += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : std::string{letter};
    return escaped;
}

void describe_command(const CLI::App& command, const std::string& name, std::string& page) {
    const std::vector<const CLI::App*> within = command.get_subcommands(nullptr);
    for (const CLI::App* inner : within) describe_command(*inner, name + " " + inner->get_name(), page);
    if (!within.empty()) return;
    page += fmt::format(".SS {}\n{}.\n", roff(name), roff(command.get_description()));
    for (const CLI::Option* option : command.get_options()) {
        if (option == command.get_help_ptr()) continue;
        const bool takes_a_value = !option->get_positional() && option->get_expected_min() > 0;
        page += fmt::format(".TP\n\\fB{}\\fR {}\n{}\n", roff(option->get_name()),
                            roff(takes_a_value ? option->get_type_name() : ""), roff(option->get_description()));
    }
}

constexpr const char* page_opening = R"(.TH TOTALITY 6
.nh
.ad l
.SH NAME
totality \- a horde-survival roguelite, and the workshop to make your own
.SH SYNOPSIS
\fBtotality\fR [\fICOMMAND\fR] [\fIFLAGS\fR]
.SH DESCRIPTION
With no command, the game opens.
Only \fBplay\fR, \fBedit\fR and \fBreplay watch\fR need a display.
.SH COMMANDS
)";

constexpr const char* page_closing = R"(.SH EXIT STATUS
0 on success, 1 for a bad file, a missing display or output that cannot be written, and 2 for a bad command line.
.SH ENVIRONMENT
.TP
.B TOTALITY_JOBS=inline
Runs background work between frames, and not on threads.
.SH FILES
.TP
.I $XDG_DATA_HOME/totality
The profile and replays; by default under ~/.local/share.
.TP
.I $XDG_CONFIG_HOME/totality/settings.toml
Options and bindings; by default under ~/.config.
.TP
.I $XDG_STATE_HOME/totality
Any crash.log, the edits that can be undone, and the workshop's unsaved work and sweeps; by default under ~/.local/state.
.SH SEE ALSO
The manual, which begins at share/doc/totality/README.md where the game is installed.
)";

} // namespace

std::string man_page() {
    Options unused;
    CLI::App app;
    declare_commands(app, unused);
    std::string page = page_opening;
    describe_command(app, app.get_name(), page);
    return page + page_closing;
}

} // namespace totality
