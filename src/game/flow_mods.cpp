/// Content that changes while the game is open: a file is saved, or a mod is switched.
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

fs::path settled_path(const fs::path& folder) {
    std::error_code unreachable;
    const fs::path real = fs::canonical(folder, unreachable);
    return unreachable ? folder : real;
}

std::vector<std::string> errors_in(const Diagnostics& diagnostics) {
    std::vector<std::string> lines;
    for (const Diagnostics::Problem& problem : diagnostics.problems())
        if (problem.is_error) lines.push_back(problem.text());
    return lines;
}

/// With whatever it needs that is on the shelf.
void switch_on(const ShelvedMod& mod, const ModShelf& shelf, std::vector<std::string>& on) {
    if (mod.given || std::ranges::count(on, mod.folder.string()) > 0) return;
    on.push_back(mod.folder.string());
    for (const ShelvedMod& other : shelf.mods)
        if (std::ranges::count(mod.info.dependencies, other.info.name) > 0) switch_on(other, shelf, on);
}

/// With whatever needs it.
void switch_off(const ShelvedMod& mod, const ModShelf& shelf, std::vector<std::string>& on) {
    if (std::erase(on, mod.folder.string()) == 0) return;
    for (const ShelvedMod& other : shelf.mods)
        if (std::ranges::count(other.info.dependencies, mod.info.name) > 0) switch_off(other, shelf, on);
}

} // namespace

std::vector<fs::path> folders_with(std::vector<fs::path> folders, const Settings& settings) {
    for (const fs::path mod : settings.mods)
        if (std::ranges::count(folders, mod, settled_path) == 0) folders.push_back(mod);
    return folders;
}

void Flow::watch_folders() {
    if (launch_.folders.empty()) return;
    watch_.emplace(folders_with(launch_.folders, settings()));
    if (settings().mods.empty()) return;
    FolderWatch::Reading reading = watch_->read_now();
    resolve_content(reading.layers, reading.diagnostics);
    problems_ = errors_in(reading.diagnostics);
}

void Flow::reload(FolderWatch::Reading reading) {
    std::optional<Content> content = resolve_content(reading.layers, reading.diagnostics);
    problems_ = errors_in(reading.diagnostics);
    if (content && (hash_of_content(*content) != hash_of_content(*content_) || content->mods != content_->mods))
        adopt(std::move(*content));
}

void Flow::adopt(Content content) {
    const std::shared_ptr<const Content> old =
        std::exchange(content_, std::make_shared<const Content>(std::move(content)));
    ++reloads_;
    Setup& setup = launch_.setup;
    if (!renumber(setup, directory_of(*old), directory_of(*content_)))
        setup = {content_->rules().stage,
                 std::vector(setup.characters.size(), content_->rules().character),
                 setup.seed,
                 setup.mortality,
                 {},
                 content_->rules().difficulty};
    for (auto& [gift, level] : setup.gifts.held) level = std::min(level, top_level(*content_, gift));

    if (!panels_.holds(Screen::hud)) {
        const Panel top = panels_.top();
        show_title();
        if (!home_.damage().empty()) offer_recovery();
        if (const auto* shelf = std::get_if<ModShelf>(&top.matter)) {
            panels_.push(mods_panel(shelf_at(shelf->page)));
            panels_.top().age = top.age;
            panels_.top().focus = std::min(top.focus, static_cast<int>(panels_.top().controls.size()) - 1);
        }
        return;
    }
    try {
        // One that was taken up with content of its own keeps that.
        if (spectacle().content != old || session_->view().outcome != Outcome::running)
            throw Unsound{"this one keeps its own"};
        session_ = std::make_unique<Session>(*session_, content_, launch_.execution);
        ++serial_;
        toast_ = {"Reloaded", 1.5F};
    } catch (const Unsound& fault) {
        toast_ = {fmt::format("Reloaded for the next run: {}", fault.what()), 5};
    }
    if (panels_.top().screen == Screen::build) panels_.pop();
}

ModShelf Flow::shelf_at(int page) const {
    ModShelf shelf{.home = launch_.shelves.empty() ? "mods" : launch_.shelves.front().string(), .page = page};
    if (!watch_) return shelf;
    std::set<fs::path> folders{settings().mods.begin(), settings().mods.end()};
    for (const fs::path& given_folder : std::span{launch_.folders}.subspan(1))
        folders.insert(settled_path(given_folder));
    for (const fs::path& place : launch_.shelves) {
        std::error_code unreachable;
        for (const fs::directory_entry& entry : fs::directory_iterator(place, unreachable))
            if (entry.is_directory(unreachable) && !entry.path().filename().string().starts_with('.'))
                folders.insert(settled_path(entry.path()));
    }

    FolderWatch::Reading reading = watch_->read_now();
    if (const std::optional<Content> content = resolve_content(reading.layers, reading.diagnostics))
        audit(*content, reading.layers, reading.diagnostics);
    for (const fs::path& folder : folders) {
        ShelvedMod& mod = shelf.mods.emplace_back(
            ShelvedMod{folder, glance_at(folder), 0, std::ranges::count(launch_.folders, folder, settled_path) > 0});
        const auto layer =
            std::ranges::find(reading.layers, folder, [](const Layer& one) { return settled_path(one.folder); });
        if (layer == reading.layers.end()) continue;
        mod.place = static_cast<int>(layer - reading.layers.begin());
        for (const Diagnostics::Problem& problem : reading.diagnostics.problems())
            if (is_within(problem.file, folder))
                mod.warnings.push_back(fmt::format(
                    "{}: {}", fs::path{problem.file}.lexically_proximate(layer->folder).string(), problem.cause));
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
    (mod.place > 0 ? switch_off : switch_on)(mod, shelf, wanted.mods);
    FolderWatch watch{folders_with(launch_.folders, wanted)};
    FolderWatch::Reading reading = watch.read_now();
    if (mod.place == 0 && !resolve_content(reading.layers, reading.diagnostics))
        return tell({"It cannot be switched on", fmt::format("{}", fmt::join(errors_in(reading.diagnostics), "\n"))});
    launch_.settings = wanted;
    home_.remember(wanted);
    watch_ = std::move(watch);
    reload(std::move(reading));
    panels_.renew([&](const Panel& panel) {
        return panel.screen == Screen::mods ? std::optional{mods_panel(shelf_at(shelf.page))} : std::nullopt;
    });
}

} // namespace totality
