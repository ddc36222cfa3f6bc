/// Animates and draws players, enemies and corpses, and chooses each enemy's level of detail.
#pragma once

#include "client/render/frame.h"
#include "client/render/impostors.h"
#include "client/render/puppet.h"
#include "client/render/sprites.h"
#include "client/render/swarm.h"

namespace totality {

class Figures {
public:
    /// The nearest `mesh_budget` common enemies are meshes, the next are impostors, and the rest are point sprites.
    Figures(const Content& content, Models& models, Impostors& impostors, std::size_t mesh_budget)
        : content_(content), models_(models), impostors_(impostors), mesh_budget_(mesh_budget),
          swarm_(content, models, impostors) {}

    /// Queues enemies and corpses as meshes or impostors, and adds enemies' and players' shadows to `shadows`.
    void add_enemies(const Frame& frame, const Daylight& light, float view_radius, Sprites& shadows);

    void draw_swarm(const Lens& lens, const Daylight& light, Size screen) { swarm_.draw(lens, light, screen); }

    /// Draws the players with outlines, in front of everything else.
    void draw_players(const Frame& frame, const Daylight& light, Size screen);

private:
    /// An enemy or corpse to draw in this frame.
    struct Figure {
        Id<ModelDef> model;
        Instance instance;
        float rank = 0; ///< lower values get a mesh first
        Id<StatusDef> status;
    };

    Instance pose_enemy(const Frame& frame, std::size_t row);
    void add_corpses(const Frame& frame);
    void add_status_mark(const Frame& frame, const Figure& figure);

    const Content& content_;
    Models& models_;
    Impostors& impostors_;
    std::size_t mesh_budget_;
    Swarm swarm_;
    std::vector<std::uint32_t> posed_; ///< the view's rows that are not drawn as point sprites
    std::vector<Puppet> puppets_;      ///< indexed by handle slot
    std::array<Puppet, most_players> players_;
    std::vector<Figure> figures_;
    float time_ = 0;
    float elapsed_ = 0;
};

/// Adds a soft shadow that is stretched away from the sun.
void add_shadow(Sprites& shadows, Vec2 at, float radius, float height, const Daylight& light);

} // namespace totality
