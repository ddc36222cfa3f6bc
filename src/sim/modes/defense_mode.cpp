#include "sim/modes/defense_mode.h"

#include "sim/modes/mode_party.h"
#include "world/collision.h"
#include "world/defense_map.h"

namespace totality {
namespace {

/// Players start this far from the objective so that they do not hide it.
constexpr float start_offset_from_base = 2.5F;
/// Potions stand in a ring this far from the cauldron.
constexpr float potion_ring_radius = 3;

/// Potions, lane markers, the cauldron and the base.
constexpr std::size_t max_defense_interactables = 8 + 8 + 2;

bool can_brew(const Player& player, const PotionDef& potion, const InteractableRules& rules) {
    return std::ssize(player.potions) < rules.potion_capacity &&
           std::ranges::all_of(potion.ingredients, [&](Id<PickupDef> needed) {
               return player.ingredients.level_of(needed) >= std::ranges::count(potion.ingredients, needed);
           });
}

/// A player who stays at a potion brews it repeatedly. `bottles` begins with one interactable for each potion.
void update_brewing(std::span<Interactable> bottles, std::span<const PotionDef> potions, const InteractableRules& rules,
                    std::span<Player> players, Events& events) {
    for (std::size_t i = 0; i < potions.size(); ++i) {
        const PotionDef& potion = potions[i];
        Interactable& bottle = bottles[i];
        bottle.usable = can_brew(players[nearest_player(players, bottle.position).index], potion, rules);
        const PlayerId id = update_activation(bottle, players, rules);
        if (!id) continue;
        Player& brewer = players[id.index];
        for (const Id<PickupDef> used : potion.ingredients)
            brewer.ingredients.set(used, brewer.ingredients.level_of(used) - 1);
        brewer.potions.push_back(potion.weapon);
        bottle.latched = false;
        emit_world_event(events, WorldEventKind::brewed, bottle.position);
    }
}

/// Starts and runs the rounds of the current level.
struct LevelUpdater {
    DefenseMode& mode;
    const DefenseDef& def;
    const ModeTick& tick;
    const Terrain& terrain;

    const DefenseLevel& level() const { return def.levels[mode.level]; }
    Vec2 base() const { return terrain.starts[mode.level]; }
    int lanes() const { return static_cast<int>(level().lanes.size()); }
    Vec2 start_of(int lane) const { return base() + level().lanes[lane].waypoints.front(); }

    int lane_for(const WaveDef& wave, int turn) const {
        return wave.lanes.empty() ? turn % lanes() : wave.lanes[turn % wave.lanes.size()] - 1;
    }

    void begin_intermission() const {
        mode.in_intermission = true;
        mode.intermission_ends_at = tick.now + ticks(def.wave_delay);
        for (int lane = 0; lane < lanes(); ++lane) mode.interactables[def.potions.size() + lane].lit = false;
        for (int turn = 0; turn < 8 && mode.round < level().rounds(); ++turn)
            mode.interactables[def.potions.size() + lane_for(level().wave_in(mode.round), turn)].lit = true;
    }

    void begin_level(std::span<Player> players, ModeLoot& loot, Events& events) const {
        mode.round = 0;
        mode.objective = {.position = base()};
        const Vec2 cauldron = base() + level().cauldron;
        for (Player& player : players)
            player.position = slide(terrain, player.position,
                                    normalize_or(level().cauldron, Vec2{}) * start_offset_from_base, player.radius);
        mode.interactables.clear();
        for (const PotionDef& potion : def.potions) {
            const Vec2 out = unit_vector(tau * static_cast<float>(mode.interactables.size()) /
                                         static_cast<float>(def.potions.size()));
            mode.interactables.push_back({.kind = InteractableKind::potion,
                                          .position = cauldron + out * potion_ring_radius,
                                          .offer = potion.weapon});
        }
        for (int lane = 0; lane < lanes(); ++lane)
            mode.interactables.push_back({InteractableKind::lane_marker, start_of(lane)});
        mode.interactables.push_back({InteractableKind::cauldron, cauldron});
        mode.interactables.push_back({InteractableKind::base, base()});
        if (const std::optional<Vec2> shrine = level().shrine) loot.add_shrine(base() + *shrine);
        emit_world_event(events, WorldEventKind::level_started, base());
        begin_intermission();
    }

    void begin_round(std::span<const Player> players, ModeEnemies& enemies, Events& events) const {
        const WaveDef& wave = level().wave_in(mode.round);
        mode.in_intermission = false;
        mode.wave = begin_wave(wave_schedule_of(wave), wave.lead_in, tick.now);
        if (mode.round != level().boss_after)
            emit_world_event(events, WorldEventKind::wave_started, base());
        else if (!enemies.land_boss(level().boss, SpawnGroup::encounter, nearest_player_position(players, base()),
                                    terrain, tick.content.rules().bosses))
            enemies.spawn_boss(level().boss, start_of(lane_for(wave, 0)));
    }

    Spawn spawn_on_lane(Id<EnemyDef> kind, const WaveDef& wave, Random& random) const {
        const int lane = lane_for(wave, (mode.wave.spawned - 1) / (wave.entries.empty() ? wave.batches.batch : 1));
        const float radius = tick.content.enemies[kind].radius;
        const Vec2 position = slide(terrain, start_of(lane), random.in_ring(0, wave.area), radius);
        const float lateral_offset = random.symmetric(std::max(def.lane_width / 2 - radius, 0.0F));
        return {.kind = kind,
                .at = position,
                .scaling = {wave.health, wave.damage, wave.xp},
                .group = SpawnGroup::encounter,
                .order = {
                    .kind = OrderKind::march, .route = route_of(def, mode.level, lane), .offset = {0, lateral_offset}}};
    }

    /// Returns whether the round is over. A boss round ends when the boss dies.
    bool update_round(ModeEnemies& enemies) const {
        const WaveDef& wave = level().wave_in(mode.round);
        mode.enemies_left = enemies.update_wave(mode.wave, wave_schedule_of(wave), tick, [&](Id<EnemyDef> kind) {
            return spawn_on_lane(kind, wave, enemies.placement_random());
        });
        return mode.enemies_left == 0;
    }
};

} // namespace

DefenseMode DefenseMode::create(const Def& def, const StageDef& stage, const Content& content, std::uint64_t seed,
                                Terrain& terrain) {
    terrain = generate_defense_map(stage, def, content.props, seed);
    DefenseMode mode{.intermission_ends_at = ticks(def.wave_delay), .objective = {.position = terrain.starts.front()}};
    mode.interactables.reserve(max_defense_interactables);
    return mode;
}

Outcome DefenseMode::step(const Def& def, const ModeTick& tick, std::span<Player> players, ModeEnemies& enemies,
                          const ModeMap& map, ModeLoot& loot, Events& events) {
    const LevelUpdater updater{*this, def, tick, map.terrain()};
    if (!std::exchange(started, true)) updater.begin_level(players, loot, events);
    for (const Death& death : tick.deaths)
        loot.drop(def.ingredients, death.position, players[death.killer.index].stats.luck);
    update_brewing(interactables, def.potions, tick.content.rules().interactables, players, events);

    if (in_intermission && tick.now >= intermission_ends_at) {
        if (round < updater.level().rounds()) {
            updater.begin_round(players, enemies, events);
        } else {
            ++level;
            move_party_to(updater.base(), players, enemies, loot);
            updater.begin_level(players, loot, events);
        }
    }
    if (!in_intermission && updater.update_round(enemies)) {
        emit_world_event(events, WorldEventKind::wave_cleared, updater.base());
        if (++round == updater.level().rounds() && level + 1 == std::ssize(def.levels)) {
            events.emplace_back(event::BossDefeated{});
            return Outcome::victory;
        }
        attract_all_gems(players);
        updater.begin_intermission();
    }
    update_objective(objective, {updater.base(), route_of(def, level, 0), updater.lanes(), def.carrying_speed}, tick,
                     players, map.terrain(), enemies, events);
    return objective.state == ObjectiveState::lost ? Outcome::defeat : Outcome::running;
}

void DefenseMode::fill_view(const Def& def, const Content& /*content*/, const Terrain& terrain, View& view) const {
    const DefenseLevel& level_def = def.levels[level];
    const Vec2 base = terrain.starts[level];
    view.eclipse = level_def.eclipse;
    view.mode.bounds = Rect{base, base}.expanded(static_cast<float>(level_def.terrain.size) / 2);
    view.mode.interactables = interactables;
    view.mode.status = DefenseView{level,
                                   round,
                                   in_intermission ? std::max(intermission_ends_at - view.now, Tick{1}) : Tick{},
                                   enemies_left,
                                   objective.state,
                                   objective.position,
                                   objective.step,
                                   objective.carrier,
                                   base};
}

} // namespace totality
