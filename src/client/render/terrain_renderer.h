/// Draws the ground, props, their shadows and plants.
#pragma once

#include "client/render/ground_cover.h"
#include "client/render/model_renderer.h"
#include "client/render/tile_renderer.h"
#include "core/hash.h"
#include "protocol/explored_map.h"

namespace totality {

class TerrainRenderer {
public:
    /// The arguments must outlive the renderer.
    TerrainRenderer(const Terrain& terrain, const StageDef& stage, const Catalog<PropDef>& props, ModelRenderer& models,
                    int shadow_texels);

    /// Switches to these arguments if they would bake the same ground. Returns whether it did.
    bool try_reuse(const Terrain& terrain, const StageDef& stage, const Catalog<PropDef>& props);

    /// Updates the baked shadows, sun dapples and fog of war. It may draw, so bind a render target afterwards.
    void refresh(float eclipse, const ExploredMap& explored);

    bool has_dynamic_shadows() const { return shadow_map_.has_value(); }
    /// Renders the queued models' shadows on the ground around the fog's centre. Bind a render target afterwards.
    void render_dynamic_shadows(const Lighting& light);
    /// `is_last` fills only the pixels that no model covers, which is much cheaper in a horde. A tiled map ignores it,
    /// and must be drawn first.
    void draw_ground(const ViewProjection& projection, const Lighting& light, float clock, bool is_last);
    bool has_tiles() const { return tiles_.has_value(); }

    /// Queues the visible props and plants in the model renderer.
    void add_scenery(const ViewProjection& projection, const Capsule& clearing, const Lighting& light,
                     const ExploredMap& explored, float clock);

private:
    struct Corner {
        Vec2 offset;
        Vec2 unused;
    };

    ModelInstance instance_of(const Prop& prop) const;
    /// A map that is drawn with its own tiles already shows the props that have no model.
    bool is_drawn(const Prop& prop) const { return !tiles_ || (*props_)[prop.kind].model; }
    void bake_prop_shadows(Vec2 centre, float reach);
    void add_plants(const ViewProjection& projection, const Lighting& light, const ExploredMap& explored, float clock);
    float explored_at(const ExploredMap& explored, Vec2 point) const {
        return stage_->fog_of_war > 0 ? explored.explored_at(point) : 1;
    }

    const Terrain* terrain_;
    const StageDef* stage_;
    const Catalog<PropDef>* props_;
    Hash bake_hash_;
    ModelRenderer& models_;
    GroundCoverMap cover_;
    std::vector<gl::Texel> detail_texels_;
    gl::Texture map_;
    gl::Texture detail_;
    gl::RenderTarget map_target_;
    gl::Program program_;
    gl::Geometry ground_geometry_;
    std::vector<Corner> corners_;
    std::optional<TileRenderer> tiles_; ///< replaces the ground
    std::vector<bool> shadowed_;        ///< for each prop, whether its shadow is baked
    int revision_;
    float dapple_eclipse_ = -1;
    std::optional<gl::Texture> fog_of_war_;
    std::optional<gl::Texture> shadow_map_;
    std::optional<gl::RenderTarget> shadow_target_;
    Vec3 shadow_area_; ///< the value of the shader uniform of the same name
    int explored_revision_ = -1;
};

} // namespace totality
