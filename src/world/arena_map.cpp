#include "world/arena_map.h"

#include "core/noise.h"
#include "core/quantile.h"
#include "core/random.h"
#include "world/authored_map.h"
#include "world/partition_walls.h"

namespace totality {
namespace {

/// The minimum number of open tiles between props that are not joined, so that larger enemies can pass.
constexpr int min_prop_gap = 2;

/// A coarse spatial index of paths, so that on a large map each prop is tested against only a few.
class PathIndex {
public:
    PathIndex() = default;

    explicit PathIndex(const Terrain& terrain)
        : half_(terrain.half_size), blocks_(static_cast<std::size_t>(side()) * side()) {
        constexpr float max_prop_radius = 6; // measured from the prop's centre
        for (const Capsule& path : terrain.paths) {
            const float margin = path.radius + max_prop_radius;
            const auto [left, right] = std::minmax(path.from.x, path.to.x);
            const auto [bottom, top] = std::minmax(path.from.y, path.to.y);
            for (int y = block_at(bottom - margin); y <= block_at(top + margin); ++y)
                for (int x = block_at(left - margin); x <= block_at(right + margin); ++x)
                    blocks_[y * side() + x].push_back(path);
        }
    }

    std::span<const Capsule> near(Vec2 point) const { return blocks_[block_at(point.y) * side() + block_at(point.x)]; }

private:
    static constexpr int block = 32;

    int side() const { return 2 * half_ / block + 1; }
    int block_at(float coordinate) const {
        return std::clamp((floor_to_int(coordinate) + half_) / block, 0, side() - 1);
    }

    int half_ = 0;
    std::vector<std::vector<Capsule>> blocks_;
};

struct ArenaBuilder {
    const TerrainDef& def;
    const Catalog<PropDef>& props;
    Random random;
    Terrain terrain;
    PathIndex paths; ///< built after all paths are added

    /// The first path passes the start; the others cross the map anywhere.
    void add_path(bool through_start) {
        const auto half = static_cast<float>(terrain.half_size);
        const Vec2 middle = through_start ? random.in_ring(0, 2) : random.in_ring(0.15F * half, 0.7F * half);
        const float bearing = random.unit() * tau;
        for (float heading : {bearing, bearing + pi}) {
            float curve = 0;
            Vec2 at = middle;
            for (int piece = 0; piece < terrain.half_size && terrain.contains(tile_at(at)); ++piece) {
                curve = curve * 0.7F + random.symmetric(0.16F);
                heading += curve;
                const Vec2 next = at + unit_vector(heading) * 3;
                terrain.paths.push_back({at, next, random.between(0.9F, 1.3F)});
                at = next;
            }
        }
    }

    bool area_open(Tile corner, int size, int margin) const {
        for (int y = -margin; y < size + margin; ++y)
            for (int x = -margin; x < size + margin; ++x)
                if (terrain.height(corner + Tile{x, y}) > 0) return false;
        return true;
    }

    Prop pick_prop(const std::vector<Id<PropDef>>& kinds, Vec2 at, float along) {
        const Id<PropDef> kind = kinds[random.below(static_cast<int>(kinds.size()))];
        const int size = props[kind].size;
        const float angle = random.unit() * tau;
        return {kind, tile_at(at - Vec2{1, 1} * (static_cast<float>(size - 1) / 2)), size,
                props[kind].aligned ? along : angle};
    }

    bool has_room(const Prop& prop) const {
        const float reach = prop.bounding_radius();
        return area_open(prop.corner, prop.size, min_prop_gap) && length(prop.centre()) > def.clearing + reach &&
               std::ranges::none_of(paths.near(prop.centre()),
                                    [&](const Capsule& path) { return overlaps_disc(path, prop.centre(), reach); });
    }

    void add_prop(const Prop& prop) { place_prop(terrain, prop, props); }

    /// Puts water where the noise is lowest, except on the paths and in the starting clearing.
    void add_water() {
        const auto each_tile = [&](Tile low, Tile high, auto visit) {
            for (int y = low.y; y <= high.y; ++y)
                for (int x = low.x; x <= high.x; ++x)
                    if (terrain.contains({x, y})) visit(Tile{x, y});
        };
        const auto drain = [&](const Capsule& shape) {
            const Vec2 reach = Vec2{1, 1} * (distance(shape.from, shape.to) + shape.radius + 1);
            each_tile(tile_at(shape.from - reach), tile_at(shape.from + reach), [&](Tile tile) {
                if (overlaps_disc(shape, tile.centre(), 0.5F)) terrain.flooded.edit()[terrain.index(tile)] = 0;
            });
        };
        std::vector<float> ground;
        ground.reserve(terrain.flooded.size());
        each_tile({-terrain.half_size, -terrain.half_size}, {terrain.half_size, terrain.half_size}, [&](Tile tile) {
            ground.push_back(fractal_noise(tile.centre() / def.water.scale, terrain.seed + 3));
        });
        const float level = quantile(ground, def.water.cover);
        for (std::size_t i = 0; i < ground.size(); ++i) terrain.flooded.edit()[i] = ground[i] <= level ? 1 : 0;
        drain(disc({}, def.clearing));
        for (const Capsule& path : terrain.paths) drain(path);
    }

    /// Where the group's `i`th prop goes, for a group that faces +x.
    Vec2 offset_in(const TerrainFeature& feature, int i) {
        const auto count = static_cast<float>(feature.count);
        const auto ordinal = static_cast<float>(i);
        const int columns = static_cast<int>(std::sqrt(count)) + 1;
        const int line = i / columns;
        switch (feature.layout) {
            case FeatureLayout::row: return {ordinal, 0};
            case FeatureLayout::ring: return unit_vector(tau * ordinal / count) * (0.72F * count);
            case FeatureLayout::plot:
                return Vec2{static_cast<float>(i % columns), static_cast<float>(line)} * (min_prop_gap + 1);
            case FeatureLayout::cluster: break;
        }
        return random.in_ring(0, 2.4F * std::sqrt(count));
    }

    void add_feature(const TerrainFeature& feature) {
        const auto half = static_cast<float>(terrain.half_size);
        const float x = random.symmetric(half);
        const float y = random.symmetric(half);
        const Vec2 anchor = tile_at({x, y}).centre();
        const Tile dir = neighbours[random.below(4)];
        const Vec2 facing = dir.offset();

        // The props of a row are joined, so all are tested for room before any is placed.
        std::vector<Prop> row;
        for (int i = 0; i < feature.count; ++i) {
            const Prop prop =
                pick_prop(feature.props, anchor + rotate(offset_in(feature, i), facing), angle_of(facing));
            if (!has_room(prop)) continue;
            if (feature.layout == FeatureLayout::row)
                row.push_back(prop);
            else
                add_prop(prop);
        }
        for (const Prop& prop : row)
            if (area_open(prop.corner, prop.size, 0)) add_prop(prop);
    }

    /// Adds a solid border as deep as its largest prop, with the props along its inner face so that it has no pockets.
    void add_border(int inner) {
        for (const Vec2 side : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
            for (int along = -inner; along < inner;) {
                Prop prop = pick_prop(def.border, {}, angle_of(left_of(side)));
                const float half_size = static_cast<float>(prop.size) / 2;
                const Vec2 centre =
                    rotate({static_cast<float>(inner) + half_size, static_cast<float>(along) + half_size}, side);
                prop.corner = tile_at(centre + Vec2{0.5F - half_size, 0.5F - half_size});
                if (area_open(prop.corner, prop.size, 0)) add_prop(prop);
                along += prop.size;
            }
        }
        for (int y = -terrain.half_size; y < terrain.half_size; ++y)
            for (int x = -terrain.half_size; x < terrain.half_size; ++x)
                if (std::max({x, y, -1 - x, -1 - y}) >= inner && terrain.height({x, y}) == 0)
                    terrain.heights.edit()[terrain.index({x, y})] = props[def.border.front()].height;
    }
};

} // namespace

Terrain generate_terrain(const TerrainDef& def, const Catalog<PropDef>& props, std::uint64_t seed,
                         std::span<const Capsule> extra_paths) {
    if (def.authored_map) return build_authored_terrain(def, props, seed, extra_paths);
    ArenaBuilder builder{def, props, random_stream(seed, "terrain"), open_terrain(def.size)};
    builder.terrain.seed = seed;
    builder.terrain.wading_speed = def.water.speed;
    builder.terrain.paths.assign(extra_paths);
    for (int i = 0; i < def.paths; ++i) builder.add_path(i == 0);
    int inner = builder.terrain.half_size;
    for (const Id<PropDef> kind : def.border) inner = std::min(inner, builder.terrain.half_size - props[kind].size);
    if (!def.border.empty()) builder.add_border(inner);
    if (def.partition_walls) add_partition_walls(builder.terrain, *def.partition_walls, inner, props, builder.random);
    if (def.water.cover > 0) builder.add_water();

    builder.paths = PathIndex{builder.terrain};
    const auto groups = static_cast<int>(square(static_cast<float>(def.size) / 100) * def.features_per_hectare);
    for (int i = 0; i < groups; ++i)
        if (const auto chosen = draw_weighted(builder.random, def.features,
                                              [](const TerrainFeature& feature) { return feature.weight; }))
            builder.add_feature(def.features[*chosen]);

    analyze_terrain(builder.terrain);
    return std::move(builder.terrain);
}

} // namespace totality
