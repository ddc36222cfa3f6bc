#include "lab/dps.h"

#include "content/career.h"
#include "content/rating.h"
#include "content/weapon_use.h"
#include "lab/lookup.h"
#include "sim/tick.h"

namespace totality {
namespace {

constexpr int crowd_size = 200;
constexpr float throng_radius = 12;
constexpr float endless = 1e6F;

/// A copy of the content with its first stage, character and enemy replaced by a test setup for one weapon.
Content proving_ground(Content content, Id<WeaponDef> weapon) {
    content.enemies.defs.front() = {.health = 1e9F,
                                    .speed = 0,
                                    .radius = dummy_radius,
                                    .height = 2,
                                    .knockback_resistance = 1,
                                    .touch_damage = 0,
                                    .xp = 0};
    content.stages.defs.front() = {.goal = stage_kind::Eclipse{endless, Id<EnemyDef>::at(0)},
                                   .terrain = {.size = 220, .paths = 0},
                                   .director = {.cap = crowd_size, .reserve = 0}};
    content.characters.defs.front() = {.primary = weapon, .stats = {.mana = endless, .mana_recovery = 1e4F}};
    content.weapons.defs[weapon.index].when = {};
    content.evolutions = {};
    return content;
}

struct Span {
    float least_seconds;
    float least_uses; ///< averages out variation between uses
};

/// `positions` assume a player at the origin who faces along the weapon's `turn` angle. The player aims at the first.
float damage_a_second(const Content& content, Id<WeaponDef> weapon, int level, std::span<const Vec2> spots, Span span) {
    Setup setup{Id<StageDef>::at(0), {Id<CharacterDef>::at(0)}};
    setup.gifts.set(weapon, level);
    State state = new_run(content, setup);
    Scratch scratch{state, content, {.threads = 1}};
    Player& player = state.players.front();
    player.travel = player.facing = direction(-radians(content.weapons[weapon].turn));
    for (const Vec2 spot : spots)
        admit(state.enemies, {Id<EnemyDef>::at(0), spot}, content.enemies.defs.front(), state.now);

    const std::array commands{
        Command{.aim = lift(spots.front(), content.characters.defs.front().muzzle_height), .fire = true}};
    const auto dealt_by = [&](Tick until) {
        while (state.now < until) {
            tick(state, commands, content, scratch);
            for (std::size_t slot = 0; slot < spots.size(); ++slot) {
                state.enemies.slots[slot].health = state.enemies.slots[slot].most_health;
                state.enemies.bodies.place(state.enemies.rows[slot], spots[slot]);
            }
            player.dues.chests.clear();
        }
        return player.damage_by(weapon);
    };

    const WeaponLevel& figures = player.weapons.front().figures;
    const Tick warm = ticks(15 + figures.duration);
    const Tick timed =
        ticks(figures.cooldown * std::max(std::ceil(span.least_seconds / figures.cooldown), span.least_uses));
    const double before = dealt_by(warm);
    return static_cast<float>((dealt_by(warm + timed) - before) / timed.seconds());
}

/// A golden-angle spiral, ordered from the centre outward.
std::vector<Vec2> crowd_spots() {
    constexpr float golden_angle = 2.399963F;
    constexpr float nearest = 1.3F;
    std::vector<Vec2> spots(crowd_size);
    for (std::size_t i = 0; i < spots.size(); ++i) {
        const auto place = static_cast<float>(i);
        spots[i] = direction(wrap_angle(place * golden_angle)) *
                   std::sqrt(mix(square(nearest), square(throng_radius), place / crowd_size));
    }
    return spots;
}

/// The input for one row of the report.
struct DpsTrial {
    DpsRow row;
    std::optional<CastRoute> route;
};

/// Makes the held weapon act as it does when it is cast or thrown.
void use_once_a_second(Content& ground, const DpsTrial& trial) {
    const Build build = starting_build(ground, Id<CharacterDef>::at(0));
    WeaponDef& weapon = ground.weapons.defs[trial.row.weapon.index];
    WeaponLevel figures = weapon.levels.front();
    if (trial.route) {
        figures.damage = damage_along(*trial.route, {ground, build}, {}, trial.row.level);
    } else {
        figures.count = static_cast<float>(whole_shots(figures));
        weapon.targeting = Targeting::aimed;
    }
    if (is_any<motion::Orbit>(weapon.motion)) figures.duration = orbit_duration(figures);
    if (auto* burst = std::get_if<pattern::Burst>(&weapon.pattern)) burst->gap = 0;
    figures.cooldown = 1;
    figures.mana = 0;
    weapon.levels = {figures};
    weapon.triggers.clear();
}

void add_trials(std::vector<DpsTrial>& trials, const Content& content, Id<WeaponDef> weapon, const WeaponUsers& users) {
    if (!users.never_held()) {
        for (int level = 1; level <= top_level(content, weapon); ++level) trials.push_back({{weapon, level}});
        return;
    }
    const std::size_t before = trials.size();
    for (const CastRoute& route : cast_routes(content, weapon)) {
        // A party buff has no meaningful maximum level.
        const int levels = route.source.as<BlessingDef>() ? 1 : top_level(content, route.source);
        for (int level = 1; level <= levels; ++level)
            trials.push_back({{.weapon = weapon, .level = level, .via = path_of(content, route.source)}, route});
    }
    if (users.brewed_on)
        trials.push_back({{.weapon = weapon, .via = "stages/" + content.stages.id_of(users.brewed_on)}});
    if (trials.size() == before)
        throw BadCommand{"only enemies use " + quote(content.weapons.id_of(weapon)) +
                         ", so it never hits a dummy; `explain damage --weapon` gives its damage"};
}

DpsRow measure(const DpsTrial& trial, const Content& content) {
    DpsRow row = trial.row;
    Content ground = proving_ground(content, row.weapon);
    if (!row.via.empty()) use_once_a_second(ground, trial);
    const int level = row.via.empty() ? row.level : 1;

    const Build build = starting_build(ground, Id<CharacterDef>::at(0));
    const Loadout loadout{ground, build};
    const Stats stats = player_stats(loadout);
    const Rating rating = rate(loadout, stats, row.weapon, weapon_figures(loadout, stats, row.weapon, level));
    row.range = rating.range;
    row.card = rating.damage_per_second;
    row.dummy = damage_a_second(ground, row.weapon, level, std::array{Vec2{rating.range, 0}}, {120, 150});
    row.error = row.dummy == row.card ? 0 : (row.dummy - row.card) / std::max(row.card, 0.001F);
    row.crowd = damage_a_second(ground, row.weapon, level, crowd_spots(), {60, 30});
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

DpsReport measure_dps(const Content& content, std::span<const Id<WeaponDef>> weapons, Execution execution) {
    const std::vector<WeaponUsers> users = weapon_users(content);
    std::vector<DpsTrial> trials;
    for (const Id<WeaponDef> weapon : weapons) add_trials(trials, content, weapon, users[weapon.index]);
    DpsReport report;
    report.rows.resize(trials.size());
    Workers{execution}.for_chunks(report.rows.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) report.rows[i] = measure(trials[i], content);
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
