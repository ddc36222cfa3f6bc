#include "game/takeover.h"

#include "content/translation/message.h"
#include "game/current_run.h"
#include "runner/replay_simulation.h"

namespace totality {

Takeover::Takeover(CurrentRun& run) : run_(run), moment_(run.render_scene().frame.view.now) {
    try {
        simulation_ = std::make_unique<ReplaySimulation>(run.viewer()->archive(), run.render_scene().content);
    } catch (const OtherSimulationError& error) {
        throw MessageError{translatable("This replay was recorded with simulation version {recorded}, and this is "
                                        "version {current}: it can be watched, but not verified or taken over."),
                           {{"recorded", error.recorded_version}, {"current", simulation_version}}};
    }
}

Takeover::~Takeover() = default;

bool Takeover::advance() {
    constexpr std::chrono::milliseconds slice{50};
    const Run* run = &simulation_->run();
    for (const auto deadline = std::chrono::steady_clock::now() + slice; run->now() < moment_;
         run = &simulation_->run()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        if (!simulation_->step())
            throw MessageError{translatable(
                "This replay had its content changed before this moment, so it cannot be taken over here.")};
    }
    if (run->outcome() != Outcome::running)
        throw MessageError{translatable("This replay is over by this moment. Go back a little.")};
    SuspendedRun taken = simulation_->take_over();
    simulation_.reset();
    run_.take_over(std::move(taken));
    return true;
}

float Takeover::progress() const {
    return simulation_ && moment_ > Tick{} ? simulation_->run().now().seconds() / moment_.seconds() : 1;
}

} // namespace totality
