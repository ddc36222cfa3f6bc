/// Lets the menus set up the runs that are the same for everyone, without their seeing the simulation.
#pragma once

#include "content/content.h"

namespace totality {

class RunSetup;

/// What a fixed run is, for a player who is deciding whether to play it.
struct FixedRunSummary {
    std::string heading;
    std::vector<std::string> facts;
    Id<ModelDef> icon;
    int day = 0; ///< of a daily run
};

/// Empty if the game has no daily run.
std::optional<FixedRunSummary> todays_run_summary(const Content& content);
void use_daily_run(RunSetup& setup, int day, const Content& content);

/// Throws `std::runtime_error`, which says what is wrong with the code or the link. `shown` is `content` in the
/// player's language.
FixedRunSummary use_rival_run(RunSetup& setup, std::string_view code, const Content& content, const Content& shown);

/// On the web, a link to this page; otherwise the code itself.
std::string link_to_run(const std::string& code);

/// "2 Jan 2027", from days since 1970.
std::string daily_date_text(int day, const Translator& tr);

} // namespace totality
