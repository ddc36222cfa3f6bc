/// Previews of a definition's model, sound, room layout or spawn timeline, drawn above its fields.
#pragma once

#include "client/render/model_renderer.h"
#include "lab/spawn_timeline.h"
#include "workshop/ui/editor_state.h"
#include "workshop/ui/room_grid.h"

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
    void draw_clips(EditorState& editor);
    /// Plays the open visual in the sandbox, over and over.
    void draw_visual(EditorState& editor);

    DefName def_;
    int revision_ = -1;             ///< of the document
    std::string model_fingerprint_; ///< detects changes to the model
    std::optional<ModelRenderer> model_;
    std::optional<gl::Texture> portrait_;
    std::optional<gl::RenderTarget> target_;
    float clock_ = 0;
    float until_visual_ = 0;     ///< seconds
    Vec2 rotation_{-1, -0.35F};  ///< the model's facing, and the camera's pitch, in radians
    std::vector<float> samples_; ///< the sound's waveform
    RoomGrid room_;
    Clip clip_ = Clip::idle;
    float clip_seconds_ = 0;
    std::size_t triangles_ = 0;
    std::vector<std::string> clip_names_;
    std::vector<std::string> part_names_;
    SpawnTimeline spawn_timeline_;
};

/// Call after drawing a row of a list of ids. It shows a model beside the row, or plays a sound when it is pointed at.
void preview_choice(EditorState& editor, std::string_view kind, const std::string& id);

} // namespace totality
