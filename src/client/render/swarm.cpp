#include "client/render/swarm.h"
#include "client/palette.h"
#include "shaders.h"
#include <fmt/format.h>
#include <numeric>

namespace totality {
namespace {

constexpr std::size_t ordinary_horde = 2500;

/// Estimates, from a sample, the squared radius around `focus` that contains `wanted` positions.
float distance_holding(std::size_t wanted, std::span<const Vec2> places, Vec2 focus) {
    constexpr std::size_t stride = 23;
    constexpr float band = 16;
    std::array<std::size_t, 256> counts{};
    for (std::size_t row = 0; row < places.size(); row += stride)
        counts[static_cast<std::size_t>(std::min(length_squared(places[row] - focus) / band, counts.size() - 1.0F))] +=
            stride;
    std::partial_sum(counts.begin(), counts.end(), counts.begin());
    return band * static_cast<float>(std::ranges::upper_bound(counts, wanted) - counts.begin());
}

} // namespace

Swarm::Swarm(const Content& content, const Models& models, const Impostors& impostors)
    : content_(content), models_(models), impostors_(impostors), program_(shaders::swarm), geometry_(sizeof(Point)),
      breeds_(content.enemies.size()) {}

void Swarm::sort_breeds(const Frame& frame) {
    const float time = frame.view.frozen_for > Tick{} ? 0 : frame.time();
    for (std::size_t kind = 0; kind < breeds_.size(); ++kind)
        if (const EnemyDef& def = content_.enemies.defs[kind]; def.rank == Rank::common && impostors_.has(def.model))
            breeds_[kind] = {true, impostors_.square_of(def.model, frame.lens), time * models_.mesh(def.model).tempo};
}

void Swarm::take(const Frame& frame, Vec2 focus, std::size_t spared, float sight, std::vector<std::uint32_t>& rest) {
    const EnemyColumns& enemies = frame.view.enemies;
    count_ = 0;
    rest.resize(enemies.size() <= ordinary_horde ? enemies.size() : 0);
    std::iota(rest.begin(), rest.end(), 0);
    if (enemies.size() <= ordinary_horde) return;

    sort_breeds(frame);
    points_.resize(std::max(points_.size(), enemies.size()));
    const Lens lens = frame.lens;
    const Vec2 middle = frame.view.players.front().position;
    const float detailed = distance_holding(spared, enemies.position, focus);
    const Tick now = frame.view.now;
    const float ebb = 1 - frame.feedback.diamond;
    const float flash = frame.flashes ? 0.55F : 0.15F;
    const float frost = frame.view.frozen_for > Tick{} ? 0.45F : 0;
    const float party = frame.view.players.size() > 1 ? length(content_.rules().party.spread) : 0;
    const float rim = square(sight + party);

    Point* point = points_.data();
    for (std::uint32_t row = 0; row < enemies.size(); ++row) {
        const Breed& breed = breeds_[enemies.kind[row].index];
        const Vec2 at = enemies.position[row];
        if (breed.swarms && !lens.sees(lift(at, breed.square.middle.z), breed.square.metres)) continue;
        if (!breed.swarms || length_squared(at - focus) < detailed || enemies.pose[row] != Pose::moving) {
            rest.push_back(row);
            continue;
        }

        // An enemy grows in after it spawns, and as it leaves the fog.
        const float risen = ebb * saturate(std::min(static_cast<float>((now - enemies.born[row]).count) / 12,
                                                    (rim - length_squared(at - middle)) / (5 * sight)));
        if (risen <= 0) continue; // drawing a point of size 0 is undefined
        const float phase = static_cast<float>(enemies.handle[row].slot % 16) / 16;
        *point = {lift(frame.blend(at, enemies.step[row]), 0) + breed.square.middle * risen,
                  breed.square.metres * risen,
                  enemies.facing[row],
                  breed.clock + phase,
                  static_cast<float>(breed.square.row),
                  palette::frost,
                  frost};
        if (now - enemies.hit_at[row] <= Tick{5}) {
            point->tint = palette::white;
            point->tinted = flash;
        } else if (const Id<StatusDef> status = enemies.status[row]) {
            point->tint = content_.statuses[status].color;
            point->tinted = 0.35F;
        }
        ++point;
    }
    count_ = static_cast<std::size_t>(point - points_.data());
}

void Swarm::draw(const Lens& lens, const Daylight& light, Size screen) {
    if (count_ == 0) return;
    impostors_.lend_to(program_, lens, light);
    const Vec3 eye = lens.orthographic ? lens.eye - lens.forward * 1e4F : lens.eye;
    program_.set("eye", eye, static_cast<float>(screen.height) / (2 * lens.half_height));
    for (const auto& [swarms, square, clock] : breeds_)
        if (swarms)
            program_.set(fmt::format("cells[{}]", square.row).c_str(), lift(square.texel, square.texels.x),
                         square.texels.y);
    geometry_.set_vertices<Point>(std::span{points_}.first(count_));
    geometry_.draw_points(count_);
}

} // namespace totality
