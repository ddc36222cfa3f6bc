/// What the workshop's panels share.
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
    std::vector<DefName> trail; ///< what was open before
    std::string sought;         ///< the path of a field that is to be brought into view
    std::string spawned;        ///< the id of the enemy that Spawn brings
    Overlays overlays;
    Dialog wanted = Dialog::none;
    std::string status;
    bool status_is_trouble = false;
    std::string help;                      ///< of whatever is pointed at
    std::string filter;                    ///< of the open picker
    std::map<unsigned, std::string> typed; ///< and not yet finished, by text box
    std::optional<Typing> typing;          ///< the same, where the box holds a file or a text field; set by each frame
    std::vector<Cue> cues;
    std::vector<std::function<void()>> chores;
    Value::Table places; ///< of the controls in view, by name, for scripts that drive the window

    /// Changes wait for the end of the frame, so that nothing changes under a panel. What one throws becomes the
    /// status.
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
    /// Of the last item drawn.
    void name_item(const std::string& name);
};

} // namespace totality
