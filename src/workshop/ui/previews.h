/// Previews of a definition's model, sound, room layout or spawn timeline, drawn above its fields.
#pragma once

#include "client/render/models.h"
#include "lab/pressure.h"
#include "workshop/ui/desk.h"

namespace totality {

class Previews {
public:
    /// Renders the model preview into its texture. `definition` is the open definition.
    void prepare(const Desk& desk, const Value& shown, float seconds);
    void draw(Desk& desk);

private:
    void look_again(const Desk& desk, const Value& shown);
    void draw_portrait(Desk& desk);
    void draw_sound(Desk& desk) const;
    void draw_room() const;

    DefName def_;
    int revision_ = -1;
    std::string modelled_; ///< detects changes to the model
    std::optional<Models> model_;
    std::optional<gl::Texture> portrait_;
    std::optional<gl::Target> target_;
    float clock_ = 0;
    Vec2 turn_{-1, -0.35F}; ///< the model's facing, and the camera's pitch
    std::vector<float> samples_;
    std::vector<std::string> room_;
    Onslaught pressure_;
};

} // namespace totality
