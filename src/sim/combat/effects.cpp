#include "sim/combat/effects.h"

#include "sim/combat/statuses.h"
#include "sim/weapons/firing.h"

namespace totality {
namespace {

/// One overload for each effect type.
struct Verbs {
    const Impact& impact;
    const Arena& arena;
    std::vector<Hazard>& hazards;
    Blasts& blasts;
    Player& player = arena.players[impact.credit.player.index];
    Enemies& enemies = arena.enemies;
    Tick now = arena.now;

    void operator()(const effect::Damage& damage) const {
        arena.queues.hits.push_back({impact.enemy, impact.damage * damage.share, impact.credit});
    }

    void operator()(const effect::Knockback& knockback) const {
        knock_back(impact.enemy, impact.way, knockback.distance, arena);
    }

    void operator()(const effect::Afflict& dose) const {
        afflict(arena, impact.enemy, dose.status, impact.damage * dose.share, impact.credit);
    }

    void operator()(const effect::Execute& execute) const {
        arena.queues.hits.push_back({.enemy = impact.enemy, .credit = impact.credit, .slays_below = execute.below});
    }

    void operator()(const effect::Blast& blast) const {
        const float radius = blast_radius(blast, player.stats);
        set_off({impact.credit, impact.at, impact.way, impact.damage * blast.share, blast.knockback, blast.status},
                radius, blasts, arena);
        arena.events.emplace_back(event::Blasted{impact.at, radius, blast.color, blast.sound});
    }

    void operator()(const effect::Cast& spell) const { cast_weapon(spell, impact, arena); }

    void operator()(const effect::Hazard& hazard) const { mark_hazard(hazards, hazard, impact, arena); }

    void operator()(const effect::FreezeAll& freeze) const {
        enemies.frozen_until = std::max(enemies.frozen_until, now + ticks(freeze.duration));
    }

    void operator()(const effect::Heal& healing) const {
        if (const float restored = heal(player, healing.amount * impact.strength); restored > 0)
            arena.events.emplace_back(event::PlayerHealed{impact.credit.player, restored});
    }

    void operator()(const effect::Bleed& bleed) const {
        player.health = std::max(player.health - bleed.amount, std::min(player.health, 1.0F));
    }

    void operator()(const effect::Revive& revive) const {
        if (player.alive()) return;
        player.health = std::min(revive.share * impact.strength, 1.0F) * player.stats.health;
        arena.events.emplace_back(event::PlayerHealed{impact.credit.player, player.health});
    }

    void operator()(const effect::Veil& veil) const {
        player.veiled_until = std::max(player.veiled_until, now + ticks(veil.duration));
    }

    void operator()(const effect::Mana& mana) const {
        player.mana = std::min(player.mana + mana.amount * impact.strength, player.stats.mana);
    }

    void operator()(const effect::Refresh& refresh) const {
        if (now < player.ability_ready) player.ability_ready = std::max(player.ability_ready - ticks(refresh.by), now);
    }

    void operator()(const effect::Reload& reload) const {
        for (HeldWeapon& held : player.weapons) held.wait = std::max(held.wait - reload.by, 0.0F);
    }

    /// The player has already moved in this tick, so the dash's steps are in the ticks that follow.
    void operator()(const effect::Dash& dash) const {
        const Tick duration = ticks(dash.duration);
        player.dash_until = now + duration + Tick{1};
        player.dash_step = impact.way * (dash.distance / static_cast<float>(duration.count));
    }

    void operator()(const effect::Vacuum& /*vacuum*/) const { player.vacuuming = true; }

    void operator()(const effect::Coins& coins) const {
        player.coins = std::min(player.coins + coins.amount, greatest_tally);
    }

    void operator()(const effect::Gather& /*gather*/) const {
        if (const Gift found = impact.credit.source; found.as<PickupDef>())
            player.satchel.set(found,
                               std::min(player.satchel.level_of(found) + 1, arena.content.rules().fixtures.satchel));
    }

    void operator()(const effect::Chest& chest) const {
        constexpr std::size_t most_unopened = 64;
        if (player.alive() && player.dues.chests.size() < most_unopened) player.dues.chests.push_back(chest.gifts);
    }
};

} // namespace

void apply_impacts(const Arena& arena, std::vector<Hazard>& hazards, Blasts& blasts) {
    for (const Impact& impact : arena.queues.impacts) {
        const Verbs verbs{impact, arena, hazards, blasts};
        for (const Effect& effect : *impact.effects) std::visit(verbs, effect);
    }
    arena.queues.impacts.clear();
}

} // namespace totality
