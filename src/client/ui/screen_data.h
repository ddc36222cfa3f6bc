/// The data that menu screens show in addition to the content.
#pragma once

#include "content/loading/content_pack.h"
#include "content/rules/meta_progress.h"
#include "protocol/run_record.h"

#include <variant>

namespace totality {

/// A copy of the profile as it was last read.
struct ProfileView {
    MetaProgress meta_progress;
    std::vector<RunRecord> runs; ///< suspended runs, then finished ones; each group is latest first
};

struct Notice {
    std::string heading;
    std::string text;
};

/// One entry in a gallery: an achievement, an unlock, a meta upgrade or a codex entry.
struct GalleryEntry {
    Id<ModelDef> icon;
    bool unlocked = true;
    std::string title;
    std::string tag;
    std::string description;
    std::vector<std::string> facts;
    std::optional<AchievementProgress> progress;
    std::optional<int> price;
    int subject = 0;
    bool secret = false; ///< only its silhouette is shown
};

/// The first four tabs are the records, and the next four are the codex.
enum class CollectionTab : std::uint8_t {
    achievements,
    unlocks,
    clears,
    history,
    enemies,
    weapons,
    items,
    recipes,
    shop
};

/// The current tab and page of the collection screen.
struct TabState {
    CollectionTab tab = CollectionTab::achievements;
    int page_index = 0;
    std::string caption;
    std::vector<GalleryEntry> entries; ///< on this page; their controls come first in the panel
};

struct ReplayBar {
    Tick start;
    Tick end;
    std::vector<Bookmark> bookmarks;
    float speed = 1;
    bool paused = false;
};

struct ModEntry {
    std::filesystem::path folder;
    ModInfo info;
    int load_order = 0;             ///< among the loaded mods, from 1; 0 if not loaded
    bool from_command_line = false; ///< enabled for this launch only
    bool enabled = false;           ///< by flag or by setting, whether or not it loaded
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
};

struct ModList {
    std::vector<ModEntry> mods;
    std::string install_dir; ///< where to put new mods
    int page_index = 0;
    std::string error; ///< an error that belongs to no mod's files
};

/// Whether the run that is being set up will earn coins and achievements.
enum class RewardMode : std::uint8_t { earning, practice };

using ScreenData = std::variant<std::monostate, RewardMode, ModList, Notice, TabState, RunRewards, ReplayBar>;

} // namespace totality
