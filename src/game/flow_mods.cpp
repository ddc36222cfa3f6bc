/// Hot reload and the Mods screen: handles content changes when a file is saved or a mod is toggled.
#include "client/ui/mod_shelf.h"
#include "content/authoring/audit.h"
#include "game/flow.h"
#include "schema/file_bytes.h"
#include "schema/renumber.h"

#include <fmt/format.h>

#include <set>

namespace totality {
namespace {

namespace fs = std::filesystem;

bool is_listed(const std::vector<std::string>& on, const fs::path& folder) {
    return std::ranges::any_of(on, [&](const std::string& each) { return canonical_folder(each) == folder; });
}

/// Also enables the mod's dependencies that are in the list.
void switch_on(const ShelvedMod& mod, const ModShelf& shelf, std::vector<std::string>& on) {
    if (mod.given || is_listed(on, mod.folder)) return;
    on.push_back(mod.folder.string());
    for (const ShelvedMod& other : shelf.mods)
        if (std::ranges::count(mod.info.dependencies, other.info.name) > 0) switch_on(other, shelf, on);
}

/// Also disables the mods that depend on it.
void switch_off(const ShelvedMod& mod, const ModShelf& shelf, std::vector<std::string>& on) {
    if (std::erase_if(on, [&](const std::string& each) { return canonical_folder(each) == mod.folder; }) == 0) return;
    for (const ShelvedMod& other : shelf.mods)
        if (std::ranges::count(other.info.dependencies, mod.info.name) > 0) switch_off(other, shelf, on);
}

/// Remaps the next run's config to new content. A choice takes the new default if it no longer exists, or if it was the
/// old default and was not given on the command line. Every other choice is kept.
Setup setup_under(const Content& content, Setup setup, const Content& old, const NamedByFlags& named) {
    const RulesDef& before = old.rules();
    if (!named.stage && setup.stage == before.stage) setup.stage = {};
    if (!named.difficulty && setup.difficulty == before.difficulty) setup.difficulty = {};
    if (!named.character) std::ranges::replace(setup.characters, before.character, Id<CharacterDef>{});
    renumber(setup, directory_of(old), directory_of(content));

    const RulesDef& rules = content.rules();
    if (!setup.stage) setup.stage = rules.stage;
    if (!setup.difficulty) setup.difficulty = rules.difficulty;
    std::ranges::replace(setup.characters, Id<CharacterDef>{}, rules.character);
    std::erase_if(setup.gifts.held, [](const auto& held) { return !held.id; });
    for (auto& [gift, level] : setup.gifts.held) level = std::min(level, top_level(content, gift));
    return setup;
}

} // namespace

void Flow::watch_folders() {
    if (launch_.folders.empty()) return;
    watch_.emplace(folders_with(launch_.folders, settings()));
    if (settings().mods.empty())
        std::ranges::transform(std::span{launch_.folders}.subspan(1), std::back_inserter(mods_.loaded),
                               canonical_folder);
    else
        mods_ = load_with_mods(watch_->read_now(), launch_.folders).status;
}

void Flow::reload(LoadedContent loaded) {
    if (!loaded.content) {
        loaded.status.loaded = std::move(mods_.loaded);
        loaded.status.outdated = true;
    }
    mods_ = std::move(loaded.status);
    if (loaded.content &&
        (hash_of_content(*loaded.content) != hash_of_content(*content_) || loaded.content->mods != content_->mods))
        adopt(std::move(*loaded.content));
    panels_.renew([&](const Panel& panel) -> std::optional<Panel> {
        const auto* shelf = std::get_if<ModShelf>(&panel.matter);
        if (shelf == nullptr) return std::nullopt;
        return mods_panel(shelf_at(shelf->page));
    });
}

void Flow::adopt(Content content) {
    const std::shared_ptr<const Content> old =
        std::exchange(content_, std::make_shared<const Content>(std::move(content)));
    ++reloads_;
    launch_.setup = setup_under(*content_, launch_.setup, *old, launch_.named);
    const auto find_again = [&]<class Def>(Id<Def>& id) {
        if (id) id = catalog_of<Def>(*content_).find(catalog_of<Def>(*old).id_of(id));
    };
    find_again(launch_.named.stage);
    find_again(launch_.named.character);
    find_again(launch_.named.difficulty);

    if (!panels_.holds(Screen::hud)) {
        const Panel top = panels_.top();
        show_title();
        if (!home_.damage().empty()) offer_recovery();
        if (top.screen == Screen::mods) panels_.push(top);
        return;
    }
    try {
        // A run that was resumed with its own content keeps that content.
        if (spectacle().content != old || session_->view().outcome != Outcome::running)
            throw Unsound{"this run keeps its own content"};
        session_ = std::make_unique<Session>(*session_, content_, launch_.execution);
        ++serial_;
        toast_ = {"Reloaded", 1.5F};
        panels_.remove({Screen::cards, Screen::chest, Screen::build}); // a pending offer reopens
    } catch (const Unsound& fault) {
        toast_ = {fmt::format("Reloaded for the next run: {}", fault.what()), 5};
    }
}

ModShelf Flow::shelf_at(int page) const {
    ModShelf shelf{.home = launch_.shelves.empty() ? "mods" : launch_.shelves.front().string(), .page = page};
    if (!watch_) return shelf;
    std::set<fs::path> folders;
    for (const fs::path& folder : folders_with(launch_.folders, settings())) folders.insert(canonical_folder(folder));
    folders.erase(canonical_folder(launch_.folders.front()));
    for (const fs::path& place : launch_.shelves) {
        std::error_code unreachable;
        for (const fs::directory_entry& entry : fs::directory_iterator(place, unreachable))
            if (entry.is_directory(unreachable) && !entry.path().filename().string().starts_with('.'))
                folders.insert(canonical_folder(entry.path()));
    }

    std::vector<fs::path> laid{launch_.folders.front()};
    laid.insert(laid.end(), mods_.loaded.begin(), mods_.loaded.end());
    Diagnostics findings;
    const std::vector<Layer> layers = read_layers(laid, findings);
    if (const std::optional<Content> content = resolve_content(layers, findings)) audit(*content, layers, findings);
    if (mods_.outdated && mods_.errors_of.empty()) shelf.error = mods_.errors.front();

    for (const fs::path& folder : folders) {
        ShelvedMod& mod = shelf.mods.emplace_back(ShelvedMod{folder, glance_at(folder)});
        mod.given = std::ranges::count(launch_.folders, folder, canonical_folder) > 0;
        mod.wanted = mod.given || is_listed(settings().mods, folder);
        if (const auto layer = std::ranges::find(laid, folder); layer != laid.end())
            mod.place = static_cast<int>(layer - laid.begin());
        if (const auto errors = mods_.errors_of.find(folder); errors != mods_.errors_of.end())
            mod.errors = errors->second;
        for (const Diagnostics::Problem& problem : findings.problems())
            if (!problem.is_error && is_within(problem.file, folder))
                mod.warnings.push_back(
                    fmt::format("{}: {}", fs::path{problem.file}.lexically_proximate(folder).string(), problem.cause));
    }
    return shelf;
}

void Flow::work_shelf(const Request& request) {
    if (request.intent == Intent::open_mods) {
        if (panels_.top().screen == Screen::mods) panels_.pop();
        return panels_.push(mods_panel(shelf_at(request.subject)));
    }
    const ModShelf shelf = std::get<ModShelf>(panels_.top().matter);
    const ShelvedMod& mod = shelf.mods[request.subject];
    Settings wanted = settings();
    (mod.wanted ? switch_off : switch_on)(mod, shelf, wanted.mods);
    FolderWatch watch{folders_with(launch_.folders, wanted)};
    // Enabling a mod must not cause an already loaded mod to be dropped.
    LoadedContent loaded = load_with_mods(watch.read_now(), launch_.folders,
                                          mod.wanted ? std::span<const fs::path>{} : std::span{mods_.loaded});
    if (!loaded.content || (!mod.wanted && std::ranges::count(loaded.status.loaded, mod.folder) == 0)) {
        std::vector<std::string> errors = loaded.status.errors;
        if (loaded.content) // errors from mods that had already failed are not the cause
            std::erase_if(errors,
                          [&](const std::string& error) { return std::ranges::count(mods_.errors, error) > 0; });
        return tell({mod.wanted ? "It cannot be switched off" : "It cannot be switched on",
                     fmt::format("{}", fmt::join(errors, "\n"))});
    }
    launch_.settings = wanted;
    home_.remember(wanted);
    watch_ = std::move(watch);
    reload(std::move(loaded));
}

} // namespace totality
