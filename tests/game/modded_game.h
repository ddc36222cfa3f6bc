/// The game as it is installed: content and mods in folders, a profile and settings, and no window.
#pragma once

#include "game/app.h"
#include "support/scenario.h"
#include "support/test_folder.h"

#include <thread>

namespace totality {

struct ModdedGame {
    ModdedGame() { write_test_content(folder.path / "game"); }

    std::filesystem::path mod(const std::string& name) const { return canonical_folder(folder.path / "mods" / name); }
    void write(const std::string& file, const std::string& text) const { folder.write("mods/" + file, text); }

    /// `flags` changes the launch as the command line would.
    template <class Flags>
    void open(const std::vector<std::string>& switched_on, const std::vector<std::string>& from_flags, Flags flags) {
        app.reset();
        LaunchOptions launch{.user_paths = {folder.path / "profile"},
                             .folders = {folder.path / "game"},
                             .mod_dirs = {folder.path / "mods"}};
        for (const std::string& name : switched_on) launch.settings.mods.push_back(mod(name));
        for (const std::string& name : from_flags) launch.folders.push_back(mod(name));
        const LoadedContent loaded = load_with_mods(launch.folders, launch.settings);
        if (!loaded.content) throw std::runtime_error{testing::PrintToString(loaded.status.errors)};
        content = *loaded.content;
        launch.run_config = {.stage = content.rules().stage,
                             .characters = {content.rules().character},
                             .difficulty = content.rules().difficulty};
        flags(launch);
        app.emplace(content, launch);
    }
    void open(const std::vector<std::string>& switched_on = {}, const std::vector<std::string>& from_flags = {}) {
        open(switched_on, from_flags, [](LaunchOptions&) {});
    }

    void frame(const Input& input = {}, float seconds = 0.1F) {
        std::vector<Cue> cues;
        app->update(input, {1120, 720}, seconds, cues);
    }

    /// Waits for a reload without advancing game time. Returns whether the predicate became true.
    template <class Predicate> bool await_files(Predicate predicate) {
        for (int i = 0; i < 3000 && !predicate(); ++i) {
            std::this_thread::sleep_for(std::chrono::milliseconds{10});
            frame({}, 0);
        }
        return predicate();
    }

    /// Waits until the top screen accepts input.
    void wait_for_input_delay() {
        for (int i = 0; i < 5 && top().screen != Screen::hud; ++i) frame();
    }
    /// Activates the focused control.
    void confirm() {
        wait_for_input_delay();
        frame({.menu = {.confirm = true}});
    }
    void choose(UiAction action, int nth = 0) {
        wait_for_input_delay();
        for (const Control& control : top().controls)
            if (control.action == action && nth-- == 0)
                return frame({.pointer = {control.box.centre().x / 560, -control.box.centre().y / 360},
                              .menu = {.click = true}});
        ADD_FAILURE() << "there is no such control on the " << name_of(top().screen) << " screen";
    }

    const Panel& top() const { return app->panels().top(); }
    const View& view() const { return app->session().view(); }

    TestFolder folder;
    Content content;
    std::optional<App> app;
};

} // namespace totality
