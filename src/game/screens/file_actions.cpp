#include "game/screens/file_actions.h"

#include "content/loading/zipped_mod.h"
#include "content/translation/message.h"
#include "game/screens/file_picker_screen.h"
#include "game/screens/hud_screen.h"
#include "game/screens/loading_screen.h"
#include "game/screens/mods_screen.h"
#include "game/screens/notice_screen.h"
#include "game/screens/replay_screen.h"
#include "game/screens/title_screen.h"
#include "platform/host.h"
#include "runner/replay_export.h"
#include "schema/read_file.h"
#include "store/output_kinds.h"
#include "store/profile_import.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

namespace totality {
namespace {

namespace fs = std::filesystem;

std::optional<FileKind> kind_of_file(const fs::path& file) {
    constexpr OutputKind database{
        .matches = [](std::string_view start) { return start.starts_with("SQLite format 3"); }};
    constexpr OutputKind zip{.matches = [](std::string_view start) { return start.starts_with("PK"); }};
    if (std::error_code unreachable; is_directory(file, unreachable) || is_output_of_kind(file, zip))
        return FileKind::mod;
    if (is_output_of_kind(file, database)) return FileKind::profile;
    if (is_output_of_kind(file, output_kind::replay)) return FileKind::replay;
    if (is_output_of_kind(file, output_kind::suspended_run)) return FileKind::suspended_run;
    return std::nullopt;
}

void ask_to_import(AppServices& app, const fs::path& file) {
    const auto imported = std::make_shared<const ImportedProfile>(file);
    const auto import = [&app, imported] {
        app.screens.pop();
        if (!app.user_data.modify_profile([&](Profile& profile) { profile.replace_with(*imported); })) return;
        show_title(app);
        app.toast = {app.tr("Imported. What you had before is under Files, in Earlier profiles"), 8};
    };
    app.screens.open<NoticeScreen>(
        app.tr("Use this profile?"),
        // TRANSLATORS: {coins} is an amount with its noun, such as "12 coins".
        app.tr.plural("{file} has {coins} and {count} run in its history. It takes the place of your own progress, "
                      "and a copy of that is kept.",
                      "{file} has {coins} and {count} runs in its history. It takes the place of your own progress, "
                      "and a copy of that is kept.",
                      imported->run_count(),
                      {{"file", file.filename().string()}, {"coins", coins_text(imported->coins(), app.content())}}),
        std::vector<Control>{{app.tr("Keep mine")}, {app.tr("Import it"), import}});
}

void show_mod(AppServices& app, const fs::path& mod) {
    show_title(app);
    app.screens.open<ModsScreen>(canonical_folder(mod));
}

/// A folder is used where it is. A zip is copied, since the picker's own copy does not last in a browser.
void add_mod(AppServices& app, const fs::path& file) {
    if (!is_zipped_mod(file)) {
        if (!exists(file / "mod.toml"))
            throw MessageError{
                translatable("{file} is a folder with no mod.toml. Drop the mod's own folder, or its zip"),
                {{"file", file.filename().string()}}};
        return show_mod(app, file);
    }
    Diagnostics diagnostics;
    const ZippedMod checked{file, diagnostics};
    const std::optional<std::string> bytes = read_bytes(file, 256 * mebibyte, "a mod", diagnostics);
    if (!bytes) throw FileError{file.string(), diagnostics.entries().front().message};
    const fs::path installed = app.library.install_folder() / file.filename().replace_extension(".zip");
    const auto install = [&app, installed, zip = *bytes] {
        make_folder(installed.parent_path());
        write_atomic(installed, zip);
        show_mod(app, installed);
    };
    if (!exists(installed) || read_bytes(installed, bytes->size(), "", diagnostics) == bytes) return install();
    app.screens.open<NoticeScreen>(
        app.tr("Replace the mod?"),
        app.tr("You have another {file} already.", {{"file", installed.filename().string()}}),
        std::vector<Control>{{app.tr("Keep the old one")}, {app.tr("Replace it"), install}});
}

void open_file_of_kind(AppServices& app, const fs::path& file) {
    const std::optional<FileKind> kind = kind_of_file(file);
    if (!kind)
        throw MessageError{translatable("{file} is not a profile, a replay, a suspended run or a zipped mod"),
                           {{"file", file.filename().string()}}};
    if (kind != FileKind::replay && !app.user_data.writer().is_persistent())
        throw MessageError{
            translatable("{file} cannot be kept, because the game has no profile folder that it can write to"),
            {{"file", file.filename().string()}}};
    switch (*kind) {
        case FileKind::profile: return ask_to_import(app, file);
        case FileKind::replay: return watch_replay(app, file);
        case FileKind::suspended_run: return resume_file(app, file);
        case FileKind::mod: return add_mod(app, file);
    }
}

} // namespace

void pick_file(AppServices& app, FileKind kind) {
    constexpr std::array extensions{".db", ".replay", ".run", ".zip"};
    const char* extension = extensions[static_cast<std::size_t>(kind)];
    if (host().page != nullptr)
        host().page->pick_file(extension);
    else
        app.screens.open<FilePickerScreen>(
            FileListing{.folder = app.user_data.paths().downloads, .extension = extension});
}

void open_file(AppServices& app, const fs::path& file) {
    if (app.screens.in_run() || app.online.is_active() || !app.run.has_session()) {
        app.toast = {app.tr("Files can be opened from the title, and not during a run"), 5};
        return;
    }
    if (app.run.viewer() != nullptr) close_replay(app);
    try {
        open_file_of_kind(app, file);
    } catch (const MessageError& error) {
        app.screens.open<NoticeScreen>(app.tr("It cannot be opened"), error.message.text(app.tr));
    } catch (const FileError& error) {
        app.screens.open<NoticeScreen>(app.tr("It cannot be opened"), file.filename().string() + " " + error.reason());
    }
}

void export_file(AppServices& app, const fs::path& name, std::string_view bytes) {
    if (host().page != nullptr) {
        host().page->download(name.string(), bytes);
        app.toast = {app.tr("Downloading {file}", {{"file", name.string()}}), 5};
        return;
    }
    const fs::path& folder = app.user_data.paths().downloads;
    if (folder.empty()) throw WriteError{name.string(), "cannot be saved, because there is no home folder"};
    make_folder(folder);
    fs::path file = folder / name;
    std::error_code unreachable;
    for (int number = 2; exists(symlink_status(file, unreachable)); ++number)
        file = folder / fmt::format("{} ({}){}", name.stem().string(), number, name.extension().string());
    write_atomic(file, bytes);
    app.toast = {app.tr("Saved as {file}", {{"file", file.string()}}), 8};
}

void export_profile(AppServices& app) {
    std::vector<fs::path> kept_replays;
    for (const RunRecord& run : app.profile().runs)
        if (run.kept) kept_replays.emplace_back(run.replay);
    when_loaded(app, std::move(kept_replays), [&app] {
        ExportedProfile exported;
        if (!app.user_data.writer().run_now([&](Profile& profile) { exported = self_contained_profile(profile); }))
            return;
        export_file(app,
                    fmt::format("{}-profile-{:%Y-%m-%d}.db", file_name_from(app.library.content()->rules().title.name),
                                fmt::localtime(std::time(nullptr))),
                    exported.bytes);
        if (exported.lacks_replays)
            app.screens.open<NoticeScreen>(
                app.tr("Export your profile"),
                app.tr("Your progress was exported, but some kept replays were too large or could not be read. To save "
                       "one, watch it from Records and choose Save."));
    });
}

} // namespace totality
