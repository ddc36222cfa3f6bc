#include "client/render/point_sprite_crowd.h"
#include "client/palette.h"
#include "client/render/enemy_look.h"
#include "shaders.h"
#include <fmt/format.h>
#include <numeric>

namespace totality {
namespace {

constexpr std::size_t point_sprite_threshold = 2500;

/// Estimates, from a sample, the squared radius around `focus` that contains `wanted` positions.
float radius_squared_containing(std::size_t wanted, std::span<const Vec2> positions, Vec2 focus) {
    constexpr std::size_t stride = 23;
    constexpr float band = 16;
    std::array<std::size_t, 256> counts{};
    for (std::size_t row = 0; row < positions.size(); row += stride)
        counts[static_cast<std::size_t>(
            std::min(length_squared(positions[row] - focus) / band, counts.size() - 1.0F))] += stride;
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    return band * static_cast<float>(std::ranges::upper_bound(counts, wanted) - counts.begin());
}

} // namespace

PointSpriteCrowd::PointSpriteCrowd(const Content& content, const ModelRenderer& models, const Impostors& impostors)
    : content_(content), models_(models), impostors_(impostors), program_(shaders::point_crowd),
      geometry_(sizeof(Point)), distant_program_(std::string{"#define DISTANT\n"} + shaders::point_crowd),
      distant_geometry_(sizeof(DistantPoint)), kinds_(content.enemies.size()) {}

void PointSpriteCrowd::update_kinds(const Frame& frame) {
    const float time = frame.view.frozen_for > Tick{} ? 0 : frame.time();
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind)
        if (const EnemyDef& def = content_.enemies.defs[kind];
            def.rank == EnemyRank::common && impostors_.has(def.model))
            kinds_[kind] = {true, impostors_.bounds_of(def.model, frame.projection),
                            time * models_.mesh(def.model).tempo};
}

void PointSpriteCrowd::collect_distant(const Frame& frame) {
    distant_scale_ = 1 - frame.staging.key.burn * smoothstep(20, -20, frame.staging.key.edge);
    distant_points_.resize(distant_scale_ > 0 ? frame.view.distant_enemies.size() : 0);
    if (distant_points_.empty()) return;
    DistantPoint* point = distant_points_.data();
    for (const auto& [position, kind, facing] : frame.view.distant_enemies)
        if (const KindInfo& info = kinds_[kind.index]; info.uses_points)
            *point++ = {position, static_cast<float>(facing[0] + 128 + 256 * (facing[1] + 128)),
                        static_cast<float>(info.bounds.row)};
    distant_points_.resize(point - distant_points_.data());
}

void PointSpriteCrowd::collect(const Frame& frame, const Lighting& light, Vec2 focus, std::size_t detailed_count,
                               float view_radius, std::vector<std::uint32_t>& rest) {
    const EnemyColumns& enemies = frame.view.enemies;
    count_ = 0;
    frost_ = frame.shows_frost() ? 0.45F : 0;
    if (enemies.size() > point_sprite_threshold || !frame.view.distant_enemies.empty()) update_kinds(frame);
    collect_distant(frame);
    rest.resize(enemies.size() <= point_sprite_threshold ? enemies.size() : 0);
    std::iota(rest.begin(), rest.end(), 0);
    if (enemies.size() <= point_sprite_threshold) return;

    points_.resize(std::max(points_.size(), enemies.size()));
    const ViewProjection projection = frame.projection;
    const Vec2 middle = frame.primary_player().position;
    const float detailed = radius_squared_containing(detailed_count, enemies.position, focus);
    const Tick now = frame.view.now;
    const Color flash = hit_flash_gain(frame, 0.7F);
    const float party = frame.view.players.size() > 1 ? length(content_.rules().party.spread) : 0;
    const float rim = square(view_radius + party);

    Point* point = points_.data();
    for (std::uint32_t row = 0; row < enemies.size(); ++row) {
        const KindInfo& info = kinds_[enemies.kind[row].index];
        const Vec2 at = enemies.position[row];
        if (info.uses_points && !projection.sphere_visible(with_height(at, info.bounds.centre.z), info.bounds.metres))
            continue;
        if (!info.uses_points || length_squared(at - focus) < detailed || enemies.pose[row] != Pose::moving ||
            enemies.handle[row] == frame.staging.killer) {
            rest.push_back(row);
            continue;
        }

        // An enemy grows in after it spawns, and as it leaves the fog.
        const EnemyDef& def = content_.enemies[enemies.kind[row]];
        const float burnt = burnt_fraction(frame, light, at);
        const float emergence = (1 - square(burnt)) * uncleared_fraction(frame.staging.clearing, at) *
                                drawn_size(def, enemies.handle[row]) *
                                saturate(std::min(static_cast<float>((now - enemies.spawned_at[row]).count) / 12,
                                                  (rim - length_squared(at - middle)) / (5 * view_radius)));
        if (emergence <= 0) continue; // drawing a point of size 0 is undefined
        const float phase = static_cast<float>(enemies.handle[row].slot % 16) / 16;
        *point = {with_height(frame.interpolate(at, enemies.step[row]), 0) + info.bounds.centre * emergence,
                  info.bounds.metres * emergence,
                  enemies.facing[row],
                  info.clock + phase,
                  static_cast<float>(info.bounds.row),
                  palette::frost,
                  frost_};
        if (burnt > 0) {
            point->tint = burning_color;
            point->tint_amount = saturate(4 * burnt) * 0.85F;
        } else if (now - enemies.hit_at[row] <= Tick{5}) {
            point->tint = flash;
            point->tint_amount = -1;
        } else if (const Id<StatusDef> status = enemies.status[row]) {
            point->tint = content_.statuses[status].color;
            point->tint_amount = 0.2F;
        } else if (frost_ == 0) {
            point->tint = Color{} * drawn_shade(def, enemies.handle[row]);
            point->tint_amount = -1;
        }
        ++point;
    }
    count_ = static_cast<std::size_t>(point - points_.data());
}

void PointSpriteCrowd::draw(const ViewProjection& projection, const Lighting& light, Size screen) {
    const auto bind = [&](const gl::Program& program) {
        impostors_.bind(program, projection, light);
        const Vec3 eye = projection.orthographic ? projection.eye - projection.forward * 1e4F : projection.eye;
        program.set("eye", eye, static_cast<float>(screen.height) / (2 * projection.half_height));
        for (const auto& [uses_points, bounds, clock] : kinds_) {
            if (!uses_points) continue;
            program.set(fmt::format("cells[{}]", bounds.row).c_str(), with_height(bounds.texel, bounds.texels.x),
                        bounds.texels.y);
            if (&program == &distant_program_)
                program.set(fmt::format("bounds[{}]", bounds.row).c_str(), bounds.centre * distant_scale_,
                            bounds.metres * distant_scale_);
        }
    };
    if (count_ > 0) {
        bind(program_);
        geometry_.set_vertices<Point>(std::span{points_}.first(count_));
        geometry_.draw_points(count_);
    }
    if (!distant_points_.empty()) {
        bind(distant_program_);
        distant_program_.set("tint", palette::frost, frost_);
        distant_geometry_.set_vertices<DistantPoint>(distant_points_);
        distant_geometry_.draw_points(distant_points_.size());
    }
}

} // namespace totality
