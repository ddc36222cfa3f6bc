#include "sim/director/formations.h"

#include "world/collide.h"

namespace totality {
namespace {

constexpr int stream_files = 3;
constexpr int widest_wall = 32;
constexpr float tightest_ring = 3;

/// How far past the party a wall or a stream marches before its members start to chase, in metres.
constexpr float overrun = 10;

Vec2 offset_of(Spread shape, int member, int count, float pitch) {
    if (shape == Spread::ring) return direction(tau * static_cast<float>(member) / static_cast<float>(count));
    const int files = std::min(count, shape == Spread::stream ? stream_files : widest_wall);
    const int rank = member / files;
    return Vec2{static_cast<float>(-rank), static_cast<float>(member % files) - static_cast<float>(files - 1) / 2} *
           pitch;
}

} // namespace

Vec2 Formation::place_of(Vec2 offset) const {
    if (shape == Spread::ring) return centre + offset * away;
    const float along = offset.x - away;
    return centre +
           rotate({along, offset.y + (shape == Spread::stream ? 2 * sine(wrap_angle(along / 4)) : 0)}, heading);
}

Formation form_up(int serial, Spread shape, Spawn spawn, int count, float bearing, Enemies& enemies,
                  const Placer& placer) {
    const EnemyDef& def = placer.horde.defs[spawn.kind];
    const FormationDef& rules = placer.def.formations;
    const float pitch = 2 * def.radius * rules.spacing;
    const Vec2 centre = nearest_of_party(placer.players, {});
    Formation formation{serial, shape, centre, -direction(bearing),
                        placer.view_radius + placer.def.view_padding + def.radius + 0.1F};
    formation.ends =
        shape == Spread::ring ? std::max(static_cast<float>(count) * pitch / tau, tightest_ring) : -overrun;
    formation.speed = def.speed * rules.speed;

    // Near the map's edge, approach from the side that has more space.
    if (!placer.terrain.extent().grown(-overrun).contains(formation.place_of({})))
        formation.heading = unit_or(centre, formation.heading);

    for (int member = 0; member < count; ++member) {
        spawn.post = {.duty = Duty::rank, .formation = serial, .offset = offset_of(shape, member, count, pitch)};
        spawn.at = formation.place_of(spawn.post.offset);
        if (placer.terrain.reachable(tile_at(spawn.at)) && fits(placer.terrain, spawn.at, def.radius) &&
            distance_to_party(placer.players, spawn.at) > placer.view_radius && order_spawn(enemies, spawn))
            ++formation.size;
    }
    return formation;
}

void march_formations(std::vector<Formation>& formations, Minds& minds, const Enemies& enemies,
                      const FormationDef& def) {
    for (Formation& formation : formations) {
        const auto belongs = [&](const Mind& mind) {
            return mind.post.duty == Duty::rank && mind.post.formation == formation.serial;
        };
        const auto lost = formation.size - std::ranges::count_if(minds.all, belongs);
        formation.away -= formation.speed * enemies.temper.speed * tick_seconds;
        if (formation.away <= formation.ends ||
            static_cast<float>(lost) >= def.breaks_at * static_cast<float>(formation.size))
            formation.size = 0;

        for (Mind& mind : minds.all) {
            if (!belongs(mind)) continue;
            const Vec2 place = formation.place_of(mind.post.offset);
            mind.bidding = {formation.size > 0 && distance(place, enemies.position(mind.enemy)) <= def.strays, place};
            if (!mind.bidding.given) mind.post = {};
        }
    }
    std::erase_if(formations, [](const Formation& formation) { return formation.size == 0; });
}

} // namespace totality
