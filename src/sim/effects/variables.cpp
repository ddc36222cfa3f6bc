#include "sim/effects/variables.h"

namespace totality {
namespace {

/// Does nothing if other variables fill every slot.
void store_in_slots(std::span<VariableValue> slots, const VariableValue& set) {
    const auto entry = std::ranges::find_if(
        slots, [&](const VariableValue& held) { return held.variable == set.variable || !held.variable; });
    if (entry != slots.end()) *entry = set;
}

void store_enemy_variable(Enemies& enemies, EnemyHandle enemy, const VariableValue& set) {
    EnemyMemory* memory = enemies.is_alive(enemy) ? enemies.memories.find_or_add(enemy) : nullptr;
    if (memory != nullptr) store_in_slots(memory->variables, set);
}

/// `change` takes the stored value, and returns the new one.
template <class Change>
void change_variable(EffectRun& run, Id<VariableDef> variable, Id<WeaponDef> weapon, Change change) {
    const RunScope& scope = run.scope;
    const Id<WeaponDef> outer = scope.subject.weapon;
    if (weapon) scope.subject.weapon = weapon;
    const float before = scope.stored_variable(variable);
    const VariableValue set{variable, scope.owner_of(variable), change(before)};
    scope.subject.weapon = outer;

    State& state = run.world.state;
    const VariableOwner owner = run.world.content.variables[variable].owner;
    if (owner == VariableOwner::enemy) return store_enemy_variable(state.enemies, run.at.target.enemy, set);
    if (owner == VariableOwner::pickup) {
        if (Pickup* pickup = find_pickup(state.pickups, run.at.event.pickup)) store_in_slots(pickup->variables, set);
        return;
    }
    for (std::size_t i = 0; i < state.players.size(); ++i) {
        if (owner != VariableOwner::run && PlayerId::at(i) != run.seat()) continue;
        store_variable(state.players[i].facts, set);
        if (set.value != before) run.world.mark_stale(PlayerId::at(i), Staleness::facts);
    }
}

} // namespace

void set_variable(EffectRun& run, Id<VariableDef> variable, Id<WeaponDef> weapon, float value) {
    change_variable(run, variable, weapon,
                    [&](float /*stored*/) { return run.scope.clamped_before_modifiers(variable, value); });
}

void add_to_variable(EffectRun& run, Id<VariableDef> variable, Id<WeaponDef> weapon, float amount) {
    change_variable(run, variable, weapon, [&](float stored) {
        // Modifiers can put the stored value beyond its limit. A gain must not lower it, nor a loss raise it; and a
        // profile must lose no more than was spent.
        const auto clamped = [&](float value) { return run.scope.clamped_before_modifiers(variable, value); };
        const float sum = clamped(clamped(stored) + amount);
        if (run.world.content.variables[variable].owner == VariableOwner::profile)
            return std::clamp(sum, stored + std::min(amount, 0.0F), stored + std::max(amount, 0.0F));
        return amount < 0 ? std::min(sum, stored) : std::max(sum, stored);
    });
}

void regenerate_variables(EffectWorld& world) {
    const Catalog<VariableDef>& variables = world.content.variables;
    std::vector<Player>& players = world.state.players;
    // The other facts are sampled later in the tick, but a shield must not regrow in the tick after a hit.
    for (Player& player : players) player.facts.since_hurt = (world.context.now - player.hurt_at).seconds();
    for (std::size_t i = 0; i < variables.size(); ++i) {
        const VariableDef& def = variables.defs[i];
        if (def.per_second == 0 || def.value || is_per_object(def.owner)) continue;
        const auto regenerate_for = [&](PlayerId seat, Id<WeaponDef> weapon) {
            EffectRun run{world, {.source = {seat}, .weapon = weapon}};
            if (const float rate = def.per_second(run.scope); rate != 0)
                add_to_variable(run, Id<VariableDef>::at(i), weapon, rate * tick_seconds);
        };
        for (std::size_t seat = 0; seat < players.size(); ++seat) {
            if (!players[seat].alive() ||
                (def.owner == VariableOwner::run && PlayerId::at(seat) != leading_player(players)))
                continue;
            if (def.owner == VariableOwner::weapon)
                players[seat].build.each<WeaponDef>(
                    [&](Id<WeaponDef> weapon, int) { regenerate_for(PlayerId::at(seat), weapon); });
            else
                regenerate_for(PlayerId::at(seat), {});
        }
    }
}

void pay(EffectRun& run, const Currency& currency, int price) {
    Player& player = run.player;
    const auto amount = static_cast<float>(price);
    if (currency.variable)
        add_to_variable(run, currency.variable, {}, -amount);
    else if (currency.built_in == BuiltInCurrency::coins)
        player.coins = std::clamp<std::int64_t>(player.coins - price, 0, max_tally);
    else if (currency.built_in == BuiltInCurrency::health)
        player.health = std::min(player.health - amount, player.stats.health);
    else
        player.mana = std::clamp(player.mana - amount, 0.0F, player.stats.mana);
}

} // namespace totality
