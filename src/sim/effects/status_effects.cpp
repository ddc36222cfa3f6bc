#include "sim/effects/status_effects.h"

#include "sim/combat/statuses.h"
#include "sim/effects/apply_effect.h"
#include "sim/effects/triggers.h"

namespace totality {
namespace {

/// Asks the `before_` triggers, which may change the stacks. Returns whether the status is still to be applied.
bool allow_status(const EffectRun& run, TriggerEvent event, StatusAmounts& amounts) {
    if (!run.world.before.allow(event)) return false;
    amounts.stacks = static_cast<int>(std::min<float>(event.info.amount, max_status_stacks));
    return amounts.stacks > 0;
}

} // namespace

void apply_enemy_status(EffectRun& run, Id<StatusDef> status, StatusAmounts amounts, const DamageSource& source) {
    EffectWorld& world = run.world;
    Enemies& enemies = world.state.enemies;
    const EnemyHandle handle = run.at.target.enemy;
    const StatusDef& def = world.content.statuses[status];
    if (!enemies.is_alive(handle) || amounts.stacks == 0 || !def.takes_hold(run.scope)) return;
    const EventInfo info{
        .amount = static_cast<float>(amounts.stacks), .status = status, .shot = {.weapon = run.at.weapon}};
    if (source.player && world.before.has_trigger_for(TriggerEventKind::before_afflict, source.player) &&
        !allow_status(run, enemy_trigger_event(TriggerEventKind::before_afflict, source, enemies, handle, info),
                      amounts))
        return;

    Enemy& enemy = enemies.slots[handle.slot];
    const EnemyDef& enemy_def = world.content.enemies[enemy.kind];
    const float seconds = amounts.duration > 0 ? amounts.duration : def.duration(run.scope);
    StatusApplication application{
        status, def.permanent
                    ? max_tick_count
                    : ticks(seconds * (enemies.is_elite(enemy, enemy_def) ? def.elite_duration_fraction : 1))};
    application.damage_per_second =
        std::min(amounts.damage * def.damage_fraction_per_second(run.scope), max_formula_value);
    application.stacks = amounts.stacks;
    application.max_stacks = def.max_stacks(run.scope);
    if (!apply_status(enemies, handle, application, source, world.context, world.queues.enemy_damage,
                      world.queues.trigger_events, world.events))
        return;
    if (def.health != 1 || def.xp != 1) rescale_enemy(enemies, enemy, enemy_def, def.health, 1, def.xp);
    watch_enemy_timers(enemies, handle, def.perk.triggers);
}

void apply_status_requests(EffectWorld& world) {
    const Enemies& enemies = world.state.enemies;
    std::vector<StatusRequest>& requests = world.queues.statuses;
    for (std::size_t next = 0; next < requests.size();) { // triggers may add more
        const StatusRequest request = requests[next++];
        if (!enemies.is_alive(request.enemy)) continue;
        const Vec2 position = enemies.position(request.enemy);
        EffectRun run{world,
                      {.source = request.source.player ? request.source
                                                       : DamageSource{nearest_player(world.state.players, position)},
                       .position = position,
                       .target = target_of(enemies, request.enemy),
                       .weapon = request.source.grantable.as<WeaponDef>()}};
        apply_enemy_status(run, request.status, {request.damage}, request.source);
    }
    requests.clear();
}

void apply_player_status(EffectRun& run, Id<StatusDef> status, StatusAmounts amounts) {
    Player& player = run.player;
    const StatusDef& def = run.world.content.statuses[status];
    TriggerEvent event{
        TriggerEventKind::before_buff, run.at.source, player.position, {static_cast<float>(amounts.stacks), status}};
    if (amounts.stacks == 0 || !def.takes_hold(run.scope) || !allow_status(run, event, amounts)) return;
    const int before = player.build.level_of(status);
    const int stacks = std::max(std::min(before + amounts.stacks, def.max_stacks(run.scope)), before);
    if (!def.permanent) {
        const Tick now = run.world.context.now;
        const Tick duration =
            std::max(ticks(amounts.duration > 0 ? amounts.duration : def.duration(run.scope)), Tick{1});
        auto timer = std::ranges::find(player.status_timers, status, &StatusTimer::status);
        if (timer == player.status_timers.end()) timer = player.status_timers.insert(timer, {status, now});
        timer->until = extended_until(timer->until, now + duration, def, now);
        timer->duration = def.fades ? duration : timer->until - now;
    }
    if (stacks != before) {
        player.build.set(status, stacks);
        run.world.mark_stale(run.seat(), Staleness::build);
    }
    event.type = TriggerEventKind::buff;
    event.info.amount = static_cast<float>(stacks);
    run.world.queues.trigger_events.push_back(event); // the status may bring the trigger that waits for this
}

void remove_player_stacks(const EffectWorld& world, PlayerId seat, Id<StatusDef> status, int stacks) {
    Player& player = world.state.players[seat.index];
    for (std::size_t i = player.build.held.size(); i-- > 0;) {
        const auto [held, level] = player.build.held[i];
        const Id<StatusDef> id = held.as<StatusDef>();
        if (!id || (status ? id != status : world.content.statuses[id].permanent)) continue;
        player.build.set(id, std::max(level - stacks, 0));
        world.mark_stale(seat, Staleness::build);
    }
    std::erase_if(player.status_timers, [&](const StatusTimer& timer) { return !player.build.has(timer.status); });
}

void update_player_statuses(EffectWorld& world) {
    for (std::size_t seat = 0; seat < world.state.players.size(); ++seat) {
        Player& player = world.state.players[seat];
        for (std::size_t i = player.status_timers.size(); i-- > 0;) {
            if (i >= player.status_timers.size() || player.status_timers[i].until > world.context.now) continue;
            StatusTimer& timer = player.status_timers[i];
            const Id<StatusDef> status = timer.status;
            const int stacks = player.build.level_of(status);
            const bool fades = world.content.statuses[status].fades && stacks > 1;
            timer.until = world.context.now + timer.duration;
            remove_player_stacks(world, PlayerId::at(seat), status, fades ? 1 : stacks);
            // This is not queued, since the status's own triggers go when the stats are next calculated.
            TriggerEvent end{TriggerEventKind::buff_end,
                             {PlayerId::at(seat), status},
                             player.position,
                             {static_cast<float>(stacks), status}};
            if (!fades) run_triggers_for(end, world);
        }
    }
}

} // namespace totality
