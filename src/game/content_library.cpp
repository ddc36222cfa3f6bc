#include "game/content_library.h"

#include "content/authoring/audit.h"
#include "platform/host.h"
#include "schema/read_file.h"

#include <fmt/format.h>

#include <set>

namespace totality {
namespace {

namespace fs = std::filesystem;

bool is_listed(const std::vector<std::string>& enabled, const fs::path& folder) {
    return std::ranges::any_of(enabled, [&](const std::string& each) { return canonical_folder(each) == folder; });
}

/// Also enables the mod's dependencies that are in the list.
void enable_mod(const ModEntry& mod, const ModList& mod_list, std::vector<std::string>& enabled) {
    if (mod.from_command_line || is_listed(enabled, mod.folder)) return;
    enabled.push_back(mod.folder.string());
    for (const ModEntry& other : mod_list.mods)
        if (mod.info.needs(other.info.name)) enable_mod(other, mod_list, enabled);
}

/// Also disables the mods that depend on it.
void disable_mod(const ModEntry& mod, const ModList& mod_list, std::vector<std::string>& enabled) {
    if (std::erase_if(enabled, [&](const std::string& each) { return canonical_folder(each) == mod.folder; }) == 0)
        return;
    for (const ModEntry& other : mod_list.mods)
        if (other.info.needs(mod.info.name)) disable_mod(other, mod_list, enabled);
}

} // namespace

ContentLibrary::ContentLibrary(const Content& content, std::vector<fs::path> folders, std::vector<fs::path> mod_dirs,
                               const Settings& settings)
    : content_(std::shared_ptr<void>{}, &content), folders_(std::move(folders)), mod_dirs_(std::move(mod_dirs)) {
    if (folders_.empty()) return;
    watcher_.emplace(content_folders_with_mods(folders_, settings));
    if (settings.mods.empty())
        std::ranges::transform(std::span{folders_}.subspan(1), std::back_inserter(status_.loaded), canonical_folder);
    else
        status_ = load_with_mods(watcher_->read_now(), folders_).status;
}

std::vector<fs::path> ContentLibrary::pack_folders() const {
    std::vector<fs::path> packs = status_.loaded;
    if (!folders_.empty()) packs.insert(packs.begin(), folders_.front());
    return packs;
}

std::optional<LoadedContent> ContentLibrary::poll() {
    // In a browser, nothing else can change the files.
    std::optional<FolderWatcher::ScanResult> scan =
        watcher_ && host().page == nullptr ? watcher_->poll() : std::nullopt;
    if (!scan) return std::nullopt;
    return load_with_mods(std::move(*scan), folders_, status_.loaded);
}

LoadedContent ContentLibrary::reload() const {
    return load_with_mods(watcher_->read_now(), folders_, status_.loaded);
}

std::shared_ptr<const Content> ContentLibrary::adopt(LoadedContent loaded) {
    if (!loaded.content) {
        loaded.status.loaded = std::move(status_.loaded);
        loaded.status.outdated = true;
    }
    status_ = std::move(loaded.status);
    if (!loaded.content ||
        (hash_of_content(*loaded.content) == hash_of_content(*content_) && loaded.content->mods == content_->mods))
        return nullptr;
    ++reloads_;
    return std::exchange(content_, std::make_shared<const Content>(std::move(*loaded.content)));
}

ModList ContentLibrary::list_mods(const Settings& settings, const fs::path& extra) const {
    ModList mod_list;
    if (!watcher_) return mod_list;
    std::set<fs::path> folders;
    for (const fs::path& folder : content_folders_with_mods(folders_, settings))
        folders.insert(canonical_folder(folder));
    if (!extra.empty()) folders.insert(extra);
    folders.erase(canonical_folder(folders_.front()));
    for (const fs::path& mod_dir : mod_dirs_) {
        std::error_code unreachable;
        for (const fs::directory_entry& entry : fs::directory_iterator(mod_dir, unreachable))
            if ((entry.is_directory(unreachable) || entry.path().extension() == ".zip") &&
                !entry.path().filename().string().starts_with('.'))
                folders.insert(canonical_folder(entry.path()));
    }

    const std::vector<fs::path> load_order = pack_folders();
    Diagnostics diagnostics;
    const std::vector<ContentPack> packs = read_content_packs(load_order, diagnostics);
    if (const std::optional<Content> content = resolve_content(packs, diagnostics)) audit(*content, packs, diagnostics);
    if (status_.outdated && status_.errors_of.empty()) mod_list.error = status_.errors.front();

    for (const fs::path& folder : folders) {
        ModEntry& mod = mod_list.mods.emplace_back(ModEntry{folder, read_mod_info(folder)});
        mod.picture = read_mod_picture(folder);
        mod.from_command_line = std::ranges::count(folders_, folder, canonical_folder) > 0;
        mod.enabled = mod.from_command_line || is_listed(settings.mods, folder);
        if (const auto pack_entry = std::ranges::find(load_order, folder); pack_entry != load_order.end())
            mod.load_order = static_cast<int>(pack_entry - load_order.begin());
        if (const auto errors = status_.errors_of.find(folder); errors != status_.errors_of.end())
            mod.errors = errors->second;
        for (const Diagnostics::Diagnostic& diagnostic : diagnostics.entries())
            if (!diagnostic.is_error && is_within(diagnostic.file, folder))
                mod.warnings.push_back(fmt::format(
                    "{}: {}", fs::path{diagnostic.file}.lexically_proximate(folder).string(), diagnostic.message));
    }
    return mod_list;
}

ModToggle ContentLibrary::toggle_mod(const ModEntry& mod, const ModList& mod_list, Settings settings) {
    (mod.enabled ? disable_mod : enable_mod)(mod, mod_list, settings.mods);
    FolderWatcher watcher{content_folders_with_mods(folders_, settings)};
    // Enabling a mod must not cause an already loaded mod to be dropped.
    LoadedContent loaded = load_with_mods(watcher.read_now(), folders_,
                                          mod.enabled ? std::span<const fs::path>{} : std::span{status_.loaded});
    if (!loaded.content || (!mod.enabled && std::ranges::count(loaded.status.loaded, mod.folder) == 0)) {
        std::vector<std::string> errors = loaded.status.errors;
        if (loaded.content) // errors from mods that had already failed are not the cause
            std::erase_if(errors,
                          [&](const std::string& error) { return std::ranges::count(status_.errors, error) > 0; });
        return {.errors = std::move(errors)};
    }
    watcher_ = std::move(watcher);
    return {std::move(loaded), std::move(settings.mods)};
}

} // namespace totality
