/// The Lab tab, which runs bot sweeps to measure the effect of unsaved changes.
#pragma once

#include "workshop/background_sweep.h"
#include "workshop/ui/editor_state.h"

namespace totality {

class LabTab {
public:
    /// `folder` stores the two sweeps. It is empty if the user has no home folder.
    explicit LabTab(std::filesystem::path folder) : folder_(std::move(folder)) {}

    void draw(EditorState& editor);

private:
    void start_sweep(const EditorState& editor);

    std::filesystem::path folder_;
    std::string bot_ = "skilled";
    int runs_ = 40;
    std::optional<BackgroundSweep> sweep_;
    int revision_ = 0; ///< the document revision that was swept
};

} // namespace totality
