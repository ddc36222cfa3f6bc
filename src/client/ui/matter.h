/// The data that menu screens show in addition to the content.
#pragma once

#include "content/career.h"
#include "content/mods.h"
#include "protocol/record.h"

#include <variant>

namespace totality {

/// A copy of the profile as it was last read.
struct Holdings {
    Career career;
    std::vector<RunRecord> runs; ///< suspended runs, then finished ones; each group is latest first
};

struct Notice {
    std::string heading;
    std::string words;
};

/// One entry in a gallery: an achievement, an unlock, a meta upgrade or a codex entry.
struct Exhibit {
    Id<ModelDef> icon;
    bool attained = true;
    std::string title;
    std::string tag;
    std::string words;
    std::vector<std::string> facts;
    std::optional<Headway> headway;
    std::optional<int> price;
    int subject = 0;
    bool secret = false; ///< only its silhouette is shown
};

/// The first four tabs are the records, and the next four are the codex.
enum class Leaf : std::uint8_t { achievements, unlocks, clears, history, enemies, weapons, items, recipes, shop };

/// The current tab and page of the collection screen.
struct Opening {
    Leaf leaf = Leaf::achievements;
    int page = 0;
    std::string caption;
    std::vector<Exhibit> exhibits; ///< on this page; their controls come first in the panel
};

struct ReplayBar {
    Tick start;
    Tick end;
    std::vector<Bookmark> bookmarks;
    float pace = 1;
    bool held = false;
};

struct ShelvedMod {
    std::filesystem::path folder;
    ModInfo info;
    int place = 0;       ///< among the loaded mods, from 1; 0 if not loaded
    bool given = false;  ///< enabled for this launch only
    bool wanted = false; ///< by flag or by setting, whether or not it loaded
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
};

struct ModShelf {
    std::vector<ShelvedMod> mods;
    std::string home; ///< where to put new mods
    int page = 0;
    std::string error; ///< an error that belongs to no mod's files
};

/// Whether the run that is being set up will earn coins and achievements.
enum class Earning : std::uint8_t { earns, nothing };

using PanelMatter = std::variant<std::monostate, Earning, ModShelf, Notice, Opening, Settlement, ReplayBar>;

} // namespace totality
