/// A crowd on a map, with one target, driven through the public interface.
#pragma once

#include <totality_crowd.h>

#include <gmock/gmock.h>

#include <cmath>
#include <memory>
#include <random>
#include <string>
#include <vector>

#define EXPECT_OK(call) EXPECT_EQ(call, TC_OK)

inline float distance(TcVec2 a, TcVec2 b) {
    return std::hypot(a.x - b.x, a.y - b.y);
}

inline TcBodyType type_with(float radius, float speed = 3, float mass = 1, std::uint32_t flags = 0) {
    TcBodyType type = tc_default_body_type();
    type.radius = radius;
    type.speed = speed;
    type.mass = mass;
    type.flags = flags;
    return type;
}

/// The standard distributions differ between libraries, and the engine does not.
struct Dice {
    std::mt19937 engine{1};

    float between(float low, float high) { return low + (high - low) * static_cast<float>(engine() >> 8U) / 0x1p24F; }
    TcVec2 within(float half_side) { return {between(-half_side, half_side), between(-half_side, half_side)}; }
};

struct TestCrowd {
    /// With no `half_side` there is no map.
    explicit TestCrowd(const std::vector<TcBodyType>& types = {tc_default_body_type()}, int half_side = 0,
                       const TcAllocator* allocator = nullptr)
        : tiles(static_cast<std::size_t>(4 * half_side * half_side)),
          map{-half_side, -half_side, 2 * half_side, 2 * half_side, 1, 0.5F, 0, tiles.data()} {
        EXPECT_OK(tc_crowd_create(allocator, &crowd));
        EXPECT_OK(tc_crowd_set_types(crowd, types.data(), static_cast<std::uint32_t>(types.size())));
        if (half_side == 0) return;
        EXPECT_OK(tc_map_update(&map, -half_side, -half_side, half_side, half_side));
        input.map = &map;
    }
    TestCrowd(const TestCrowd&) = delete;
    TestCrowd& operator=(const TestCrowd&) = delete;
    ~TestCrowd() { tc_crowd_destroy(crowd); }

    template <class Change> void configure(Change change) const {
        TcSettings settings{};
        EXPECT_OK(tc_crowd_get_settings(crowd, &settings));
        change(settings);
        EXPECT_OK(tc_crowd_set_settings(crowd, &settings));
    }

    /// From one tile to another, inclusive.
    void paint(int low_x, int low_y, int high_x, int high_y, std::uint8_t flags = TC_TILE_WALL) {
        for (int y = low_y; y <= high_y; ++y)
            for (int x = low_x; x <= high_x; ++x) tiles.at((y - map.first_y) * map.width + x - map.first_x) = flags;
        EXPECT_OK(tc_map_update(&map, low_x, low_y, high_x, high_y));
    }

    TcBodyId add(TcVec2 position, std::uint16_t type = 0, std::uint8_t flags = 0) const {
        const TcBodyDef def{position, type, flags, 1};
        TcBodyId id{};
        EXPECT_OK(tc_body_create(crowd, &def, &id));
        return id;
    }

    TcBody body(TcBodyId id) const {
        TcBody found{};
        EXPECT_OK(tc_body_get(crowd, id, &found));
        return found;
    }

    void step(int count = 1) const {
        for (int i = 0; i < count; ++i) ASSERT_EQ(tc_crowd_step(crowd, &input), TC_OK);
    }

    std::string saved() const {
        std::string bytes;
        const auto append = [](void* all, const void* piece, std::size_t size) {
            static_cast<std::string*>(all)->append(static_cast<const char*>(piece), size);
        };
        EXPECT_OK(tc_crowd_save(crowd, append, &bytes));
        return bytes;
    }

    TcResult load(const std::string& bytes) {
        TcCrowd* loaded = nullptr;
        const TcResult result = tc_crowd_load(nullptr, bytes.data(), bytes.size(), &loaded);
        if (result == TC_OK) tc_crowd_destroy(std::exchange(crowd, loaded));
        return result;
    }

    TcCrowd* crowd = nullptr;
    std::vector<std::uint8_t> tiles;
    TcMap map;
    TcTarget target{};
    TcStep input{.targets = &target, .target_count = 1};
};

/// Bodies of every kind among walls, with births, deaths and knockbacks at each step.
struct BusyCrowd : TestCrowd {
    explicit BusyCrowd(int count, const TcAllocator* allocator = nullptr)
        : TestCrowd({type_with(0.28F, 4), type_with(0.1F, 6, 0.1F), type_with(0.55F, 2, 9, TC_TYPE_FLIES),
                     type_with(0.9F, 3, 20)},
                    static_cast<int>(std::sqrt(count) / 2) + 12, allocator),
          half_side(static_cast<float>(-map.first_x - 2)) {
        target.radius = 0.5F;
        paint(-4, 3, 4, 3);
        paint(6, -5, 6, 2, TC_TILE_LOW_WALL);
        paint(-8, -8, -2, -2, TC_TILE_SLOW);
        for (int i = 0; i < count; ++i) spawn();
    }

    void spawn() {
        const auto roll = static_cast<std::uint16_t>(dice.engine() % 64);
        ids.push_back(add(dice.within(half_side), roll < 4 ? roll : 0));
    }

    void play(int steps) {
        for (int i = 0; i < steps; ++i) {
            target.position = {target.position.x + 0.05F, 0};
            tc_body_destroy(crowd, ids[dice.engine() % ids.size()]);
            tc_body_knock_back(crowd, ids[dice.engine() % ids.size()], {2, -1}, 7);
            spawn();
            step();
        }
    }

    float half_side;
    Dice dice;
    std::vector<TcBodyId> ids;
};
