#include "sim/stages/ember.h"

#include "world/collide.h"

namespace totality {
namespace {

constexpr float grasp = 0.5F;
constexpr float hearth_radius = 2;
constexpr float waypoint_radius = 1;
constexpr Tick falling{30};

struct Tender {
    Ember& ember;
    const Holding& holding;
    const Stagehands& hands;
    Enemies& enemies = hands.enemies;

    const std::vector<Vec2>& way_out() const { return hands.terrain.routes[ember.way_out.index].points; }

    void appoint(EnemyHandle thief) const {
        if (thief != ember.thief && enemies.lives(ember.thief)) bid(hands.minds, enemies, ember.thief, {});
        ember.thief = thief;
    }

    void drop() const {
        ember = {.is = EmberIs::dropped,
                 .position = nearest_footing(hands.terrain, ember.position),
                 .loose_until = hands.now + falling};
        hands.mark(Moment::dropped, ember.position);
    }

    /// The thief joins the nearest lane and follows it backward.
    void choose_way_out() const {
        float nearest = 1e9F;
        for (int lane = 0; lane < holding.lanes; ++lane) {
            const auto route = Id<Waypoints>::at(holding.first_lane.index + lane);
            const std::vector<Vec2>& points = hands.terrain.routes[route.index].points;
            for (int i = 0; i + 1 < std::ssize(points); ++i) {
                // All lanes meet at the base, so measure from behind the thief to pick the lane that it came by.
                const Vec2 behind =
                    ember.position - enemies.bodies.heading(enemies.rows[ember.thief.slot]) * hearth_radius;
                const float apart = distance(behind, nearest_on({points[i], points[i + 1]}, behind));
                if (apart >= nearest) continue;
                nearest = apart;
                ember.way_out = route;
                ember.waypoint = i;
            }
        }
    }

    void lie() const {
        const auto steals = [&](std::size_t row) {
            return hands.content.enemies[enemies.at(row).kind].rank != Rank::boss && !enemies.at(row).objective &&
                   !enemies.plight(enemies.at(row)).held;
        };
        const float anywhere = 4 * static_cast<float>(hands.terrain.half);
        const EnemyHandle nearest = hands.horde.nearest_allowed(ember.position, anywhere, steals);

        // While the objective is at the base, marching enemies stay on their lanes.
        const auto mind = std::ranges::find(hands.minds.all, nearest, &Mind::enemy);
        const bool marching = mind != hands.minds.all.end() && mind->post.duty == Duty::march;
        appoint(ember.is == EmberIs::home && marching ? EnemyHandle{} : nearest);
        if (ember.thief) bid(hands.minds, enemies, ember.thief, {true, ember.position});
        if (hands.now < ember.loose_until) return;

        if (const Player* player = ember.is == EmberIs::dropped ? hands.player_at(ember.position) : nullptr) {
            appoint({});
            ember.is = EmberIs::borne;
            ember.bearer = PlayerId::at(player - hands.players.data());
            hands.mark(Moment::pressed, ember.position);
        } else if (ember.thief && !enemies.frozen(hands.now) &&
                   distance(enemies.position(nearest), ember.position) <=
                       grasp + enemies.bodies.radius[enemies.rows[nearest.slot]]) {
            ember.is = EmberIs::stolen;
            choose_way_out();
            hands.mark(Moment::stolen, ember.position);
        }
    }

    void be_carried_off() const {
        if (!enemies.lives(ember.thief)) return drop();
        const std::size_t row = enemies.rows[ember.thief.slot];
        ember.position = enemies.bodies.position(row);
        if (distance(ember.position, way_out()[ember.waypoint]) <= waypoint_radius + enemies.bodies.radius[row]) {
            if (ember.waypoint == 0)
                ember.is = EmberIs::lost;
            else
                --ember.waypoint;
        }
        bid(hands.minds, enemies, ember.thief, {true, way_out()[ember.waypoint], holding.carrying_speed});
    }

    void be_borne() const {
        const Player& bearer = hands.players[ember.bearer.index];
        ember.position = bearer.position;
        if (distance(ember.position, holding.hearth) <= hearth_radius) {
            ember = {.position = holding.hearth, .loose_until = hands.now + falling};
            hands.mark(Moment::recovered, holding.hearth);
        } else if (!bearer.alive() || bearer.hurt_at == hands.now) {
            drop();
        }
    }
};

} // namespace

void tend_ember(Ember& ember, const Holding& holding, const Stagehands& hands) {
    const Tender tender{ember, holding, hands};
    const Vec2 before = ember.position;
    switch (ember.is) {
        case EmberIs::home:
        case EmberIs::dropped: tender.lie(); break;
        case EmberIs::stolen: tender.be_carried_off(); break;
        case EmberIs::borne: tender.be_borne(); break;
        case EmberIs::lost: break;
    }
    ember.step = ember.position - before;
}

} // namespace totality
