#include "content/rules/inventory.h"

#include "content/formulas/names.h"
#include "content/rules/stat_pipeline.h"

namespace totality {
namespace {

Id<SlotDef> slot_of(const Content& content, GrantableId card) {
    if (const auto weapon = card.as<WeaponDef>()) return content.weapons[weapon].slot;
    return card.as<ItemDef>() ? content.items[card.as<ItemDef>()].slot : Id<SlotDef>{};
}

/// Negative if the build holds too much.
int free_slots_for(const BuildScope& scope, GrantableId card) {
    const Content& content = scope.loadout.content;
    const Build& build = scope.loadout.build;
    if (const Id<SlotDef> slot = slot_of(content, card))
        return content.slots[slot].count(scope) - slots_used<WeaponDef>(content, build, slot) -
               slots_used<ItemDef>(content, build, slot);
    return card.as<WeaponDef>()
               ? static_cast<int>(scope.stat(stat_named("weapon_slots"))) - slots_used<WeaponDef>(content, build)
               : static_cast<int>(scope.stat(stat_named("item_slots"))) - slots_used<ItemDef>(content, build);
}

bool can_merge_with(const Content& content, const Build& build, Id<WeaponDef> weapon, int extra) {
    const std::optional<WeaponMerge>& merge = content.weapons[weapon].merge;
    const int kept = primary_in(content, build) == weapon ? 1 : 0;
    return merge && build.level_of(weapon) + extra - kept >= merge->count &&
           build.level_of(merge->into) < max_level_of(content, merge->into);
}

} // namespace

template <class Def> int slots_used(const Content& content, const Build& build, Id<SlotDef> slot) {
    int used = 0;
    build.each<Def>([&](Id<Def> id, int level) {
        if (catalog_of<Def>(content)[id].slot != slot) return;
        if constexpr (std::is_same_v<Def, WeaponDef>)
            used += copies_at(content, id, level) - (primary_in(content, build) == id ? 1 : 0);
        else
            ++used;
    });
    return used;
}

template int slots_used<WeaponDef>(const Content&, const Build&, Id<SlotDef>);
template int slots_used<ItemDef>(const Content&, const Build&, Id<SlotDef>);

bool has_room_for(const BuildScope& scope, GrantableId card) {
    const Content& content = scope.loadout.content;
    const Build& build = scope.loadout.build;
    const Id<WeaponDef> weapon = card.as<WeaponDef>();
    if (build.level_of(card) >= max_level_of(content, card)) return false;
    const bool needs_slot =
        weapon ? content.weapons[weapon].copies > 1 || !build.has(card) : card.as<ItemDef>() && !build.has(card);
    if (!needs_slot || free_slots_for(scope, card) > 0) return true;
    // A copy cannot take the place of another.
    if (const Id<SlotDef> slot = slot_of(content, card);
        slot && content.slots[slot].swaps && content.slots[slot].count(scope) > build.level_of(card))
        return true;
    return weapon && can_merge_with(content, build, weapon, 1) &&
           content.weapons[weapon].merge.value_or(WeaponMerge{}).timing != MergeTiming::by_choice;
}

bool can_merge(const Content& content, const Build& build, Id<WeaponDef> weapon) {
    return weapon && can_merge_with(content, build, weapon, 0);
}

void merge_copies(const Content& content, Build& build, Id<WeaponDef> weapon) {
    const WeaponMerge merge = content.weapons[weapon].merge.value_or(WeaponMerge{});
    build.set(weapon, build.level_of(weapon) - merge.count);
    add_to_build(build, merge.into, content);
}

void normalize_build(Build& build, GrantableId newest, const Content& content, const PlayerFacts* facts) {
    const auto is_overfull = [&](GrantableId card) {
        const Loadout loadout{content, build, facts};
        StatSolver solver{loadout};
        return free_slots_for({loadout, solver}, card) < 0;
    };
    while (can_merge(content, build, newest.as<WeaponDef>())) {
        const WeaponMerge merge = content.weapons[newest.as<WeaponDef>()].merge.value_or(WeaponMerge{});
        if (merge.timing == MergeTiming::by_choice || (merge.timing == MergeTiming::when_full && !is_overfull(newest)))
            break;
        merge_copies(content, build, newest.as<WeaponDef>());
        newest = merge.into;
    }
    if (const Id<SlotDef> slot = slot_of(content, newest); slot && content.slots[slot].swaps && is_overfull(newest)) {
        const GrantableId primary = primary_in(content, build);
        const auto outgoing = std::ranges::find_if(build.held, [&](const Build::LevelEntry& held) {
            return held.id != newest && held.id != primary && slot_of(content, held.id) == slot;
        });
        if (outgoing != build.held.end()) {
            const auto [id, level] = *outgoing;
            build.set(id, id.as<WeaponDef>() ? copies_at(content, id, level) - 1 : 0);
        }
    }
    update_traits(build, content, facts);
}

bool update_traits(Build& build, const Content& content, const PlayerFacts* facts) {
    bool changed = false;
    const Loadout loadout{content, build, facts};
    for (std::size_t i = 0; i < content.traits.size(); ++i) {
        const auto id = Id<TraitDef>::at(i);
        const TraitDef& def = content.traits[id];
        StatSolver solver{loadout};
        const BuildScope scope{loadout, solver};
        const int level = def.set ? def.set->level_for(def.set->held(scope)) : def.level(scope);
        if (level == build.level_of(id)) continue;
        build.set(id, level);
        changed = true;
    }
    return changed;
}

Id<RarityDef> rarity_of(const Content& content, GrantableId card) {
    Id<RarityDef> rarity;
    card.visit([&]<class Def>(Id<Def> id) {
        if constexpr (requires(const Def& def) { def.rarity; }) rarity = catalog_of<Def>(content)[id].rarity;
    });
    return rarity;
}

float card_price(const Content& content, GrantableId card) {
    float price = 0;
    card.visit([&]<class Def>(Id<Def> id) {
        if constexpr (requires(const Def& def) { def.rarity; }) price = catalog_of<Def>(content)[id].price;
    });
    return price;
}

float funds_in(const Currency& currency, const BuildScope& scope) {
    if (currency.variable) return scope.variable(currency.variable);
    constexpr std::array readings{Reading::coins, Reading::health, Reading::mana};
    return scope.read({static_cast<std::uint16_t>(readings[static_cast<std::size_t>(currency.built_in)])}, 0, 0);
}

bool can_afford(const Currency& currency, int price, const BuildScope& scope) {
    const bool is_health = !currency.variable && currency.built_in == BuiltInCurrency::health;
    return price == 0 || funds_in(currency, scope) >= static_cast<float>(price + (is_health ? 1 : 0));
}

WeaponForm weapon_form(const Loadout& loadout, const Stats& stats, Id<WeaponDef> weapon) {
    WeaponForm form;
    std::size_t count = 0;
    each_perk(loadout.content, loadout.build, [&](const HeldPerk& held) {
        for (const WeaponChange& change : held.perk.weapon_changes) {
            const BuildScope scope{loadout, stats, {held.level, held.scale.strength, weapon}};
            if (count < WeaponForm::max_changes && applies_to(change, scope) && scope.is_active(held))
                form.changes[count++] = change.id;
        }
    });
    return form;
}

FiringStyle firing_style(const Content& content, Id<WeaponDef> weapon, const WeaponForm& form) {
    const WeaponDef& def = content.weapons[weapon];
    Targeting targeting = def.targeting;
    const FirePattern* pattern = &def.pattern;
    for (std::size_t i = 0; i < WeaponForm::max_changes && form.changes[i]; ++i) {
        const WeaponChange& change = content.index.weapon_changes[form.changes[i].index];
        targeting = change.targeting.value_or(targeting);
        if (change.pattern) pattern = &*change.pattern;
    }
    const Id<WeaponChange> motion = form.last_with(&WeaponChange::motion, content);
    return {targeting, *pattern, motion_of(content, weapon, motion), def.turn, motion};
}

} // namespace totality
