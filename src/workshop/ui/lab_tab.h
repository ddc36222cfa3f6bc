/// The Lab tab, which runs bot sweeps to measure the effect of unsaved changes, and tunes fields.
#pragma once

#include "workshop/background_sweep.h"
#include "workshop/background_tuning.h"
#include "workshop/ui/editor_state.h"

namespace totality {

class LabTab {
public:
    /// `folder` stores the two sweeps. It is empty if the user has no home folder.
    explicit LabTab(std::filesystem::path folder) : folder_(std::move(folder)) {}

    void draw(EditorState& editor);

private:
    SweepSpec sandbox_spec(const EditorState& editor) const;
    void draw_sweep(EditorState& editor);
    void draw_tuning(EditorState& editor);
    void start_tuning(EditorState& editor);
    void show_tuning_result(EditorState& editor, const TuneResult& result);

    std::filesystem::path folder_;
    std::string bot_ = "skilled";
    int runs_ = 40;
    std::optional<BackgroundSweep> sweep_;
    int revision_ = 0; ///< the document revision that was swept
    std::string tuned_fields_ = "enemies/*.health=x0.5..x2";
    std::string tune_targets_ = "win_rate=0.5";
    int tune_runs_ = 300;
    std::optional<BackgroundTuning> tuning_;
};

} // namespace totality
