#include "runner/verify.h"

#include "runner/playback.h"
#include "runner/snapshot.h"

#include <fmt/format.h>

namespace totality {

Verified verify(Archive replay, Execution execution) {
    const std::vector<ReelHeading> headings = read_headings(replay);
    for (const ReelHeading& heading : headings)
        if (heading.simulation != simulation_version)
            throw BadFile{replay.name(), fmt::format("was recorded with simulation version {}, and this is version {}: "
                                                     "it can be watched, but not verified",
                                                     heading.simulation, simulation_version)};

    const std::shared_ptr<const Content> content = read_content(replay);
    Run run{*content,
            {},
            replay.count(Section::state) > 0 ? read_state(replay, *content)
                                             : new_run(*content, read_setup(replay, *content)),
            {},
            execution};
    const std::size_t seats = run.state().players.size();
    const std::size_t reels = verifiable_part(headings).size();
    for (std::size_t reel = 0; reel < reels; ++reel) {
        const ReelHeading& heading = headings[reel];
        const std::vector<Command> commands = read_commands(replay, reel);
        if (commands.size() != seats * heading.steps)
            replay.refuse(fmt::format("chunk {} has {} commands, but needs {} for each of {} steps", reel,
                                      commands.size(), seats, heading.steps));
        for (std::size_t first = 0; first < commands.size(); first += seats)
            run.step(std::span{commands}.subspan(first, seats));

        if (const Hash found = state_hash(run.state()); found.value != heading.state_hash || run.now() != heading.to)
            throw BadFile{replay.name(), fmt::format("checkpoint {} of {}, at tick {} ({:.1f} s), is the first that "
                                                     "differs: it recorded {}, and playing it again gives {}",
                                                     reel + 1, headings.size(), heading.to.count, heading.to.seconds(),
                                                     Hash{heading.state_hash}.text(), found.text())};
    }
    const RunRecord record = read_record(replay);
    if (reels == headings.size() && (record.ticks != run.now() || record.kills != run.state().progress.kills ||
                                     record.score_parts.total() != score_of(run.state(), *content).total()))
        throw BadFile{replay.name(),
                      fmt::format("records {} ticks, {} kills and score {}, but playing it again gives {}, {} and {}",
                                  record.ticks.count, record.kills, record.score_parts.total(), run.now().count,
                                  run.state().progress.kills, score_of(run.state(), *content).total())};
    Playback playback{std::move(replay), content};
    for (const ReelHeading& heading : headings) playback.seek(heading.to);
    return {reels, run.now(), state_hash(run.state()), reels < headings.size()};
}

} // namespace totality
