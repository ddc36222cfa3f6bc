/// The dialog that exports the game, or packs the mod.
#pragma once

#include "packaging/export_game.h"
#include "workshop/ui/editor_state.h"

namespace totality {

class ExportGameDialog {
public:
    /// Returns the export, if it has been asked for. That throws if it fails.
    std::function<void()> draw(EditorState& editor);

private:
    std::optional<ExportTarget> target_ = ExportTarget::web; ///< none for a zip of the mod itself
    std::string file_;
    bool is_file_typed_ = false;
};

} // namespace totality
