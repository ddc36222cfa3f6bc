#include "sim/effects/triggers.h"

#include "sim/effects/effects.h"
#include "sim/players/player_facts.h"
#include "sim/players/player_stats.h"

namespace totality {
namespace {

bool is_polled(TriggerEventKind kind) {
    return kind == TriggerEventKind::timer || kind == TriggerEventKind::becomes;
}

bool matches_weapon_role(WeaponRole role, GrantableId source, const Player& player) {
    if (role == WeaponRole::any) return true;
    const Id<WeaponDef> weapon = source.as<WeaponDef>();
    return weapon && (weapon == player.weapons.front().kind) == (role == WeaponRole::primary);
}

/// Decides whether one trigger fires for one event.
struct TriggerAttempt {
    const Trigger& trigger;
    TriggerState& state;
    const TriggerEvent& event;
    const EffectRun& run;
    Tick now = run.world.context.now;

    bool matches_target() const {
        if (trigger.elite_only && !run.scope.is_target_elite()) return false;
        if (!trigger.status) return true;
        if (event.info.status) return event.info.status == trigger.status;
        return std::ranges::count(run.scope.target_statuses(), trigger.status, &StatusInstance::status) > 0;
    }

    Tick cooldown() const {
        return ticks(trigger.cooldown.is_plain() ? trigger.cooldown.value / state.scale.frequency
                                                 : trigger.cooldown(run.scope));
    }

    bool condition_holds() const {
        const bool holds = trigger.when.holds(run.scope);
        return trigger.on == TriggerEventKind::becomes ? !std::exchange(state.held, holds) && holds : holds;
    }

    TriggerResult check_limits() const {
        const CombatRules& rules = run.world.context.combat_rules();
        if (now < state.ready_at) return TriggerResult::cooldown;
        if (trigger.uses != 0 && state.used >= trigger.uses(run.scope)) return TriggerResult::used_up;
        if (state.last_used != now) state.used_in_tick = 0;
        if (trigger.reach == EffectReach::values) return TriggerResult::fired;
        if (event.source.chain_depth >= rules.trigger_chain) return TriggerResult::chain_limit;
        return state.used_in_tick >= rules.follow_ups ? TriggerResult::tick_limit : TriggerResult::fired;
    }

    /// Updates the counters and the cooldown.
    TriggerResult decide() const {
        if (const TriggerResult limit = check_limits(); limit != TriggerResult::fired) return limit;
        if ((event.source.fired & trigger.chain_bit) != 0) return TriggerResult::repeat;
        if (!matches_weapon_role(trigger.by, event.source.grantable, run.player)) return TriggerResult::role;
        if (!matches_target()) return TriggerResult::target;
        if (!condition_holds()) return TriggerResult::condition;
        const bool is_timer = trigger.on == TriggerEventKind::timer;
        if (is_timer) state.ready_at = now + cooldown(); // a timer rolls its chance once per interval
        if (++state.event_count < trigger.every(run.scope)) return TriggerResult::counting;
        state.event_count = 0;
        if (trigger.chance != 1) {
            const float chance = trigger.chance.is_plain() ? trigger_chance(trigger, state.scale, run.player.stats)
                                                           : trigger.chance(run.scope);
            if (!run.world.state.random.combat.chance(chance)) return TriggerResult::chance;
        }
        if (!is_timer) state.ready_at = now + cooldown();
        state.last_used = now;
        state.used_in_tick = std::min(state.used_in_tick + 1, CombatBudget::max_steps_per_tick);
        if (trigger.uses != 0) ++state.used;
        return TriggerResult::fired;
    }
};

bool is_weapon_trigger(const TriggerState& state) {
    return state.source.as<WeaponDef>() && state.slot < static_cast<int>(max_triggers);
}

float trigger_damage(const Trigger& trigger, const TriggerState& state, const EffectRun& run) {
    const std::vector<HeldWeapon>& weapons = run.player.weapons;
    if (is_weapon_trigger(state) && trigger.damage.is_plain())
        if (const auto held = std::ranges::find(weapons, state.source.as<WeaponDef>(), &HeldWeapon::kind);
            held != weapons.end())
            return held->stats.damage;
    const bool is_from_player = !state.source.as<EnemyDef>();
    return is_from_player ? effect_damage(trigger.damage, state.scale, run.player.stats, run.scope)
                          : trigger.damage(run.scope);
}

/// `keep` stores the trigger's state before its effects run, which may move it.
template <class Keep>
bool try_trigger(const Trigger& trigger, TriggerState state, TriggerEvent& event, EffectWorld& world, Keep keep) {
    const PlayerId seat = event.source.player;

    if (event.signal != nullptr && *event.signal != trigger.signal) return false;
    const Player& player = world.state.players[seat.index];
    const bool is_shot = event.type == TriggerEventKind::fire || event.type == TriggerEventKind::before_fire ||
                         event.type == TriggerEventKind::release || event.type == TriggerEventKind::use;
    const Id<WeaponDef> weapon =
        event.info.shot.weapon ? event.info.shot.weapon : event.source.grantable.as<WeaponDef>();
    const bool is_own_weapon = state.source.as<WeaponDef>() && (is_weapon_trigger(state) || !weapon);
    EffectRun run{
        world,
        {.source = {seat, state.source, event.source.chain_depth + 1, event.source.fired | trigger.chain_bit},
         .position = event.position,
         .direction = normalize_or(event.position - player.position, is_shot ? player.aim : player.move_direction),
         .strength = state.scale.strength,
         .level = state.level,
         .target = event.target,
         .weapon = is_own_weapon ? state.source.as<WeaponDef>() : weapon,
         .cause = event.source,
         .event = event.info},
        is_before(event.type) ? &event : nullptr};
    const TriggerResult result = TriggerAttempt{trigger, state, event, run}.decide();
    keep(state);
    if (world.log != nullptr) world.log->record(state.source, state.slot, trigger.on, result, world.context.now);
    if (result != TriggerResult::fired) return false;

    run.at.damage = trigger_damage(trigger, state, run);
    if (world.is_stopped && trigger.block)
        schedule_effects(world, {trigger.block, run.at, world.context.now});
    else
        run_effects(trigger.effects, run);
    if (state.used_in_tick == 1 && is_obtainable_kind(state.source) &&
        (trigger.reach != EffectReach::values || event.cancelled))
        world.events.emplace_back(event::TriggerFired{seat, state.source, event.position});
    return true;
}

bool reaches_every_player(TriggerEventKind kind) {
    using enum TriggerEventKind;
    return is_polled(kind) || kind == start || kind == level || (kind >= phase_begin && kind <= floor);
}

/// Gives every player's copy of a trigger the same counters and cooldown.
void share_trigger_state(TriggerState shared, std::span<Player> players) {
    for (Player& player : players)
        for (TriggerState& state : player.triggers) {
            if (state.source != shared.source || state.slot != shared.slot) continue;
            shared.scale = state.scale;
            shared.level = state.level;
            state = shared;
        }
}

/// The interval of an enemy's or a pickup's timer.
Tick interval_of(const Trigger& timer, GrantableId owner, const TriggerEvent& event, EffectWorld& world) {
    if (timer.cooldown.is_constant()) return std::max(ticks(timer.cooldown.value), Tick{1});
    const EffectRun run{world,
                        {.source = {event.source.player, owner},
                         .position = event.position,
                         .target = event.target,
                         .event = event.info}};
    return std::max(ticks(timer.cooldown(run.scope)), Tick{1});
}

void run_player_triggers(TriggerEvent& event, EffectWorld& world) {
    const PlayerId seat = event.source.player;
    Player& player = world.state.players[seat.index];
    const bool is_death = event.type == TriggerEventKind::death;
    if (player.alive() == is_death) return;
    for (TriggerState& state : player.triggers) {
        if (state.on != event.type || event.cancelled) continue;
        if (world.context.now < state.ready_at && (world.log == nullptr || is_polled(event.type))) continue;
        if (is_polled(event.type) && std::ranges::count(player.gained, state.source) > 0)
            continue; // its `gain` comes first
        const bool sees_only_own =
            state.source.as<PickupDef>() || (is_weapon_trigger(state) && is_caused_by_weapon(event.type));
        if (sees_only_own && state.source != event.source.grantable) continue;
        const bool is_lost = world.queues.staleness[seat.index] == Staleness::build && !state.source.as<PickupDef>() &&
                             !player.build.has(state.source);
        if (is_lost && state.source != event.source.grantable) continue;
        const Trigger& trigger = trigger_of(state, world.content);
        if (is_death && player.alive() && has_effect<effect::Revive>(trigger.effects))
            continue; // keep it for the next death
        if (trigger.for_party && reaches_every_player(event.type) && seat != leading_player(world.state.players))
            continue;
        try_trigger(trigger, state, event, world, [&](const TriggerState& changed) {
            state = changed;
            if (trigger.for_party) share_trigger_state(changed, world.state.players);
        });
    }
}

bool needs_memory(const Trigger& trigger) {
    return is_polled(trigger.on) || trigger.every != 1 || trigger.cooldown != 0 || trigger.uses != 0;
}

/// The enemy's state for that trigger, or an unused entry. Returns null if there is no room for one.
TriggerState* remembered_state(Enemies& enemies, EnemyHandle enemy, GrantableId source, int slot) {
    if (!enemies.is_alive(enemy) && enemies.memories.find(enemy) == nullptr) return nullptr;
    EnemyMemory* memory = enemies.memories.find_or_add(enemy);
    if (memory == nullptr) return nullptr;
    const auto entry = std::ranges::find_if(memory->triggers, [&](const TriggerState& held) {
        return !held.source || (held.source == source && held.slot == slot);
    });
    return entry != memory->triggers.end() ? &*entry : nullptr;
}

/// Runs an enemy's own triggers, or those of one of its statuses.
void run_bearer_triggers(std::span<const Trigger> triggers, GrantableId owner, int stacks, TriggerEvent& event,
                         EffectWorld& world) {
    Enemies& enemies = world.state.enemies;
    const EnemyHandle enemy = event.target.enemy;
    for (int slot = 0; slot < std::ssize(triggers) && !event.cancelled; ++slot) {
        const Trigger& trigger = triggers[slot];
        if (trigger.on != event.type) continue;
        TriggerState state{owner, slot};
        TriggerState* kept = needs_memory(trigger) ? remembered_state(enemies, enemy, owner, slot) : nullptr;
        if (needs_memory(trigger) && kept == nullptr && enemies.is_alive(enemy)) continue;
        if (kept != nullptr && !kept->source) {
            *kept = state;
            if (trigger.on == TriggerEventKind::timer)
                kept->ready_at = world.context.now + interval_of(trigger, owner, event, world);
        }
        if (kept != nullptr) state = *kept;
        if (is_polled(event.type) && world.context.now < state.ready_at) continue;
        state.level = stacks;
        state.scale = {static_cast<float>(stacks)};
        try_trigger(trigger, state, event, world, [kept](const TriggerState& changed) {
            if (kept == nullptr) return;
            *kept = changed;
            kept->level = 1; // derived fields keep the values that a loaded run has
            kept->scale = {};
        });
    }
}

void run_enemy_triggers(TriggerEvent& event, EffectWorld& world) {
    const Content& content = world.content;
    const Enemies& enemies = world.state.enemies;
    const Target target = event.target;
    run_bearer_triggers(content.enemies[target.kind].triggers, target.kind, 1, event, world);
    // A status that has just expired is no longer among the enemy's.
    if (event.type == TriggerEventKind::status_expired)
        run_bearer_triggers(content.statuses[event.info.status].perk.triggers, event.info.status,
                            static_cast<int>(event.info.amount), event, world);
    const Enemy* living = enemies.find(target.enemy);
    const std::uint32_t index = living != nullptr ? living->status_index : target.status_set;
    if (index >= enemies.status_sets.size() || enemies.status_sets[index].enemy != target.enemy) return;
    const StatusSet statuses = enemies.status_sets[index]; // a copy, since effects may change it
    for (const StatusInstance& instance : statuses.instances()) {
        const std::vector<Trigger>& triggers = content.statuses[instance.status].perk.triggers;
        const PlayerId outer = event.source.player;
        if (is_polled(event.type) && instance.source.player) event.source.player = instance.source.player;
        run_bearer_triggers(triggers, instance.status, instance.stacks, event, world);
        event.source.player = outer;
    }
}

} // namespace

void BeforeTriggers::run(TriggerEvent& event) const {
    run_triggers_for(event, world_);
}

void run_triggers_for(TriggerEvent& event, EffectWorld& world) {
    const bool is_from_enemy = event.source.grantable.as<EnemyDef>() &&
                               (event.type == TriggerEventKind::hit || event.type == TriggerEventKind::before_hit);
    if (!is_from_enemy) run_player_triggers(event, world);
    if (event.target.kind && (world.content.index.enemy_events & bit_of(event.type)) != 0)
        run_enemy_triggers(event, world);
}

void run_triggers(EffectWorld& world) {
    std::vector<TriggerEvent>& events = world.queues.trigger_events;
    for (std::size_t next = 0; next < events.size();) {
        refresh_stale_players(world, Staleness::build);
        TriggerEvent event = events[next++];
        run_triggers_for(event, world);
    }
    events.clear();
    refresh_stale_players(world, Staleness::build);
}

void watch_enemy_timers(Enemies& enemies, EnemyHandle enemy, std::span<const Trigger> triggers) {
    if (std::ranges::any_of(triggers, is_polled, &Trigger::on))
        if (EnemyMemory* memory = enemies.memories.find_or_add(enemy)) memory->has_timers = true;
}

void run_enemy_timers(EffectWorld& world) {
    const Enemies& enemies = world.state.enemies;
    for (std::size_t i = 0, known = enemies.memories.all.size(); i < known; ++i) {
        const EnemyHandle enemy = enemies.memories.all[i].enemy;
        if (!enemies.memories.all[i].has_timers || !enemies.is_alive(enemy)) continue;
        TriggerEvent event = enemy_trigger_event(
            TriggerEventKind::timer, {nearest_player(world.state.players, enemies.position(enemy))}, enemies, enemy);
        run_enemy_triggers(event, world);
        event.type = TriggerEventKind::becomes;
        run_enemy_triggers(event, world);
    }
}

void run_pickup_timers(EffectWorld& world) {
    for (const Pickup& pickup : world.state.pickups) {
        const std::vector<Trigger>& triggers = world.content.pickups[pickup.kind].triggers;
        const int age = (world.context.now - pickup.spawned_at).count;
        for (int slot = 0; slot < std::ssize(triggers); ++slot) {
            if (triggers[slot].on != TriggerEventKind::timer || pickup.spawned_at < Tick{} || pickup.is_gone ||
                age <= 0)
                continue;
            TriggerEvent event{TriggerEventKind::timer,
                               {nearest_player(world.state.players, pickup.position), pickup.kind},
                               pickup.position,
                               {.pickup = pickup.serial}};
            if (age % interval_of(triggers[slot], pickup.kind, event, world).count == 0)
                try_trigger(triggers[slot], {pickup.kind, slot}, event, world, [](const TriggerState&) {});
        }
    }
}

void raise_build_events(const EffectWorld& world) {
    for (std::size_t seat = 0; seat < world.state.players.size(); ++seat) {
        Player& player = world.state.players[seat];
        if (!player.alive()) continue;
        if (!std::exchange(player.started, true))
            world.raise({TriggerEventKind::start, {PlayerId::at(seat)}, player.position});
        for (const GrantableId gained : player.gained)
            world.raise({TriggerEventKind::gain, {PlayerId::at(seat), gained}, player.position});
        player.gained.clear();
    }
}

void resolve_stopped_triggers(EffectWorld& world) {
    world.is_stopped = true;
    refresh_stale_players(world, Staleness::build);
    raise_build_events(world);
    run_triggers(world);
    for (std::size_t seat = 0; seat < world.state.players.size(); ++seat) {
        // A shop shows prices against what the player has now.
        if (!world.content.index.has_formulas || !is_any_open(world.state.offers)) continue;
        sample_resources(world.state.players[seat]);
        world.mark_stale(PlayerId::at(seat), Staleness::facts);
    }
    refresh_stale_players(world, Staleness::facts);
}

void refresh_stale_players(const EffectWorld& world, Staleness min_staleness) {
    for (std::size_t seat = 0; seat < world.state.players.size(); ++seat) {
        Staleness& staleness = world.queues.staleness[seat];
        if (staleness < min_staleness) continue;
        Player& player = world.state.players[seat];
        if (std::exchange(staleness, Staleness::none) == Staleness::facts) {
            refresh_stats(player, world.content);
        } else {
            update_traits(player.build, world.content, &player.facts);
            apply_build(player, world.content);
        }
    }
}

} // namespace totality
