/// The game as it is installed: content and mods in folders, a profile and settings, and no window.
#pragma once

#include "game/test_game.h"

#include <thread>

namespace totality {

struct ModdedGame : TestGame {
    ModdedGame() { write_test_content(folder.path / "game"); }

    std::filesystem::path mod(const std::string& name) const { return canonical_folder(folder.path / "mods" / name); }
    void write(const std::string& file, const std::string& text) const { folder.write("mods/" + file, text); }

    /// `flags` changes the launch as the command line would.
    template <class Flags>
    void open(const std::vector<std::string>& switched_on, const std::vector<std::string>& from_flags, Flags flags) {
        app.reset();
        LaunchOptions options{.user_paths = {folder.path / "profile"},
                              .folders = {folder.path / "game"},
                              .mod_dirs = {folder.path / "mods"}};
        for (const std::string& name : switched_on) options.settings.mods.push_back(mod(name));
        for (const std::string& name : from_flags) options.folders.push_back(mod(name));
        const LoadedContent loaded = load_with_mods(options.folders, options.settings);
        if (!loaded.content) throw std::runtime_error{testing::PrintToString(loaded.status.errors)};
        content = *loaded.content;
        options.run_config = {.stage = content.rules().stage,
                              .characters = {content.rules().character},
                              .difficulty = content.rules().difficulty};
        flags(options);
        launch(options);
    }
    void open(const std::vector<std::string>& switched_on = {}, const std::vector<std::string>& from_flags = {}) {
        open(switched_on, from_flags, [](LaunchOptions&) {});
    }

    /// Waits for a reload without advancing game time. Returns whether the predicate became true.
    template <class Predicate> bool await_files(Predicate predicate) {
        for (int i = 0; i < 3000 && !predicate(); ++i) {
            std::this_thread::sleep_for(std::chrono::milliseconds{10});
            frame({}, 0);
        }
        return predicate();
    }
};

} // namespace totality
