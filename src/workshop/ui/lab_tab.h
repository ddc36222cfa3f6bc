/// Asks the bots what the unsaved changes do.
#pragma once

#include "workshop/experiment.h"
#include "workshop/ui/desk.h"

namespace totality {

class LabTab {
public:
    /// Where the two sweeps are kept; empty for a user with no home.
    explicit LabTab(std::filesystem::path folder) : folder_(std::move(folder)) {}

    void draw(Desk& desk);

private:
    void begin(const Desk& desk);

    std::filesystem::path folder_;
    std::string bot_ = "skilled";
    int runs_ = 40;
    std::optional<Experiment> experiment_;
    int revision_ = 0; ///< of the content that it is of
};

} // namespace totality
