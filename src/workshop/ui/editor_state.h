/// The state shared by the workshop's panels.
#pragma once

#include "workshop/document.h"
#include "workshop/sandbox.h"

#include "client/render/icon_atlas.h"
#include "client/ui/canvas.h"
#include <functional>

namespace totality {

struct Overlays {
    bool sight = false;
    bool states = false;
    bool paths = false;
    bool flow = false;
    bool shapes = false;
    bool rejections = false;
};

enum class Dialog : std::uint8_t { none, create, rename, import, export_table, quit, remove, export_game };

struct EditorState {
    ContentDocument& document;
    Sandbox& sandbox;
    DefName open;
    std::vector<DefName> back_stack; ///< previously open definitions
    std::string scroll_to_field;     ///< the path of a field to scroll into view
    std::string spawn_enemy_id;      ///< the enemy that the Spawn button creates
    Overlays overlays;
    Dialog requested_dialog = Dialog::none;
    std::string status;
    bool status_is_error = false;
    std::string help;                                ///< for the hovered control
    std::string filter;                              ///< the open drop-down's search text
    std::map<unsigned, std::string> unfinished_text; ///< uncommitted input, by text box id
    std::optional<TextEdit> text_edit;      ///< uncommitted input to a file's text or a text field; set each frame
    std::filesystem::path runtimes;         ///< what games are exported from
    std::filesystem::path translations;     ///< the interface's, which exported games include
    Canvas* canvas = nullptr;               ///< set while a frame is being drawn
    const IconAtlas* model_icons = nullptr; ///< of every model in the sandbox's content, once they are wanted
    bool wants_model_icons = false;
    std::string last_heard; ///< the sound that a list played last
    std::vector<Cue> cues;
    std::vector<std::function<void()>> deferred;
    Value::Table control_positions; ///< visible controls by name, for scripts that drive the window

    /// Queues a change until the frame has ended, so that nothing changes while a panel is being drawn. An exception
    /// from it is shown as the status.
    void defer(std::function<void()> action) { deferred.push_back(std::move(action)); }
    void set_status(std::string text, bool is_error = false) {
        status = std::move(text);
        status_is_error = is_error;
    }
    void open_definition(const DefName& def, std::string field = {}) {
        if (def == DefName::manifest()) return;
        defer([this, def, field = std::move(field)] {
            if (def != open) back_stack.push_back(std::exchange(open, def));
            scroll_to_field = field;
        });
    }
    /// Records the screen position of the last ImGui item under this name.
    void register_control(const std::string& name);
};

} // namespace totality
