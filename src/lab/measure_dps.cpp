#include "lab/measure_dps.h"

#include "content/modes/mode_content.h"
#include "content/rules/dps_estimate.h"
#include "content/rules/meta_progress.h"
#include "content/rules/weapon_use.h"
#include "lab/content_lookup.h"
#include "schema/diagnostics.h"
#include "sim/tick.h"

namespace totality {
namespace {

constexpr int crowd_size = 200;
constexpr float dummy_crowd_radius = 12;
constexpr float effectively_infinite = 1e6F;

/// A copy of the content with its first stage, character and enemy replaced by a test setup for one weapon.
Content dps_test_content(Content content, Id<WeaponDef> weapon) {
    if (content.enemies.size() == 0) content.enemies = {{"dummy"}, {EnemyDef{}}};
    content.enemies.defs.front() = {.health = 1e9F,
                                    .speed = 0,
                                    .radius = dummy_radius,
                                    .height = 2,
                                    .knockback_resistance = 1,
                                    .touch_damage = 0,
                                    .xp = 0};
    content.stages.defs.front() = {.mode = timed_boss_mode({effectively_infinite, Id<EnemyDef>::at(0)}),
                                   .terrain = {.size = 220, .paths = 0},
                                   .director = {.cap = crowd_size, .reserve = 0}};
    content.characters.defs.front() = {.primary = weapon,
                                       .stats = {.mana = effectively_infinite, .mana_recovery = 1e4F}};
    content.weapons.defs[weapon.index].when = {};
    content.evolutions = {};
    for (TraitDef& trait : content.traits.defs) trait = {.level = 0};
    content.weapons.defs[weapon.index].merge.reset();
    return content;
}

struct MeasurementWindow {
    float min_seconds;
    float min_uses; ///< averages out variation between uses
};

/// `positions` assume a player at the origin who faces along the weapon's `turn` angle. The player aims at the first.
float measure_damage_per_second(const Content& content, Id<WeaponDef> weapon, int level,
                                std::span<const Vec2> positions, MeasurementWindow window) {
    RunConfig config{Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}};
    config.starting_items.set(weapon, level);
    config.mortality = Mortality::invulnerable;
    State state = new_run(content, config);
    state.toggles.offers = false; // time stands still at an offer
    TickScratch scratch{state, content, {.threads = 1}};
    Player& player = state.players.front();
    player.move_direction = player.facing = unit_vector(-radians(content.weapons[weapon].turn));
    for (const Vec2 position : positions)
        spawn_now(state.enemies, {Id<EnemyDef>::at(0), position}, content.enemies.defs.front(), state.now);

    const std::array commands{
        Command{.aim = with_height(positions.front(), content.characters.defs.front().muzzle_height), .fire = true}};
    const auto dealt_by = [&](Tick until) {
        while (state.now < until && state.outcome == Outcome::running) {
            tick(state, commands, content, scratch);
            for (std::uint32_t slot = 0; slot < positions.size(); ++slot) {
                state.enemies.slots[slot].health = state.enemies.slots[slot].max_health;
                state.enemies.bodies.set_position(state.enemies.bodies.handle_in(slot), positions[slot]);
            }
            player.pending_offers.chests.clear();
        }
        return player.damage_by(weapon);
    };

    const WeaponStats& level_stats = player.weapons.front().stats;
    const Tick warm = ticks(15 + level_stats.duration);
    const Tick timed =
        ticks(level_stats.cooldown * std::max(std::ceil(window.min_seconds / level_stats.cooldown), window.min_uses));
    const double before = dealt_by(warm);
    return static_cast<float>((dealt_by(warm + timed) - before) / timed.seconds());
}

/// A golden-angle spiral, ordered from the centre outward.
std::vector<Vec2> dummy_crowd_positions() {
    constexpr float golden_angle = 2.399963F;
    constexpr float nearest = 1.3F;
    std::vector<Vec2> positions(crowd_size);
    for (std::size_t i = 0; i < positions.size(); ++i) {
        const auto ordinal = static_cast<float>(i);
        positions[i] = unit_vector(wrap_angle(ordinal * golden_angle)) *
                       std::sqrt(mix(square(nearest), square(dummy_crowd_radius), ordinal / crowd_size));
    }
    return positions;
}

/// The input for one row of the report.
struct DpsCase {
    DpsRow row;
    std::optional<CastRoute> route;
};

/// Makes the held weapon act as it does when it is cast or thrown.
void use_once_a_second(Content& dps_content, const DpsCase& dps_case) {
    const Build build = starting_build(dps_content, Id<CharacterDef>::at(0));
    WeaponDef& weapon = dps_content.weapons.defs[dps_case.row.weapon.index];
    WeaponStats level_stats = weapon.levels.front().typical();
    if (dps_case.route) {
        level_stats.damage = cast_route_damage(*dps_case.route, {dps_content, build}, {}, dps_case.row.level);
    } else {
        level_stats.count = static_cast<float>(whole_shot_count(level_stats));
        weapon.targeting = Targeting::aimed;
    }
    if (is_any<motion::Orbit>(weapon.motion)) level_stats.duration = orbit_duration(level_stats);
    if (auto* burst = std::get_if<pattern::Burst>(&weapon.pattern)) burst->gap = 0;
    weapon.levels = {{level_stats.damage, 1, level_stats.count, level_stats.area, level_stats.range, level_stats.speed,
                      level_stats.duration, 0, level_stats.pierce, level_stats.bounce}};
    weapon.triggers.clear();
}

void add_dps_cases(std::vector<DpsCase>& cases, const Content& content, Id<WeaponDef> weapon,
                   const WeaponUsers& users) {
    if (!users.never_held()) {
        for (int level = 1; level <= std::ssize(content.weapons[weapon].levels); ++level)
            cases.push_back({{weapon, level}});
        return;
    }
    const std::size_t before = cases.size();
    for (const CastRoute& route : cast_routes(content, weapon)) {
        // A party buff, a trait or an item that stacks without end has no meaningful maximum level.
        const int levels = route.source.as<PartyBuffDef>() || max_level_of(content, route.source) > 20
                               ? 1
                               : max_level_of(content, route.source);
        for (int level = 1; level <= levels; ++level)
            cases.push_back({{.weapon = weapon, .level = level, .via = id_path_of(content, route.source)}, route});
    }
    if (users.potion_stage)
        cases.push_back({{.weapon = weapon, .via = "stages/" + content.stages.id_of(users.potion_stage)}});
    if (cases.size() == before)
        throw BadCommand{"only enemies use " + quote(content.weapons.id_of(weapon)) +
                         ", so it never hits a dummy; `explain damage --weapon` gives its damage"};
}

DpsRow measure_dps_case(const DpsCase& dps_case, const Content& content) {
    DpsRow row = dps_case.row;
    Content dps_content = dps_test_content(content, row.weapon);
    if (!row.via.empty()) use_once_a_second(dps_content, dps_case);
    const int level = row.via.empty() ? row.level : 1;

    const Build build = starting_build(dps_content, Id<CharacterDef>::at(0));
    const Loadout loadout{dps_content, build};
    const Stats stats = player_stats(loadout);
    const DpsEstimate estimate =
        estimate_dps(loadout, stats, row.weapon, compute_weapon_stats(loadout, stats, row.weapon, level));
    row.range = estimate.range;
    row.card = estimate.damage_per_second;
    row.dummy =
        measure_damage_per_second(dps_content, row.weapon, level, std::array{Vec2{estimate.range, 0}}, {120, 150});
    row.error = row.dummy == row.card ? 0 : (row.dummy - row.card) / std::max(row.card, 0.001F);
    row.crowd = measure_damage_per_second(dps_content, row.weapon, level, dummy_crowd_positions(), {60, 30});
    return row;
}

} // namespace

std::vector<Id<WeaponDef>> holdable_weapons(const Content& content) {
    std::vector<Id<WeaponDef>> weapons;
    const std::vector<WeaponUsers> users = weapon_users(content);
    for (std::size_t i = 0; i < users.size(); ++i)
        if (users[i].held()) weapons.push_back(Id<WeaponDef>::at(i));
    return weapons;
}

DpsReport measure_dps(const Content& content, std::span<const Id<WeaponDef>> weapons, ExecutionOptions execution) {
    const std::vector<WeaponUsers> users = weapon_users(content);
    std::vector<DpsCase> cases;
    for (const Id<WeaponDef> weapon : weapons) add_dps_cases(cases, content, weapon, users[weapon.index]);
    DpsReport report;
    report.rows.resize(cases.size());
    Workers{execution}.for_chunks(report.rows.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) report.rows[i] = measure_dps_case(cases[i], content);
    });

    for (std::size_t i = 0; i < report.rows.size(); ++i) {
        DpsRow& row = report.rows[i];
        if (row.level > 1 && row.via.empty()) {
            const DpsRow& last = report.rows[i - 1];
            row.improves =
                (row.dummy > last.dummy * (1 + dps_tolerance) || row.crowd > last.crowd * (1 + dps_tolerance)) &&
                row.dummy >= last.dummy * (1 - dps_tolerance) && row.crowd >= last.crowd * (1 - dps_tolerance);
        }
        report.worst_error = std::max(report.worst_error, std::abs(row.error));
        report.off_card += std::abs(row.error) > dps_tolerance ? 1 : 0;
        report.not_improving += row.improves ? 0 : 1;
    }
    return report;
}

} // namespace totality
