#include "sim/effects/effects.h"

#include "sim/effects/apply_effect.h"

namespace totality {
namespace {

void apply_each(const Effects& effects, EffectRun& run) {
    for (const Effect& effect : effects) std::visit([&](const auto& held) { apply_effect(held, run); }, effect);
}

/// Runs what the build has added to a held weapon.
void run_added_effects(const EffectRequest& request, const EffectRun& run) {
    const auto held = std::ranges::find(run.player.weapons, request.shot.weapon, &HeldWeapon::kind);
    if (held == run.player.weapons.end() || request.source.grantable != GrantableId{request.shot.weapon}) return;
    for (const Id<WeaponChange> id : held->form.changes) {
        if (!id) return;
        const WeaponChange& change = run.world.content.index.weapon_changes[id.index];
        EffectContext context = run.at;
        context.level = std::max(run.player.build.level_of(change.owner), 1);
        context.strength = perk_scale_of(run.world.content, change.owner, context.level).strength;
        run_effects(change.*request.added, run.world, context);
    }
}

} // namespace

void run_effects(const Effects& effects, EffectRun& run) {
    int& steps = run.world.budget.steps;
    if (steps >= CombatBudget::max_steps_per_tick) return;
    steps += std::max(static_cast<int>(effects.size()), 1);
    apply_each(effects, run);
}

void apply_effects(EffectWorld& world) {
    const Enemies& enemies = world.state.enemies;
    // No effect adds to this queue.
    for (const EffectRequest& request : world.queues.effects) {
        EffectRun run{
            world,
            {.source = request.source,
             .position = request.position,
             .direction = request.direction,
             .damage = request.damage,
             .strength = request.strength,
             .target = enemies.is_alive(request.enemy) ? target_of(enemies, request.enemy) : Target{request.enemy},
             .weapon = request.shot.weapon,
             .cause = request.source,
             .event = {.amount = request.damage, .shot = request.shot}}};
        apply_each(*request.effects, run);
        if (request.added != nullptr && run.player.live.weapon_forms) run_added_effects(request, run);
    }
    world.queues.effects.clear();
}

void schedule_effects(EffectWorld& world, ScheduledEffects scheduled) {
    scheduled.context.target.status_set = StatusSet::none;
    if (world.state.scheduled.size() < ScheduledEffects::max_count) world.state.scheduled.push_back(scheduled);
}

void run_scheduled_effects(EffectWorld& world) {
    std::vector<ScheduledEffects>& all = world.state.scheduled;
    const std::size_t waiting = all.size(); // the effects may schedule more
    for (std::size_t i = 0; i < waiting; ++i) {
        if (all[i].at > world.context.now) continue;
        const ScheduledEffects due = all[i];
        all[i].at = world.context.now + std::max(due.interval, Tick{1});
        --all[i].times;
        ++all[i].context.step;
        run_effects(world.content.index.delayed_effects[due.block.index], world, due.context);
    }
    std::erase_if(all, [](const ScheduledEffects& scheduled) { return scheduled.times <= 0; });
}

} // namespace totality
