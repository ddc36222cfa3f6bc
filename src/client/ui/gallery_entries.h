/// Builds the entries of each gallery from the content and the player's meta-progression.
#pragma once

#include "content/rules/build.h"
#include "content/rules/meta_progress.h"

namespace totality {

/// The first four tabs are the records, and the next six are the codex.
enum class CollectionTab : std::uint8_t {
    achievements,
    unlocks,
    clears,
    history,
    enemies,
    weapons,
    items,
    recipes,
    traits,
    characters,
    shop
};

/// Whether the game has anything to list there.
bool has_entries(CollectionTab tab, const Content& content);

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
    Id<MetaUpgradeDef> upgrade; ///< what the price buys
    bool secret = false;        ///< only its silhouette is shown
    std::string status;         ///< under the title of a labelled tile, in place of a price
    bool is_marked = false;     ///< switched on, or won
};

/// Returns no entries for tabs that are not galleries.
std::vector<GalleryEntry> gallery_entries(CollectionTab tab, const MetaProgress& meta_progress, const Content& content);

/// What a difficulty, a handicap or another perk does at that level, in its author's words if it has any.
std::string perk_rules(GrantableId id, int level, const Content& content);

/// Marks the entry as locked, with the way to unlock it, if it is.
void show_lock(GalleryEntry& entry, UnlockId unlock, const MetaProgress& meta_progress, const Content& content);

GalleryEntry achievement_entry(Id<AchievementDef> id, const MetaProgress& meta_progress, const Content& content);

/// Returns the name and icon of something that can be unlocked.
GrantableLabel unlock_label(const Content& content, UnlockId unlock);

} // namespace totality
