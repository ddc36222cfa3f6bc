/// The ground, the props that stand on it with their long shadows, and the plants.
#pragma once

#include "client/render/models.h"
#include "client/render/soil.h"
#include "core/hash.h"
#include "protocol/chart.h"

namespace totality {

class Landscape {
public:
    /// The arguments must outlive it.
    Landscape(const Terrain& terrain, const StageDef& stage, const Catalog<PropDef>& props, Models& models,
              int shadow_texels);

    /// Takes these in place of its own, if they would be painted alike.
    bool adopt(const Terrain& terrain, const StageDef& stage, const Catalog<PropDef>& props);

    /// Brings the painted shadows, dapples and fog of war up to date. It may draw, and so leaves no target bound.
    void refresh(float eclipse, const Chart& chart);

    /// Of the models that have been added, onto the ground round the fog's centre. It leaves no target bound.
    void catch_shadows(const Daylight& light);
    void draw_ground(const Lens& lens, const Daylight& light, float clock);

    /// Adds the props and plants in view to the models.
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
    std::vector<bool> shadowed_; ///< by prop: whether its shadow is painted
    int revision_;
    float dappled_at_ = -1;
    std::optional<gl::Texture> known_;
    std::optional<gl::Texture> caught_;
    std::optional<gl::Target> caught_target_;
    Vec3 caught_ground_; ///< as the shader's `cast_ground`
    int chart_revision_ = -1;
};

} // namespace totality
