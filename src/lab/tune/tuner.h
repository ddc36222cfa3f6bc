/// Tunes fields toward targets: rounds of search, and then a check of the result on fresh seeds. Each is a sweep in a
/// folder of its own, so an interrupted tuning resumes as a sweep does.
#pragma once

#include "lab/sweep/run_sweep.h"
#include "lab/tune/optimiser.h"
#include "lab/tune/tune_spec.h"

namespace totality {

enum class TuneVerdict : std::uint8_t { met, missed, out_of_reach };

constexpr auto names_of(TuneVerdict /*tag*/) {
    return names("met", "missed", "out_of_reach");
}

struct TargetResult {
    TuneTarget target;
    std::optional<Estimate> measured; ///< in the check; empty if no run had a value for it
    TuneVerdict verdict = TuneVerdict::missed;

    std::string text() const;
};

struct TunedValue {
    std::string field;
    std::string value;
};

struct TuneResult {
    std::vector<TunedValue> values;
    std::vector<TargetResult> targets;
    int runs = 0;
    int check_runs = 0;
};

/// The content that is tuned does not load.
struct UnloadableContent : std::runtime_error {
    using std::runtime_error::runtime_error;
};

constexpr const char* tune_check_folder = "check";

/// Every folder of a tuning that can hold a sweep: each round's, and the check's.
std::vector<std::string> tune_sweep_folders();

class Tuner {
public:
    /// `options.progress` counts the runs of the whole tuning. `afresh` discards whatever the folder has.
    Tuner(TuneSpec spec, PackSource source, std::filesystem::path folder, bool afresh, SweepOptions options);
    ~Tuner();

    /// Loads one variant of the content, or plays one tick. Throws BadCommand, FileError and UnloadableContent.
    JobStatus step();
    /// Valid once `step` has returned `done`.
    const TuneResult& result() const { return result_; }

private:
    struct Round;

    Sweep plan_at(const SearchPoint& point) const;
    void begin();
    void begin_round();
    void start_playing();
    void end_round();
    void judge(const Aggregate& check);
    bool is_checking() const { return round_number_ == round_count_; }

    TuneSpec spec_;
    PackSource source_;
    std::filesystem::path folder_;
    bool afresh_;
    SweepOptions options_;
    Optimiser optimiser_;
    int round_count_ = 0; ///< of the search
    int points_per_round_ = 0;
    int seeds_per_point_ = 0;
    int check_seeds_ = 0;
    int total_runs_ = 0;
    int round_number_ = 0;
    int resumed_runs_ = 0;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    TuneResult result_;
    std::unique_ptr<Round> round_;
};

Value report(const TuneResult& result);

} // namespace totality
