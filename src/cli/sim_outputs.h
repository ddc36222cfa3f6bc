/// What `sim` writes of a run: its replay, a suspended run, and the profile.
#pragma once

#include "cli/options.h"
#include "runner/autosave.h"
#include "runner/snapshot.h"

namespace totality {

class SimOutputs final : public RunRecorder {
public:
    /// A file that cannot be created fails here, before the run is played. The run must outlive this.
    SimOutputs(const Options& options, const Run& run, std::shared_ptr<const Content> content,
               RunSaver::ControllerSerializer pack_bots, std::optional<Profile> profile, EncodedChunks saved_chunks);

    void record_step(std::span<const Command> commands, const Events& events) override;
    void end_recorded_steps() override;
    void record_restart() override;

    /// The profile gets the run's result if it is over, and otherwise a save.
    void finish(bool is_over);

private:
    std::shared_ptr<const Content> content_;
    const Run& run_;
    RunSaver::ControllerSerializer pack_bots_;
    std::optional<AtomicFile> suspended_;
    std::optional<ReplayWriter> replay_;
    std::optional<ProfileWriter> profile_writer_;
    std::optional<RunSaver> saver_;
};

} // namespace totality
