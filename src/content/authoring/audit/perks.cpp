/// Audits every definition that has a perk, and levels that do not improve the perk.
#include "content/authoring/audit/auditor.h"
#include "schema/describe.h"
#include "schema/each_formula.h"

namespace totality {
namespace {

constexpr std::string_view what_strength_scales =
    "strength scales only modifiers, within their limits, and triggers' damage, healing and mana";

/// Whether a formula in the perk reads its level, which may then change anything. An ally's weapon has its level too.
bool reads_own_level(const Perk& perk) {
    bool found = !perk.allies.empty() || std::ranges::any_of(perk.triggers, [](const Trigger& trigger) {
        return has_effect<effect::Summon>(trigger.effects);
    });
    each_formula_in(type_of<Perk>(), &perk,
                    [&](const Formula& formula) { found = found || (formula.inputs & reads::self) != 0; });
    return found;
}

KeyPaths parts_of_perk(const KeyPath& path) {
    return {path / "modifiers", path / "weapon_modifiers", path / "triggers"};
}

bool strength_matters(const Content& content, const Perk& perk, float before, float after) {
    const auto scales = [&](const Effect& effect) {
        const auto* revive = std::get_if<effect::Revive>(&effect);
        return revive != nullptr
                   ? revive->fraction.value * std::min(before, after) < 1
                   : std::holds_alternative<effect::Heal>(effect) || std::holds_alternative<effect::Mana>(effect);
    };
    const auto scales_with_strength = [&](const Trigger& trigger) {
        return (trigger.damage.can_be_positive() && uses_damage(trigger.effects, content)) ||
               std::ranges::any_of(all_effects(trigger.effects), [&](const Effect* effect) { return scales(*effect); });
    };
    return before != after &&
           (modifiers_differ(content, perk, before, after) || std::ranges::any_of(perk.triggers, scales_with_strength));
}

bool frequency_matters(const Perk& perk, float before, float after) {
    return before != after && std::ranges::any_of(perk.triggers, [&](const Trigger& trigger) {
               return trigger.cooldown.can_be_positive() ||
                      trigger_chance(trigger, {1, before}, {}) != trigger_chance(trigger, {1, after}, {});
           });
}

std::vector<PerkScale> perk_scales_of(const Content& content, GrantableId grantable) {
    // Party buffs have no maximum level, and a long run may grant the same one twice.
    std::vector<PerkScale> levels(!is_obtainable_kind(grantable) || copies_at(content, grantable, 2) == 2 ? 1
                                  : grantable.as<PartyBuffDef>()                                          ? 2
                                                                 : max_level_of(content, grantable));
    for (std::size_t i = 0; i < levels.size(); ++i)
        levels[i] = perk_scale_of(content, grantable, static_cast<int>(i) + 1);
    return levels;
}

void audit_perk(const Auditor& auditor, const DefReport& report, const Perk& perk, GrantableId owner,
                const KeyPath& path = {}) {
    audit_modifiers(auditor, report, perk, path, owner, perk_scales_of(auditor.content, owner));
    audit_triggers(auditor, report, perk.triggers, path / "triggers");
    if (perk.has_passives())
        audit_condition(auditor, report, perk.when, path / "when");
    else if (!perk.when.always())
        report.ignored(path / "when", "it governs only modifiers, and there are none; put it in a trigger",
                       parts_of_perk(path));
}

/// `needed` means that another definition requires this one, so its perk may be empty.
template <class Def>
void audit_grantable(const Auditor& auditor, const DefReport& report, const Def& def, Id<Def> id, bool needed = false) {
    audit_perk(auditor, report, def.perk, id);
    if (def.perk.is_empty() && !needed && !auditor.selected.contains(id) && !auditor.is_parent(id))
        report.note({}, "does nothing; give it modifiers, weapon_modifiers or triggers");
}

void audit_item_levels(const Content& content, const DefReport& report, const ItemDef& item) {
    if (item.perk.is_empty() || reads_own_level(item.perk)) return;
    for (std::size_t i = 0; i < item.levels.size(); ++i) {
        const KeyPath row = KeyPath{"levels"} / i;
        const PerkScale level = item.levels[i];
        const PerkScale last = i > 0 ? item.levels[i - 1] : PerkScale{};
        const bool stronger = strength_matters(content, item.perk, last.strength, level.strength);
        const bool more_frequent = frequency_matters(item.perk, last.frequency, level.frequency);
        if (level.strength == 0 && stronger)
            report.warn(row / "strength", "is 0, which cancels all that strength scales; raise it");
        if (i > 0 && !stronger && !more_frequent) {
            report.warn(row,
                        fmt::format("adds nothing to the level before: {}, and frequency only chances below 1 and "
                                    "cooldowns; change one that this item uses, or remove the level",
                                    what_strength_scales),
                        parts_of_perk({}));
            continue;
        }
        if (level.strength != last.strength && !strength_matters(content, item.perk, 0, 1) && !stronger)
            report.ignored(row / "strength", what_strength_scales, parts_of_perk({}));
        if (level.frequency != last.frequency && !frequency_matters(item.perk, 0.5F, 1))
            report.ignored(row / "frequency", "no trigger has a chance below 1 or a cooldown", parts_of_perk({}));
    }
}

/// For a perk whose strength equals its level, the first level that adds nothing, or 0 if there is none.
int first_useless_stack(const Content& content, const Perk& perk, int levels) {
    for (int level = 2; level <= levels && !perk.is_empty() && !reads_own_level(perk); ++level)
        if (!strength_matters(content, perk, static_cast<float>(level - 1), static_cast<float>(level))) return level;
    return 0;
}

void audit_upgrade(const Auditor& auditor, const DefReport& report, const UpgradeDef& upgrade, Id<UpgradeDef> id) {
    const Content& content = auditor.content;
    audit_grantable(auditor, report, upgrade, id,
                    std::ranges::any_of(content.upgrades.defs, [&](const UpgradeDef& other) {
                        return std::ranges::count(other.requires_upgrades, id) > 0;
                    }));
    if (const int useless = first_useless_stack(content, upgrade.perk, upgrade.stacks))
        report.warn({"stacks"},
                    fmt::format("is {}, and stack {} adds nothing: {}; set stacks = {}", upgrade.stacks, useless,
                                what_strength_scales, useless - 1),
                    parts_of_perk({}));
    for (std::size_t i = 0; i < upgrade.requires_upgrades.size() && upgrade.weight.can_be_positive(); ++i)
        if (const Id<UpgradeDef> needed = upgrade.requires_upgrades[i]; content.upgrades[needed].weight == 0)
            report.warn(KeyPath{"requires"} / i,
                        fmt::format("is {}, which is never offered, so neither is this; give it a weight",
                                    auditor.quoted(needed)));
}

void audit_meta_upgrade(const Auditor& auditor, const DefReport& report, const MetaUpgradeDef& meta_upgrade,
                        Id<MetaUpgradeDef> id) {
    audit_grantable(auditor, report, meta_upgrade, id);
    if (const int useless = first_useless_stack(auditor.content, meta_upgrade.perk, max_level_of(auditor.content, id)))
        report.warn(KeyPath{"prices"} / static_cast<std::size_t>(useless - 1),
                    fmt::format("buys a rank that adds nothing: {}; remove it", what_strength_scales),
                    parts_of_perk({}));
    if (!report.has({"prices"}) && !report.has({"extends"}) && id != auditor.content.rules().assist &&
        !auditor.is_parent(id))
        report.note({}, "has no prices, so it is never for sale; give it some, such as prices = [100]");
}

void audit_pact(const Auditor& auditor, const DefReport& report, const PactDef& pact, Id<PactDef> id) {
    const Content& content = auditor.content;
    audit_perk(auditor, report, pact.benefit, id, {"boon"});
    audit_perk(auditor, report, pact.price, id, {"price"});
    if (pact.benefit.is_empty() && !auditor.is_parent(id))
        report.warn({"boon"}, "does nothing; give it modifiers, weapon_modifiers or triggers");
    for (std::size_t i = 0; i < pact.groups.size(); ++i)
        if (std::ranges::count_if(content.pacts.defs, [&](const PactDef& other) {
                return std::ranges::count(other.groups, pact.groups[i]) > 0;
            }) == 1)
            report.ignored(KeyPath{"groups"} / i, fmt::format("no other Decree is in the group {}; check its spelling",
                                                              quote(pact.groups[i])));
    // Such a pact is offered only to a party that holds the weapon.
    for (std::size_t i = 0; i < pact.benefit.weapon_modifiers.size() && pact.weight.can_be_positive(); ++i)
        if (const Id<WeaponDef> weapon = pact.benefit.weapon_modifiers[i].weapon;
            weapon && auditor.weapon_users[weapon.index].never_held())
            report.warn(KeyPath{"boon", "weapon_modifiers"} / i / "weapon",
                        fmt::format("is {}, which no player holds, so this Decree is never offered; name its caster",
                                    auditor.quoted(weapon)));
}

void audit_character(const Auditor& auditor, const DefReport& report, const CharacterDef& character,
                     Id<CharacterDef> id) {
    const Perk& trait = character.trait;
    const Ability& ability = character.ability;
    audit_perk(auditor, report, trait, id, {"trait"});
    if (trait.is_empty())
        report.ignored({"trait_name"}, "there is no trait; add one, or remove the name", parts_of_perk({"trait"}));
    audit_effects(auditor, report, ability.effects, ability.damage,
                  {.path = {"ability", "effects"}, .damage_path = {"ability", "damage"}});
    const auto follows_ability = [](const Trigger& trigger) {
        return trigger.on == TriggerEventKind::ability || trigger.when.after_ability > 0;
    };
    if (!ability.name.empty() && ability.effects.empty() && trait.when.formula.is_constant() &&
        trait.when.after_ability == 0 && std::ranges::none_of(trait.triggers, follows_ability))
        report.warn_if_written({"ability", "name"}, "names an ability that does nothing; give it effects",
                               {{"ability", "effects"}});

    const Build build = starting_build(auditor.content, id);
    const Loadout loadout{auditor.content, build};
    const Stats stats = player_stats(loadout);
    build.each<WeaponDef>([&](Id<WeaponDef> weapon, int level) {
        if (const float cost = compute_weapon_stats(loadout, stats, weapon, level).mana; cost > stats.mana)
            report.warn({weapon == character.primary ? "primary" : "starters"},
                        fmt::format("has {}, which costs {} mana, and this character holds only {}; change one",
                                    auditor.quoted(weapon), cost, stats.mana),
                        {{"stats", "mana"}});
    });
}

} // namespace

void audit_perks(const Auditor& auditor) {
    const Content& content = auditor.content;
    auditor.each<ItemDef>([&](const DefReport& report, const ItemDef& item, Id<ItemDef> id) {
        audit_grantable(auditor, report, item, id,
                        std::ranges::any_of(content.evolutions.defs, [&](const EvolutionDef& recipe) {
                            return std::ranges::count(recipe.ingredients, id, &Ingredient::item) > 0;
                        }));
        audit_item_levels(content, report, item);
    });
    auditor.each<WeaponDef>([&](const DefReport& report, const WeaponDef& weapon, Id<WeaponDef> id) {
        if (weapon.perk) audit_perk(auditor, report, *weapon.perk, id, {"perk"});
    });
    auditor.each<PartyBuffDef>([&](const auto&... parts) { audit_grantable(auditor, parts...); });
    auditor.each<TraitDef>([&](const auto&... parts) { audit_grantable(auditor, parts...); });
    auditor.each<StageDef>([&](const auto&... parts) { audit_grantable(auditor, parts..., true); });
    auditor.each<DifficultyDef>([&](const auto&... parts) { audit_grantable(auditor, parts..., true); });
    auditor.each<HandicapDef>([&](const auto&... parts) { audit_grantable(auditor, parts...); });
    auditor.each<ChallengeDef>([&](const auto&... parts) { audit_grantable(auditor, parts..., true); });
    auditor.each<AbilityDef>([&](const DefReport& report, const AbilityDef& def, Id<AbilityDef> id) {
        audit_perk(auditor, report, def.perk, id, {"perk"});
        audit_effects(auditor, report, def.ability.effects, def.ability.damage,
                      {.path = {"effects"}, .damage_path = {"damage"}});
    });
    auditor.each<UpgradeDef>([&](const auto&... parts) { audit_upgrade(auditor, parts...); });
    auditor.each<MetaUpgradeDef>([&](const auto&... parts) { audit_meta_upgrade(auditor, parts...); });
    auditor.each<PactDef>([&](const auto&... parts) { audit_pact(auditor, parts...); });
    auditor.each<CharacterDef>([&](const auto&... parts) { audit_character(auditor, parts...); });
}

} // namespace totality
