/// Audits a stage's spawn director for tiers, phases and events that never spawn. See sim/director/director.cpp.
#include "content/authoring/audit/auditor.h"

namespace totality {
namespace {

constexpr float never = 1e9F;

/// The time at which the next phase takes over. If two start together, the later row wins.
float end_of_phase(const DirectorDef& director, std::size_t index) {
    const float start = director.phases[index].at;
    float end = never;
    for (std::size_t i = 0; i < director.phases.size(); ++i)
        if (const float at = director.phases[i].at; at > start || (at == start && i > index)) end = std::min(end, at);
    return end;
}

bool spawns_nothing(const SpawnPhase& phase) {
    return phase.rate == 0 || (phase.target == 0 && !phase.overflow);
}

void audit_spawn_phases(const DefReport& report, const DirectorDef& director) {
    for (std::size_t i = 0; i < director.phases.size(); ++i) {
        const SpawnPhase& phase = director.phases[i];
        const KeyPath path = KeyPath{"director", "phases"} / i;
        const float end = end_of_phase(director, i);
        audit_spawn_table(report, phase.enemies, path / "enemies");
        if (end == phase.at)
            report.warn(path, fmt::format("never applies, as a later row also starts at {} s; change one", phase.at));
        else if (spawns_nothing(phase) && !phase.enemies.empty())
            report.warn(path / "enemies", "never spawn, as the phase's rate or target is 0; raise it");
        else if (!spawns_nothing(phase) && phase.enemies.empty() &&
                 std::ranges::none_of(director.tiers, [&](const SpawnTier& tier) { return tier.at < end; }))
            report.warn_if_written(path,
                                   "spawns nothing, as no tier has started before it ends; give it `enemies`, or "
                                   "start a tier sooner",
                                   {{"director", "tiers"}});
    }
}

void audit_tiers(const DefReport& report, const DirectorDef& director) {
    for (std::size_t tier = 0; tier < director.tiers.size(); ++tier) {
        bool drawn = false;
        for (std::size_t i = 0; i < director.phases.size(); ++i) {
            const SpawnPhase& phase = director.phases[i];
            drawn = drawn || (!spawns_nothing(phase) && phase.enemies.empty() &&
                              end_of_phase(director, i) > std::max(phase.at, director.tiers[tier].at));
        }
        if (!drawn)
            report.warn_if_written(
                KeyPath{"director", "tiers"} / tier,
                "never spawns, as no phase draws on the tiers from then on; add a phase with a rate, "
                "a target and no `enemies` of its own",
                {{"director", "phases"}});
    }
}

void audit_spawn_events(const DefReport& report, const DirectorDef& director) {
    for (std::size_t i = 0; i < director.events.size(); ++i)
        if (const SpawnEvent& event = director.events[i];
            event.spread >= SpawnShape::ring && event.count > director.cap + director.reserve)
            report.warn(KeyPath{"director", "events"} / i / "count",
                        fmt::format("is {}, but a formation comes all at once, and cap + reserve is {}; raise those",
                                    event.count, director.cap + director.reserve),
                        {{"director", "cap"}, {"director", "reserve"}});
    if (std::ranges::count(director.events, SpawnShape::pack, &SpawnEvent::spread) == 0)
        report.ignored({"director", "pack_width"}, R"(no event has spread = "pack")", {{"director", "events"}});
    if (std::ranges::none_of(director.events, [](const SpawnEvent& event) { return event.spread >= SpawnShape::ring; }))
        report.ignored({"director", "formations"}, "no event comes as a ring, a wall or a stream",
                       {{"director", "events"}});
}

void audit_spawn_rate_ramp(const DefReport& report, const DirectorDef& director) {
    const SpawnRateRamp& ramp = director.rate_ramp;
    const KeyPath path{"director", "quickening"};
    const auto can_ramp = [&](const SpawnPhase& phase) { return phase.rate * ramp.minimum < 1; };
    if (ramp.every == 0)
        report.ignored(path / "step", "`every` is 0; raise it", {path / "every"});
    else if (ramp.step == 0)
        report.ignored(path / "every", "`step` is 0; raise it", {path / "step"});
    else if (std::ranges::none_of(director.phases, can_ramp))
        report.ignored(path, "no phase spawns more slowly than `minimum` allows; lower that", {{"director", "phases"}});
}

} // namespace

void audit_directors(const Auditor& auditor) {
    auditor.each<StageDef>([&](const DefReport& report, const StageDef& stage, Id<StageDef> /*id*/) {
        audit_spawn_phases(report, stage.director);
        audit_tiers(report, stage.director);
        audit_spawn_events(report, stage.director);
        if (const auto& marked = stage.director.marked; marked && marked->furthest < marked->nearest)
            report.ignored({"director", "marked", "furthest"}, "it is below `nearest`; raise it",
                           {{"director", "marked", "nearest"}});
        audit_spawn_rate_ramp(report, stage.director);
    });
}

} // namespace totality
