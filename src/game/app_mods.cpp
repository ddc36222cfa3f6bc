/// Hot reload and the Mods screen: handles content changes when a file is saved or a mod is toggled.
#include "client/ui/mods_screen.h"
#include "content/authoring/audit.h"
#include "game/app.h"
#include "schema/read_file.h"
#include "schema/remap_ids.h"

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
        if (std::ranges::count(mod.info.dependencies, other.info.name) > 0) enable_mod(other, mod_list, enabled);
}

/// Also disables the mods that depend on it.
void disable_mod(const ModEntry& mod, const ModList& mod_list, std::vector<std::string>& enabled) {
    if (std::erase_if(enabled, [&](const std::string& each) { return canonical_folder(each) == mod.folder; }) == 0)
        return;
    for (const ModEntry& other : mod_list.mods)
        if (std::ranges::count(other.info.dependencies, mod.info.name) > 0) disable_mod(other, mod_list, enabled);
}

/// Remaps the next run's config to new content. A choice takes the new default if it no longer exists, or if it was the
/// old default and was not given on the command line. Every other choice is kept.
RunConfig remap_run_config(const Content& content, RunConfig config, const Content& old,
                           const CommandLineChoices& cli_choices) {
    const RulesDef& before = old.rules();
    if (!cli_choices.stage && config.stage == before.stage) config.stage = {};
    if (!cli_choices.difficulty && config.difficulty == before.difficulty) config.difficulty = {};
    if (!cli_choices.character) std::ranges::replace(config.characters, before.character, Id<CharacterDef>{});
    remap_ids(config, id_registry_of(old), id_registry_of(content));

    const RulesDef& rules = content.rules();
    if (!config.stage) config.stage = rules.stage;
    if (!config.difficulty) config.difficulty = rules.difficulty;
    std::ranges::replace(config.characters, Id<CharacterDef>{}, rules.character);
    std::erase_if(config.starting_items.held, [](const auto& held) { return !held.id; });
    for (auto& [grantable, level] : config.starting_items.held)
        level = std::min(level, max_level_of(content, grantable));
    return config;
}

} // namespace

void App::watch_folders() {
    if (launch_.folders.empty()) return;
    folder_watcher_.emplace(content_folders_with_mods(launch_.folders, settings()));
    if (settings().mods.empty())
        std::ranges::transform(std::span{launch_.folders}.subspan(1), std::back_inserter(mods_.loaded),
                               canonical_folder);
    else
        mods_ = load_with_mods(folder_watcher_->read_now(), launch_.folders).status;
}

void App::reload(LoadedContent loaded) {
    if (!loaded.content) {
        loaded.status.loaded = std::move(mods_.loaded);
        loaded.status.outdated = true;
    }
    mods_ = std::move(loaded.status);
    if (loaded.content &&
        (hash_of_content(*loaded.content) != hash_of_content(*content_) || loaded.content->mods != content_->mods))
        replace_content(std::move(*loaded.content));
    panels_.rebuild([&](const Panel& panel) -> std::optional<Panel> {
        const auto* mod_list = std::get_if<ModList>(&panel.data);
        if (mod_list == nullptr) return std::nullopt;
        return mods_panel(build_mod_list(mod_list->page_index));
    });
}

void App::replace_content(Content content) {
    const std::shared_ptr<const Content> old =
        std::exchange(content_, std::make_shared<const Content>(std::move(content)));
    ++reloads_;
    launch_.run_config = remap_run_config(*content_, launch_.run_config, *old, launch_.cli_choices);
    const auto remap_id = [&]<class Def>(Id<Def>& id) {
        if (id) id = catalog_of<Def>(*content_).find(catalog_of<Def>(*old).id_of(id));
    };
    remap_id(launch_.cli_choices.stage);
    remap_id(launch_.cli_choices.character);
    remap_id(launch_.cli_choices.difficulty);

    if (!panels_.contains_screen(Screen::hud)) {
        const Panel top = panels_.top();
        show_title();
        if (!user_data_.profile_error().empty()) offer_recovery();
        if (top.screen == Screen::mods) panels_.push(top);
        return;
    }
    try {
        // A run that was resumed with its own content keeps that content.
        if (render_scene().content != old || session_->view().outcome != Outcome::running)
            throw CorruptData{"this run keeps its own content"};
        session_ = std::make_unique<RunSession>(*session_, content_, launch_.execution);
        ++serial_;
        toast_ = {"Reloaded", 1.5F};
        panels_.remove({Screen::cards, Screen::chest, Screen::build}); // a pending offer reopens
    } catch (const CorruptData& error) {
        toast_ = {fmt::format("Reloaded for the next run: {}", error.what()), 5};
    }
}

ModList App::build_mod_list(int page) const {
    ModList mod_list{.install_dir = launch_.mod_dirs.empty() ? "mods" : launch_.mod_dirs.front().string(),
                     .page_index = page};
    if (!folder_watcher_) return mod_list;
    std::set<fs::path> folders;
    for (const fs::path& folder : content_folders_with_mods(launch_.folders, settings()))
        folders.insert(canonical_folder(folder));
    folders.erase(canonical_folder(launch_.folders.front()));
    for (const fs::path& mod_dir : launch_.mod_dirs) {
        std::error_code unreachable;
        for (const fs::directory_entry& entry : fs::directory_iterator(mod_dir, unreachable))
            if (entry.is_directory(unreachable) && !entry.path().filename().string().starts_with('.'))
                folders.insert(canonical_folder(entry.path()));
    }

    std::vector<fs::path> load_order{launch_.folders.front()};
    load_order.insert(load_order.end(), mods_.loaded.begin(), mods_.loaded.end());
    Diagnostics diagnostics;
    const std::vector<ContentPack> packs = read_content_packs(load_order, diagnostics);
    if (const std::optional<Content> content = resolve_content(packs, diagnostics)) audit(*content, packs, diagnostics);
    if (mods_.outdated && mods_.errors_of.empty()) mod_list.error = mods_.errors.front();

    for (const fs::path& folder : folders) {
        ModEntry& mod = mod_list.mods.emplace_back(ModEntry{folder, read_mod_info(folder)});
        mod.from_command_line = std::ranges::count(launch_.folders, folder, canonical_folder) > 0;
        mod.enabled = mod.from_command_line || is_listed(settings().mods, folder);
        if (const auto pack_entry = std::ranges::find(load_order, folder); pack_entry != load_order.end())
            mod.load_order = static_cast<int>(pack_entry - load_order.begin());
        if (const auto errors = mods_.errors_of.find(folder); errors != mods_.errors_of.end())
            mod.errors = errors->second;
        for (const Diagnostics::Diagnostic& diagnostic : diagnostics.entries())
            if (!diagnostic.is_error && is_within(diagnostic.file, folder))
                mod.warnings.push_back(fmt::format(
                    "{}: {}", fs::path{diagnostic.file}.lexically_proximate(folder).string(), diagnostic.message));
    }
    return mod_list;
}

void App::handle_mods_action(const UiEvent& ui_event) {
    if (ui_event.action == UiAction::open_mods) {
        if (panels_.top().screen == Screen::mods) panels_.pop();
        return panels_.push(mods_panel(build_mod_list(ui_event.subject)));
    }
    const ModList mod_list = std::get<ModList>(panels_.top().data);
    const ModEntry& mod = mod_list.mods[ui_event.subject];
    Settings wanted = settings();
    (mod.enabled ? disable_mod : enable_mod)(mod, mod_list, wanted.mods);
    FolderWatcher watcher{content_folders_with_mods(launch_.folders, wanted)};
    // Enabling a mod must not cause an already loaded mod to be dropped.
    LoadedContent loaded = load_with_mods(watcher.read_now(), launch_.folders,
                                          mod.enabled ? std::span<const fs::path>{} : std::span{mods_.loaded});
    if (!loaded.content || (!mod.enabled && std::ranges::count(loaded.status.loaded, mod.folder) == 0)) {
        std::vector<std::string> errors = loaded.status.errors;
        if (loaded.content) // errors from mods that had already failed are not the cause
            std::erase_if(errors,
                          [&](const std::string& error) { return std::ranges::count(mods_.errors, error) > 0; });
        return show_notice({mod.enabled ? "It cannot be switched off" : "It cannot be switched on",
                            fmt::format("{}", fmt::join(errors, "\n"))});
    }
    launch_.settings = wanted;
    user_data_.save_settings(wanted);
    folder_watcher_ = std::move(watcher);
    reload(std::move(loaded));
}

} // namespace totality
