/// The content that the game has loaded, and the mods that are installed. It watches their files for changes.
#pragma once

#include "content/loading/content_pack.h"
#include "game/mod_loading.h"

#include <memory>

namespace totality {

struct ModEntry {
    std::filesystem::path folder;
    ModInfo info;
    int load_order = 0;             ///< among the loaded mods, from 1; 0 if not loaded
    bool from_command_line = false; ///< enabled for this launch only
    bool enabled = false;           ///< by flag or by setting, whether or not it loaded
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
    AssetData picture;
};

struct ModList {
    std::vector<ModEntry> mods;
    std::string error; ///< an error that belongs to no mod's files
};

/// The result of switching a mod on or off.
struct ModToggle {
    std::optional<LoadedContent> loaded; ///< none if it was refused
    std::vector<std::string> enabled;    ///< the new value of the `mods` setting
    std::vector<std::string> errors;     ///< why it was refused
};

class ContentLibrary {
public:
    /// `content` must outlive this. `folders` is the game's content, then the mods given on the command line; if it is
    /// empty, nothing is ever reloaded. `mod_dirs` are searched for other mods.
    ContentLibrary(const Content& content, std::vector<std::filesystem::path> folders,
                   std::vector<std::filesystem::path> mod_dirs, const Settings& settings);

    const std::shared_ptr<const Content>& content() const { return content_; }
    const ModStatus& status() const { return status_; }
    /// The game's folder, and then the mods that are loaded.
    std::vector<std::filesystem::path> pack_folders() const;
    /// How many times the content has been replaced.
    int reloads() const { return reloads_; }

    /// Loads the files if they have changed. The result takes effect when it is passed to `adopt`.
    std::optional<LoadedContent> poll();
    /// Returns the previous content if it was replaced, and null if nothing changed or the files had an error.
    std::shared_ptr<const Content> adopt(LoadedContent loaded);

    /// Where to put new mods.
    std::filesystem::path install_folder() const { return mod_dirs_.empty() ? "mods" : mod_dirs_.front(); }
    /// Reads and audits every installed mod, and `extra` if it is given.
    ModList list_mods(const Settings& settings, const std::filesystem::path& extra = {}) const;
    /// Reads the files now, whether or not they have changed.
    LoadedContent reload() const;
    /// Also switches on what the mod needs, or off what needs it. If that loads, the new set of folders is watched.
    ModToggle toggle_mod(const ModEntry& mod, const ModList& mod_list, Settings settings);

private:
    std::shared_ptr<const Content> content_;
    std::vector<std::filesystem::path> folders_;
    std::vector<std::filesystem::path> mod_dirs_;
    std::optional<FolderWatcher> watcher_;
    ModStatus status_;
    int reloads_ = 0;
};

} // namespace totality
