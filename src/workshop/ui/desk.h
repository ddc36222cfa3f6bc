/// The state shared by the workshop's panels.
#pragma once

#include "workshop/sandbox.h"
#include "workshop/workbench.h"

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

enum class Dialog : std::uint8_t { none, create, rename, import, export_table, quit };

struct Desk {
    Workbench& bench;
    Sandbox& sandbox;
    DefName open;
    std::vector<DefName> trail; ///< previously open definitions
    std::string sought;         ///< the path of a field to scroll into view
    std::string spawned;        ///< the enemy that the Spawn button creates
    Overlays overlays;
    Dialog wanted = Dialog::none;
    std::string status;
    bool status_is_trouble = false;
    std::string help;                      ///< for the hovered control
    std::string filter;                    ///< the open drop-down's search text
    std::map<unsigned, std::string> typed; ///< uncommitted input, by text box id
    std::optional<Typing> typing;          ///< uncommitted input to a file's text or a text field; set each frame
    std::vector<Cue> cues;
    std::vector<std::function<void()>> chores;
    Value::Table places; ///< visible controls by name, for scripts that drive the window

    /// Queues a change until the frame has ended, so that nothing changes while a panel is being drawn. An exception
    /// from it is shown as the status.
    void later(std::function<void()> chore) { chores.push_back(std::move(chore)); }
    void say(std::string words, bool is_trouble = false) {
        status = std::move(words);
        status_is_trouble = is_trouble;
    }
    void visit(const DefName& def, std::string field = {}) {
        if (def == DefName::manifest()) return;
        later([this, def, field = std::move(field)] {
            if (def != open) trail.push_back(std::exchange(open, def));
            sought = field;
        });
    }
    /// Records the screen position of the last ImGui item under this name.
    void name_item(const std::string& name);
};

} // namespace totality
