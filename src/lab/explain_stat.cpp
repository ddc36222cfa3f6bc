#include "lab/explain_stat.h"

#include "content/formulas/formula_trace.h"
#include "content/rules/meta_progress.h"
#include "content/rules/weapon_use.h"
#include "content/text/effect_text.h"
#include "content/text/perk_text.h"
#include "lab/content_lookup.h"
#include "schema/diagnostics.h"

#include <fmt/format.h>

namespace totality {
namespace {

void add_step(Explanation& explanation, ExplainedStep step) {
    explanation.value = step.value;
    explanation.steps.push_back(std::move(step));
}

/// The step's formula, and the values that it read. Empty for a plain number.
std::string formula_note(const StatStep& step, const Loadout& loadout, Id<WeaponDef> weapon) {
    if (step.formula == nullptr || step.formula->text.empty()) return "";
    const Stats stats = player_stats(loadout);
    const int level = std::max(loadout.build.level_of(step.source), 1);
    const BuildScope scope{loadout,
                           stats,
                           {level, perk_scale_of(loadout.content, step.source, level).strength,
                            weapon ? weapon : step.source.as<WeaponDef>()}};
    const std::string working = formula_trace(*step.formula, scope, loadout.content);
    return step.formula->text + (working.empty() ? "" : ", where " + working);
}

Explanation explanation_from_trace(const Loadout& loadout, std::string subject, const StatTrace& steps,
                                   const FieldMeta& bounds, Id<WeaponDef> weapon = {}) {
    const Content& content = loadout.content;
    constexpr auto kinds = names("authored", "add", "multiply", "blend", "bounds", "gain");
    Explanation explanation{std::move(subject)};
    for (const StatStep& step : steps)
        add_step(explanation, {std::string{kinds[static_cast<std::size_t>(step.kind)]},
                               id_path_of(content, step.source), static_cast<float>(step.operand),
                               static_cast<float>(step.value), formula_note(step, loadout, weapon)});
    explanation.steps.back().note = stat_value_text({}, static_cast<float>(bounds.min)) + " to " +
                                    stat_value_text({}, static_cast<float>(bounds.max));
    return explanation;
}

/// Adds a step if the value used in play differs from the stat pipeline's.
void add_adjustment(Explanation& explanation, float value, std::string note) {
    if (value != explanation.value) add_step(explanation, {"in play", "", 0, value, std::move(note)});
}

/// Lists the conditional perks for which `changes(perk)` is true, and whether each was counted.
template <class Changes> void note_conditions(Explanation& explanation, const Loadout& loadout, Changes changes) {
    const Stats stats = player_stats(loadout);
    each_perk(loadout.content, loadout.build, [&](const HeldPerk& held) {
        if (!held.perk.when.always() && changes(held.perk))
            add_step(explanation,
                     {BuildScope{loadout, stats, subject_of(held)}.is_active(held) ? "counted" : "left out",
                      id_path_of(loadout.content, held.source), 0, explanation.value,
                      "only " + condition_text(held.perk.when, loadout.content)});
    });
}

Explanation explain_stat(const Loadout& loadout, Stat stat) {
    StatTrace steps;
    const float value = stat_value(loadout, stat, &steps);
    Explanation result =
        explanation_from_trace(loadout, "player's " + std::string{name_of(stat)}, steps, stat_meta(stat));
    if (is_integer_stat(stat)) add_adjustment(result, std::floor(value), "rounded down");
    note_conditions(result, loadout,
                    [&](const Perk& perk) { return std::ranges::count(perk.modifiers, stat, &Modifier::stat) > 0; });
    return result;
}

std::string subject_for(const Content& content, Id<WeaponDef> weapon, WeaponStat weapon_stat) {
    return fmt::format("{}'s {}", content.weapons.id_of(weapon), name_of(weapon_stat));
}

/// Adds the adjustments that come from the weapon's pattern, its motion and how it is used.
void adjust_for_use(Explanation& result, const WeaponDef& weapon, WeaponUse use, WeaponStat weapon_stat,
                    const WeaponStats& level_stats, const Content& content) {
    const bool count = weapon_stat == weapon_stat_named("count");
    if (const std::string reason = why_stat_is_ignored(weapon, use, weapon_stat, content); !reason.empty())
        return add_step(result, {"ignored", "", 0,
                                 count                                        ? 1
                                 : is_cosmetic_stat(weapon, use, weapon_stat) ? result.value
                                                                              : 0,
                                 reason});
    if (count && (use == WeaponUse::thrown || use == WeaponUse::shot))
        add_adjustment(result, static_cast<float>(whole_shot_count(level_stats)), "whole shots");
    if (!is_any<motion::Orbit>(weapon.motion)) return;
    if (weapon_stat == weapon_stat_named("duration"))
        add_adjustment(result, orbit_duration(level_stats), "an orbit ends with its cooldown");
    if (weapon_stat == weapon_stat_named("range"))
        add_adjustment(result, orbit_radius(level_stats), "the tightest orbit");
}

/// A weapon that the player does not hold is explained at level 1.
std::vector<Explanation> explain_weapon_stat(const Player& player, const Content& content, Id<WeaponDef> weapon,
                                             WeaponUse use, WeaponStat weapon_stat) {
    const Loadout loadout = player.loadout(content);
    const int level = std::max(player.build.level_of(weapon), 1);
    StatTrace steps;
    const float value = weapon_stat_value(loadout, player.stats, weapon, level, weapon_stat, &steps);
    Explanation result = explanation_from_trace(loadout, subject_for(content, weapon, weapon_stat), steps,
                                                stat_meta(weapon_stat), weapon);
    std::string& row_note = result.steps.front().note;
    row_note = fmt::format("the row of level {}{}{}", level, row_note.empty() ? "" : ": ", row_note);
    add_adjustment(result, value, "rounded down");
    note_conditions(result, loadout, [&](const Perk& perk) {
        return std::ranges::any_of(perk.weapon_modifiers, [&](const WeaponModifier& modifier) {
            return modifier.stat == weapon_stat &&
                   applies_to(modifier, BuildScope{loadout, player.stats, {.weapon = weapon}});
        });
    });
    adjust_for_use(result, content.weapons[weapon], use, weapon_stat,
                   compute_weapon_stats(loadout, player.stats, weapon, level), content);

    const std::optional<Stat> stat = scaling_stat_of(weapon_stat);
    if (!stat) return {result};
    const Explanation player_stat = explain_stat(loadout, *stat);
    result.steps[1].note = "1 + weight " +
                           stat_value_text({}, scaling_weight_of(content.weapons[weapon].scaling, weapon_stat)) +
                           " × (" + player_stat.subject + " " + stat_value_text({}, player_stat.value) + " - 1)";
    return {player_stat, result};
}

Explanation explain_enemy_shot(const Content& content, Id<WeaponDef> weapon, WeaponStat weapon_stat) {
    const WeaponDef& def = content.weapons[weapon];
    Explanation result{subject_for(content, weapon, weapon_stat)};
    add_step(result, {"authored", id_path_of(content, GrantableId{weapon}), 0,
                      value_in(def.levels.front().typical(), weapon_stat),
                      weapon_stat == weapon_stat_named("damage")
                          ? "an enemy's shot, before the stage's scaling and the player's armor and harm"
                          : "an enemy's shot, which no perk changes"});
    adjust_for_use(result, def, WeaponUse::shot, weapon_stat, def.levels.front().typical(), content);
    return result;
}

Player first_player(const Content& content, const RunConfig& config) {
    return new_run(content, config).players.front();
}

/// Adds the caster `source` to the run config. Potions and pickups cannot be held, so they are not added.
RunConfig with_caster(RunConfig config, GrantableId source, const std::vector<WeaponUsers>& users) {
    const Id<WeaponDef> weapon = source.as<WeaponDef>();
    if (const auto character = source.as<CharacterDef>())
        config.characters.front() = character;
    else if (const auto difficulty = source.as<DifficultyDef>())
        config.difficulty = difficulty;
    else if (is_obtainable_kind(source) && !source.as<PickupDef>() && !(weapon && users[weapon.index].never_held()))
        config.starting_items.set(source, std::max(config.starting_items.level_of(source), 1));
    return config;
}

std::vector<Explanation> explain_route(const Content& content, const Player& player, const CastRoute& route) {
    const Loadout loadout = player.loadout(content);
    const int level = std::max(player.build.level_of(route.source), 1);
    const std::string source = id_path_of(content, route.source);
    const WeaponStat damage = weapon_stat_named("damage");
    Explanation result{fmt::format("{}, cast by {}", subject_for(content, route.casts.back().weapon, damage), source)};

    std::vector<Explanation> all;
    if (const auto caster = route.source.as<WeaponDef>()) {
        all = explain_weapon_stat(player, content, caster, WeaponUse::held, damage);
        add_step(result, {"caster", source, 0, weapon_stat_value(loadout, player.stats, caster, level, damage),
                          "a cast uses its caster's damage"});
    } else {
        all = {explain_stat(loadout, *scaling_stat_of(damage))};
        const PerkScale scale = perk_scale_of(content, route.source, level);
        add_step(result, {"caster", source, 0, route.damage.value,
                          route.damage.is_plain() ? "a cast uses its caster's damage"
                                                  : "a typical value of " + route.damage.text});
        if (scale.strength != 1 && route.damage.is_plain())
            add_step(result, {"multiply", source, scale.strength, effect_damage(route.damage, scale, {}),
                              "its strength at level " + std::to_string(level)});
        if (route.damage.is_plain())
            add_step(result, {"multiply", "", player.stats.damage, effect_damage(route.damage, scale, player.stats),
                              all.front().subject});
    }
    for (const effect::Cast& cast : route.casts)
        add_step(result, {"multiply", id_path_of(content, GrantableId{cast.weapon}), cast.fraction.value,
                          cast_damage(result.value, cast.fraction.value), "the cast's share"});
    all.push_back(result);
    return all;
}

/// Explains the casters that the run config has, or all casters if it has none.
std::vector<Explanation> explain_cast_damage(const Content& content, const RunConfig& config,
                                             std::vector<CastRoute> routes) {
    const Build build = first_player(content, config).build;
    const auto absent = [&](const CastRoute& route) { return !build.has(route.source); };
    if (!std::ranges::all_of(routes, absent)) std::erase_if(routes, absent);
    const std::vector<WeaponUsers> users = weapon_users(content);
    std::vector<Explanation> all;
    for (const CastRoute& route : routes)
        std::ranges::move(
            explain_route(content, first_player(content, with_caster(config, route.source, users)), route),
            std::back_inserter(all));
    return all;
}

} // namespace

Explanation explain(const Content& content, const RunConfig& config, Stat stat) {
    return explain_stat(first_player(content, config).loadout(content), stat);
}

Explanation explain(const Content& content, const RunConfig& config, Id<VariableDef> variable) {
    const Player player = first_player(content, config);
    const Loadout loadout = player.loadout(content);
    const BuildScope scope{loadout, player.stats};
    StatTrace steps;
    variable_value(loadout, variable, &steps);
    Explanation result = explanation_from_trace(
        loadout, "var." + content.variables.id_of(variable), steps,
        {.min = scope.clamped(variable, -max_formula_value), .max = scope.variable_max(variable)});
    note_conditions(result, loadout, [&](const Perk& perk) {
        return std::ranges::count(perk.modifiers, variable, &Modifier::variable) > 0;
    });
    return result;
}

std::vector<Explanation> explain(const Content& content, const RunConfig& config, Id<WeaponDef> weapon,
                                 WeaponStat weapon_stat, std::optional<int> level) {
    const WeaponUsers users = weapon_users(content)[weapon.index];
    if (!users.never_held() || config.starting_items.has(weapon)) {
        RunConfig with_weapon = config;
        with_weapon.starting_items.set(
            weapon,
            require_level(content, weapon, level.value_or(std::max(config.starting_items.level_of(weapon), 1))));
        return explain_weapon_stat(first_player(content, with_weapon), content, weapon, WeaponUse::held, weapon_stat);
    }
    if (level.value_or(1) > 1)
        throw BadCommand{fmt::format("no player holds {}, so it is used only at level 1; for a caster's level, add "
                                     "--with CASTER:LEVEL",
                                     quote(content.weapons.id_of(weapon)))};

    const WeaponUse use = users.uses().front();
    if (use == WeaponUse::shot) return {explain_enemy_shot(content, weapon, weapon_stat)};
    const std::vector<CastRoute> routes = cast_routes(content, weapon);
    if (use == WeaponUse::cast && weapon_stat == weapon_stat_named("damage") && !routes.empty())
        return explain_cast_damage(content, config, routes);
    return explain_weapon_stat(first_player(content, config), content, weapon, use, weapon_stat);
}

} // namespace totality
