#include "sim/stages/vigil.h"

#include "world/collide.h"
#include "world/settings.h"

namespace totality {
namespace {

/// Players start this far from the objective so that they do not hide it.
constexpr float beside_the_hearth = 2.5F;
/// Potions stand in a ring this far from the cauldron.
constexpr float bench_radius = 3;

/// Potions, lane markers, the cauldron and the base.
constexpr std::size_t most_fixtures = 8 + 8 + 2;

bool can_brew(const Player& player, const PotionDef& potion, const FixtureRules& rules) {
    return std::ssize(player.belt) < rules.belt && std::ranges::all_of(potion.ingredients, [&](Id<PickupDef> needed) {
               return player.satchel.level_of(needed) >= std::ranges::count(potion.ingredients, needed);
           });
}

struct Watch {
    VigilGoal& goal;
    const VigilGoal::Def& def;
    const Stagehands& hands;

    const VigilLevel& level() const { return def.levels[goal.level]; }
    Vec2 hearth() const { return hands.terrain.starts[goal.level]; }
    int lanes() const { return static_cast<int>(level().lanes.size()); }
    Vec2 start_of(int lane) const { return hearth() + level().lanes[lane].waypoints.front(); }

    int lane_for(const WaveDef& wave, int turn) const {
        return wave.lanes.empty() ? turn % lanes() : wave.lanes[turn % wave.lanes.size()] - 1;
    }

    void fall_quiet() const {
        goal.quiet = true;
        goal.quiet_ends = hands.now + ticks(def.quiet);
        for (int lane = 0; lane < lanes(); ++lane) goal.fixtures[def.potions.size() + lane].lit = false;
        for (int turn = 0; turn < 8 && goal.round < level().rounds(); ++turn)
            goal.fixtures[def.potions.size() + lane_for(level().wave_in(goal.round), turn)].lit = true;
    }

    void begin_level() const {
        goal.round = 0;
        goal.ember = {.position = hearth()};
        const Vec2 cauldron = hearth() + level().cauldron;
        for (Player& player : hands.players)
            player.position = slide(hands.terrain, player.position,
                                    unit_or(level().cauldron, Vec2{}) * beside_the_hearth, player.radius);
        goal.fixtures.clear();
        for (const PotionDef& potion : def.potions) {
            const Vec2 out =
                direction(tau * static_cast<float>(goal.fixtures.size()) / static_cast<float>(def.potions.size()));
            goal.fixtures.push_back(
                {.role = Role::potion, .position = cauldron + out * bench_radius, .offer = potion.weapon});
        }
        for (int lane = 0; lane < lanes(); ++lane) goal.fixtures.push_back({Role::waypost, start_of(lane)});
        goal.fixtures.push_back({Role::cauldron, cauldron});
        goal.fixtures.push_back({Role::hearth, hearth()});
        if (const std::optional<Vec2> shrine = level().shrine) hands.shrines.all.push_back({hearth() + *shrine});
        hands.mark(Moment::level_began, hearth());
        fall_quiet();
    }

    void begin_round() const {
        const WaveDef& wave = level().wave_in(goal.round);
        goal.quiet = false;
        goal.wave = begin_wave(timetable_of(wave), wave.lead_in, hands.now);
        if (goal.round == level().boss_after)
            hands.call_boss(level().boss, start_of(lane_for(wave, 0)));
        else
            hands.mark(Moment::wave_began, hearth());
    }

    void send(Id<EnemyDef> kind, const WaveDef& wave) const {
        const int lane = lane_for(wave, (goal.wave.sent - 1) / (wave.entries.empty() ? wave.batches.batch : 1));
        const float radius = hands.content.enemies[kind].radius;
        const Vec2 at = slide(hands.terrain, start_of(lane), hands.places.in_ring(0, wave.area), radius);
        const float aside = hands.places.either_way(std::max(def.lane_width / 2 - radius, 0.0F));
        order_spawn(hands.enemies,
                    {kind,
                     at,
                     {wave.health, wave.damage, wave.xp},
                     false,
                     Band::encounter,
                     {.duty = Duty::march, .route = route_of(def, goal.level, lane), .offset = {0, aside}}});
        hands.mark(Moment::appeared, at, radius);
    }

    /// Returns whether the round is over. A boss round ends when the boss dies.
    bool fight() const {
        const WaveDef& wave = level().wave_in(goal.round);
        if (hands.boss_fell()) {
            disband(hands.enemies, Band::encounter);
            goal.wave = {};
        }
        while (const Id<EnemyDef> kind =
                   next_in_wave(goal.wave, timetable_of(wave), hands.enemies, hands.now, hands.spawns))
            send(kind, wave);
        goal.foes = goal.wave.foes(hands.enemies);
        return goal.foes == 0;
    }

    /// A player who stays at a potion brews it repeatedly.
    void brew() const {
        for (std::size_t i = 0; i < def.potions.size(); ++i) {
            const PotionDef& potion = def.potions[i];
            Fixture& bottle = goal.fixtures[i];
            bottle.usable = can_brew(hands.players[nearest_player(hands.players, bottle.position).index], potion,
                                     hands.content.rules().fixtures);
            Player* brewer = hands.work(bottle);
            if (brewer == nullptr) continue;
            for (const Id<PickupDef> used : potion.ingredients)
                brewer->satchel.set(used, brewer->satchel.level_of(used) - 1);
            brewer->belt.push_back(potion.weapon);
            bottle.latched = false;
            hands.mark(Moment::brewed, bottle.position);
        }
    }
};

} // namespace

VigilGoal set_up(const VigilGoal::Def& def, const StageDef& stage, const Content& content, std::uint64_t seed,
                 Terrain& terrain) {
    terrain = generate_settings(stage, def, content.props, seed);
    VigilGoal goal{.quiet_ends = ticks(def.quiet), .ember = {.position = terrain.starts.front()}};
    goal.fixtures.reserve(most_fixtures);
    return goal;
}

Outcome pursue(VigilGoal& goal, const VigilGoal::Def& def, const Stagehands& hands) {
    const Watch watch{goal, def, hands};
    if (!std::exchange(goal.begun, true)) watch.begin_level();
    for (const Death& death : hands.deaths)
        drop_loot(hands.pickups, def.ingredients, death.at, hands.players[death.killer.index].stats.luck, hands.content,
                  hands.loot);
    watch.brew();

    if (goal.quiet && hands.now >= goal.quiet_ends) {
        if (goal.round < watch.level().rounds()) {
            watch.begin_round();
        } else {
            ++goal.level;
            hands.move_on(watch.hearth());
            watch.begin_level();
        }
    }
    if (!goal.quiet && watch.fight()) {
        hands.mark(Moment::wave_cleared, watch.hearth());
        if (++goal.round == watch.level().rounds() && goal.level + 1 == std::ssize(def.levels)) {
            hands.events.emplace_back(event::BossDefeated{});
            return Outcome::victory;
        }
        hands.draw_in_gems();
        watch.fall_quiet();
    }
    tend_ember(goal.ember, {watch.hearth(), route_of(def, goal.level, 0), watch.lanes(), def.carrying_speed}, hands);
    return goal.ember.is == EmberIs::lost ? Outcome::defeat : Outcome::running;
}

void describe_scene(const VigilGoal& goal, const VigilGoal::Def& def, const Content& /*content*/,
                    const Terrain& terrain, View& view) {
    const VigilLevel& level = def.levels[goal.level];
    const Vec2 hearth = terrain.starts[goal.level];
    view.eclipse = level.eclipse;
    view.scene.bounds = Rect{hearth, hearth}.grown(static_cast<float>(level.terrain.size) / 2);
    view.scene.fixtures = goal.fixtures;
    view.scene.goal = VigilView{
        goal.level,      goal.round,        goal.quiet ? std::max(goal.quiet_ends - view.now, Tick{1}) : Tick{},
        goal.foes,       goal.ember.is,     goal.ember.position,
        goal.ember.step, goal.ember.bearer, hearth};
}

} // namespace totality
