/// The ground, the props that stand on it with their long shadows, and the plants.
#pragma once

#include "client/render/models.h"
#include "client/render/soil.h"

namespace totality {

class Landscape {
public:
    /// The arguments must outlive it.
    Landscape(const Terrain& terrain, const StageDef& stage, const Catalog<PropDef>& props, Models& models);

    /// Brings the painted shadows and dapples up to date. It may draw, and so leaves no target bound.
    void refresh(float eclipse);

    void draw_ground(const Lens& lens, const Daylight& light, float clock);

    /// Adds the props and plants in view to the models.
    void add_scenery(const Lens& lens, const Daylight& light, float clock);

private:
    struct Corner {
        Vec2 offset;
        Vec2 unused;
    };

    Instance instance_of(const Prop& prop) const;
    void cast_shadows(Vec2 centre, float reach);
    void add_plants(const Lens& lens, Vec2 centre, float reach, float clock);

    const Terrain& terrain_;
    const StageDef& stage_;
    const Catalog<PropDef>& props_;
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
};

} // namespace totality
