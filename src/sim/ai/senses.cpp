#include "sim/ai/senses.h"

#include "world/collide.h"

namespace totality {
namespace {

constexpr float eye_height = 1;
constexpr Tick between_alerts{90};

/// The timeout allows twice the time of a straight walk, so a closed door cannot block the enemy forever.
void head_for(Notion& notion, Wit wit, Vec2 from, Vec2 goal, float speed, Tick now) {
    notion.wit = wit;
    notion.goal = goal;
    notion.arrived = false;
    notion.until = now + ticks(1 + 2 * distance(from, goal) / std::max(speed, 0.5F));
}

struct Watcher {
    Mind& mind;
    const Enemy& enemy;
    const EnemyDef& def;
    const SensesDef& senses;
    Vec2 position;
    Vec2 facing;
    const Bearings& bearings;
    Random& random;
    Notion& notion = mind.notion;
    Tick now = bearings.now;

    /// Returns the nearest visible player. Once the enemy has found a player, its view cone no longer applies.
    const Player* look() const {
        const Player* seen = nullptr;
        float nearest = senses.range;
        for (const Player& player : bearings.players) {
            const float apart = distance(position, player.position);
            const bool ahead = notion.wit >= Wit::chase || dot(facing, unit_or(player.position - position, facing)) >=
                                                               cosine(radians(senses.cone) / 2) - 1e-4F;
            if (!player.alive() || apart > nearest || !ahead ||
                !in_sight(bearings.terrain, lift(position, eye_height), lift(player.position, eye_height)))
                continue;
            seen = &player;
            nearest = apart;
        }
        return seen;
    }

    float attack_range() const {
        float longest = 0;
        for (const AttackDef& attack : def.attacks)
            if (enemy.phase >= attack.first_phase && enemy.phase <= attack.last_phase)
                longest = std::max(longest, attack.range);
        return longest;
    }

    /// Tries several straight runs, each cut short by walls, and returns the end point furthest from the threat.
    Vec2 refuge(Vec2 threat, float run) const {
        const Vec2 away = unit_or(position - threat, -facing);
        Vec2 best = position;
        for (const float turn : {0.0F, 0.6F, -0.6F, 1.2F, -1.2F, 1.9F, -1.9F}) {
            const Vec2 end =
                slide(bearings.terrain, position, rotate(away, direction(turn)) * run, def.radius, def.movement.gait);
            if (distance(end, threat) > distance(best, threat)) best = end;
        }
        return best;
    }

    void face(const Player& player) const {
        const float apart = distance(position, player.position);
        if (const std::optional<FleeDef>& flee = def.flee;
            flee && enemy.health < flee->below * enemy.most_health && apart < flee->distance && now >= notion.rested)
            return head_for(notion, Wit::flee, position, refuge(player.position, flee->distance),
                            def.speed * flee->speed, now);

        // Hysteresis: it stops well inside its range and resumes the chase only outside it, so the state never
        // flickers.
        notion.wit =
            apart <= attack_range() * (notion.wit == Wit::attack ? 1 : senses.stops_at) ? Wit::attack : Wit::chase;
        notion.goal = player.position;
    }

    Vec2 next_waypoint() const {
        if (mind.post.duty != Duty::patrol) {
            const Vec2 party = nearest_of_party(bearings.players, position);
            return slide(bearings.terrain, party, random.in_ring(0, def.patrol.prowl), def.radius);
        }
        const std::vector<Vec2>& points = bearings.terrain.routes[mind.post.route.index].points;
        const auto count = static_cast<int>(points.size());
        mind.waypoint =
            (mind.waypoint + 1 + (def.patrol.order == PatrolOrder::random ? random.below(count - 1) : 0)) % count;
        return points[mind.waypoint];
    }

    /// With no player visible, the enemy goes to its goal, waits there, and then patrols.
    void carry_on() const {
        if (!notion.arrived && (distance(position, notion.goal) <= def.patrol.arrival || now >= notion.until)) {
            notion.arrived = true;
            notion.until = now + ticks(notion.wit == Wit::patrol ? def.patrol.dwell : senses.search);
            if (notion.wit != Wit::flee) return;
            notion.wit = Wit::search;
            notion.rested = now + ticks(def.flee.value_or(FleeDef{}).rest);
        }
        if (notion.arrived && now >= notion.until)
            head_for(notion, Wit::patrol, position, next_waypoint(), def.speed * def.patrol.speed, now);
    }

    /// Returns the player that the enemy sees, or null.
    const Player* think() const {
        const bool struck = std::exchange(notion.felt, enemy.hit_at) != enemy.hit_at;
        const bool called_out = enemy.band == Band::encounter && notion.until == Tick{};
        const Player* seen = notion.wit == Wit::flee ? nullptr : look();
        if (seen != nullptr)
            face(*seen);
        else if (notion.wit == Wit::chase || notion.wit == Wit::attack)
            head_for(notion, Wit::search, position, notion.goal, def.speed, now);
        else if (notion.wit != Wit::flee && (struck || called_out))
            head_for(notion, Wit::search, position, nearest_of_party(bearings.players, position), def.speed, now);
        else
            carry_on();
        return seen;
    }
};

void alert_others(Minds& minds, const Enemies& enemies, const Capsule& earshot, Vec2 sighting,
                  const Bearings& bearings) {
    for (Mind& other : minds.all) {
        const EnemyDef& def = bearings.content.enemies[enemies.slots[other.enemy.slot].kind];
        const Vec2 position = enemies.position(other.enemy);
        if (def.senses && other.notion.wit <= Wit::search && touches(earshot, position, 0))
            head_for(other.notion, Wit::search, position, sighting, def.speed, bearings.now);
    }
}

} // namespace

void sense(Minds& minds, const Enemies& enemies, const Bearings& bearings, Random& random, Events& events) {
    const int every = bearings.content.rules().thinking.full_every;
    for (Mind& mind : minds.all) {
        const Enemy& enemy = enemies.slots[mind.enemy.slot];
        const EnemyDef& def = bearings.content.enemies[enemy.kind];
        if (!def.senses || static_cast<int>(mind.enemy.slot % every) != bearings.now.count % every ||
            enemy.pose != Pose::moving || enemies.plight(enemy).held)
            continue;

        const std::size_t row = enemies.rows[mind.enemy.slot];
        const Vec2 position = enemies.bodies.position(row);
        const bool unaware = mind.notion.wit <= Wit::search;
        const Player* seen =
            Watcher{mind, enemy, def, *def.senses, position, enemies.bodies.heading(row), bearings, random}.think();
        if (seen == nullptr || bearings.now < mind.notion.alerts) continue;

        mind.notion.alerts = bearings.now + between_alerts;
        alert_others(minds, enemies, disc(position, def.senses->alert), seen->position, bearings);
        if (!unaware) continue;
        mind.notion.roused = bearings.now;
        events.emplace_back(event::Came{Moment::spotted, position, def.senses->alert});
    }
}

} // namespace totality
