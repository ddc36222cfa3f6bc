#include "workshop/ui/lab_tab.h"
#include "workshop/ui/kit.h"
#include <fmt/format.h>

namespace totality {

void LabTab::begin(const Desk& desk) {
    const Content& content = desk.sandbox.content();
    const Setup& setup = desk.sandbox.setup();
    Design design{.stages = {content.stages.id_of(setup.stage)},
                  .characters = {content.characters.id_of(setup.characters.front())},
                  .bots = {bot_},
                  .runs = runs_};
    if (setup.difficulty) design.difficulties = {content.difficulties.id_of(setup.difficulty)};
    for (const Layer& layer : std::span{desk.bench.draft().layers()}.subspan(1)) design.mods.push_back(layer.folder);
    revision_ = desk.bench.revision();
    experiment_.emplace(desk.bench, design, folder_);
}

void LabTab::draw(Desk& desk) {
    const Experiment::Status status = experiment_ ? experiment_->status() : Experiment::Status{.is_over = true};
    const bool can_begin = desk.bench.is_sound() && !desk.bench.unsaved().empty() && !folder_.empty();
    if (status.is_over &&
        button(
            desk, "Sweep my changes",
            "Bots play the sandbox's stage, character and difficulty as saved, and then as edited, on the same seeds.",
            can_begin))
        begin(desk);
    if (!status.is_over && button(desk, "Stop")) experiment_.reset();
    const std::vector<std::string> bots{"novice", "skilled", "expert"};
    const std::vector<std::string> counts{"20", "40", "100", "400"};
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ems(6));
    if (const auto picked = picker(desk, "lab bot", bot_, [&] { return std::vector{bots}; })) bot_ = bots[*picked];
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ems(4.5F));
    if (const auto picked = picker(desk, "lab runs", std::to_string(runs_), [&] { return std::vector{counts}; }))
        runs_ = std::stoi(counts[*picked]);
    ImGui::SameLine();
    words("runs of each", hue::dim);

    if (!status.is_over)
        return words(fmt::format("{} of {} runs; about {:.0f} s left", status.done, status.total, status.seconds_left));
    if (!status.trouble.empty()) return wrapped_words(status.trouble, hue::trouble);
    if (status.comparison.contrasts.empty())
        return wrapped_words("Make a change without saving it, then run a sweep to measure its effect.", hue::dim);
    if (const Contrast& first = status.comparison.contrasts.front(); first.is_identical)
        wrapped_words("Your changes had no effect on these runs. " + first.identical_text());
    for (const Contrast& contrast : status.comparison.contrasts)
        wrapped_words((contrast.is_real ? "Changed: " : "Within noise: ") + contrast.text(),
                      contrast.is_real ? hue::own : hue::dim);
    wrapped_words((revision_ != desk.bench.revision() ? "You have changed more since. " : "") +
                      ("The reports are in " + folder_.string()),
                  hue::dim);
    desk.name_item("lab results");
}

} // namespace totality
