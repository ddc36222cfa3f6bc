#include "sim/combat/effects.h"

#include "sim/combat/statuses.h"
#include "sim/weapons/firing.h"

namespace totality {
namespace {

/// One overload for each effect type.
struct EffectVisitor {
    const EffectRequest& request;
    Player& player;
    Enemies& enemies;
    std::vector<Hazard>& hazards;
    Blasts& blasts;
    const TickContext& context;
    CombatBudget& budget;
    Random& random;
    std::vector<Shot>& shots;
    std::vector<Capsule>& swept;
    std::vector<EnemyDamage>& enemy_damage;
    std::vector<TriggerEvent>& trigger_events;
    Events& events;
    Tick now = context.now;

    void operator()(const effect::Damage& damage) const {
        enemy_damage.push_back({request.enemy, request.damage * damage.fraction, request.source});
    }

    void operator()(const effect::Knockback& knockback) const {
        knock_back(enemies, request.enemy, request.direction, knockback.distance, context.content);
    }

    void operator()(const effect::ApplyStatus& applied) const {
        apply_status(enemies, request.enemy, applied.status, request.damage * applied.fraction, request.source, context,
                     enemy_damage, trigger_events, events);
    }

    void operator()(const effect::Execute& execute) const {
        enemy_damage.push_back({.enemy = request.enemy, .source = request.source, .execute_below = execute.below});
    }

    void operator()(const effect::Blast& blast) const {
        const float radius = blast_radius(blast, player.stats);
        explode({request.source, request.position, request.direction, request.damage * blast.fraction, blast.knockback,
                 blast.status},
                radius, blasts, enemies, context, budget, swept, enemy_damage, trigger_events, events);
        events.emplace_back(event::Explosion{request.position, radius, blast.color, blast.sound});
    }

    void operator()(const effect::Cast& spell) const {
        cast_weapon(spell, request, context, budget, random, shots, events);
    }

    void operator()(const effect::Hazard& hazard) const {
        place_hazard(hazards, hazard, request, context.combat_rules(), now, events);
    }

    void operator()(const effect::FreezeAll& freeze) const {
        enemies.frozen_until = std::max(enemies.frozen_until, now + ticks(freeze.duration));
    }

    void operator()(const effect::Heal& healing) const {
        if (const float restored = heal(player, healing.amount * request.strength); restored > 0)
            events.emplace_back(event::PlayerHealed{request.source.player, restored});
    }

    void operator()(const effect::HealthCost& cost) const {
        player.health = std::max(player.health - cost.amount, std::min(player.health, 1.0F));
    }

    void operator()(const effect::Revive& revive) const {
        if (player.alive()) return;
        player.health = std::min(revive.fraction * request.strength, 1.0F) * player.stats.health;
        events.emplace_back(event::PlayerHealed{request.source.player, player.health});
    }

    void operator()(const effect::Invulnerability& invulnerability) const {
        player.invulnerable_until = std::max(player.invulnerable_until, now + ticks(invulnerability.duration));
    }

    void operator()(const effect::Mana& mana) const {
        player.mana = std::min(player.mana + mana.amount * request.strength, player.stats.mana);
    }

    void operator()(const effect::ReduceAbilityCooldown& refresh) const {
        if (now < player.ability_ready) player.ability_ready = std::max(player.ability_ready - ticks(refresh.by), now);
    }

    void operator()(const effect::ReduceWeaponCooldowns& reload) const {
        for (HeldWeapon& held : player.weapons) held.cooldown_left = std::max(held.cooldown_left - reload.by, 0.0F);
    }

    /// The player has already moved in this tick, so the dash's steps are in the ticks that follow.
    void operator()(const effect::Dash& dash) const {
        const Tick duration = ticks(dash.duration);
        player.dash_until = now + duration + Tick{1};
        player.dash_step = request.direction * (dash.distance / static_cast<float>(duration.count));
    }

    void operator()(const effect::Vacuum& /*vacuum*/) const { player.vacuuming = true; }

    void operator()(const effect::Coins& coins) const {
        player.coins = std::min(player.coins + coins.amount, max_tally);
    }

    void operator()(const effect::CollectIngredient& /*gather*/) const {
        if (const GrantableId found = request.source.grantable; found.as<PickupDef>())
            player.ingredients.set(found, std::min(player.ingredients.level_of(found) + 1,
                                                   context.content.rules().interactables.ingredient_capacity));
    }

    void operator()(const effect::Chest& chest) const {
        constexpr std::size_t max_unopened = 64;
        if (player.alive() && player.pending_offers.chests.size() < max_unopened)
            player.pending_offers.chests.push_back(chest.rewards);
    }
};

} // namespace

void apply_effects(std::vector<EffectRequest>& effects, std::span<Player> players, Enemies& enemies,
                   std::vector<Hazard>& hazards, Blasts& blasts, const TickContext& context, CombatBudget& budget,
                   Random& random, std::vector<Shot>& shots, std::vector<Capsule>& swept,
                   std::vector<EnemyDamage>& enemy_damage, std::vector<TriggerEvent>& trigger_events, Events& events) {
    for (const EffectRequest& request : effects) {
        Player& player = players[request.source.player.index];
        const EffectVisitor visitor{request, player, enemies, hazards,      blasts,         context, budget,
                                    random,  shots,  swept,   enemy_damage, trigger_events, events};
        for (const Effect& effect : *request.effects) std::visit(visitor, effect);
    }
    effects.clear();
}

} // namespace totality
