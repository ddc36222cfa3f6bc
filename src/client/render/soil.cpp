#include "client/render/soil.h"

#include "client/render/daylight.h"
#include "core/noise.h"
#include "core/random.h"

namespace totality {
namespace {

constexpr int texels_per_metre = 8;
constexpr int widest_map = 2048;

std::uint8_t byte_of(float share) {
    return static_cast<std::uint8_t>(saturate(share) * 255);
}

/// Noise is expensive and these fields are smooth, so they are sampled on a coarse grid and interpolated.
void paint_growth(SoilMap& map, std::uint64_t seed) {
    constexpr int pitch = 8;
    const int across = map.side / pitch + 2;
    const float step = map.metres * pitch / static_cast<float>(map.side);
    std::vector<Vec2> lattice;
    for (int y = 0; y < across; ++y) {
        for (int x = 0; x < across; ++x) {
            const Vec2 at = Vec2{static_cast<float>(x), static_cast<float>(y)} * step;
            lattice.push_back({0.5F + (layered_noise(at / 11, seed) - 0.6F) * 2,
                               0.5F + (layered_noise(at / 8, seed + 9) - 0.5F) * 1.6F});
        }
    }
    for (int y = 0; y < map.side; ++y) {
        for (int x = 0; x < map.side; ++x) {
            const Vec2* corner = &lattice[y / pitch * across + x / pitch];
            const float right = static_cast<float>(x % pitch) / pitch;
            const Vec2 field = mix(mix(corner[0], corner[1], right), mix(corner[across], corner[across + 1], right),
                                   static_cast<float>(y % pitch) / pitch);
            map.texels.push_back({0, byte_of(field.x), byte_of(field.y), 255});
        }
    }
}

/// Paints bare earth over a shape, at half strength on its edge.
void wear(SoilMap& map, const Capsule& shape) {
    constexpr float verge = 0.9F;
    const float scale = static_cast<float>(map.side) / map.metres;
    const auto texel = [&](float metres) {
        return std::clamp(static_cast<int>((metres + map.metres / 2) * scale), 0, map.side - 1);
    };
    const float reach = shape.radius + verge;
    for (int y = texel(std::min(shape.from.y, shape.to.y) - reach);
         y <= texel(std::max(shape.from.y, shape.to.y) + reach); ++y) {
        for (int x = texel(std::min(shape.from.x, shape.to.x) - reach);
             x <= texel(std::max(shape.from.x, shape.to.x) + reach); ++x) {
            const Vec2 point = Tile{x, y}.centre() / scale - Vec2{map.metres, map.metres} / 2;
            std::uint8_t& worn = map.texels[y * map.side + x][0];
            worn = std::max(worn,
                            byte_of(0.5F + (shape.radius - distance(point, nearest_on(shape, point))) / (2 * verge)));
        }
    }
}

/// Paints what depends on the map's tiles: water, with rounded corners, and solid rock in underground stages.
void paint_tiles(SoilMap& map, const Terrain& terrain, const StageDef& stage) {
    std::vector<bool> built(terrain.heights.size());
    for (const Prop& prop : terrain.props) built[terrain.index(prop.corner)] = true;
    const auto wetness = [&](Tile tile) { return terrain.is_water(tile) ? 1.0F : 0.0F; };
    for (int y = 0; y < map.side; ++y) {
        for (int x = 0; x < map.side; ++x) {
            const Vec2 at = (Tile{x, y}.centre() / static_cast<float>(map.side) - Vec2{0.5F, 0.5F}) * map.metres;
            gl::Texel& texel = map.texels[y * map.side + x];
            if (stage.paving == Paving::everywhere) texel[0] = 255;
            if (stage.underground)
                texel[2] = terrain.open(tile_at(at)) || built[terrain.index(tile_at(at))]
                               ? std::max<std::uint8_t>(texel[2], 64)
                               : 0;
            if (!map.wet) continue;
            const Tile first = tile_at(at - Vec2{0.5F, 0.5F});
            const Vec2 share = at - first.centre();
            texel[1] = byte_of(mix(mix(wetness(first), wetness(first + Tile{1, 0}), share.x),
                                   mix(wetness(first + Tile{0, 1}), wetness(first + Tile{1, 1}), share.x), share.y));
        }
    }
}

/// Returns the brightness of a flagstone pattern: rows of stones, each with its own tone, and dark joints.
std::uint8_t flagstone_at(Vec2 at) {
    constexpr int courses = 8;
    constexpr int stones = 6;
    const float down = at.y * courses;
    const int course = floor_to_int(down);
    const float along = at.x * stones + unit_from(scramble(course + 5));
    const int stone = floor_to_int(along);
    const float from_joint = std::min((0.5F - std::abs(along - static_cast<float>(stone) - 0.5F)) * 1.3F,
                                      0.5F - std::abs(down - static_cast<float>(course) - 0.5F));
    return byte_of((0.55F + 0.45F * unit_from(scramble(course * stones + stone % stones))) *
                   smoothstep(0, 0.07F, from_joint));
}

gl::Texel& wrapped(std::vector<gl::Texel>& grain, Vec2 point) {
    const Tile texel = tile_at(point);
    return grain[(texel.y & (grain_side - 1)) * grain_side + (texel.x & (grain_side - 1))];
}

Vec2 anywhere(Random& random) {
    return Vec2{random.unit(), random.unit()} * grain_side;
}

} // namespace

Soil SoilMap::at(Vec2 point) const {
    const Tile texel = tile_at((point / metres + Vec2{0.5F, 0.5F}) * static_cast<float>(side));
    const gl::Texel& here = texels[std::clamp(texel.y, 0, side - 1) * side + std::clamp(texel.x, 0, side - 1)];
    if (wet && here[1] > 128) return Soil::water;
    return here[0] > 120 ? Soil::path : here[1] > 128 ? Soil::patch : Soil::grass;
}

SoilMap paint_soil(const Terrain& terrain, const StageDef& stage) {
    SoilMap map{std::min(2 * terrain.half * texels_per_metre, widest_map), 2 * static_cast<float>(terrain.half)};
    map.texels.reserve(static_cast<std::size_t>(map.side) * map.side);
    paint_growth(map, terrain.seed);
    for (const Capsule& path : terrain.paths) wear(map, path);
    for (const Prop& prop : terrain.props) wear(map, disc(prop.centre(), 0.62F * static_cast<float>(prop.size)));
    map.wet = std::ranges::count(terrain.flooded, 1) > 0;
    if (map.wet || stage.underground || stage.paving == Paving::everywhere) paint_tiles(map, terrain, stage);
    return map;
}

std::vector<gl::Texel> paint_grain() {
    std::vector<gl::Texel> grain;
    for (int y = 0; y < grain_side; ++y) {
        for (int x = 0; x < grain_side; ++x) {
            const Vec2 at = Tile{x, y}.centre() / grain_side;
            grain.push_back({byte_of(layered_noise(at * 12, 1, 12)), byte_of(0.35F + 0.3F * noise(at * 9, 2, 9)), 0,
                             flagstone_at(at)});
        }
    }

    // Add short lighter and darker brush strokes that all lean the same way.
    Random random = stream(1, "strokes");
    for (int stroke = 0; stroke < 900; ++stroke) {
        const Vec2 start = anywhere(random);
        const Vec2 way = direction(radians(random.between(60, 100)));
        const std::uint8_t tone = byte_of(0.5F + random.either_way(0.42F));
        const int length = 5 + random.below(6);
        for (int along = 0; along < length; ++along)
            for (int across = 0; across < (2 * along < length ? 2 : 1); ++across)
                wrapped(grain, start + way * static_cast<float>(along) + Vec2{static_cast<float>(across), 0})[1] = tone;
    }
    return grain;
}

void paint_dapples(std::vector<gl::Texel>& grain, float eclipse) {
    for (gl::Texel& texel : grain) texel[2] = 0;
    Random random = stream(1, "dapples");
    const float strength = 0.2F + 0.8F * smoothstep(0.1F, 0.5F, eclipse);
    for (int dapple = 0; dapple < 46; ++dapple) {
        const Vec2 centre = tile_at(anywhere(random)).centre();
        const int radius = 5 + random.below(5);
        const auto size = static_cast<float>(radius);
        for (int y = -radius; y <= radius; ++y) {
            const Vec2 span = uncovered_span(eclipse, static_cast<float>(y) / size) * size;
            for (int x = -radius; x <= radius; ++x) {
                const Vec2 offset{static_cast<float>(x), static_cast<float>(y)};
                std::uint8_t& light = wrapped(grain, centre + offset)[2];
                light = std::max(light, byte_of(saturate(std::min(offset.x - span.x, span.y - offset.x)) * strength));
            }
        }
    }
}

} // namespace totality
