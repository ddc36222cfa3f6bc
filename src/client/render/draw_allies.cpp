#include "client/render/draw_allies.h"

#include "client/palette.h"

namespace totality {

void add_allies(const Frame& frame, const Content& content, ModelRenderer& models, ShapeLayers& layers) {
    for (const AllyView& ally : frame.view.allies) {
        const AllyDef& def = content.allies[ally.kind];
        const Vec2 at = frame.interpolate(ally.position, ally.step);
        const Id<ModelDef> model = ally.look ? content.enemies[ally.look].model : def.model;
        const Mesh& mesh = models.mesh(model);
        if (!frame.projection.sphere_visible(with_height(at, 1), def.height + mesh.radius)) continue;
        const float phase = 0.37F * static_cast<float>(ally.serial % 16);
        const float size = smoothstep(-0.05F, 0.2F, frame.since(ally.spawned_at)) *
                           (ally.look ? 1 : def.height / std::max(mesh.top, 0.1F));
        const float flinch = ally.hurt_at > Tick{} ? saturate(1 - frame.since(ally.hurt_at) / 0.2F) : 0;
        models.add(model,
                   {.position = with_height(at, def.flies ? 1 + 0.12F * sine(3 * frame.time() + phase) : 0),
                    .clock = frame.time() * mesh.tempo + phase,
                    .facing = ally.facing,
                    .width = size,
                    .height = size,
                    .tint = flinch > 0 ? palette::health : def.color,
                    .tint_amount = std::max(0.8F * flinch, ally.look ? 0.4F : 0),
                    .stride = def.flies || ally.step != Vec2{} ? 1 : 0.15F},
                   {ally.step != Vec2{} ? ClipTime{mesh.gait(Clip::walk), frame.time() * mesh.tempo + phase}
                                        : ClipTime{Clip::idle, frame.time() * mesh.rate_of(Clip::idle) + phase}});
        const float radius = def.radius + 0.2F;
        layers.ground.ground_spot(at, 1.4F * radius, additive(def.color, 0.25F), soft_edge);
        // The ring is its health bar too.
        layers.overlay.sector(at, radius - 0.07F, radius, pi / 2, pi / 2 - tau * ally.health,
                              premultiplied(def.color, 0.7F), premultiplied(def.color, 0.7F), 1);
    }
}

} // namespace totality
