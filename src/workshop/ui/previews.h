/// Previews of a definition's model, sound, room layout or spawn timeline, drawn above its fields.
#pragma once

#include "client/render/model_renderer.h"
#include "lab/spawn_timeline.h"
#include "workshop/ui/editor_state.h"

namespace totality {

class Previews {
public:
    /// Renders the model preview into its texture. `definition` is the one selected in the editor, and `seconds` is the
    /// time since the last frame.
    void prepare(const EditorState& editor, const Value& definition, float seconds);
    void draw(EditorState& editor);

private:
    void refresh(const EditorState& editor, const Value& definition);
    void draw_portrait(EditorState& editor);
    void draw_sound(EditorState& editor) const;
    void draw_room() const;

    DefName def_;
    int revision_ = -1;             ///< of the document
    std::string model_fingerprint_; ///< detects changes to the model
    std::optional<ModelRenderer> model_;
    std::optional<gl::Texture> portrait_;
    std::optional<gl::RenderTarget> target_;
    float clock_ = 0;
    Vec2 rotation_{-1, -0.35F};     ///< the model's facing, and the camera's pitch, in radians
    std::vector<float> samples_;    ///< the sound's waveform
    std::vector<std::string> room_; ///< the room's layout, row by row
    SpawnTimeline spawn_timeline_;
};

} // namespace totality
