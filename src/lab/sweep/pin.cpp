#include "lab/sweep/pin.h"
#include "lab/lookup.h"
#include "lab/sweep/facts.h"
#include "platform/files.h"
#include <fmt/format.h>

namespace totality {

std::string pin_flags(const RunPin& pin) {
    std::string flags;
    if (pin.simulation_version) flags += fmt::format(" --expect-simulation {}", *pin.simulation_version);
    if (!pin.content_hash.empty()) flags += " --expect-content " + shell_word(pin.content_hash);
    if (!pin.state_hash.empty()) flags += " --expect-state " + shell_word(pin.state_hash);
    return flags;
}

RunPin find_pin(const Journal& journal, const Manifest& wanted) {
    const auto played_facts = [](const Manifest& manifest) {
        std::vector<Facts> arms = facts_of_arms(manifest);
        for (Facts& facts : arms)
            std::erase_if(facts, [](const auto& fact) { return kind_of_fact(fact.first) == FactKind::timings; });
        return arms;
    };
    const Manifest& manifest = journal.manifest();
    const std::vector<Facts> arms = played_facts(manifest);
    const std::size_t arm = std::ranges::find(arms, played_facts(wanted).front()) - arms.begin();
    if (arm == arms.size())
        throw BadFile{journal.folder().string(),
                      "has no run with these flags; its first combination's are" + manifest.arms.front().flags};
    RunPin pin;
    journal.each([&](const RunResult& result) {
        if (manifest.arm_of(result.run) == arm && manifest.seed_of(result.run) == wanted.seed)
            pin = {manifest.simulation_version, manifest.arms[arm].content_hash, result.state_hash};
    });
    if (pin.empty())
        throw BadFile{journal.folder().string(), fmt::format("has no run with these flags on seed {}", wanted.seed)};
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
