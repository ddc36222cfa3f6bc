/// Animates and draws players, enemies and corpses, and chooses each enemy's level of detail.
#pragma once

#include "client/render/anim_state.h"
#include "client/render/draw_vfx.h"
#include "client/render/frame.h"
#include "client/render/impostors.h"
#include "client/render/point_sprite_crowd.h"
#include "client/render/shape_batch.h"

namespace totality {

class CharacterRenderer {
public:
    /// The nearest `mesh_budget` common enemies are meshes, the next are impostors, and the rest are point sprites.
    CharacterRenderer(const Content& content, ModelRenderer& models, Impostors& impostors, std::size_t mesh_budget)
        : content_(content), models_(models), impostors_(impostors), mesh_budget_(mesh_budget),
          crowd_(content, models, impostors) {}

    /// Queues enemies and corpses as meshes or impostors, and adds shadows and markers to `layers`.
    void add_enemies(const Frame& frame, const Lighting& light, float view_radius, ShapeLayers& layers);

    void draw_crowd(const ViewProjection& projection, const Lighting& light, Size screen) {
        crowd_.draw(projection, light, screen);
    }

    /// Draws bosses, and a run's killer, with outlines and in their own light. From overhead, nothing hides them.
    void draw_featured(const Frame& frame, const Lighting& light, Size screen);

    /// Draws the players with outlines, in front of everything else.
    void draw_players(const Frame& frame, const Lighting& light, Size screen);

private:
    /// An enemy or corpse to draw in this frame.
    struct DrawItem {
        Id<ModelDef> model;
        ModelInstance instance;
        float lod_key = 0; ///< lower values get a mesh first
        Id<StatusDef> status;
        Animation animation;
        const EnemyDef* def = nullptr; ///< null for a corpse
    };

    AnimatedInstance pose_enemy(const Frame& frame, std::size_t row);
    void add_corpses(const Frame& frame);
    void collect_enemies(const Frame& frame, const Lighting& light, float view_radius, ShapeLayers& layers);
    void add_outline(Id<ModelDef> model, AnimatedInstance body, Color color, float pixels, Size screen);
    std::size_t meshes_within_budget() const;
    Lighting own_light(const Lighting& light) const;
    void add_status_marker(const Frame& frame, const DrawItem& item);

    const Content& content_;
    ModelRenderer& models_;
    Impostors& impostors_;
    std::size_t mesh_budget_;
    PointSpriteCrowd crowd_;
    std::vector<std::uint32_t> detailed_rows_; ///< the view's rows that are not drawn as point sprites
    std::vector<AnimState> enemy_anims_;       ///< indexed by handle slot
    std::array<AnimState, max_players> player_anims_;
    std::vector<DrawItem> items_;
    std::vector<DrawItem> featured_;
    float time_ = 0;
    float clock_ = 0;
    float elapsed_ = 0;
};

/// Adds a soft shadow that is stretched away from the sun, or with no height, a sprite's flat one.
void add_blob_shadow(ShapeBatch& shadows, Vec2 at, float radius, float height, const Lighting& light);

} // namespace totality
