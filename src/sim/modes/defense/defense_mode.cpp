#include "sim/modes/defense/defense_mode.h"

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

struct DefenseUpdater {
    DefenseMode& mode;
    const DefenseMode::Def& def;
    const ModeContext& context;

    const DefenseLevel& level() const { return def.levels[mode.level]; }
    Vec2 base() const { return context.terrain.starts[mode.level]; }
    int lanes() const { return static_cast<int>(level().lanes.size()); }
    Vec2 start_of(int lane) const { return base() + level().lanes[lane].waypoints.front(); }

    int lane_for(const WaveDef& wave, int turn) const {
        return wave.lanes.empty() ? turn % lanes() : wave.lanes[turn % wave.lanes.size()] - 1;
    }

    void begin_intermission() const {
        mode.in_intermission = true;
        mode.intermission_ends_at = context.now + ticks(def.wave_delay);
        for (int lane = 0; lane < lanes(); ++lane) mode.interactables[def.potions.size() + lane].lit = false;
        for (int turn = 0; turn < 8 && mode.round < level().rounds(); ++turn)
            mode.interactables[def.potions.size() + lane_for(level().wave_in(mode.round), turn)].lit = true;
    }

    void begin_level() const {
        mode.round = 0;
        mode.objective = {.position = base()};
        const Vec2 cauldron = base() + level().cauldron;
        for (Player& player : context.players)
            player.position = slide(context.terrain, player.position,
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
        if (const std::optional<Vec2> shrine = level().shrine) context.shrines.all.push_back({base() + *shrine});
        context.emit(WorldEventKind::level_started, base());
        begin_intermission();
    }

    void begin_round() const {
        const WaveDef& wave = level().wave_in(mode.round);
        mode.in_intermission = false;
        mode.wave = begin_wave(wave_schedule_of(wave), wave.lead_in, context.now);
        if (mode.round == level().boss_after)
            context.spawn_boss(level().boss, start_of(lane_for(wave, 0)));
        else
            context.emit(WorldEventKind::wave_started, base());
    }

    void spawn_on_lane(Id<EnemyDef> kind, const WaveDef& wave) const {
        const int lane = lane_for(wave, (mode.wave.spawned - 1) / (wave.entries.empty() ? wave.batches.batch : 1));
        const float radius = context.content.enemies[kind].radius;
        const Vec2 position =
            slide(context.terrain, start_of(lane), context.placement_random.in_ring(0, wave.area), radius);
        const float lateral_offset = context.placement_random.symmetric(std::max(def.lane_width / 2 - radius, 0.0F));
        queue_spawn(
            context.enemies,
            {kind,
             position,
             {wave.health, wave.damage, wave.xp},
             false,
             SpawnGroup::encounter,
             {.kind = OrderKind::march, .route = route_of(def, mode.level, lane), .offset = {0, lateral_offset}}});
        context.emit(WorldEventKind::appeared, position, radius);
    }

    /// Returns whether the round is over. A boss round ends when the boss dies.
    bool update_wave() const {
        const WaveDef& wave = level().wave_in(mode.round);
        if (context.boss_died()) {
            despawn_group(context.enemies, SpawnGroup::encounter);
            mode.wave = {};
        }
        while (const Id<EnemyDef> kind =
                   next_in_wave(mode.wave, wave_schedule_of(wave), context.enemies, context.now, context.spawn_random))
            spawn_on_lane(kind, wave);
        mode.enemies_left = mode.wave.remaining(context.enemies);
        return mode.enemies_left == 0;
    }

    /// A player who stays at a potion brews it repeatedly.
    void brew() const {
        for (std::size_t i = 0; i < def.potions.size(); ++i) {
            const PotionDef& potion = def.potions[i];
            Interactable& bottle = mode.interactables[i];
            bottle.usable = can_brew(context.players[nearest_player(context.players, bottle.position).index], potion,
                                     context.content.rules().interactables);
            Player* brewer = context.interact(bottle);
            if (brewer == nullptr) continue;
            for (const Id<PickupDef> used : potion.ingredients)
                brewer->ingredients.set(used, brewer->ingredients.level_of(used) - 1);
            brewer->potions.push_back(potion.weapon);
            bottle.latched = false;
            context.emit(WorldEventKind::brewed, bottle.position);
        }
    }
};

} // namespace

DefenseMode create_mode(const DefenseMode::Def& def, const StageDef& stage, const Content& content, std::uint64_t seed,
                        Terrain& terrain) {
    terrain = generate_defense_map(stage, def, content.props, seed);
    DefenseMode mode{.intermission_ends_at = ticks(def.wave_delay), .objective = {.position = terrain.starts.front()}};
    mode.interactables.reserve(max_defense_interactables);
    return mode;
}

Outcome step_mode(DefenseMode& mode, const DefenseMode::Def& def, const ModeContext& context) {
    const DefenseUpdater updater{mode, def, context};
    if (!std::exchange(mode.started, true)) updater.begin_level();
    for (const Death& death : context.deaths)
        drop_loot(context.pickups, def.ingredients, death.position, context.players[death.killer.index].stats.luck,
                  context.content, context.loot_random);
    updater.brew();

    if (mode.in_intermission && context.now >= mode.intermission_ends_at) {
        if (mode.round < updater.level().rounds()) {
            updater.begin_round();
        } else {
            ++mode.level;
            context.move_party_to(updater.base());
            updater.begin_level();
        }
    }
    if (!mode.in_intermission && updater.update_wave()) {
        context.emit(WorldEventKind::wave_cleared, updater.base());
        if (++mode.round == updater.level().rounds() && mode.level + 1 == std::ssize(def.levels)) {
            context.events.emplace_back(event::BossDefeated{});
            return Outcome::victory;
        }
        context.attract_all_gems();
        updater.begin_intermission();
    }
    update_objective(mode.objective,
                     {updater.base(), route_of(def, mode.level, 0), updater.lanes(), def.carrying_speed}, context);
    return mode.objective.state == ObjectiveState::lost ? Outcome::defeat : Outcome::running;
}

void fill_mode_view(const DefenseMode& mode, const DefenseMode::Def& def, const Content& /*content*/,
                    const Terrain& terrain, View& view) {
    const DefenseLevel& level = def.levels[mode.level];
    const Vec2 base = terrain.starts[mode.level];
    view.eclipse = level.eclipse;
    view.mode.bounds = Rect{base, base}.expanded(static_cast<float>(level.terrain.size) / 2);
    view.mode.interactables = mode.interactables;
    view.mode.status =
        DefenseView{mode.level,
                    mode.round,
                    mode.in_intermission ? std::max(mode.intermission_ends_at - view.now, Tick{1}) : Tick{},
                    mode.enemies_left,
                    mode.objective.state,
                    mode.objective.position,
                    mode.objective.step,
                    mode.objective.carrier,
                    base};
}

} // namespace totality
