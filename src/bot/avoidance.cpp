#include "bot/avoidance.h"

#include "content/rules/build.h"
#include "core/trig.h"
#include "world/collision.h"

namespace totality {
namespace {

constexpr int directions = 16;

/// A future time at which danger is sampled, and its weight.
struct LookaheadStep {
    float seconds;
    float weight;
};
constexpr std::array<LookaheadStep, 3> lookahead{{{0.2F, 1}, {0.5F, 0.7F}, {0.9F, 0.4F}}};

/// The clearance that the bot prefers between itself and an enemy, in metres.
constexpr float safety_margin = 1.3F;

/// The bot uses an escape ability when even its best move is this dangerous.
constexpr float ability_danger_threshold = 9;

/// The positions that one move reaches at each lookahead step.
using Trajectory = std::array<Vec2, lookahead.size()>;

/// The candidate moves: standing still, followed by every direction.
struct MoveCandidates {
    ThreatSample sample;
    std::size_t threats = 0;
    std::array<Vec2, directions + 1> dir{};
    std::array<Trajectory, directions + 1> trajectory{};
    std::array<float, directions + 1> danger{};

    /// Adds `cost(point, seconds)` for each candidate at each lookahead step.
    template <class Cost> void add_danger(Cost cost) {
        if (sample.misses(threats++)) return;
        for (std::size_t m = 0; m < lookahead.size(); ++m)
            for (std::size_t i = 0; i < dir.size(); ++i)
                danger[i] += lookahead[m].weight * cost(trajectory[i][m], lookahead[m].seconds);
    }
};

MoveCandidates simulate_moves(const PlayerView& self, float radius, const Terrain& terrain) {
    MoveCandidates candidates;
    for (std::size_t i = 0; i < candidates.dir.size(); ++i) {
        if (i > 0) candidates.dir[i] = unit_vector(tau * static_cast<float>(i) / directions);
        Vec2 at = self.position;
        float before = 0;
        for (std::size_t m = 0; m < lookahead.size(); ++m) {
            candidates.trajectory[i][m] = at =
                slide(terrain, at,
                      candidates.dir[i] * (self.speed * terrain.speed_factor_at(at, Locomotion::walks) *
                                           (lookahead[m].seconds - before)),
                      radius);
            before = lookahead[m].seconds;
        }
    }
    return candidates;
}

void add_enemy_danger(MoveCandidates& candidates, const View& view, const PlayerView& self, const Content& content,
                      float radius) {
    if (view.frozen_for.seconds() > lookahead.back().seconds) return;
    for (std::size_t row = 0; row < view.enemies.size(); ++row) {
        const EnemyDef& def = content.enemies[view.enemies.kind[row]];
        const Vec2 position = view.enemies.position[row];
        const Vec2 velocity = view.enemies.step[row] / tick_seconds;
        const float reach = def.radius + radius + safety_margin;
        if (length_squared(position - self.position) >
            square(reach + (self.speed + def.speed) * lookahead.back().seconds))
            continue;
        const float scale = 1 / square(reach);
        candidates.add_danger([&](Vec2 at, float seconds) {
            return def.touch_damage *
                   square(std::max(1 - length_squared(at - position - velocity * seconds) * scale, 0.0F));
        });
    }
}

void add_shape_danger(MoveCandidates& candidates, const Capsule& shape, float margin, float cost) {
    candidates.add_danger([&](Vec2 at, float) {
        const float depth = shape.radius + margin - distance(at, closest_point_on_axis(shape, at));
        return depth > 0 ? cost * (0.5F + 0.5F * depth / (shape.radius + margin)) : 0;
    });
}

void add_attack_danger(MoveCandidates& candidates, const View& view, float radius) {
    for (const TelegraphView& telegraph : view.telegraphs)
        add_shape_danger(candidates, telegraph.shape, radius + 0.3F, 8 + 14 * telegraph.progress);
    for (const BeamView& beam : view.beams)
        add_shape_danger(candidates, {beam.ray.origin.xy(), beam.ray.at(beam.ray.length).xy(), beam.radius}, radius + 1,
                         8);
    for (const ProjectileView& shot : view.projectiles) {
        if (!shot.hostile) continue;
        const Vec2 velocity = shot.step.xy() / tick_seconds;
        candidates.add_danger([&](Vec2 at, float seconds) {
            const Capsule flight{shot.position.xy() + velocity * (seconds - 0.2F),
                                 shot.position.xy() + velocity * (seconds + 0.15F), shot.radius};
            return overlaps_disc(flight, at, radius + 0.3F) ? 10.0F : 0;
        });
    }
}

/// The direction that the bot would take if there were no danger: toward loot, its goal and elites, and away from the
/// map's edge.
Vec2 attraction(const View& view, const PlayerView& self, const std::optional<BotGoal>& goal) {
    Vec2 pull;
    const auto toward = [&](Vec2 point, float weight) {
        pull += (point - self.position) * (weight / (4 + square(distance(self.position, point))));
    };
    for (const GemView& gem : view.gems) toward(gem.position, 3);
    for (const PickupView& pickup : view.pickups)
        toward(pickup.position, self.health < 0.7F * self.max_health ? 60 : 10);
    for (const Vec2 barrel : view.barrels) toward(barrel, 5);
    pull = clamp_length(pull, 1.5F);

    if (goal) {
        // Near the goal, the pull toward its centre grows with distance.
        const float strayed = distance(self.position, goal->position) / std::max(goal->tolerance, 0.1F);
        const float strength = goal->tolerance == 0 ? 3 : strayed < 1.5F ? 3.5F * saturate(strayed) : 1.5F;
        pull += normalize_or(goal->via - self.position, Vec2{}) * strength;
    }

    const float duelling_distance = std::clamp(0.7F * self.weapons.front().reach, 4.0F, 9.0F);
    for (const EliteView& elite : view.elites)
        pull += normalize_or(elite.position - self.position, Vec2{}) *
                std::clamp((distance(self.position, elite.position) - duelling_distance) / 3, -1.0F, 1.5F);

    const Rect& bounds = view.mode.bounds;
    const Vec2 offset = self.position - bounds.centre();
    const Vec2 out{2 * offset.x / bounds.size().x, 2 * offset.y / bounds.size().y};
    return goal ? pull : pull - normalize_or(out, Vec2{}) * (3 * smoothstep(0.45F, 0.95F, length(out)));
}

bool is_an_escape(const Ability& ability) {
    return std::ranges::any_of(ability.effects, [](const Effect& effect) {
        return std::holds_alternative<effect::Dash>(effect) ||
               std::holds_alternative<effect::Invulnerability>(effect) ||
               std::holds_alternative<effect::FreezeAll>(effect);
    });
}

/// Whether enough enemies are near to be worth an ability that attacks.
bool has_many_enemies_near(const View& view, const PlayerView& self, const Content& content) {
    constexpr int enough = 8;
    return std::ranges::count_if(view.enemies.position, [&](Vec2 at) {
               return length_squared(at - self.position) < square(content.rules().combat.near_radius);
           }) >= enough;
}

} // namespace

MoveDecision decide_move(const BotContext& context, ThreatSample sample, Vec2 last_move,
                         const std::optional<BotGoal>& goal) {
    const View& view = context.view;
    const PlayerView& self = context.self;
    const Content& content = context.content;
    const float radius = content.characters[self.character].radius;
    MoveCandidates candidates = simulate_moves(self, radius, context.terrain);
    candidates.sample = sample;
    add_enemy_danger(candidates, view, self, content, radius);
    add_attack_danger(candidates, view, radius);

    const Vec2 desired = attraction(view, self, goal) + last_move * 0.3F;
    const auto cost = [&](std::size_t i) {
        return candidates.danger[i] - dot(desired, candidates.trajectory[i].back() - self.position) / self.speed;
    };
    std::size_t best = 0;
    for (std::size_t i = 1; i < candidates.dir.size(); ++i)
        if (cost(i) < cost(best)) best = i;
    if (!is_an_escape(ability_in(content, self.build)))
        return {candidates.dir[best],
                candidates.danger[best] > ability_danger_threshold / 3 || has_many_enemies_near(view, self, content)};
    if (candidates.danger[best] < ability_danger_threshold || self.ability_charge < 1)
        return {candidates.dir[best], false};

    // Surrounded: escape toward the safest end point, ignoring what lies in between.
    MoveCandidates escapes = candidates;
    escapes.danger = {};
    escapes.threats = 0;
    for (Trajectory& trajectory : escapes.trajectory) trajectory.fill(trajectory.back());
    add_enemy_danger(escapes, view, self, content, radius);
    add_attack_danger(escapes, view, radius);
    return {escapes.dir[std::min_element(escapes.danger.begin() + 1, escapes.danger.end()) - escapes.danger.begin()],
            true};
}

} // namespace totality
