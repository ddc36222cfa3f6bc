#include "peer_solvers.h"

#include <unordered_map>

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>
#include <box2d/box2d.h>

namespace totality {
namespace {

class TextbookSolver final : public CrowdSolver {
public:
    explicit TextbookSolver(std::span<const Vec2> starts) {
        for (const Vec2 start : starts) discs_.push_back({start});
    }

    void step(Vec2 target) override {
        cells_.clear();
        for (Disc& disc : discs_) cells_[key(tile_at(disc.position))].push_back(&disc);
        for (Disc& disc : discs_)
            disc.velocity = clamp_length(
                normalize_or(target - disc.position, Vec2{}) * chase::speed + separation(disc) * 2, chase::speed);
        for (Disc& disc : discs_) disc.position += disc.velocity * tick_seconds;
    }

    std::vector<Vec2> positions() const override {
        std::vector<Vec2> found(discs_.size());
        std::ranges::transform(discs_, found.begin(), &Disc::position);
        return found;
    }

private:
    struct Disc {
        Vec2 position;
        Vec2 velocity;
    };

    static std::int64_t key(Tile cell) { return std::int64_t{cell.y} * 100003 + cell.x; }

    Vec2 separation(const Disc& disc) const {
        Vec2 sum;
        for (int y = -1; y <= 1; ++y) {
            for (int x = -1; x <= 1; ++x) {
                const auto cell = cells_.find(key(tile_at(disc.position) + Tile{x, y}));
                if (cell == cells_.end()) continue;
                for (const Disc* other : cell->second) {
                    const Vec2 offset = disc.position - other->position;
                    if (const float squared = length_squared(offset); squared > 0 && squared < 1)
                        sum += offset / squared;
                }
            }
        }
        return sum;
    }

    std::vector<Disc> discs_;
    std::unordered_map<std::int64_t, std::vector<Disc*>> cells_;
};

class Box2dSolver final : public CrowdSolver {
public:
    explicit Box2dSolver(std::span<const Vec2> starts) {
        b2CircleShape circle;
        circle.m_radius = chase::radius;
        for (const Vec2 start : starts) {
            b2BodyDef def;
            def.type = b2_dynamicBody;
            def.fixedRotation = true;
            def.position = {start.x, start.y};
            bodies_.push_back(world_.CreateBody(&def));
            bodies_.back()->CreateFixture(&circle, 1)->SetFriction(0);
        }
    }

    void step(Vec2 target) override {
        for (b2Body* body : bodies_) {
            const Vec2 velocity = normalize_or(target - position_of(body), Vec2{}) * chase::speed;
            body->SetLinearVelocity({velocity.x, velocity.y});
        }
        world_.Step(tick_seconds, 8, 3);
    }

    std::vector<Vec2> positions() const override {
        std::vector<Vec2> found(bodies_.size());
        std::ranges::transform(bodies_, found.begin(), position_of);
        return found;
    }

private:
    static Vec2 position_of(const b2Body* body) { return {body->GetPosition().x, body->GetPosition().y}; }

    b2World world_{{0, 0}};
    std::vector<b2Body*> bodies_;
};

class DetourSolver final : public CrowdSolver {
public:
    DetourSolver(std::span<const Vec2> starts, DetourSteering steering) {
        build_mesh();
        require(crowd_.init(static_cast<int>(starts.size()), chase::radius, &mesh_));
        // The demo's default, "high", quality of avoidance.
        dtObstacleAvoidanceParams avoidance = *crowd_.getObstacleAvoidanceParams(0);
        avoidance.velBias = 0.5F;
        avoidance.adaptiveDivs = 7;
        avoidance.adaptiveRings = avoidance.adaptiveDepth = 3;
        crowd_.setObstacleAvoidanceParams(0, &avoidance);

        const bool avoids = steering == DetourSteering::avoidance;
        const dtCrowdAgentParams agent{
            .radius = chase::radius,
            .height = 2,
            .maxAcceleration = 8,
            .maxSpeed = chase::speed,
            .collisionQueryRange = 12 * chase::radius,
            .pathOptimizationRange = 30 * chase::radius,
            .separationWeight = 2,
            .updateFlags = static_cast<unsigned char>(avoids ? DT_CROWD_OBSTACLE_AVOIDANCE : DT_CROWD_SEPARATION)};
        for (const Vec2 start : starts) {
            const int index = crowd_.addAgent(std::array{start.x, 0.0F, start.y}.data(), &agent);
            require(index >= 0 && crowd_.getAgent(index)->state == DT_CROWDAGENT_STATE_WALKING);
            agents_.push_back(crowd_.getAgent(index));
        }
    }

    void step(Vec2 target) override {
        for (int i = 0; i < std::ssize(agents_); ++i) {
            const Vec2 velocity = normalize_or(target - position_of(agents_[i]), Vec2{}) * chase::speed;
            crowd_.requestMoveVelocity(i, std::array{velocity.x, 0.0F, velocity.y}.data());
        }
        crowd_.update(tick_seconds, nullptr);
    }

    std::vector<Vec2> positions() const override {
        std::vector<Vec2> found(agents_.size());
        std::ranges::transform(agents_, found.begin(), position_of);
        return found;
    }

private:
    static Vec2 position_of(const dtCrowdAgent* agent) { return {agent->npos[0], agent->npos[2]}; }
    static void require(bool succeeded) {
        if (!succeeded) throw std::runtime_error{"DetourCrowd could not be set up"};
    }

    void build_mesh() {
        constexpr unsigned short side = 512;
        constexpr unsigned short border = 0xFFFF;
        constexpr std::array<unsigned short, 12> corners{0, 0, 0, 0, 0, side, side, 0, side, side, 0, 0};
        constexpr std::array<unsigned short, 8> square{0, 1, 2, 3, border, border, border, border};
        constexpr unsigned short flags = 1;
        constexpr unsigned char area = 0;
        dtNavMeshCreateParams mesh{.verts = corners.data(),
                                   .vertCount = 4,
                                   .polys = square.data(),
                                   .polyFlags = &flags,
                                   .polyAreas = &area,
                                   .polyCount = 1,
                                   .nvp = 4,
                                   .bmin = {-side / 2.0F, 0, -side / 2.0F},
                                   .bmax = {side / 2.0F, 1, side / 2.0F},
                                   .walkableHeight = 2,
                                   .walkableRadius = chase::radius,
                                   .cs = 1,
                                   .ch = 1};
        unsigned char* data = nullptr;
        int size = 0;
        require(dtCreateNavMeshData(&mesh, &data, &size) && dtStatusSucceed(mesh_.init(data, size, DT_TILE_FREE_DATA)));
    }

    dtNavMesh mesh_;
    dtCrowd crowd_;
    std::vector<const dtCrowdAgent*> agents_;
};

} // namespace

std::unique_ptr<CrowdSolver> make_textbook_solver(std::span<const Vec2> starts) {
    return std::make_unique<TextbookSolver>(starts);
}

std::unique_ptr<CrowdSolver> make_box2d_solver(std::span<const Vec2> starts) {
    return std::make_unique<Box2dSolver>(starts);
}

std::unique_ptr<CrowdSolver> make_detour_solver(std::span<const Vec2> starts, DetourSteering steering) {
    return std::make_unique<DetourSolver>(starts, steering);
}

} // namespace totality
