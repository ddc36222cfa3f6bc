/// The subcommands that make zips: a mod to share, and a game that runs by itself.
#include "cli/commands.h"
#include "cli/messages.h"
#include "content/loading/load_content.h"
#include "packaging/export_game.h"
#include "packaging/mod_files.h"
#include "platform/temporary_folder.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// Returns the zip's bytes. A zip has stricter limits than a folder, so the result is checked by loading it.
std::optional<std::string> pack_mod(const Options& options, std::vector<ContentPack> packs, Diagnostics& diagnostics) {
    if (!resolve_content(packs, diagnostics)) return std::nullopt;
    const auto mod = std::ranges::find(packs, options.mods.back(), &ContentPack::folder);
    const std::string zip = zip_of(source_files(*mod), save_folder_of(mod->info) + "/");
    const TemporaryFolder temporary{"totality-pack-"};
    std::vector<std::filesystem::path> folders;
    folders.reserve(packs.size());
    for (const ContentPack& pack : packs)
        folders.push_back(&pack == &*mod ? temporary.path() / options.package.path.filename().replace_extension(".zip")
                                         : pack.folder);
    write_atomic(folders[mod - packs.begin()], zip);
    Diagnostics again;
    if (load_content(folders, again)) return zip;
    diagnostics.add(again);
    return std::nullopt;
}

} // namespace

ExitCode run_package(const Options& options) {
    const bool is_export = options.subcommand == Subcommand::export_game;
    const std::filesystem::path runtime =
        !is_export || !options.runtime.empty() ? options.runtime : find_runtime(options.target, runtimes_folder());
    Diagnostics diagnostics;
    const std::vector<ContentPack> packs = read_content_packs(content_folders(options), diagnostics);
    const std::optional<std::string> zip =
        is_export ? export_game(packs, options.target, runtime, translations_folder(), diagnostics)
                  : pack_mod(options, packs, diagnostics);
    print_diagnostics(diagnostics);
    if (!zip) return ExitCode::bad_file;
    write_atomic(options.package, *zip);
    if (options.json)
        print({Value::Table{{"file", {options.package.path.string()}},
                            {"bytes", {static_cast<std::int64_t>(zip->size())}}}},
              options);
    else if (!is_stream(options.package.path))
        fmt::print("Wrote {} ({:.1f} MB)\n", options.package.path.string(), static_cast<double>(zip->size()) / 1e6);
    return ExitCode::success;
}

} // namespace totality
