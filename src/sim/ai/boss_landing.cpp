#include "sim/ai/boss_landing.h"

#include "sim/combat/blasts.h"
#include "world/collision.h"

namespace totality {
namespace {

constexpr Tick min_leap_interval{150};
constexpr int leap_check_interval = 10;
/// How long a boss stands after landing.
constexpr Tick landing_recovery{24};

void knock_back_around(Enemies& enemies, EnemyHandle boss, const TickContext& context) {
    const Vec2 centre = enemies.position(boss);
    const float radius = context.content.rules().bosses.clears;
    context.enemy_query.within(disc(centre, radius), [&](std::size_t row) {
        const Vec2 offset = enemies.bodies.position(row) - centre;
        if (!enemies.at(row).stage_boss)
            knock_back(enemies, enemies.handle_at(row), normalize_or(offset, Vec2{1, 0}),
                       0.7F * std::max(radius - length(offset), 0.0F) + 1, context.content);
    });
}

bool can_leap(const AiState& ai, const Enemy& boss, const Enemies& enemies, Tick now) {
    return now.count % leap_check_interval == 0 && now >= ai.lands_at + min_leap_interval &&
           boss.pose == Pose::moving && !ai.move_order.active && !enemies.frozen(now) &&
           !enemies.status_modifiers(boss).stunned;
}

} // namespace

std::optional<Vec2> find_landing_position(const Terrain& terrain, Vec2 player, float bearing, const EnemyDef& boss,
                                          const BossRules& rules) {
    constexpr int bearings = 18;
    if (rules.lands_at <= 0) return std::nullopt;
    for (const float fraction : {1.0F, 0.75F, 1.25F}) {
        for (int i = 1; i <= bearings; ++i) {
            const int steps = i % 2 == 0 ? i / 2 : -(i / 2);
            const Vec2 at = player + unit_vector(wrap_angle(bearing + tau * static_cast<float>(steps) / bearings)) *
                                         (fraction * rules.lands_at + boss.radius);
            if (fits(terrain, at, boss.radius, boss.movement.locomotion) && terrain.reachable(tile_at(at)) &&
                in_sight(terrain, with_height(player, 1.5F), with_height(at, 1.5F)))
                return at;
        }
    }
    return std::nullopt;
}

void begin_fall(AiState& ai, Enemy& boss, Vec2 from, const Content& content, Tick now) {
    ai.leap_from = from;
    ai.lands_at = now + ticks(content.rules().bosses.fall);
    if (content.enemies[boss.kind].attacks.empty()) return; // only an attack has a recovery
    ai.attack = std::max(ai.attack, 0);
    if (!ai.target) ai.target = PlayerId::at(0);
    boss.pose = Pose::recovering;
    ai.pose_began = now;
    ai.pose_ends = ai.lands_at + landing_recovery;
}

void update_boss_landings(AiStates& ai_states, Enemies& enemies, const TickContext& context,
                          std::vector<Teleport>& teleports, std::vector<PlayerDamage>& player_damage, Events& events) {
    const BossRules& rules = context.content.rules().bosses;
    if (rules.lands_at <= 0) return;
    for (AiState& ai : ai_states.all) {
        Enemy& boss = enemies.slots[ai.enemy.slot];
        if (!boss.stage_boss) continue;
        const Vec2 position = enemies.position(ai.enemy);
        if (context.now < ai.lands_at) {
            std::erase_if(player_damage, [&](const PlayerDamage& hit) { return hit.enemy == ai.enemy; });
            boss.ai_steered = true;
            const Vec2 toward = nearest_player_position(context.players, position) - position;
            enemies.bodies.set_motion(ai.enemy, normalize_or(toward, Vec2{1, 0}), 0);
        } else if (context.now == ai.lands_at) {
            knock_back_around(enemies, ai.enemy, context);
            events.emplace_back(event::BossLanded{boss.kind, position});
        }
        const EnemyDef& def = context.content.enemies[boss.kind];
        const Vec2 player = nearest_player_position(context.players, position);
        if (rules.leaps_from <= 0 || !can_leap(ai, boss, enemies, context.now) ||
            distance(player, position) < std::max(rules.leaps_from, def.movement.ring + 5) + def.radius)
            continue;
        const std::optional<Vec2> place =
            find_landing_position(context.terrain, player, angle_of(position - player), def, rules);
        if (!place) continue;
        enemies.bodies.set_motion(ai.enemy, normalize_or(player - *place, Vec2{1, 0}), 0);
        teleports.push_back({ai.enemy, *place});
        begin_fall(ai, boss, position, context.content, context.now);
    }
}

} // namespace totality
