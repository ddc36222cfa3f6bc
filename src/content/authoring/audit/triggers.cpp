/// Audits conditions that never hold, and triggers that never fire. See sim/effects/triggers.cpp.
#include "content/authoring/audit/auditor.h"

namespace totality {
namespace {

void audit_trigger_role(const Auditor& auditor, const DefReport& report, const Trigger& trigger, const KeyPath& path,
                        Id<WeaponDef> weapon) {
    if (trigger.by == WeaponRole::any) return;
    if (!is_caused_by_weapon(trigger.on) && trigger.on != TriggerEventKind::signal)
        return report.warn(path / "by",
                           fmt::format(R"(asks for a weapon, and no weapon causes "{}", so the trigger never fires; )"
                                       "remove it",
                                       name_of(trigger.on)));
    if (!weapon) return;
    const WeaponUsers& users = auditor.weapon_users[weapon.index];
    if (trigger.by == WeaponRole::primary ? !users.primary : users.primary && !users.automatic())
        report.warn(path / "by", fmt::format(R"(is "{}", which this weapon never is, so the trigger never fires; )"
                                             "remove it",
                                             name_of(trigger.by)));
}

void audit_trigger_status(const Auditor& auditor, const DefReport& report, const Trigger& trigger,
                          const KeyPath& path) {
    if (!trigger.status) return;
    // A status applied by an enemy has no owning player, so its start and end fire no triggers.
    const bool needs_source =
        trigger.on == TriggerEventKind::status_applied || trigger.on == TriggerEventKind::status_expired;
    const std::size_t status = trigger.status.index;
    if (!auditor.inflicted[status] && (needs_source || !auditor.shielding[status]))
        report.warn(path / "status", fmt::format("is {}, which no player's effect inflicts, so the trigger never "
                                                 "fires; add an afflict effect to something",
                                                 auditor.quoted(trigger.status)));
    else if (trigger.elite_only && auditor.content.statuses[trigger.status].elite_duration_fraction == 0)
        report.warn(path / "champion", fmt::format("asks for an elite or a boss, and {} has a champion_share of 0, so "
                                                   "the trigger never fires; change one",
                                                   auditor.quoted(trigger.status)));
}

void audit_weapon_trigger(const Auditor& auditor, const DefReport& report, const Trigger& trigger, const KeyPath& path,
                          const WeaponDef& weapon) {
    const bool deals_damage = uses_damage(weapon.effects, auditor.content) ||
                              uses_damage(weapon.ending, auditor.content) ||
                              uses_damage(weapon.flight, auditor.content);
    const bool needs_damage = trigger.on == TriggerEventKind::critical || trigger.on == TriggerEventKind::hit ||
                              (trigger.on == TriggerEventKind::kill && !has_effect<effect::Execute>(weapon.effects));
    if (!deals_damage && needs_damage && !has_effect<effect::Damage>(weapon.effects) && weapon.triggers.size() == 1)
        report.warn_if_written(path / "on", "never happens, as the weapon deals no damage; add a damage effect",
                               {{"effects"}, {"ending"}});
    if (trigger.damage.is_plain() && trigger.damage != 0)
        report.ignored(path / "damage",
                       "a weapon's triggers use the weapon's own damage; give the effect a share, or write a formula");
    audit_effects(auditor, report, trigger.effects, {.path = path / "do", .trigger = &trigger});
}

void audit_trigger_event(const Content& content, const DefReport& report, const Trigger& trigger, const KeyPath& path) {
    if (trigger.on == TriggerEventKind::gem && !content.rules().loot.drop_gems)
        report.warn_if_written(path / "on", "never happens, as the rules' loot.drop_gems is false; change one");
    const auto is_slower = [&](const CharacterDef& character) {
        return ability_cooldown(character.ability, character.stats) > trigger.when.after_ability;
    };
    if (trigger.on == TriggerEventKind::ability && trigger.when.after_ability > 0 &&
        std::ranges::all_of(content.characters.defs, is_slower))
        report.warn(path / "when" / "after_ability",
                    "counts from the use before this one, and no ability is ready again so soon; remove it");
}

bool fires_every_time(const Trigger& trigger) {
    return trigger.when.always() && trigger.every == 1 && trigger.chance == 1 && trigger.cooldown == 0 &&
           trigger.uses == 0;
}

} // namespace

void audit_condition(const Auditor& auditor, const DefReport& report, const Condition& when, const KeyPath& path,
                     const Trigger* trigger) {
    const CombatRules& rules = auditor.content.rules().combat;
    audit_formula_condition(auditor, report, when.formula, path);
    if (when.health_below == 0 && (trigger == nullptr || trigger->on != TriggerEventKind::death))
        report.warn(path / "health_below", "is 0, so the condition never holds for a living player; raise it");
    if (when.moving && when.still_for >= rules.moving_within)
        report.warn(path / "still_for", "cannot hold together with `moving`; remove one", {path / "moving"});
    if (when.after_ability > 0 && when.after_ability <= tick_seconds)
        report.warn(path / "after_ability", "is over within one tick, so the condition never holds; raise it");
    // An upper bound: the smallest enemies, packed with no gaps.
    const float room = square(rules.near_radius / auditor.enemy_radius + 2);
    if (static_cast<float>(when.enemies_near) > room)
        report.warn(path / "enemies_near",
                    fmt::format("is {}, and fewer than {:.0f} enemies fit within the {} m that count as near; lower it",
                                when.enemies_near, room, rules.near_radius));
}

void audit_triggers(const Auditor& auditor, const DefReport& report, const std::vector<Trigger>& triggers,
                    const KeyPath& path, Id<WeaponDef> weapon) {
    bool revived = false;
    bool always_revived = false;
    for (std::size_t i = 0; i < triggers.size(); ++i) {
        const Trigger& trigger = triggers[i];
        const KeyPath row = path / i;
        if (trigger.chance == 0) report.warn(row / "chance", "is 0, so the trigger never fires; raise it");
        audit_trigger_event(auditor.content, report, trigger, row);
        audit_event_source(auditor, report, trigger, row);
        audit_trigger_role(auditor, report, trigger, row, weapon);
        audit_trigger_status(auditor, report, trigger, row);
        audit_condition(auditor, report, trigger.when, row / "when", &trigger);
        if (weapon)
            audit_weapon_trigger(auditor, report, trigger, row, auditor.content.weapons[weapon]);
        else
            audit_effects(auditor, report, trigger.effects, trigger.damage,
                          {.path = row / "do", .damage_path = row / "damage", .trigger = &trigger, .revived = revived});

        if (trigger.on != TriggerEventKind::death || !has_effect<effect::Revive>(trigger.effects)) continue;
        if (always_revived)
            report.warn(row, "never fires, as a trigger before it revives the player every time; give that one `uses`");
        revived = true;
        always_revived = always_revived || fires_every_time(trigger);
    }
}

} // namespace totality
