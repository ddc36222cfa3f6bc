#include "client/render/ground_cover.h"

#include "client/render/lighting.h"
#include "core/noise.h"
#include "core/random.h"

namespace totality {
namespace {

constexpr int texels_per_metre = 8;
constexpr int max_ground_map_size = 2048;

std::uint8_t fraction_to_byte(float fraction) {
    return static_cast<std::uint8_t>(saturate(fraction) * 255);
}

/// Noise is expensive and these fields are smooth, so they are sampled on a coarse grid and interpolated.
void paint_vegetation(GroundCoverMap& map, std::uint64_t seed) {
    constexpr int pitch = 8;
    const int across = map.side / pitch + 2;
    const float step = map.metres * pitch / static_cast<float>(map.side);
    std::vector<Vec2> coarse_grid;
    for (int y = 0; y < across; ++y) {
        for (int x = 0; x < across; ++x) {
            const Vec2 at = Vec2{static_cast<float>(x), static_cast<float>(y)} * step;
            coarse_grid.push_back({0.5F + (fractal_noise(at / 11, seed) - 0.6F) * 2,
                                   0.5F + (fractal_noise(at / 8, seed + 9) - 0.5F) * 1.6F});
        }
    }
    for (int y = 0; y < map.side; ++y) {
        for (int x = 0; x < map.side; ++x) {
            const Vec2* corner = &coarse_grid[y / pitch * across + x / pitch];
            const float right = static_cast<float>(x % pitch) / pitch;
            const Vec2 field = mix(mix(corner[0], corner[1], right), mix(corner[across], corner[across + 1], right),
                                   static_cast<float>(y % pitch) / pitch);
            map.texels.push_back({0, fraction_to_byte(field.x), fraction_to_byte(field.y), 255});
        }
    }
}

/// Paints bare earth over a shape, at half strength on its edge.
void paint_bare_earth(GroundCoverMap& map, const Capsule& shape) {
    constexpr float edge_width = 0.9F;
    const float scale = static_cast<float>(map.side) / map.metres;
    const auto texel = [&](float metres) {
        return std::clamp(static_cast<int>((metres + map.metres / 2) * scale), 0, map.side - 1);
    };
    const float reach = shape.radius + edge_width;
    for (int y = texel(std::min(shape.from.y, shape.to.y) - reach);
         y <= texel(std::max(shape.from.y, shape.to.y) + reach); ++y) {
        for (int x = texel(std::min(shape.from.x, shape.to.x) - reach);
             x <= texel(std::max(shape.from.x, shape.to.x) + reach); ++x) {
            const Vec2 point = Tile{x, y}.centre() / scale - Vec2{map.metres, map.metres} / 2;
            std::uint8_t& worn = map.texels[y * map.side + x][0];
            worn = std::max(
                worn, fraction_to_byte(0.5F + (shape.radius - distance(point, closest_point_on_axis(shape, point))) /
                                                  (2 * edge_width)));
        }
    }
}

/// Paints what depends on the map's tiles: water, with rounded corners, and solid rock in underground stages.
void paint_tiles(GroundCoverMap& map, const Terrain& terrain, const StageDef& stage) {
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
            if (!map.has_water) continue;
            const Tile first = tile_at(at - Vec2{0.5F, 0.5F});
            const Vec2 fraction = at - first.centre();
            texel[1] = fraction_to_byte(mix(mix(wetness(first), wetness(first + Tile{1, 0}), fraction.x),
                                            mix(wetness(first + Tile{0, 1}), wetness(first + Tile{1, 1}), fraction.x),
                                            fraction.y));
        }
    }
}

/// Returns the brightness of a flagstone pattern: rows of stones, each with its own tone, and dark joints.
std::uint8_t flagstone_at(Vec2 at) {
    constexpr int courses = 8;
    constexpr int stones = 6;
    const float down = at.y * courses;
    const int course = floor_to_int(down);
    const float along = at.x * stones + bits_to_unit_float(mix_bits(course + 5));
    const int stone = floor_to_int(along);
    const float from_joint = std::min((0.5F - std::abs(along - static_cast<float>(stone) - 0.5F)) * 1.3F,
                                      0.5F - std::abs(down - static_cast<float>(course) - 0.5F));
    return fraction_to_byte((0.55F + 0.45F * bits_to_unit_float(mix_bits(course * stones + stone % stones))) *
                            smoothstep(0, 0.07F, from_joint));
}

gl::Texel& wrapped_texel(std::vector<gl::Texel>& detail, Vec2 point) {
    const Tile texel = tile_at(point);
    return detail[(texel.y & (detail_texture_size - 1)) * detail_texture_size + (texel.x & (detail_texture_size - 1))];
}

Vec2 random_texel_position(Random& random) {
    return Vec2{random.unit(), random.unit()} * detail_texture_size;
}

} // namespace

GroundCover GroundCoverMap::at(Vec2 point) const {
    const Tile texel = tile_at((point / metres + Vec2{0.5F, 0.5F}) * static_cast<float>(side));
    const gl::Texel& here = texels[std::clamp(texel.y, 0, side - 1) * side + std::clamp(texel.x, 0, side - 1)];
    if (has_water && here[1] > 128) return GroundCover::water;
    return here[0] > 120 ? GroundCover::path : here[1] > 128 ? GroundCover::patch : GroundCover::grass;
}

GroundCoverMap paint_ground_cover(const Terrain& terrain, const StageDef& stage) {
    GroundCoverMap map{std::min(2 * terrain.half_size * texels_per_metre, max_ground_map_size),
                       2 * static_cast<float>(terrain.half_size)};
    map.texels.reserve(static_cast<std::size_t>(map.side) * map.side);
    paint_vegetation(map, terrain.seed);
    for (const Capsule& path : terrain.paths) paint_bare_earth(map, path);
    for (const Prop& prop : terrain.props)
        paint_bare_earth(map, disc(prop.centre(), 0.62F * static_cast<float>(prop.size)));
    map.has_water = std::ranges::count(terrain.flooded, 1) > 0;
    if (map.has_water || stage.underground || stage.paving == Paving::everywhere) paint_tiles(map, terrain, stage);
    return map;
}

std::vector<gl::Texel> paint_detail_texture() {
    std::vector<gl::Texel> detail;
    for (int y = 0; y < detail_texture_size; ++y) {
        for (int x = 0; x < detail_texture_size; ++x) {
            const Vec2 at = Tile{x, y}.centre() / detail_texture_size;
            detail.push_back({fraction_to_byte(fractal_noise(at * 12, 1, 12)),
                              fraction_to_byte(0.35F + 0.3F * noise(at * 9, 2, 9)), 0, flagstone_at(at)});
        }
    }

    // Add short lighter and darker brush strokes that all lean the same way.
    Random random = random_stream(1, "strokes");
    for (int stroke = 0; stroke < 900; ++stroke) {
        const Vec2 start = random_texel_position(random);
        const Vec2 dir = unit_vector(radians(random.between(60, 100)));
        const std::uint8_t tone = fraction_to_byte(0.5F + random.symmetric(0.42F));
        const int length = 5 + random.below(6);
        for (int along = 0; along < length; ++along)
            for (int across = 0; across < (2 * along < length ? 2 : 1); ++across)
                wrapped_texel(detail,
                              start + dir * static_cast<float>(along) + Vec2{static_cast<float>(across), 0})[1] = tone;
    }
    return detail;
}

void paint_dapples(std::vector<gl::Texel>& detail, float eclipse) {
    for (gl::Texel& texel : detail) texel[2] = 0;
    Random random = random_stream(1, "dapples");
    const float strength = 0.2F + 0.8F * smoothstep(0.1F, 0.5F, eclipse);
    for (int dapple = 0; dapple < 46; ++dapple) {
        const Vec2 centre = tile_at(random_texel_position(random)).centre();
        const int radius = 5 + random.below(5);
        const auto size = static_cast<float>(radius);
        for (int y = -radius; y <= radius; ++y) {
            const Vec2 span = visible_sun_span(eclipse, static_cast<float>(y) / size) * size;
            for (int x = -radius; x <= radius; ++x) {
                const Vec2 offset{static_cast<float>(x), static_cast<float>(y)};
                std::uint8_t& light = wrapped_texel(detail, centre + offset)[2];
                light = std::max(light,
                                 fraction_to_byte(saturate(std::min(offset.x - span.x, span.y - offset.x)) * strength));
            }
        }
    }
}

} // namespace totality
