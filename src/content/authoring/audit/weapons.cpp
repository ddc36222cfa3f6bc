/// Audits weapons that cannot hit anything, and weapon fields that the simulation ignores. See sim/weapons.
#include "content/authoring/audit/auditor.h"
#include "content/loading/load_content.h"
#include "schema/each_formula.h"

namespace totality {
namespace {

struct WeaponAudit {
    const Auditor& auditor;
    const DefReport& report;
    const WeaponDef& weapon;
    Id<WeaponDef> id;
    const Content& content = auditor.content;
    const WeaponUsers& users = auditor.weapon_users[id.index];
    std::vector<WeaponUse> uses = users.uses().empty() ? std::vector{WeaponUse::held} : users.uses();
    bool held = !users.never_held();
    bool hostile = uses.front() == WeaponUse::shot; ///< only enemies use it
    std::vector<WeaponStats> levels = typical_levels();
    bool has_formula_stats = std::ranges::any_of(weapon.levels, [](const WeaponLevel& level) {
        bool found = false;
        for (std::size_t i = 0; i < names_of(WeaponStat{}).size(); ++i)
            found = found || !formula_in(level, static_cast<WeaponStat>(i)).is_constant();
        return found;
    });

    std::vector<WeaponStats> typical_levels() const {
        std::vector<WeaponStats> rows(held ? weapon.levels.size() : 1);
        for (std::size_t i = 0; i < rows.size(); ++i) rows[i] = weapon.levels[i].typical();
        return rows;
    }

    /// Whether its own formulas read that name, which gives a stat or a level a use that the motion does not.
    bool reads(std::string_view name) const {
        bool found = false;
        each_formula_in(type_of_kind(WeaponDef::kind), &weapon,
                        [&](const Formula& formula) { found = found || formula.text.find(name) != std::string::npos; });
        return found;
    }

    bool only(WeaponUse use) const { return uses.size() == 1 && uses.front() == use; }

    /// The path of the row that gives a level its value for this stat.
    KeyPath stat_path(std::size_t level, const std::string& key) const {
        for (std::size_t row = level + 1; row-- > 0;)
            if (report.has(KeyPath{"levels"} / row / key)) return KeyPath{"levels"} / row / key;
        return KeyPath{"levels"} / std::size_t{0} / key;
    }

    /// Returns an empty string if any use of the weapon reads the stat.
    std::string why_unused(WeaponStat weapon_stat) const {
        const auto why = [&](WeaponUse use) { return why_stat_is_ignored(weapon, use, weapon_stat, content); };
        return std::ranges::any_of(uses, [&](WeaponUse use) { return why(use).empty(); }) ? "" : why(uses.front());
    }

    /// The weight defaults to 10, so a weapon written for another use is offered to players by accident.
    void check_offered() const {
        if (!users.offered || users.primary || users.starter || users.evolved || users.given ||
            report.has_own({"weight"}) || report.has_own(KeyPath{"levels"} / std::size_t{1}))
            return;
        const auto is_for = [&](auto user, std::string_view use) {
            if (!user || auditor.report_on(user).first_pack() > report.first_pack()) return;
            report.note({}, fmt::format("is {} {}, and is offered to players too; give it weight = 0, or a weight "
                                        "of its own if that is meant",
                                        use, auditor.quoted(user)));
        };
        if (users.shooter) return is_for(users.shooter, "shot by the enemy");
        if (users.potion_stage) return is_for(users.potion_stage, "a potion on the stage");
        if (users.caster != GrantableId{id}) users.caster.visit([&](auto caster) { is_for(caster, "cast by"); });
    }

    /// A hostile cast keeps the weapon's own damage if its caster has none.
    bool is_cast_at_players() const {
        return std::ranges::any_of(auditor.effects, [&](const Effect* effect) {
            const auto* cast = std::get_if<effect::Cast>(effect);
            return cast != nullptr && cast->hostile && cast->weapon == id;
        });
    }

    void check_stats() const {
        for (std::size_t i = 0; i < names_of(WeaponStat{}).size(); ++i) {
            const auto weapon_stat = static_cast<WeaponStat>(i);
            const std::string why = why_unused(weapon_stat);
            const std::string key{name_of(weapon_stat)};
            if (why.empty() || reads("weapon." + key) || (key == "damage" && (reads("damage") || is_cast_at_players())))
                continue;
            const KeyPaths causes{{"weight"}, {"motion"}, {"pattern"}, {"targeting"}, {"effects"}, {"ending"}};
            if (scaling_weight_of(weapon.scaling, weapon_stat) > 0) report.ignored({"scaling", key}, why, causes);
            if (is_cosmetic_stat(weapon, uses.front(), weapon_stat)) continue;
            const auto first = std::ranges::find_if(levels, [&](const WeaponStats& level) {
                const float value = value_in(level, weapon_stat);
                return value != value_in(WeaponStats{}, weapon_stat) && value != 0;
            });
            if (first != levels.end())
                report.ignored(stat_path(static_cast<std::size_t>(first - levels.begin()), key), why, causes);
        }
    }

    WeaponStats effective_stats(WeaponStats level) const {
        if (!is_any<motion::Orbit>(weapon.motion)) return level;
        level.duration = orbit_duration(level);
        level.range = orbit_radius(level);
        return level;
    }

    void check_levels() const {
        if (!held && weapon.levels.size() > 1)
            report.ignored(KeyPath{"levels"} / std::size_t{1},
                           "a weapon that no player holds is used only at its first level; remove the later rows",
                           {{"weight"}});
        for (std::size_t level = 1;
             level < levels.size() && !has_formula_stats && !weapon.perk && !reads("weapon.") && !reads("self.");
             ++level) {
            std::string why = "it changes no stat";
            for (std::size_t i = 0; i < names_of(WeaponStat{}).size() && !why.empty(); ++i) {
                const auto weapon_stat = static_cast<WeaponStat>(i);
                if (value_in(effective_stats(levels[level]), weapon_stat) !=
                    value_in(effective_stats(levels[level - 1]), weapon_stat))
                    why = why_stat_is_ignored(weapon, WeaponUse::held, weapon_stat, content);
                else if (value_in(levels[level], weapon_stat) != value_in(levels[level - 1], weapon_stat))
                    why = "an orbit lasts no longer than its cooldown, and is no tighter than 0.5 m";
            }
            if (!why.empty())
                report.warn(KeyPath{"levels"} / level,
                            fmt::format("adds nothing to the level before: {}; change a stat that it uses", why),
                            {{"motion"}, {"pattern"}, {"effects"}});
        }
    }

    /// Checks the fields that depend on whether a player holds the weapon.
    void check_use() const {
        if (held) {
            // One that never fires by itself may be fired by its triggers.
            if (!weapon.when.formula.never() || weapon.triggers.empty())
                audit_condition(auditor, report, weapon.when, {"when"});
            return audit_triggers(auditor, report, weapon.triggers, {"triggers"}, id);
        }
        for (const char* key : {"when", "triggers", "rated_at"})
            report.ignored({key}, "it is for a weapon that a player holds, and none holds this; remove it",
                           {{"weight"}});
        const bool picks = picks_enemy(weapon.targeting);
        if (only(WeaponUse::thrown) && weapon.targeting != Targeting::aimed)
            report.ignored({"targeting"}, "a potion is thrown at the aim point; remove it", {{"weight"}});
        if (hostile && picks)
            report.ignored({"targeting"}, "an enemy shoots at the nearest player; remove it", {{"weight"}});
        if (std::ranges::count(uses, WeaponUse::cast) == 0 && why_unused(weapon_stat_named("count")).empty() &&
            levels.front().count != static_cast<float>(whole_shot_count(levels.front())))
            report.warn_if_written(stat_path(0, "count"), "is not whole, and potions and enemies fire whole shots; "
                                                          "round it");
        if (const auto* fan = std::get_if<pattern::Fan>(&weapon.pattern);
            hostile && fan != nullptr && fan->spread > 0 && whole_shot_count(levels.front()) == 1)
            report.ignored({"pattern", "spread"}, "the fan has one shot; raise count",
                           {{"weight"}, stat_path(0, "count")});
        const auto* burst = std::get_if<pattern::Burst>(&weapon.pattern);
        if (burst != nullptr && burst->gap > 0 && burst->gap != pattern::Burst{}.gap && !users.shooter)
            report.ignored({"pattern", "gap"}, "a cast or a potion fires all its shots at once; remove it",
                           {{"weight"}});
    }

    void check_effects() const {
        const auto harmless = std::ranges::find(levels, 0.0F, &WeaponStats::damage);
        const bool has_damage = has_formula_stats || harmless == levels.end() || only(WeaponUse::cast);
        const KeyPath damage =
            stat_path(has_damage ? 0 : static_cast<std::size_t>(harmless - levels.begin()), "damage");
        if (hostile) return check_hostile_effects(has_damage, damage);
        audit_effects(auditor, report, weapon.effects, {{"effects"}, damage, has_damage});
        audit_effects(auditor, report, weapon.ending, {{"ending"}, damage, has_damage});
        audit_effects(auditor, report, weapon.flight, {{"flight"}, damage, has_damage});
        if (weapon.effects.empty() && weapon.ending.empty() && weapon.flight.empty() && weapon.triggers.empty() &&
            !weapon.blocks_shots)
            report.warn({"effects"}, R"(is empty, so the weapon does nothing; add one, such as "damage")");
    }

    void check_hostile_effects(bool has_damage, const KeyPath& damage) const {
        constexpr std::string_view why = "only enemies use this weapon, and an enemy's shot deals just its damage";
        for (std::size_t i = 0; i < weapon.effects.size(); ++i)
            if (const auto* plain = std::get_if<effect::Damage>(&weapon.effects[i]);
                plain == nullptr || plain->fraction != 1)
                report.warn_if_written(KeyPath{"effects"} / i, fmt::format("has no effect: {}; remove it", why),
                                       {{"weight"}});
        report.ignored({"ending"}, fmt::format("{}; remove it", why), {{"weight"}});
        report.ignored({"scaling"}, "only enemies use this weapon, and they have no stats; remove it", {{"weight"}});
        if (!has_damage) report.warn(damage, fmt::format("is 0, so it is harmless: {}; raise it", why));
    }

    /// A cast may start on top of an enemy, and so needs no reach.
    void check_reach(std::size_t level) const {
        const WeaponStats& weapon_stats = levels[level];
        const bool picks = picks_enemy(weapon.targeting);
        const bool radial = is_radial(weapon.motion);
        const std::string key = radial ? "area" : "range";
        const float reach = radial ? weapon_stats.area : weapon_stats.range;
        const KeyPaths causes{{"motion"}, {"targeting"}};
        const bool is_ray =
            is_any<motion::Hitscan, motion::Chain, motion::Beam, motion::Arc, motion::Boomerang>(weapon.motion);
        if (picks && held && reach < auditor.player_radius + auditor.enemy_radius)
            report.warn(stat_path(level, key),
                        fmt::format("is {} m, and no enemy's middle comes that near a player's, so it finds no target; "
                                    "raise it",
                                    reach),
                        causes);
        else if (picks && only(WeaponUse::cast) && reach == 0)
            report.warn(stat_path(level, key), "is 0, so it finds no target; raise it", causes);
        else if (held && (radial || is_ray) && reach + (radial ? 0 : weapon_stats.area) <= auditor.player_radius)
            report.warn(
                stat_path(level, key),
                fmt::format("is {} m, which ends inside the player's own body, so it reaches nobody; raise it", reach),
                causes);

        if (hostile || !is_any<motion::Straight, motion::Homing>(weapon.motion)) return;
        if (const auto* straight = std::get_if<motion::Straight>(&weapon.motion);
            straight != nullptr && straight->acceleration != 0)
            return;
        const float flight = weapon_stats.speed * weapon_stats.duration;
        const float farthest = flight + weapon_stats.area + auditor.enemy_radius;
        const KeyPaths limits{stat_path(level, "speed"), stat_path(level, "duration"), {"motion"}};
        const std::string message =
            fmt::format("is {} m, but a shot flies only {:.3g} m, its speed times its duration; "
                        "raise one of those, or lower the range",
                        weapon_stats.range, flight);
        if (held && farthest < weapon_stats.range * weapon.rated_at)
            report.warn(stat_path(level, "range"), message, limits);
        else if ((held || picks) && farthest < weapon_stats.range)
            report.warn_if_written(stat_path(level, "range"), message, limits);
    }

    void check_motion() const {
        const auto* aura = std::get_if<motion::Aura>(&weapon.motion);
        if (is_any<motion::Wave>(weapon.motion) || (aura != nullptr && aura->arc >= 360)) {
            constexpr std::string_view why = "this motion strikes all round, whichever way it points; remove it";
            report.ignored({"turn"}, why, {{"motion"}});
            if (std::holds_alternative<pattern::Fan>(weapon.pattern))
                report.ignored({"pattern", "spread"}, why, {{"motion"}});
        }
        if (held && (is_radial(weapon.motion) || is_any<motion::Orbit>(weapon.motion)))
            report.ignored({"rated_at"}, "this motion is rated where it strikes; remove it", {{"motion"}});
        if (!is_any<motion::Lob, motion::Mine>(weapon.motion))
            report.ignored({"landing_sound"}, "only a lob or a mine lands; use `sound`", {{"motion"}});

        const auto always = [&](auto holds) { return std::ranges::all_of(levels, holds); };
        if (is_any<motion::Chain>(weapon.motion) && !hostile &&
            always([](const WeaponStats& level) { return level.pierce == 0; }))
            report.warn({"motion"}, "is a chain, which leaps as often as it pierces, and pierce is 0; raise it",
                        {stat_path(0, "pierce")});
        const auto* mine = std::get_if<motion::Mine>(&weapon.motion);
        if (mine == nullptr) return;
        if (levels.front().area < mine->reach && weapon.ending.empty())
            report.warn(stat_path(0, "area"),
                        fmt::format("is {} m, and the mine goes off at {} m, so it misses what sets it off; raise it, "
                                    "or lower motion.reach",
                                    levels.front().area, mine->reach),
                        {{"motion"}});
        if (always([&](const WeaponStats& level) { return level.duration <= mine->arming; }))
            report.warn({"motion", "arming"}, "outlasts the mine's duration, so nothing can set it off; shorten it",
                        {stat_path(0, "duration")});
    }

    /// A character's starting weapons are checked with the character.
    void check_cost() const {
        const float pool = std::ranges::max_element(content.characters.defs, {}, [](const CharacterDef& character) {
                               return character.stats.mana;
                           })->stats.mana;
        const auto too_costly =
            std::ranges::find_if(levels, [&](const WeaponStats& level) { return level.mana > pool; });
        if (held && too_costly != levels.end() && (too_costly != levels.begin() || (!users.primary && !users.starter)))
            report.warn(stat_path(static_cast<std::size_t>(too_costly - levels.begin()), "mana"),
                        fmt::format("is {}, and no character starts with room for more than {}; lower it",
                                    too_costly->mana, pool));
    }
};

} // namespace

void audit_weapons(const Auditor& auditor) {
    auditor.each<WeaponDef>([&](const DefReport& report, const WeaponDef& weapon, Id<WeaponDef> id) {
        if (auditor.weapon_users[id.index].uses().empty() && auditor.is_parent(id)) return;
        const WeaponAudit audit{auditor, report, weapon, id};
        audit.check_offered();
        audit.check_stats();
        audit.check_levels();
        audit.check_use();
        audit.check_effects();
        audit.check_motion();
        audit.check_cost();
        for (std::size_t level = 0; level < audit.levels.size() && !audit.has_formula_stats; ++level)
            audit.check_reach(level);
    });
}

} // namespace totality
