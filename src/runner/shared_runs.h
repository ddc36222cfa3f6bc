/// Runs that are the same for everyone: the daily run, and a run that a friend passes on as a code.
#pragma once

#include "content/translation/message.h"
#include "sim/state.h"

namespace totality {

/// Days since 1970, in UTC, so that a day begins at the same moment everywhere.
int current_day();
/// Reads "2027-01-31".
std::optional<int> parse_day(std::string_view text);

bool has_daily_run(const Content& content);
/// Nothing is locked in it, and no meta upgrade applies. It depends only on the day and the content.
RunConfig daily_run(int day, const Content& content);

/// Whether a code can hold the run: it has one player, is not practice, and carries nothing from another stage.
bool can_be_shared(const RunConfig& config);

/// Text that is safe in a URL, and that holds the run's options, its player's unlocks and meta upgrades, and their
/// score.
std::string encode_run_code(const RunConfig& config, std::int64_t score, const Content& content);

struct BadRunCode : MessageError {
    using MessageError::MessageError;
};

struct RivalRun {
    RunConfig config;
    bool is_exact =
        true; ///< if not, it came from other rules, and only its stage, character, difficulty and seed are kept
};

/// Takes a code, or a link that has one as its `rival`. Throws `BadRunCode`.
RivalRun decode_run_code(std::string_view text, const Content& content);

} // namespace totality
