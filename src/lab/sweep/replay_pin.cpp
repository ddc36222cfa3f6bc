#include "lab/sweep/replay_pin.h"
#include "lab/content_lookup.h"
#include "lab/sweep/manifest_params.h"
#include "platform/files.h"

#include <fmt/format.h>

namespace totality {

std::string pin_flags(const RunPin& pin) {
    std::string flags;
    if (pin.simulation_version) flags += fmt::format(" --expect-simulation {}", *pin.simulation_version);
    if (!pin.content_hash.empty()) flags += " --expect-content " + shell_quote(pin.content_hash);
    if (!pin.state_hash.empty()) flags += " --expect-state " + shell_quote(pin.state_hash);
    return flags;
}

RunPin find_pin(const Journal& journal, const Manifest& wanted) {
    const auto simulation_params = [](const Manifest& manifest) {
        std::vector<SweepParams> arms = params_of_arms(manifest);
        for (SweepParams& params : arms)
            std::erase_if(params,
                          [](const auto& param) { return kind_of_param(param.first) == SweepParamKind::timings; });
        return arms;
    };
    const Manifest& manifest = journal.manifest();
    const std::vector<SweepParams> arms = simulation_params(manifest);
    const std::size_t arm = std::ranges::find(arms, simulation_params(wanted).front()) - arms.begin();
    if (arm == arms.size())
        throw FileError{journal.folder().string(),
                        "has no run with these flags; its first combination's are" + manifest.arms.front().flags};
    RunPin pin;
    journal.each([&](const RunResult& result) {
        if (manifest.arm_of(result.run) == arm && manifest.seed_of(result.run) == wanted.seed)
            pin = {manifest.simulation_version, manifest.arms[arm].content_hash, result.state_hash};
    });
    if (pin.empty())
        throw FileError{journal.folder().string(), fmt::format("has no run with these flags on seed {}", wanted.seed)};
    return pin;
}

std::string pin_mismatch(const RunPin& expected, const RunPin& actual) {
    const auto differ = [](const std::string& one, const std::string& other) {
        return !one.empty() && !other.empty() && one != other;
    };
    if (expected.simulation_version && actual.simulation_version &&
        expected.simulation_version != actual.simulation_version)
        return fmt::format("the sweep was played by another version of the game: simulation version {}, and this is {}",
                           *expected.simulation_version, *actual.simulation_version);
    if (differ(expected.content_hash, actual.content_hash))
        return fmt::format("the content differs from the sweep's: a mod or the game's own has changed since, or the "
                           "sweep had other mods or unsaved changes (its hash is {}, and was {})",
                           actual.content_hash, expected.content_hash);
    if (differ(expected.state_hash, actual.state_hash))
        return fmt::format(
            "the run ended differently from the sweep's, so a flag, the seed or the program differs (its "
            "state's hash is {}, and was {})",
            actual.state_hash, expected.state_hash);
    return {};
}

} // namespace totality
