#include "sim/combat/effects.h"

namespace totality {
namespace {

/// One overload for each verb.
struct Verbs {
    const Impact& impact;
    Player& player;
    Enemies& enemies;
    const Horde& horde;
    const CombatRules& rules;
    Tick now;
    std::vector<Hit>& hits;
    Events& events;

    void knock(EnemyHandle handle, Vec2 way, float distance) const {
        const Enemy* enemy = enemies.find(handle);
        if (enemy == nullptr) return;
        const float left = distance * (1 - horde.defs[enemy->kind].knockback_resistance);
        if (left > 0) shove(enemies, handle, way * left, now, ticks(rules.knockback_time));
    }

    void operator()(const effect::Damage& damage) const {
        hits.push_back({impact.enemy, impact.damage * damage.share, impact.credit});
    }

    void operator()(const effect::Knockback& knockback) const { knock(impact.enemy, impact.way, knockback.distance); }

    void operator()(const effect::Blast& blast) const {
        const float radius = blast.radius * player.stats.area;
        horde.within(disc(impact.at, radius), [&](std::size_t row) {
            hits.push_back({enemies.handle_at(row), impact.damage * blast.share, impact.credit});
            knock(enemies.handle_at(row), unit_or(enemies.bodies.position(row) - impact.at, impact.way),
                  blast.knockback);
        });
        events.emplace_back(event::Blasted{impact.at, radius, blast.color, blast.sound});
    }

    void operator()(const effect::Heal& healing) const {
        if (const float restored = heal(player, healing.amount); restored > 0)
            events.emplace_back(event::PlayerHealed{impact.credit.player, restored});
    }

    void operator()(const effect::Mana& mana) const {
        player.mana = std::min(player.mana + mana.amount, player.stats.mana);
    }

    void operator()(const effect::FreezeAll& freeze) const {
        enemies.frozen_until = std::max(enemies.frozen_until, now + ticks(freeze.duration));
    }

    void operator()(const effect::Vacuum& /*vacuum*/) const { player.vacuuming = true; }

    /// The player has already moved in this tick, so the dash's steps are in the ticks that follow.
    void operator()(const effect::Dash& dash) const {
        const Tick duration = ticks(dash.duration);
        player.dash_until = now + duration + Tick{1};
        player.dash_step = impact.way * (dash.distance / static_cast<float>(duration.count));
    }
};

} // namespace

void apply_impacts(std::span<const Impact> impacts, Enemies& enemies, const Horde& horde, std::span<Player> players,
                   const CombatRules& rules, Tick now, std::vector<Hit>& hits, Events& events) {
    for (const Impact& impact : impacts) {
        const Verbs verbs{impact, players[impact.credit.player.index], enemies, horde, rules, now, hits, events};
        for (const Effect& effect : *impact.effects) std::visit(verbs, effect);
    }
}

} // namespace totality
