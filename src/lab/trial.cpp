#include "lab/trial.h"

namespace totality {

void play_out(Run& run, BotParty& bots, Tick until, const Witness& witness) {
    while (bots.play_on(run) && run.now() < until) {
        const std::span<const Command> commands = bots.decide(run);
        const Events& events = run.step(commands);
        if (witness && !witness(commands, events)) return;
    }
}

Summary play_out(Run& run, Skill skill, Tick until) {
    BotParty bots{skill, run.state().players.size(), run.content(), run.state().setup.seed};
    play_out(run, bots, until);
    return run.summary();
}

} // namespace totality
