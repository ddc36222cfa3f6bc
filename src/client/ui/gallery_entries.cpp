#include "client/ui/gallery_entries.h"

#include "client/ui/widgets.h"
#include "content/modes/mode_content.h"
#include "content/text/card_text.h"
#include "content/text/effect_text.h"
#include "content/text/formula_text.h"
#include "content/text/perk_text.h"

#include "content/text/nouns.h"

namespace totality {
namespace {

struct GalleryBuilder {
    const MetaProgress& meta_progress;
    const Content& content;
    std::vector<GalleryEntry> all;
    const Translator& tr = content.tr;

    std::int64_t total(TrackedStat stat, StatSubject subject) const {
        return counter_total({.count = stat, .of = subject}, meta_progress.counters, content);
    }
    std::string total_text(TrackedStat stat, StatSubject subject) const {
        return tr.whole_number(static_cast<double>(total(stat, subject)));
    }

    void add_unknown(Id<ModelDef> icon, std::string hint) {
        all.push_back(
            {.icon = icon, .unlocked = false, .title = tr("Unknown"), .description = std::move(hint), .secret = true});
    }

    void unlocks() {
        // In the order of UnlockId's kinds.
        const std::array kinds{tr("Character"),
                               tr("Stage"),
                               tr("Difficulty"),
                               tr("Weapon"),
                               tr("Item"),
                               tr_nouns("<Pact>", content),
                               tr_nouns("<Upgrade>", content),
                               tr("Ability"),
                               tr("Handicap"),
                               tr("Challenge")};
        std::vector<UnlockId> unlock_ids = all_unlocks(content);
        std::ranges::stable_sort(unlock_ids, {}, [](UnlockId unlock) { return unlock.kind(); });
        for (const UnlockId unlock : unlock_ids) {
            const GrantableLabel label = unlock_label(content, unlock);
            GalleryEntry& entry = all.emplace_back(GalleryEntry{label.icon, true, std::string{label.name},
                                                                kinds[unlock.kind()], std::string{label.description}});
            show_lock(entry, unlock, meta_progress, content);
        }
    }

    void enemies() {
        for (const auto& [rank, tag] : {std::pair{EnemyRank::common, tr_nouns("<Enemy>", content)},
                                        {EnemyRank::elite, tr("Elite")},
                                        {EnemyRank::boss, tr("Boss")}}) {
            for (std::size_t i = 0; i < content.enemies.size(); ++i) {
                const auto id = Id<EnemyDef>::at(i);
                const EnemyDef& def = content.enemies[id];
                if (def.rank != rank) continue;
                if (total(TrackedStat::kills, id) + total(TrackedStat::deaths, id) == 0)
                    add_unknown(def.model, tr("Defeat one to learn about it."));
                else
                    all.push_back(
                        {def.model,
                         true,
                         def.name,
                         tag,
                         def.description,
                         {tr("Health {health}  •  Speed {speed}", {{"health", tr.whole_number(def.health)},
                                                                   {"speed", stat_value_text(tr, def.speed, "m/s")}}),
                          tr.plural("You have slain {count}", "You have slain {count}", total(TrackedStat::kills, id)),
                          tr("Runs that it has ended: {runs}", {{"runs", total_text(TrackedStat::deaths, id)}})}});
            }
        }
    }

    /// Returns whether a player can obtain the weapon: from an offer, as a character's own, or by evolution.
    bool can_be_held(Id<WeaponDef> id) const {
        const auto owns = [id](const CharacterDef& def) {
            return def.primary == id || std::ranges::count(def.starters, id) > 0;
        };
        return content.weapons[id].weight.can_be_positive() || std::ranges::any_of(content.characters.defs, owns) ||
               std::ranges::count(content.evolutions.defs, id, &EvolutionDef::result) > 0;
    }

    template <class Def> void add_grantable(Id<Def> id, TrackedStat held, const std::string& tag) {
        const GrantableLabel label = label_of(content, id);
        if (total(held, id) == 0) {
            const std::string lock = lock_text(id, meta_progress, content);
            return add_unknown(label.icon, lock.empty() ? tr("Carry it to the end of a run to learn of it.") : lock);
        }
        Build build = starting_build(content, content.rules().character);
        build.set(id, 1);
        GalleryEntry& entry = all.emplace_back(
            GalleryEntry{label.icon,
                         true,
                         std::string{label.name},
                         tag,
                         std::string{label.description},
                         {held_card(content, build, id).rules, held_card(content, build, id).last_level,
                          tr("Runs with it: {runs}", {{"runs", total_text(held, id)}})}});
        std::erase(entry.facts, "");
        if (total(TrackedStat::damage, id) > 0)
            entry.facts.push_back(tr("Damage dealt: {damage}", {{"damage", total_text(TrackedStat::damage, id)}}));
    }

    void weapons() {
        for (std::size_t i = 0; i < content.weapons.size(); ++i)
            if (const auto id = Id<WeaponDef>::at(i); can_be_held(id))
                add_grantable(id, TrackedStat::weapons, tr("Weapon"));
    }

    void items() {
        for (std::size_t i = 0; i < content.items.size(); ++i)
            add_grantable(Id<ItemDef>::at(i), TrackedStat::items, tr("Item"));
    }

    void recipes() {
        for (std::size_t i = 0; i < content.evolutions.size(); ++i) {
            const auto id = Id<EvolutionDef>::at(i);
            const EvolutionDef& recipe = content.evolutions[id];
            const GrantableLabel label = label_of(content, id);
            const Id<WeaponDef> first = recipe.ingredients.front().weapon;
            if (total(TrackedStat::evolutions, id) == 0) {
                add_unknown(label.icon, total(TrackedStat::weapons, first) > 0
                                            ? tr("It begins with {weapon}.", {{"weapon", content.weapons[first].name}})
                                            : tr("Make it to learn of it."));
                continue;
            }
            GalleryEntry& entry = all.emplace_back(GalleryEntry{label.icon, true, std::string{label.name},
                                                                tr("Evolution"), std::string{label.description}});
            for (const Ingredient& part : recipe.ingredients) {
                const std::string name{label_of(content, grantable_in(part)).name};
                entry.facts.push_back(
                    part.level > 1 ? tr("{name} at level {level}", {{"name", name}, {"level", part.level}}) : name);
            }
            // TRANSLATORS: The weapon evolves with nothing more to be done.
            entry.facts.push_back(
                recipe.is_automatic() && !recipe.character ? tr("By itself")
                : recipe.is_automatic()
                    ? tr("By itself, for {character} at level {level}",
                         {{"character", content.characters[recipe.character].name}, {"level", recipe.player_level}})
                    : tr_nouns("And then <a chest>", content));
        }
    }

    std::string set_text(const std::vector<int>& thresholds, const std::string& tag) const {
        std::vector<std::string> sizes(thresholds.size());
        std::ranges::transform(thresholds, sizes.begin(), [](int size) { return std::to_string(size); });
        // TRANSLATORS: As in "Set: 2 and 4 fire cards".
        return tr("Set: {sizes} {tag} cards", {{"sizes", tr.list(sizes)}, {"tag", tag_text(tag, content)}});
    }

    void traits() {
        for (const bool is_set : {true, false})
            for (std::size_t i = 0; i < content.traits.size(); ++i) {
                const auto id = Id<TraitDef>::at(i);
                const TraitDef& def = content.traits[id];
                if (!def.model || def.set.has_value() != is_set) continue;
                all.push_back({def.model,
                               true,
                               def.name,
                               def.set ? set_text(def.set->thresholds, def.set->tag) : tr("Trait"),
                               def.description,
                               {perk_rules(id, 1, content)}});
            }
    }

    void characters() {
        for (const Id<CharacterDef> id : ids_in_display_order(content.characters)) {
            const CharacterDef& def = content.characters[id];
            if (def.lore.empty()) continue;
            if (const std::string lock = lock_text(id, meta_progress, content); !lock.empty()) {
                add_unknown(def.model, lock);
                continue;
            }
            const std::size_t ranks = mastery_ranks(id, content).size();
            const std::size_t mastery = mastery_of(id, meta_progress, content);
            for (std::size_t page = 0; page < def.lore.size(); ++page) {
                const bool is_known = page < mastery || mastery == ranks;
                all.push_back({def.model, is_known, def.name,
                               tr("Part {part} of {parts}", {{"part", page + 1}, {"parts", def.lore.size()}}),
                               is_known
                                   ? def.lore[page]
                                   : tr("Reach mastery {rank} to read it.", {{"rank", std::min(page + 1, ranks)}})});
            }
        }
    }

    void shop() {
        for (const Id<MetaUpgradeDef> id : ids_in_display_order(content.meta_upgrades)) {
            const MetaUpgradeDef& def = content.meta_upgrades[id];
            if (def.prices.empty()) continue;
            const int rank = meta_upgrade_rank(id, meta_progress, content);
            const auto at_rank = [&](int level) { return perk_rules(id, level, content); };
            GalleryEntry& entry = all.emplace_back(GalleryEntry{
                def.model, true, def.name, tr("Rank {rank} of {ranks}", {{"rank", rank}, {"ranks", def.prices.size()}}),
                def.description});
            entry.progress = {rank, std::ssize(def.prices)};
            entry.upgrade = id;
            if (def.one_run) entry.tag = tr("For the next run only");
            if (def.one_run && rank > 0) entry.status = tr.in("bought for the next run", "Packed");
            show_lock(entry, id, meta_progress, content);
            if (!entry.unlocked) continue;
            if (rank > 0) entry.facts.push_back(tr("Now: {rule}", {{"rule", at_rank(rank)}}));
            if (rank == std::ssize(def.prices)) continue;
            const std::string next = at_rank(rank + 1);
            entry.facts.push_back(def.prices.size() > 1 ? tr("Next: {rule}", {{"rule", next}}) : next);
            entry.price = def.prices[rank];
        }
    }
};

} // namespace

GrantableLabel unlock_label(const Content& content, UnlockId unlock) {
    GrantableLabel label;
    unlock.visit([&]<class Def>(Id<Def> id) {
        if constexpr (std::is_same_v<Def, StageDef>) {
            const StageDef& stage = content.stages[id];
            label = {.name = stage.name, .description = stage.description};
            if (const Id<EnemyDef> boss = last_boss(stage)) label.icon = content.enemies[boss].model;
        } else {
            label = label_of(content, id);
        }
    });
    return label;
}

std::string perk_rules(GrantableId id, int level, const Content& content) {
    Build build = starting_build(content, content.rules().character);
    build.set(id, level);
    return held_card(content, build, id).rules;
}

void show_lock(GalleryEntry& entry, UnlockId unlock, const MetaProgress& meta_progress, const Content& content) {
    const Id<AchievementDef> lock = locking_achievement(unlock, meta_progress, content);
    if (!lock) return;
    entry.unlocked = false;
    entry.status = content.tr("Locked");
    entry.facts = {lock_text(unlock, meta_progress, content)};
    entry.progress = achievement_entry(lock, meta_progress, content).progress;
}

GalleryEntry achievement_entry(Id<AchievementDef> id, const MetaProgress& meta_progress, const Content& content) {
    const Translator& tr = content.tr;
    const AchievementDef& def = content.achievements[id];
    const bool earned = meta_progress.achievements.contains(content.achievements.id_of(id));
    GalleryEntry entry{def.model, earned, def.name,
                       earned ? tr.in("an achievement", "Earned") : tr.in("an achievement", "Not yet earned"),
                       def.description};
    std::vector<std::string> names(def.unlocks.size());
    std::ranges::transform(def.unlocks, names.begin(),
                           [&](UnlockId unlock) { return std::string{unlock_label(content, unlock).name}; });
    if (!names.empty()) entry.facts.push_back(tr("Unlocks {names}", {{"names", tr.series(names)}}));
    if (def.coins > 0) entry.facts.push_back(coins_text(def.coins, content));
    if (const std::string first = prerequisites_text(id, meta_progress, content); !earned && !first.empty()) {
        entry.facts.push_back(first);
        return entry;
    }
    if (const AchievementProgress progress = achievement_progress(def.goal, meta_progress, content);
        !earned && progress.needed > 1)
        entry.progress = progress;
    return entry;
}

std::vector<GalleryEntry> gallery_entries(CollectionTab tab, const MetaProgress& meta_progress,
                                          const Content& content) {
    GalleryBuilder builder{meta_progress, content};
    switch (tab) {
        case CollectionTab::achievements:
            for (const Id<AchievementDef> id : ids_in_display_order(content.achievements))
                builder.all.push_back(achievement_entry(id, meta_progress, content));
            break;
        case CollectionTab::unlocks: builder.unlocks(); break;
        case CollectionTab::enemies: builder.enemies(); break;
        case CollectionTab::weapons: builder.weapons(); break;
        case CollectionTab::items: builder.items(); break;
        case CollectionTab::recipes: builder.recipes(); break;
        case CollectionTab::traits: builder.traits(); break;
        case CollectionTab::characters: builder.characters(); break;
        case CollectionTab::shop: builder.shop(); break;
        case CollectionTab::clears:
        case CollectionTab::history: break;
    }
    return builder.all;
}

bool has_entries(CollectionTab tab, const Content& content) {
    if (tab == CollectionTab::clears) return content.difficulties.size() > 0;
    return tab == CollectionTab::history || !gallery_entries(tab, {}, content).empty();
}

} // namespace totality
