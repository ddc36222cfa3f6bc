#include "cli/options.h"
#include "cli/command_table.h"
#include "platform/process.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

namespace totality {

std::variant<Options, ExitCode> parse_options(int count, const char* const* arguments) {
    Options options;
    CLI::App app;
    declare_commands(app, options);

    // The default command is `play`.
    std::vector<std::string> args(arguments + 1, arguments + count);
    const std::string first = args.empty() ? "-" : args.front();
    if (first.starts_with('-') && first != "--help" && first != "-h" && first != "--version")
        args.insert(args.begin(), "play");

    try {
        if (!first.starts_with('-') &&
            app.get_subcommands([&](CLI::App* known) { return known->check_name(first); }).empty())
            throw CLI::ValidationError(fmt::format("unknown command \"{}\"", first));
        std::ranges::reverse(args);
        app.parse(args);
    } catch (const CLI::ParseError& error) {
        if (app.exit(error) == 0) return ExitCode::success;
        if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr)
            fmt::print(stderr, "Flags go after the whole command, as in: totality profile show --json\n");
        return ExitCode::bad_command;
    }

    // A program that was started from its icon has no console to report to.
    options.alerts = options.alerts || (count == 1 && !is_stderr_a_terminal());
    const CLI::App* command = &app;
    while (!command->get_subcommands().empty()) command = command->get_subcommands().front();
    for (const CLI::Option* option : command->parse_order()) options.given_flags.insert(option->get_name());
    for (Output* output :
         {&options.record, &options.suspend, &options.screenshot, &options.package, &options.message_template})
        output->overwrite = options.overwrite;
    return options;
}

} // namespace totality
