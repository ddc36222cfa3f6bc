#include "sim/tick.h"

#include "core/timing.h"
#include "sim/ai/agent_steering.h"
#include "sim/ai/attack_state_machine.h"
#include "sim/ai/perception.h"
#include "sim/allies/allies.h"
#include "sim/combat/statuses.h"
#include "sim/combat/trigger_events.h"
#include "sim/crowd/crowd_setup.h"
#include "sim/crowd/crowd_step.h"
#include "sim/crowd/density_limit.h"
#include "sim/debug_command.h"
#include "sim/director/horde_limit.h"
#include "sim/effects/effects.h"
#include "sim/effects/status_effects.h"
#include "sim/effects/triggers.h"
#include "sim/effects/variables.h"
#include "sim/loot/collect_pickups.h"
#include "sim/modes/fog_of_war.h"
#include "sim/players/control.h"
#include "sim/players/party.h"
#include "sim/players/player_facts.h"
#include "sim/players/player_stats.h"
#include "sim/progression/pacts.h"
#include "sim/progression/stage_flow.h"
#include "sim/weapons/firing.h"
#include "sim/weapons/projectile_spawn.h"
#include "sim/weapons/projectile_update.h"
#include "sim/weapons/shot_blocking.h"

#include "sim/ai/boss_landing.h"
#include "sim/progression/cutscenes.h"
#include <functional>

namespace totality {
namespace {

constexpr int fog_update_interval = 3;

/// The trigger event that a game mode's announcement stands for.
std::optional<TriggerEventKind> trigger_kind_of(WorldEventKind kind) {
    switch (kind) {
        case WorldEventKind::room_entered: return TriggerEventKind::room_enter;
        case WorldEventKind::room_cleared: return TriggerEventKind::room_clear;
        case WorldEventKind::wave_started: return TriggerEventKind::wave_begin;
        case WorldEventKind::wave_cleared: return TriggerEventKind::wave_clear;
        case WorldEventKind::descended:
        case WorldEventKind::level_started: return TriggerEventKind::floor;
        default: return std::nullopt;
    }
}

/// The phases of a tick, in the order that `run` calls them. Enemies do not move between `spawn_phase` and
/// `move_crowd_phase`, so one sort serves every query.
struct TickRunner {
    State& state;
    const Content& content;
    TickScratch& scratch;
    const RulesDef& rules = content.rules();
    const StageDef& stage = content.stages[state.config.stage];
    EnemyQuery enemy_query{state.enemies, content.enemies};
    Tick now = state.now;
    bool had_won = has_won(state);
    Events& events = scratch.events;
    CombatQueues& queues = scratch.queues;
    TickContext context{content, state.terrain, enemy_query, state.players, now};
    EffectWorld world{
        state, context, queues, scratch.budget, events, scratch.offer_scratch, scratch.ranked, scratch.trigger_log};

    void run(std::span<const Command> commands) {
        const bool was_in_cutscene = static_cast<bool>(state.cutscene.playing);
        update_cutscene(state, commands);
        run_phase(TickPhase::spawn, [&] { spawn_phase(); });
        const bool in_cutscene = was_in_cutscene || state.cutscene.playing;
        run_phase(TickPhase::player_input, [&] { player_input_phase(commands, in_cutscene); });
        run_phase(TickPhase::pickups, [&] { pickups_phase(); });
        run_phase(TickPhase::ai, [&] { ai_phase(); });
        run_phase(TickPhase::projectiles, [&] { projectiles_phase(); });
        run_phase(TickPhase::combat, [&] {
            run_scheduled_effects(world);
            if (now >= state.cutscene.safe_until) run_enemy_timers(world);
            run_pickup_timers(world);
            combat_phase();
        });
        run_phase(TickPhase::drops, [&] { drops_phase(); });
        run_phase(TickPhase::director, [&] { director_phase(); });
        if (state.outcome != Outcome::running) finish_run();
        run_phase(TickPhase::move_crowd, [&] { move_crowd_phase(); });
        ++state.now;
    }

    template <class Body> void run_phase(TickPhase phase, Body body) {
        if (scratch.profile == nullptr) return body();
        scratch.profile->times[static_cast<std::size_t>(phase)] = milliseconds_for(body);
    }

    /// Applies the players' answers while time is stopped, and opens the next offers.
    void update_offers(std::span<const Command> answers) {
        world.is_stopped = true;
        for (std::size_t seat = 0; seat < std::min(answers.size(), state.players.size()); ++seat)
            if (const std::optional<OfferChoice> choice = answers[seat].choice)
                answer_offer(PlayerId::at(seat), *choice, world);
        resolve_stopped_triggers(world);
        if (state.outcome == Outcome::running && state.toggles.offers && state.now >= state.cutscene.safe_until)
            open_offers(world);
        if (is_any_open(state.offers)) resolve_stopped_triggers(world);
        scratch.budget = {};
    }

    void spawn_phase() {
        EnemyMemories& memories = state.enemies.memories;
        if (!memories.all.empty())
            memories.keep_living([&](EnemyHandle enemy) { return state.enemies.is_alive(enemy); });
        const bool has_spawn_triggers = std::ranges::any_of(
            state.players, [](const Player& player) { return player.has_trigger_for(TriggerEventKind::spawn); });
        for (const Spawn& spawn : state.enemies.pending_spawns) {
            if (spawn.delay > Tick{}) continue;
            const EnemyDef& def = content.enemies[spawn.kind];
            const EnemyHandle enemy = spawn_now(state.enemies, spawn, def, now);
            add_ai_state(state.ai_states, state.enemies, enemy, def, spawn.order);
            if (spawn.stage_boss && rules.bosses.lands_at > 0 && def.rank != EnemyRank::common)
                begin_fall(state.ai_states.all.back(), state.enemies.slots[enemy.slot], spawn.at, content, now);
            if (spawn.stage_boss && rules.bosses.cutscene) begin_cutscene(state, rules.bosses.cutscene, content);
            if (!def.triggers.empty()) watch_enemy_timers(state.enemies, enemy, def.triggers);
            if (has_spawn_triggers)
                world.raise({TriggerEventKind::spawn,
                             {nearest_player(state.players, spawn.at)},
                             spawn.at,
                             {},
                             target_of(state.enemies, enemy)});
        }
        std::erase_if(state.enemies.pending_spawns, [](const Spawn& spawn) { return spawn.delay == Tick{}; });
        for (Spawn& spawn : state.enemies.pending_spawns) --spawn.delay.count;
        state.enemies.bodies.sort(scratch.workers);
        limit_density(state.enemies);
        remove_dead_ai_states(state.ai_states, state.enemies);
    }

    void player_input_phase(std::span<const Command> commands, bool in_cutscene) {
        if (content.index.has_formulas) {
            regenerate_variables(world);
            count_allies(state.allies, state.players);
            sample_run_facts(state, content);
            world.mark_all_stale(Staleness::facts);
        }
        update_player_statuses(world);
        raise_build_events(world);
        for (std::size_t i = 0; i < state.players.size(); ++i) {
            Player& player = state.players[i];
            player.step = {};
            if (!player.alive()) continue;
            Command command = i < commands.size() ? sanitised(commands[i]) : Command{};
            if (in_cutscene)
                command = {.aim = with_height(player.position + player.facing, 1), .camera = command.camera};
            if (now < state.cutscene.safe_until) command.ability = false; // that press was to skip
            const PlayerId id = PlayerId::at(i);
            regenerate(player);
            move_player(player, command, content.characters[player.character], state.terrain, enemy_query, rules.combat,
                        now);
            keep_together(player, state.players, state.terrain, rules.party);
            if (player.facts.firing_for > 0 && !command.fire)
                world.raise({TriggerEventKind::release, {id}, player.position, {player.facts.firing_for}});
            sample_player_facts(player, command.fire, enemy_query, content, now);
            world.mark_stale(id, Staleness::facts);
            refresh_stale_players(world, Staleness::facts);
            use_ability(state.players, id, command, content, now, world.before, queues.effects, queues.trigger_events,
                        events);
            if (!state.toggles.weapons || in_cutscene) hold_fire(player);
            fire_weapons(player, id, command, context, world.before, state.random.combat, queues.shots,
                         queues.trigger_events, events);
            if (command.potion && player.potions.empty()) world.raise({TriggerEventKind::use, {id}, player.position});
            throw_potion(player, id, command, content, now, state.random.combat, queues.shots, events);
            world.raise({TriggerEventKind::timer, {id}, player.position});
            world.raise({TriggerEventKind::becomes, {id}, player.position});
        }
    }

    void pickups_phase() {
        if (now.count % fog_update_interval == 0) reveal_around_players(state.explored_map, state.players, stage);
        revive_fallen_players(state.players, rules.party, now, queues.trigger_events, events);
        collect_pickups(world);
        collect_gems(state.gems, state.players, rules.loot, now, world.before, queues.trigger_events, events);
        update_flow(world);
        const int level_before = state.progress.level;
        gain_levels(state.progress, state.gems.collected, state.players, rules.levels, queues.trigger_events, events);
        if (state.progress.level > level_before && content.index.has_formulas) {
            sample_run_facts(state, content); // the level's own offer reads the new level
            world.mark_all_stale(Staleness::facts);
        }
        if (const PlayerId captor = update_shrines(state.shrines, stage.shrines, state.players, now, events)) {
            reward_capture(state.players, captor, state.shrines.captures, content, state.random.offers, events,
                           scratch.offer_scratch.pool);
            world.raise({TriggerEventKind::shrine, {captor}, state.players[captor.index].position});
        }
        for (int& granted = state.progress.timed_buffs_granted;
             granted < std::ssize(stage.timed_buffs) && ticks(stage.timed_buffs[granted].at) <= now; ++granted)
            grant_party_buff(state.players, stage.timed_buffs[granted].party_buff, content, events);
    }

    void ai_phase() {
        update_statuses(state.enemies, context, queues.enemy_damage, queues.trigger_events, events);
        if (!state.enemies.frozen(now)) {
            const NavContext navigation{content, state.terrain, state.players, awake_distance(stage, rules.ai), now};
            advance_phases(state.ai_states, state.enemies, content.enemies, events);
            trample_props(state.ai_states, state.enemies, content, state.terrain, events);
            update_formations(state.director.formations, state.ai_states, state.enemies, stage.director.formations);
            update_perception(state.ai_states, state.enemies, navigation, state.random.attacks, events);
            if (stage.director.recalls) find_stragglers(state.enemies, navigation, scratch.stragglers);
            steer_agents(state.ai_states, state.enemies, navigation, scratch.finder);
            queue_contact_damage(state.players, enemy_query, rules.combat, queues.player_damage);
        }
        update_boss_landings(state.ai_states, state.enemies, context, scratch.teleports, queues.player_damage, events);
        update_attacks(state.ai_states, state.enemies, context, state.random.attacks, queues.shots,
                       queues.player_damage, queues.statuses, scratch.teleports, events);
        apply_status_requests(world);
        update_allies(world);
    }

    void projectiles_phase() {
        spawn_shots(now);
        block_shots(state.projectiles, context);
        update_projectiles(state.projectiles, context, scratch.budget, queues.effects, queues.player_damage,
                           queues.swept, events, scratch.ray_hits, scratch.hit_cooldowns);
        update_hazards(state.hazards, context, scratch.budget, queues.player_damage, queues.enemy_damage, events);
        update_blasts(state.blasts, state.enemies, context, queues.enemy_damage, queues.statuses);
    }

    void spawn_shots(Tick spawned_at) {
        spawn_projectiles(queues.shots, state.projectiles, spawned_at, context, scratch.budget, queues.effects,
                          queues.swept, events, scratch.ray_hits);
    }

    /// Effects cause damage and casts, damage causes deaths, and all of them fire triggers, which queue more effects.
    void combat_phase() {
        resolve_effects(); // first, so that a dash avoids damage in the tick that it begins
        const Mortality mortality = state.toggles.player_damage ? state.config.mortality : Mortality::invulnerable;
        do {
            if (now < state.cutscene.safe_until) queues.player_damage.clear();
            apply_player_damage(queues.player_damage, state.players, mortality, context, world.before,
                                queues.trigger_events, events);
            run_death_triggers();
            do resolve_triggers();
            while (!queues.trigger_events.empty());
        } while (!queues.player_damage.empty());
        remove_dead_ai_states(state.ai_states, state.enemies);
    }

    /// Fallen players fire no other triggers, so fall triggers, which may revive them, run first.
    void run_death_triggers() {
        const auto is_death = [](const TriggerEvent& trigger_event) {
            return trigger_event.type == TriggerEventKind::death;
        };
        if (std::ranges::none_of(queues.trigger_events, is_death)) return;
        std::ranges::remove_copy_if(queues.trigger_events, std::back_inserter(scratch.deferred_triggers), is_death);
        std::erase_if(queues.trigger_events, std::not_fn(is_death));
        resolve_triggers();
        queues.trigger_events.insert(queues.trigger_events.begin(), scratch.deferred_triggers.begin(),
                                     scratch.deferred_triggers.end());
        scratch.deferred_triggers.clear();
    }

    void resolve_triggers() {
        run_triggers(world);
        resolve_effects();
    }

    void resolve_effects() {
        do {
            apply_effects(world);
            apply_status_requests(world);
            apply_enemy_damage(queues.enemy_damage, state.enemies, state.players, context, world.before,
                               state.random.combat, queues.deaths, queues.trigger_events, events);
            spawn_shots(now + Tick{1});
        } while (!queues.effects.empty() || !queues.statuses.empty());
    }

    /// Raises the trigger events for what barrels and the game mode have announced since there were `first` events.
    void raise_world_events(std::size_t first) const {
        for (const Event& announced : std::span{events}.subspan(first)) {
            if (const auto* barrel = std::get_if<event::BarrelBroken>(&announced))
                world.raise(
                    {TriggerEventKind::barrel, {nearest_player(state.players, barrel->position)}, barrel->position});
            if (const auto* world_event = std::get_if<event::World>(&announced))
                if (const auto kind = trigger_kind_of(world_event->kind)) world.raise_for_all(*kind);
        }
    }

    void drops_phase() {
        erase_gone_pickups(state.pickups);
        std::erase_if(state.gems.active, [](const Gem& gem) { return gem.xp == 0; });
        count_kills(state.progress, queues.deaths, content.enemies);
        drop_pickups(state.pickups, queues.deaths, state.players, content, state.random.loot);
        for (const DropRequest& drop : queues.drops) place_pickup(state.pickups, {drop.pickup, drop.position}, content);
        queues.drops.clear();
        const std::size_t first_event = events.size();
        break_barrels(state.barrels, stage.barrels, queues.swept, state.players, state.pickups, content,
                      state.random.loot, events);
        raise_world_events(first_event);
        queues.swept.clear();
        drop_gems(state.gems, queues.deaths, content.enemies, rules.loot, now);
        drift_gems(state.gems, state.players, stage.view_radius, rules.loot.drift, now);
    }

    void step_mode() {
        ModeEnemies enemies{state.enemies,   state.ai_states,     state.director,         enemy_query,
                            content.enemies, state.random.spawns, state.random.placement, scratch.teleports,
                            events};
        ModeMap map{state.terrain, state.explored_map, content.props, events};
        ModeLoot loot{state.pickups, state.barrels, state.shrines, content, state.random.loot};
        const std::size_t first_event = events.size();
        Id<CutsceneDef> cutscene;
        state.outcome = update_mode(state.mode,
                                    {content, stage, now, queues.deaths, state.config.seed,
                                     static_cast<bool>(state.cutscene.playing), &cutscene},
                                    state.players, enemies, map, loot, events);
        if (cutscene) begin_cutscene(state, cutscene, content);
        raise_world_events(first_event);
    }

    void director_phase() {
        split_dead_enemies(queues.deaths, state.enemies, content.enemies, state.terrain);
        if (state.toggles.spawning) step_mode();
        if (const Outcome outcome = state.outcome != Outcome::victory ? scripted_outcome(world) : Outcome::running;
            outcome != Outcome::running)
            state.outcome = outcome;
        if (state.outcome == Outcome::running && std::ranges::none_of(state.players, &Player::alive))
            state.outcome = Outcome::defeat;
        remove_dead_ai_states(state.ai_states, state.enemies);
        queues.deaths.clear();

        const SpawnRing ring{state.terrain, enemy_query, state.players, stage.view_radius, stage.director};
        SpawnPlacer placer{state.random.placement, scratch.claimed_positions, scratch.profile};
        if (state.toggles.spawning)
            queue_spawn_events(state.director, stage.director, content.enemies, now, state.config.seed,
                               state.random.placement, events);
        fill_spawn_orders(state.director, state.enemies, ring, now, placer);
        const FlowPhase* phase = current_phase(state.flow, stage);
        if (state.toggles.spawning && (phase == nullptr || phase->spawns))
            spawn_continuously(state.director, state.enemies, ring, now, has_won(state),
                               phase != nullptr ? phase->enemies : std::span<const SpawnEntry>{}, placer,
                               state.random.spawns, scratch.spawn_weights);
        restock_barrels(state.barrels, stage.barrels, ring, now, placer);
        relocate_stragglers(scratch.stragglers, ring, placer, scratch.teleports);
        scratch.stragglers.clear();
    }

    /// The run ended in this tick, so this grants the rewards that the next tick would have granted.
    void finish_run() {
        if (has_won(state) && !had_won) collect_precious_pickups(world);
        gain_levels(state.progress, state.gems.collected, state.players, rules.levels, queues.trigger_events, events);
        if (queues.trigger_events.empty() && std::ranges::none_of(state.pickups, &Pickup::is_gone)) return;
        combat_phase();
        drops_phase();
        queues.deaths.clear();
    }

    void move_crowd_phase() {
        move_crowd(state.enemies, state.ai_states, content.enemies, {state.terrain, state.players, now}, now,
                   scratch.workers);
        for (const Teleport& moved : scratch.teleports)
            if (state.enemies.is_alive(moved.enemy)) state.enemies.bodies.set_position(moved.enemy, moved.to);
        scratch.teleports.clear();
    }
};

} // namespace

TickScratch::TickScratch(const State& state, const Content& content, ExecutionOptions execution)
    : workers(execution), spawn_weights(content.enemies.size()) {
    // Enough for every engaged enemy to be hit a few times in one tick.
    const std::size_t typical_count = max_engaged_enemies(state.enemies.capacity) + 1024;
    const auto reserve_all = [](std::size_t capacity, auto&... lists) { (lists.reserve(capacity), ...); };
    reserve_all(3 * typical_count, queues.effects, queues.enemy_damage, queues.trigger_events, deferred_triggers,
                events, hit_cooldowns);
    reserve_all(typical_count, queues.shots, queues.player_damage, queues.statuses, queues.drops, ranked, queues.deaths,
                queues.swept, stragglers, teleports, ray_hits, claimed_positions);
    offer_scratch.pool.reserve(grantable_count(content));
    offer_scratch.shown.reserve(max_offer_cards);
    offer_scratch.trial_build.held.reserve(grantable_count(content));
}

void tick(State& state, std::span<const Command> commands, const Content& content, TickScratch& scratch) {
    scratch.events.clear();
    if (state.config.sandbox && !commands.empty() && commands.front().debug_command)
        return execute_debug_command(*commands.front().debug_command, state, content);
    if (state.outcome == Outcome::victory && std::ranges::any_of(commands, &Command::continue_run) &&
        std::ranges::any_of(state.players, &Player::alive) &&
        continue_after_victory(state.mode, content.stages[state.config.stage], state.now)) {
        state.outcome = Outcome::running;
        scratch.events.emplace_back(event::World{WorldEventKind::continued, state.players.front().position});
    }
    if (state.outcome != Outcome::running) return;
    for (const Command& command : commands) {
        if (command.horde_limit <= 0) continue;
        limit_horde(state.director, state.enemies, state.players, content.enemies, command.horde_limit);
        remove_dead_ai_states(state.ai_states, state.enemies);
    }

    TickRunner runner{state, content, scratch};
    const bool is_stopped = is_any_open(state.offers);
    if (!is_stopped) runner.run(commands);
    runner.update_offers(is_stopped ? commands : std::span<const Command>{});
    set_horde_scaling(state.enemies, horde_scaling_of(state.players, content.rules().party), content.enemies);
}

} // namespace totality
