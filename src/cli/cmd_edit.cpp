/// The `edit` subcommand: opens the workshop.
#include "cli/commands.h"

#if TOTALITY_WORKSHOP
#include "cli/flag_checks.h"
#include "cli/window_options.h"
#include "content/authoring/schema_docs.h"
#include "content/loading/zipped_mod.h"
#include "platform/user_folders.h"
#include "workshop/workshop.h"

#include <cstdio>
#endif

namespace totality {

#if TOTALITY_WORKSHOP
ExitCode run_edit(const Options& options) {
    require_editable(content_folders(options).back());
    for (const std::filesystem::path& mod : options.mods)
        if (!std::filesystem::is_directory(mod) && !is_zipped_mod(mod))
            throw FileError{mod.string(), "there is no such folder; `totality new mod` makes one"};
    const auto shared_document = std::make_shared<ContentDocument>(content_folders(options), default_history_folder());
    const ContentDocument& document = *shared_document;
    if (!document.last_good()) {
        for (const Diagnostics::Diagnostic& diagnostic : document.diagnostics())
            std::fprintf(stderr, "%s\n", diagnostic.text().c_str());
        return ExitCode::bad_file;
    }
    const Content& content = *document.last_good();
    DefName open{std::string{EnemyDef::kind}, default_parent(EnemyDef::kind, content)};
    if (const std::vector<DefinitionFile>& own = document.edits().packs()[document.target()].sources;
        !options.mods.empty() && !document.edits().packs()[document.target()].info.standalone && !own.empty())
        open = {own.front().kind, own.front().id};
    if (!options.kind.empty()) {
        open = {plural_kind(options.kind), options.id};
        require_id(document.current(), open.kind, open.id);
    }
    // A stage or a character of a mod that has an error cannot be played yet.
    for (const char* flag : {"--stage", "--character", "--difficulty", "--assist", "--with", "--players", "--seed"})
        if (!document.is_valid() && options.given_flags.contains(flag))
            warn_no_effect(flag, "the content has errors, so the sandbox starts with the defaults");
    run_workshop(shared_document, {.config = run_config_from(document.is_valid() ? options : Options{}, content, 1),
                                   .bot = options.bot,
                                   .execution = options.execution,
                                   .settings = with_flags({}, options),
                                   .open = open,
                                   .display = {{options.width, options.height}, options.quality},
                                   .maximised = !options.has_size && options.screenshot.empty(),
                                   .home = options.screenshot.empty() ? state_folder() : "",
                                   .runtimes = runtimes_folder(),
                                   .translations = translations_folder(),
                                   .screenshot = options.screenshot,
                                   .trace = options.trace ? print_trace : nullptr});
    return ExitCode::success;
}
#else
ExitCode run_edit(const Options& /*options*/) {
    throw BadCommand{"this build has no window for the workshop; use a desktop build with TOTALITY_CLIENT on"};
}
#endif

} // namespace totality
