#include "lab/headless_run.h"

namespace totality {

void run_headless(Run& run, BotParty& bots, Tick until, const StepCallback& on_step) {
    while (bots.wants_to_continue(run) && run.now() < until) {
        const std::span<const Command> commands = bots.decide(run);
        const Events& events = run.step(commands);
        if (on_step && !on_step(commands, events)) return;
    }
}

RunSummary run_headless(Run& run, Skill skill, Tick until) {
    BotParty bots{skill, run.state().players.size(), run.content(), run.state().config.seed};
    run_headless(run, bots, until);
    return run.summary();
}

} // namespace totality
