/// What a player has done and owns, and what follows from it. It goes by names, and so outlasts any content.
#pragma once

#include "content/build.h"

#include <map>
#include <set>
#include <span>

namespace totality {

/// One measure of runs on one stage, with one character, at one difficulty, with one set of mods.
struct Count {
    std::string stage;
    std::string character;
    std::string difficulty;
    std::string measure;
    std::string subject; ///< "KIND/ID", or empty
    std::int64_t sum = 0;
    std::int64_t best = 0; ///< in any one run
    ModNames mods;
};

struct Career {
    std::vector<Count> counts;
    std::set<std::string> achievements;
    std::set<std::string> unlocks;        ///< each "KIND/ID"
    std::map<std::string, int> keepsakes; ///< the ranks bought
    std::int64_t coins = 0;
    std::int64_t spent = 0;
};

/// "KIND/ID", or nothing for an id that names nothing.
template <class... Kinds> std::string path_of(const Content& content, AnyId<Kinds...> any) {
    std::string path;
    any.visit([&]<class Def>(Id<Def> id) { path = std::string{Def::kind} + "/" + catalog_of<Def>(content).id_of(id); });
    return path;
}

/// Every definition of a kind that has an `order`, in that order.
template <class Def> std::vector<Id<Def>> in_order(const Catalog<Def>& catalog) {
    std::vector<Id<Def>> ids(catalog.size());
    for (std::size_t i = 0; i < ids.size(); ++i) ids[i] = Id<Def>::at(i);
    std::ranges::stable_sort(ids, {}, [&](Id<Def> id) { return catalog[id].order; });
    return ids;
}

/// What a threshold counts among these.
std::int64_t counted(const Feat& feat, std::span<const Count> counts, const Content& content);

/// `run` holds the counts of the run being settled, and `all` those of every run, that one included.
bool is_done(const Feat& feat, std::span<const Count> run, std::span<const Count> all, const Content& content);

/// How near a player has come: to a threshold, or in the parts of a list. A best run counts only with its own mods.
struct Headway {
    std::int64_t done = 0;
    std::int64_t needed = 1;
};

Headway headway_of(const Feat& feat, const Career& career, const Content& content);

/// The first achievement that would unlock it, or none if it is not locked.
Id<AchievementDef> lock_on(Prize prize, const Career& career, const Content& content);

/// The weapons and items that are still locked.
std::vector<Gift> withheld_from(const Career& career, const Content& content);

int rank_of(Id<KeepsakeDef> keepsake, const Career& career, const Content& content);
Build keepsakes_of(const Career& career, const Content& content);

/// Victories on a stage at just this difficulty, with just the content's mods.
std::int64_t clears_of(Id<StageDef> stage, Id<DifficultyDef> difficulty, const Career& career, const Content& content);
/// The same, with any other set of mods.
std::int64_t other_clears_of(Id<StageDef> stage, Id<DifficultyDef> difficulty, const Career& career,
                             const Content& content);

/// What bests are kept by.
struct Category {
    std::string stage;
    std::string difficulty;
    ModNames mods;

    auto operator<=>(const Category&) const = default;
};

/// The most of each in any one run.
struct Bests {
    std::int64_t score = 0;
    std::int64_t seconds = 0;
    std::int64_t level = 0;
    std::int64_t kills = 0;
};

std::map<Category, Bests> bests_of(const Career& career);

} // namespace totality
