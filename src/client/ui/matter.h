/// What the screens between runs show, beyond what the content says.
#pragma once

#include "content/career.h"
#include "content/mods.h"
#include "protocol/record.h"

#include <variant>

namespace totality {

/// A profile, as last read.
struct Holdings {
    Career career;
    std::vector<RunRecord> runs; ///< those suspended, and then the history; of each, the latest first
};

struct Notice {
    std::string heading;
    std::string words;
};

/// One thing in a gallery: an achievement, an unlock, a keepsake or an entry in the codex.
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
    bool secret = false; ///< only its outline is shown
};

/// The parts of the book. The first four are the records, and the next four the codex.
enum class Leaf : std::uint8_t { achievements, unlocks, clears, history, enemies, weapons, items, recipes, shop };

/// Where the book lies open.
struct Opening {
    Leaf leaf = Leaf::achievements;
    int page = 0;
    std::string caption;
    std::vector<Exhibit> exhibits; ///< of this page; their controls come first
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
    int place = 0;       ///< among those that are loaded, from 1; 0 while it is not
    bool given = false;  ///< on the command line, and so on for this once
    bool wanted = false; ///< given or switched on, whether or not it could be loaded
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
};

struct ModShelf {
    std::vector<ShelvedMod> mods;
    std::string home; ///< where new ones are put
    int page = 0;
    std::string error; ///< one that is in no mod's files
};

/// Whether the run that is being chosen will earn coins and achievements.
enum class Earning : std::uint8_t { earns, nothing };

using PanelMatter = std::variant<std::monostate, Earning, ModShelf, Notice, Opening, Settlement, ReplayBar>;

} // namespace totality
