#include "bot/footwork.h"

#include "core/trig.h"
#include "world/collide.h"

namespace totality {
namespace {

constexpr int directions = 16;

/// A future time at which danger is sampled, and its weight.
struct Moment {
    float seconds;
    float weight;
};
constexpr std::array<Moment, 3> moments{{{0.2F, 1}, {0.5F, 0.7F}, {0.9F, 0.4F}}};

/// The clearance that the bot prefers between itself and an enemy, in metres.
constexpr float elbow_room = 1.3F;

/// The bot uses an escape ability when even its best move is this dangerous.
constexpr float alarm = 9;

/// The positions that one move reaches at each lookahead step.
using Course = std::array<Vec2, moments.size()>;

/// The candidate moves: standing still, followed by every direction.
struct Options {
    Glance glance;
    std::size_t threats = 0;
    std::array<Vec2, directions + 1> way{};
    std::array<Course, directions + 1> route{};
    std::array<float, directions + 1> danger{};

    /// Adds `cost(point, seconds)` for each candidate at each lookahead step.
    template <class Cost> void fear(Cost cost) {
        if (glance.misses(threats++)) return;
        for (std::size_t m = 0; m < moments.size(); ++m)
            for (std::size_t i = 0; i < way.size(); ++i)
                danger[i] += moments[m].weight * cost(route[i][m], moments[m].seconds);
    }
};

Options imagine(const PlayerView& self, float radius, const Terrain& terrain) {
    Options options;
    for (std::size_t i = 0; i < options.way.size(); ++i) {
        if (i > 0) options.way[i] = direction(tau * static_cast<float>(i) / directions);
        Vec2 at = self.position;
        float before = 0;
        for (std::size_t m = 0; m < moments.size(); ++m) {
            options.route[i][m] = at =
                slide(terrain, at,
                      options.way[i] * (self.speed * terrain.pace_at(at, Gait::walks) * (moments[m].seconds - before)),
                      radius);
            before = moments[m].seconds;
        }
    }
    return options;
}

void fear_bodies(Options& options, const View& view, const PlayerView& self, const Content& content, float radius) {
    if (view.frozen_for.seconds() > moments.back().seconds) return;
    for (std::size_t row = 0; row < view.enemies.size(); ++row) {
        const EnemyDef& def = content.enemies[view.enemies.kind[row]];
        const Vec2 position = view.enemies.position[row];
        const Vec2 velocity = view.enemies.step[row] / tick_seconds;
        const float reach = def.radius + radius + elbow_room;
        if (length_squared(position - self.position) >
            square(reach + (self.speed + def.speed) * moments.back().seconds))
            continue;
        const float scale = 1 / square(reach);
        options.fear([&](Vec2 at, float seconds) {
            return def.touch_damage *
                   square(std::max(1 - length_squared(at - position - velocity * seconds) * scale, 0.0F));
        });
    }
}

void fear_shape(Options& options, const Capsule& shape, float room, float cost) {
    options.fear([&](Vec2 at, float) {
        const float depth = shape.radius + room - distance(at, nearest_on(shape, at));
        return depth > 0 ? cost * (0.5F + 0.5F * depth / (shape.radius + room)) : 0;
    });
}

void fear_attacks(Options& options, const View& view, float radius) {
    for (const WarningView& warning : view.warnings)
        fear_shape(options, warning.shape, radius + 0.3F, 8 + 14 * warning.progress);
    for (const BeamView& beam : view.beams)
        fear_shape(options, {beam.ray.origin.xy(), beam.ray.at(beam.ray.length).xy(), beam.radius}, radius + 1, 8);
    for (const ProjectileView& shot : view.projectiles) {
        if (!shot.hostile) continue;
        const Vec2 velocity = shot.step.xy() / tick_seconds;
        options.fear([&](Vec2 at, float seconds) {
            const Capsule flight{shot.position.xy() + velocity * (seconds - 0.2F),
                                 shot.position.xy() + velocity * (seconds + 0.15F), shot.radius};
            return touches(flight, at, radius + 0.3F) ? 10.0F : 0;
        });
    }
}

/// The direction that the bot would take if there were no danger: toward loot, its goal and elites, and away from the
/// map's edge.
Vec2 desire(const View& view, const PlayerView& self, const std::optional<Errand>& errand) {
    Vec2 pull;
    const auto toward = [&](Vec2 point, float worth) {
        pull += (point - self.position) * (worth / (4 + square(distance(self.position, point))));
    };
    for (const GemView& gem : view.gems) toward(gem.position, 3);
    for (const PickupView& pickup : view.pickups)
        toward(pickup.position, self.health < 0.7F * self.most_health ? 60 : 10);
    for (const Vec2 barrel : view.barrels) toward(barrel, 5);
    pull = cap_length(pull, 1.5F);

    if (errand) {
        // Near the goal, the pull toward its centre grows with distance.
        const float strayed = distance(self.position, errand->goal) / std::max(errand->leeway, 0.1F);
        const float keenness = errand->leeway == 0 ? 3 : strayed < 1.5F ? 3.5F * saturate(strayed) : 1.5F;
        pull += unit_or(errand->via - self.position, Vec2{}) * keenness;
    }

    const float duelling_distance = std::clamp(0.7F * self.weapons.front().reach, 4.0F, 9.0F);
    for (const ChampionView& champion : view.champions)
        pull += unit_or(champion.position - self.position, Vec2{}) *
                std::clamp((distance(self.position, champion.position) - duelling_distance) / 3, -1.0F, 1.5F);

    const Rect& bounds = view.scene.bounds;
    const Vec2 offset = self.position - bounds.centre();
    const Vec2 out{2 * offset.x / bounds.size().x, 2 * offset.y / bounds.size().y};
    return errand ? pull : pull - unit_or(out, Vec2{}) * (3 * smoothstep(0.45F, 0.95F, length(out)));
}

bool is_an_escape(const Ability& ability) {
    return std::ranges::any_of(ability.effects, [](const Effect& effect) {
        return std::holds_alternative<effect::Dash>(effect) || std::holds_alternative<effect::Veil>(effect) ||
               std::holds_alternative<effect::FreezeAll>(effect);
    });
}

/// Whether enough enemies are near to be worth an ability that attacks.
bool is_pressed(const View& view, const PlayerView& self, const Content& content) {
    constexpr int enough = 8;
    return std::ranges::count_if(view.enemies.position, [&](Vec2 at) {
               return length_squared(at - self.position) < square(content.rules().combat.near_radius);
           }) >= enough;
}

} // namespace

Footwork plan_footwork(const Outlook& outlook, Glance glance, Vec2 last_move, const std::optional<Errand>& errand) {
    const View& view = outlook.view;
    const PlayerView& self = outlook.self;
    const Content& content = outlook.content;
    const float radius = content.characters[self.character].radius;
    Options options = imagine(self, radius, outlook.terrain);
    options.glance = glance;
    fear_bodies(options, view, self, content, radius);
    fear_attacks(options, view, radius);

    const Vec2 wish = desire(view, self, errand) + last_move * 0.3F;
    const auto cost = [&](std::size_t i) {
        return options.danger[i] - dot(wish, options.route[i].back() - self.position) / self.speed;
    };
    std::size_t best = 0;
    for (std::size_t i = 1; i < options.way.size(); ++i)
        if (cost(i) < cost(best)) best = i;
    if (!is_an_escape(content.characters[self.character].ability))
        return {options.way[best], options.danger[best] > alarm / 3 || is_pressed(view, self, content)};
    if (options.danger[best] < alarm || self.ability_charge < 1) return {options.way[best], false};

    // Surrounded: escape toward the safest end point, ignoring what lies in between.
    Options leaps = options;
    leaps.danger = {};
    leaps.threats = 0;
    for (Course& route : leaps.route) route.fill(route.back());
    fear_bodies(leaps, view, self, content, radius);
    fear_attacks(leaps, view, radius);
    return {leaps.way[std::min_element(leaps.danger.begin() + 1, leaps.danger.end()) - leaps.danger.begin()], true};
}

} // namespace totality
