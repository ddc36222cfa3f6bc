#include "sim/crowd/density_limit.h"

namespace totality {

void limit_density(Enemies& enemies) {
    const auto cull = [](void* context, TcBodyId id, std::uint32_t) {
        Enemies& all = *static_cast<Enemies*>(context);
        if (!all.slots[id.slot].stage_boss) despawn(all, from_crowd(id));
        return true;
    };
    check_crowd(tc_query_excess(enemies.bodies.crowd(), max_bodies_per_square_metre, max_large_bodies, cull, &enemies));
}

} // namespace totality
