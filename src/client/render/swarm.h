/// The bulk of a great horde, in one draw call. Each creature is one point: it walks, turns and flinches, but has no
/// shadow, and nothing is remembered of it from frame to frame.
#pragma once

#include "client/render/frame.h"
#include "client/render/impostors.h"

namespace totality {

class Swarm {
public:
    Swarm(const Content& content, const Models& models, const Impostors& impostors);

    /// Takes the common enemies in the picture, but for about `spared` that are nearest to `focus`. The rows of all
    /// that it does not take are put into `rest`. A horde of an ordinary size is left whole.
    void take(const Frame& frame, Vec2 focus, std::size_t spared, float sight, std::vector<std::uint32_t>& rest);

    void draw(const Lens& lens, const Daylight& light, Size screen);

private:
    struct Point {
        Vec3 position;
        float metres;
        Vec2 facing;
        float clock;
        float row;
        Color tint;
        float tinted;
    };

    struct Breed {
        bool swarms = false;
        Impostors::Square square;
        float clock = 0;
    };

    void sort_breeds(const Frame& frame);

    const Content& content_;
    const Models& models_;
    const Impostors& impostors_;
    gl::Program program_;
    gl::Geometry geometry_;
    std::vector<Breed> breeds_; ///< by kind
    std::vector<Point> points_;
    std::size_t count_ = 0;
};

} // namespace totality
