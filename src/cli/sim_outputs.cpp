#include "cli/sim_outputs.h"

#include "cli/messages.h"

#include <fmt/format.h>

namespace totality {

SimOutputs::SimOutputs(const Options& options, const Run& run, std::shared_ptr<const Content> content,
                       RunSaver::ControllerSerializer pack_bots, std::optional<Profile> profile,
                       EncodedChunks saved_chunks)
    : content_(std::move(content)), run_(run), pack_bots_(std::move(pack_bots)) {
    if (!options.suspend.empty()) suspended_.emplace(options.suspend);
    if (!options.record.empty()) replay_.emplace(run, options.record);
    if (profile)
        saver_.emplace(run, content_, profile_writer_.emplace(std::move(*profile)), pack_bots_,
                       std::move(saved_chunks));
}

void SimOutputs::record_step(std::span<const Command> commands, const Events& events) {
    if (replay_) replay_->record_step(commands, events);
    if (saver_) saver_->record_step(commands, events);
}

void SimOutputs::end_recorded_steps() {
    if (replay_) replay_->end_recorded_steps();
    if (saver_) saver_->end_recorded_steps();
}

void SimOutputs::record_restart() {
    if (replay_) replay_->record_restart();
    if (saver_) saver_->record_restart();
}

void SimOutputs::finish(bool is_over) {
    if (suspended_) {
        suspended_->append(
            serialize_snapshot(snapshot_of(run_, pack_bots_()), serialize_content_and_assets(*content_)));
        suspended_->commit();
    }
    if (replay_) replay_->finish();
    if (!saver_) return;
    if (is_over) saver_->finalize(content_);
    const bool saved = saver_->is_finalized() ? saver_->rewards().has_value() : saver_->suspend();
    const std::string error = profile_writer_->take_error();
    if (!saved) throw WriteError{"the run was not saved", error};
    if (saver_->is_finalized() && saver_->rewards()->already_finalized)
        print_note("the profile had already counted this run, and has not counted it again");
    if (!error.empty()) print_warning(error);
}

} // namespace totality
