/// The `test` subcommand: plays the content's scenarios.
#include "cli/commands.h"
#include "content/loading/load_content.h"
#include "lab/run_scenario.h"
#include "schema/describe.h"
#include "schema/encode.h"

#include <algorithm>
#include <fmt/format.h>

namespace totality {

ExitCode run_test(const Options& options, const Content& content) {
    std::vector<Id<ScenarioDef>> chosen;
    chosen.reserve(content.scenarios.size());
    for (const std::string& id : options.scenarios)
        chosen.push_back(Id<ScenarioDef>::at(require_id(content, ScenarioDef::kind, id)));
    for (std::size_t i = 0; options.scenarios.empty() && i < content.scenarios.size(); ++i)
        chosen.push_back(Id<ScenarioDef>::at(i));
    if (chosen.empty()) throw BadCommand{"there are no scenarios to play; name a mod that has some with --mod DIR"};

    const std::vector<ScenarioResult> results = run_scenarios(content, chosen);
    const std::int64_t failed = std::ranges::count(results, false, &ScenarioResult::passed);
    if (options.json) {
        print({Value::Table{{"ok", {failed == 0}}, {"scenarios", encode(results, id_registry_of(content))}}}, options);
    } else {
        for (const ScenarioResult& result : results) {
            for (const std::string& problem : result.problems)
                fmt::print("scenarios/{}, step {}: {}\n", result.id, result.step, problem);
            for (const std::string& line : result.triggers) fmt::print("    {}\n", line);
        }
        fmt::print("{} passed, {} failed.\n", std::ssize(results) - failed, failed);
    }
    return failed == 0 ? ExitCode::success : ExitCode::bad_file;
}

} // namespace totality
