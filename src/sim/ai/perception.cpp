#include "sim/ai/perception.h"

#include "world/collision.h"

namespace totality {
namespace {

constexpr float eye_height = 1;
constexpr Tick alert_interval{90};

/// The timeout allows twice the time of a straight walk, so a closed door cannot block the enemy forever.
void set_destination(Perception& perception, AlertState alert_state, Vec2 from, Vec2 goal, float speed, Tick now) {
    perception.alert_state = alert_state;
    perception.goal = goal;
    perception.arrived = false;
    perception.until = now + ticks(1 + 2 * distance(from, goal) / std::max(speed, 0.5F));
}

struct PerceptionUpdate {
    AiState& ai;
    const Enemy& enemy;
    const EnemyDef& def;
    const PerceptionDef& senses;
    Vec2 position;
    Vec2 facing;
    const NavContext& nav;
    Random& random;
    Perception& perception = ai.perception;
    Tick now = nav.now;

    /// Returns the nearest visible player. Once the enemy has found a player, its view cone no longer applies.
    const Player* find_visible_player() const {
        const Player* seen = nullptr;
        float nearest = senses.range;
        for (const Player& player : nav.players) {
            const float dist = distance(position, player.position);
            const bool ahead = perception.alert_state >= AlertState::chase ||
                               dot(facing, normalize_or(player.position - position, facing)) >=
                                   cosine(radians(senses.cone) / 2) - 1e-4F;
            if (!player.alive() || dist > nearest || !ahead ||
                !in_sight(nav.terrain, with_height(position, eye_height), with_height(player.position, eye_height)))
                continue;
            seen = &player;
            nearest = dist;
        }
        return seen;
    }

    float attack_range() const {
        float max_range = 0;
        for (const AttackDef& attack : def.attacks)
            if (enemy.phase >= attack.first_phase && enemy.phase <= attack.last_phase)
                max_range = std::max(max_range, attack.range);
        return max_range;
    }

    /// Tries several straight runs, each cut short by walls, and returns the end point furthest from the threat.
    Vec2 flee_point(Vec2 threat, float flee_distance) const {
        const Vec2 away = normalize_or(position - threat, -facing);
        Vec2 best = position;
        for (const float angle : {0.0F, 0.6F, -0.6F, 1.2F, -1.2F, 1.9F, -1.9F}) {
            const Vec2 end = slide(nav.terrain, position, rotate(away, unit_vector(angle)) * flee_distance, def.radius,
                                   def.movement.locomotion);
            if (distance(end, threat) > distance(best, threat)) best = end;
        }
        return best;
    }

    void react_to(const Player& player) const {
        const float dist = distance(position, player.position);
        if (const std::optional<FleeDef>& flee = def.flee; flee && enemy.health < flee->below * enemy.max_health &&
                                                           dist < flee->distance && now >= perception.flee_ready_at)
            return set_destination(perception, AlertState::flee, position, flee_point(player.position, flee->distance),
                                   def.speed * flee->speed, now);

        // Hysteresis: it stops well inside its range and resumes the chase only outside it, so the state never
        // flickers.
        perception.alert_state =
            dist <= attack_range() * (perception.alert_state == AlertState::attack ? 1 : senses.stops_at)
                ? AlertState::attack
                : AlertState::chase;
        perception.goal = player.position;
    }

    Vec2 next_waypoint() const {
        if (ai.order.kind != OrderKind::patrol) {
            const Vec2 party = nearest_player_position(nav.players, position);
            return slide(nav.terrain, party, random.in_ring(0, def.patrol.roam_radius), def.radius);
        }
        const std::vector<Vec2>& points = nav.terrain.routes[ai.order.route.index].points;
        const auto count = static_cast<int>(points.size());
        ai.waypoint =
            (ai.waypoint + 1 + (def.patrol.order == PatrolOrder::random ? random.below(count - 1) : 0)) % count;
        return points[ai.waypoint];
    }

    /// With no player visible, the enemy goes to its goal, waits there, and then patrols.
    void continue_patrol() const {
        if (!perception.arrived &&
            (distance(position, perception.goal) <= def.patrol.arrival || now >= perception.until)) {
            perception.arrived = true;
            perception.until =
                now + ticks(perception.alert_state == AlertState::patrol ? def.patrol.dwell : senses.search);
            if (perception.alert_state != AlertState::flee) return;
            perception.alert_state = AlertState::search;
            perception.flee_ready_at = now + ticks(def.flee.value_or(FleeDef{}).rest);
        }
        if (perception.arrived && now >= perception.until)
            set_destination(perception, AlertState::patrol, position, next_waypoint(), def.speed * def.patrol.speed,
                            now);
    }

    /// Returns the player that the enemy sees, or null.
    const Player* update() const {
        const bool was_hit = std::exchange(perception.last_hit_handled, enemy.hit_at) != enemy.hit_at;
        const bool just_spawned = enemy.group == SpawnGroup::encounter && perception.until == Tick{};
        const Player* seen = perception.alert_state == AlertState::flee ? nullptr : find_visible_player();
        if (seen != nullptr)
            react_to(*seen);
        else if (perception.alert_state == AlertState::chase || perception.alert_state == AlertState::attack)
            set_destination(perception, AlertState::search, position, perception.goal, def.speed, now);
        else if (perception.alert_state != AlertState::flee && (was_hit || just_spawned))
            set_destination(perception, AlertState::search, position, nearest_player_position(nav.players, position),
                            def.speed, now);
        else
            continue_patrol();
        return seen;
    }
};

void alert_others(AiStates& ai_states, const Enemies& enemies, const Capsule& alert_area, Vec2 sighting,
                  const NavContext& nav) {
    for (AiState& other : ai_states.all) {
        const EnemyDef& def = nav.content.enemies[enemies.slots[other.enemy.slot].kind];
        const Vec2 position = enemies.position(other.enemy);
        if (def.senses && other.perception.alert_state <= AlertState::search && overlaps_disc(alert_area, position, 0))
            set_destination(other.perception, AlertState::search, position, sighting, def.speed, nav.now);
    }
}

} // namespace

void update_perception(AiStates& ai_states, const Enemies& enemies, const NavContext& nav, Random& random,
                       Events& events) {
    const int every = nav.content.rules().ai.full_every;
    for (AiState& ai : ai_states.all) {
        const Enemy& enemy = enemies.slots[ai.enemy.slot];
        const EnemyDef& def = nav.content.enemies[enemy.kind];
        if (!def.senses || static_cast<int>(ai.enemy.slot % every) != nav.now.count % every ||
            enemy.pose != Pose::moving || enemies.status_modifiers(enemy).stunned)
            continue;

        const std::size_t row = enemies.bodies.row_of(ai.enemy);
        const Vec2 position = enemies.bodies.position(row);
        const bool unaware = ai.perception.alert_state <= AlertState::search;
        const Player* seen =
            PerceptionUpdate{ai, enemy, def, *def.senses, position, enemies.bodies.heading(row), nav, random}.update();
        if (seen == nullptr || nav.now < ai.perception.next_alert) continue;

        ai.perception.next_alert = nav.now + alert_interval;
        alert_others(ai_states, enemies, disc(position, def.senses->alert), seen->position, nav);
        if (!unaware) continue;
        ai.perception.alerted_at = nav.now;
        events.emplace_back(event::World{WorldEventKind::spotted, position, def.senses->alert});
    }
}

} // namespace totality
