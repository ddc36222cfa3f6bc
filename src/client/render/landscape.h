/// Draws the ground, props, their shadows and plants.
#pragma once

#include "client/render/models.h"
#include "client/render/soil.h"
#include "core/hash.h"
#include "protocol/chart.h"

namespace totality {

class Landscape {
public:
    /// The arguments must outlive the renderer.
    Landscape(const Terrain& terrain, const StageDef& stage, const Catalog<PropDef>& props, Models& models,
              int shadow_texels);

    /// Switches to these arguments if they would bake the same ground. Returns whether it did.
    bool adopt(const Terrain& terrain, const StageDef& stage, const Catalog<PropDef>& props);

    /// Updates the baked shadows, sun dapples and fog of war. It may draw, so bind a render target afterwards.
    void refresh(float eclipse, const Chart& chart);

    /// Renders the queued models' shadows on the ground around the fog's centre. Bind a render target afterwards.
    void catch_shadows(const Daylight& light);
    void draw_ground(const Lens& lens, const Daylight& light, float clock);

    /// Queues the visible props and plants in the model renderer.
    void add_scenery(const Lens& lens, const Daylight& light, const Chart& chart, float clock);

private:
    struct Corner {
        Vec2 offset;
        Vec2 unused;
    };

    Instance instance_of(const Prop& prop) const;
    void cast_shadows(Vec2 centre, float reach);
    void add_plants(const Lens& lens, const Daylight& light, const Chart& chart, float clock);
    float known_at(const Chart& chart, Vec2 point) const { return stage_->fog_of_war > 0 ? chart.known_at(point) : 1; }

    const Terrain* terrain_;
    const StageDef* stage_;
    const Catalog<PropDef>* props_;
    Hash painted_;
    Models& models_;
    SoilMap soil_;
    std::vector<gl::Texel> grain_texels_;
    gl::Texture map_;
    gl::Texture grain_;
    gl::Target map_target_;
    gl::Program program_;
    gl::Geometry sheet_;
    std::vector<Corner> corners_;
    std::vector<bool> shadowed_; ///< for each prop, whether its shadow is baked
    int revision_;
    float dappled_at_ = -1;
    std::optional<gl::Texture> known_;
    std::optional<gl::Texture> caught_;
    std::optional<gl::Target> caught_target_;
    Vec3 caught_ground_; ///< the value of the shader uniform of the same name
    int chart_revision_ = -1;
};

} // namespace totality
