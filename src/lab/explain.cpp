#include "lab/explain.h"

#include "content/career.h"
#include "content/phrases.h"
#include "content/weapon_use.h"
#include "lab/lookup.h"

#include <fmt/format.h>

namespace totality {
namespace {

void add_step(Explanation& explanation, ExplainedStep step) {
    explanation.value = step.value;
    explanation.steps.push_back(std::move(step));
}

Explanation in_words(const Content& content, std::string subject, const Steps& steps, const About& bounds) {
    constexpr auto kinds = names("authored", "add", "multiply", "blend", "bounds");
    Explanation explanation{std::move(subject)};
    for (const Step& step : steps)
        add_step(explanation, {std::string{kinds[static_cast<std::size_t>(step.kind)]}, path_of(content, step.source),
                               static_cast<float>(step.operand), static_cast<float>(step.value)});
    explanation.steps.back().note =
        figure_text(static_cast<float>(bounds.min)) + " to " + figure_text(static_cast<float>(bounds.max));
    return explanation;
}

/// Adds a step if the value used in play differs from the stat pipeline's.
void adjust(Explanation& explanation, float value, std::string note) {
    if (value != explanation.value) add_step(explanation, {"in play", "", 0, value, std::move(note)});
}

/// Lists the conditional perks for which `changes(perk)` is true, and whether each was counted.
template <class Changes> void note_conditions(Explanation& explanation, const Loadout& loadout, Changes changes) {
    each_perk(loadout.content, loadout.build, [&](const HeldPerk& held) {
        if (!held.perk.when.always() && changes(held.perk))
            add_step(explanation,
                     {loadout.in_force(held) ? "counted" : "left out", path_of(loadout.content, held.source), 0,
                      explanation.value, "only " + condition_text(held.perk.when)});
    });
}

Explanation explain_stat(const Loadout& loadout, Stat stat) {
    Steps steps;
    const float value = stat_value(loadout, stat, &steps);
    Explanation own = in_words(loadout.content, "player's " + std::string{name_of(stat)}, steps, about(stat));
    if (is_whole(stat)) adjust(own, std::floor(value), "rounded down");
    note_conditions(own, loadout,
                    [&](const Perk& perk) { return std::ranges::count(perk.modifiers, stat, &Modifier::stat) > 0; });
    return own;
}

std::string subject_for(const Content& content, Id<WeaponDef> weapon, Figure figure) {
    return fmt::format("{}'s {}", content.weapons.id_of(weapon), name_of(figure));
}

/// Adds the adjustments that come from the weapon's pattern, its motion and how it is used.
void adjust_for_use(Explanation& own, const WeaponDef& weapon, WeaponUse use, Figure figure, const WeaponLevel& figures,
                    const Content& content) {
    const bool count = figure == figure_named("count");
    if (const std::string why = why_ignored(weapon, use, figure, content); !why.empty())
        return add_step(own, {"ignored", "", 0, count ? 1 : is_cosmetic(weapon, use, figure) ? own.value : 0, why});
    if (count && (use == WeaponUse::thrown || use == WeaponUse::shot))
        adjust(own, static_cast<float>(whole_shots(figures)), "whole shots");
    if (!is_any<motion::Orbit>(weapon.motion)) return;
    if (figure == figure_named("duration")) adjust(own, orbit_duration(figures), "an orbit ends with its cooldown");
    if (figure == figure_named("range")) adjust(own, orbit_radius(figures), "the tightest orbit");
}

/// A weapon that the player does not hold is explained at level 1.
std::vector<Explanation> explain_figure(const Player& player, const Content& content, Id<WeaponDef> weapon,
                                        WeaponUse use, Figure figure) {
    const Loadout loadout = player.loadout(content);
    const int level = std::max(player.build.level_of(weapon), 1);
    Steps steps;
    const float value = figure_value(loadout, player.stats, weapon, level, figure, &steps);
    Explanation own = in_words(content, subject_for(content, weapon, figure), steps, about(figure));
    own.steps.front().note = "the row of level " + std::to_string(level);
    adjust(own, value, "rounded down");
    note_conditions(own, loadout, [&](const Perk& perk) {
        return std::ranges::any_of(perk.weapon_modifiers, [&](const WeaponModifier& modifier) {
            return modifier.figure == figure && applies_to(loadout, modifier, weapon);
        });
    });
    adjust_for_use(own, content.weapons[weapon], use, figure, weapon_figures(loadout, player.stats, weapon, level),
                   content);

    const std::optional<Stat> stat = stat_behind(figure);
    if (!stat) return {own};
    const Explanation behind = explain_stat(loadout, *stat);
    own.steps[1].note = "1 + weight " + figure_text(weight_of(content.weapons[weapon].scaling, figure)) + " × (" +
                        behind.subject + " " + figure_text(behind.value) + " - 1)";
    return {behind, own};
}

Explanation explain_enemy_shot(const Content& content, Id<WeaponDef> weapon, Figure figure) {
    const WeaponDef& def = content.weapons[weapon];
    Explanation own{subject_for(content, weapon, figure)};
    add_step(own, {"authored", path_of(content, Gift{weapon}), 0, value_in(def.levels.front(), figure),
                   figure == figure_named("damage")
                       ? "an enemy's shot, before the stage's scaling and the player's armor and harm"
                       : "an enemy's shot, which no perk changes"});
    adjust_for_use(own, def, WeaponUse::shot, figure, def.levels.front(), content);
    return own;
}

Player first_player(const Content& content, const Setup& setup) {
    return new_run(content, setup).players.front();
}

/// Adds the caster `source` to the run config. Potions and pickups cannot be held, so they are not added.
Setup with_caster(Setup setup, Gift source, const std::vector<WeaponUsers>& users) {
    const Id<WeaponDef> weapon = source.as<WeaponDef>();
    if (const auto character = source.as<CharacterDef>())
        setup.characters.front() = character;
    else if (const auto difficulty = source.as<DifficultyDef>())
        setup.difficulty = difficulty;
    else if (!source.as<PickupDef>() && !(weapon && users[weapon.index].never_held()))
        setup.gifts.set(source, std::max(setup.gifts.level_of(source), 1));
    return setup;
}

std::vector<Explanation> explain_route(const Content& content, const Player& player, const CastRoute& route) {
    const Loadout loadout = player.loadout(content);
    const int level = std::max(player.build.level_of(route.source), 1);
    const std::string source = path_of(content, route.source);
    const Figure damage = figure_named("damage");
    Explanation own{fmt::format("{}, cast by {}", subject_for(content, route.casts.back().weapon, damage), source)};

    std::vector<Explanation> all;
    if (const auto caster = route.source.as<WeaponDef>()) {
        all = explain_figure(player, content, caster, WeaponUse::held, damage);
        add_step(own, {"caster", source, 0, figure_value(loadout, player.stats, caster, level, damage),
                       "a cast uses its caster's damage"});
    } else {
        all = {explain_stat(loadout, *stat_behind(damage))};
        const Potency potency = potency_of(content, route.source, level);
        add_step(own, {"caster", source, 0, route.damage, "a cast uses its caster's damage"});
        if (potency.strength != 1)
            add_step(own, {"multiply", source, potency.strength, effect_damage(route.damage, potency, {}),
                           "its strength at level " + std::to_string(level)});
        add_step(own, {"multiply", "", player.stats.damage, effect_damage(route.damage, potency, player.stats),
                       all.front().subject});
    }
    for (const effect::Cast& cast : route.casts)
        add_step(own, {"multiply", path_of(content, Gift{cast.weapon}), cast.share, cast_damage(own.value, cast),
                       "the cast's share"});
    all.push_back(own);
    return all;
}

/// Explains the casters that the run config has, or all casters if it has none.
std::vector<Explanation> explain_cast_damage(const Content& content, const Setup& setup,
                                             std::vector<CastRoute> routes) {
    const Build build = first_player(content, setup).build;
    const auto absent = [&](const CastRoute& route) { return !build.has(route.source); };
    if (!std::ranges::all_of(routes, absent)) std::erase_if(routes, absent);
    const std::vector<WeaponUsers> users = weapon_users(content);
    std::vector<Explanation> all;
    for (const CastRoute& route : routes)
        std::ranges::move(explain_route(content, first_player(content, with_caster(setup, route.source, users)), route),
                          std::back_inserter(all));
    return all;
}

} // namespace

Explanation explain(const Content& content, const Setup& setup, Stat stat) {
    return explain_stat(first_player(content, setup).loadout(content), stat);
}

std::vector<Explanation> explain(const Content& content, const Setup& setup, Id<WeaponDef> weapon, Figure figure,
                                 std::optional<int> level) {
    const WeaponUsers users = weapon_users(content)[weapon.index];
    if (!users.never_held() || setup.gifts.has(weapon)) {
        Setup armed = setup;
        armed.gifts.set(weapon,
                        require_level(content, weapon, level.value_or(std::max(setup.gifts.level_of(weapon), 1))));
        return explain_figure(first_player(content, armed), content, weapon, WeaponUse::held, figure);
    }
    if (level.value_or(1) > 1)
        throw BadCommand{fmt::format("no player holds {}, so it is used only at level 1; for a caster's level, add "
                                     "--with CASTER:LEVEL",
                                     quote(content.weapons.id_of(weapon)))};

    const WeaponUse use = users.uses().front();
    if (use == WeaponUse::shot) return {explain_enemy_shot(content, weapon, figure)};
    const std::vector<CastRoute> routes = cast_routes(content, weapon);
    if (use == WeaponUse::cast && figure == figure_named("damage") && !routes.empty())
        return explain_cast_damage(content, setup, routes);
    return explain_figure(first_player(content, setup), content, weapon, use, figure);
}

} // namespace totality
