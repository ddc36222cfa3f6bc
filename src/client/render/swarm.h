/// Draws most of a very large crowd as point sprites, in one draw call. Each enemy walks, turns and flashes when hit,
/// but has no shadow and no state between frames.
#pragma once

#include "client/render/frame.h"
#include "client/render/impostors.h"

namespace totality {

class Swarm {
public:
    Swarm(const Content& content, const Models& models, const Impostors& impostors);

    /// Collects the visible common enemies, except about `detailed_count` that are nearest to `focus`. The rows that
    /// need more detail go into `rest`. For a crowd of ordinary size, that is every row.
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
    std::vector<Breed> breeds_; ///< indexed by enemy kind
    std::vector<Point> points_;
    std::size_t count_ = 0;
};

} // namespace totality
