#include "sim/meddling.h"

#include "core/match.h"
#include "schema/vet.h"
#include "sim/players/build_up.h"
#include "world/collide.h"

namespace totality {
namespace {

/// Places the enemies in a golden-angle spiral, clear of walls.
void summon(const meddle::Summon& order, State& state, const Content& content) {
    if (!indexes(order.enemy.index, content.enemies) || !state.terrain.extent().contains(order.at)) return;
    constexpr float golden_angle = 2.39996F;
    const float radius = content.enemies[order.enemy].radius;
    const Vec2 player = state.players.front().position;
    const Vec2 centre = state.terrain.reachable(tile_at(order.at))
                            ? order.at
                            : slide(state.terrain, player, cap_length(order.at - player, 40), radius);
    for (int i = 0; i < order.count && state.enemies.population() < state.enemies.capacity; ++i) {
        const auto place = static_cast<float>(i);
        const Vec2 offset = direction(wrap_angle(golden_angle * place)) * (1.3F * radius * std::sqrt(place));
        order_spawn(state.enemies, {order.enemy, state.terrain.reachable(tile_at(centre + offset))
                                                     ? centre + offset
                                                     : slide(state.terrain, centre, offset, radius)});
    }
}

void bestow(const meddle::Bestow& order, State& state, const Content& content) {
    bool known = false;
    order.gift.visit([&]<class Def>(Id<Def> id) { known = indexes(id.index, catalog_of<Def>(content)); });
    if (!known || order.gift.as<CharacterDef>() || order.gift.as<EvolutionDef>()) return;
    for (Player& player : state.players) {
        if (const auto pickup = order.gift.as<PickupDef>()) {
            if (std::ssize(state.pickups) < content.rules().loot.pickup_cap)
                state.pickups.push_back(
                    {pickup, slide(state.terrain, player.position, player.facing * 3, player.radius)});
        } else if (order.level > 0 || order.gift != Gift{player.weapons.front().kind}) {
            player.build.set(order.gift, std::clamp(order.level, 0, top_level(content, order.gift)));
            rebuild(player, content);
        }
    }
}

bool is_boss_on_its_way(const State& state) {
    return std::ranges::any_of(state.director.orders, [](const auto& order) { return order.spawn.objective; });
}

} // namespace

void carry_out(const Meddling& meddling, State& state, const Content& content) {
    constexpr Tick latest{360000 * ticks_per_second};
    match(
        meddling, [&](const meddle::Summon& order) { summon(order, state, content); },
        [&](const meddle::Bestow& order) { bestow(order, state, content); },
        [&](const meddle::Skip& order) { state.now = std::max(state.now, std::min(order.to, latest)); },
        [&](const meddle::Allow& order) { state.allowed = order; },
        [&](meddle::Clear) {
            disband_all(state.minds, state.enemies);
            std::erase_if(state.projectiles.flying, [](const Projectile& shot) { return shot.hostile(); });
            if (auto* eclipse = std::get_if<EclipseGoal>(&state.goal); eclipse != nullptr && !is_boss_on_its_way(state))
                eclipse->boss_abroad = false;
        });
}

} // namespace totality
