#include "workshop/ui/findings.h"

#include "content/authoring/audit.h"
#include "schema/json.h"
#include "workshop/ui/browser.h"
#include "workshop/ui/kit.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// Draws wrapped text as one clickable row.
bool finding_row(std::string_view heading, std::string_view text, Color color) {
    const std::string whole = fmt::format("{}  {}", heading, text);
    const ImVec2 at = ImGui::GetCursorPos();
    const bool clicked = ImGui::Selectable(
        "##finding", false, 0, ImGui::CalcTextSize(whole.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x));
    const ImVec2 corner{ImGui::GetWindowPos().x + at.x, ImGui::GetWindowPos().y + at.y - ImGui::GetScrollY()};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddText(nullptr, 0, corner, packed(hue::plain), whole.c_str(), nullptr, ImGui::GetContentRegionAvail().x);
    list.AddText(nullptr, 0, corner, packed(color), whole.data(), whole.data() + heading.size(),
                 ImGui::GetContentRegionAvail().x);
    return clicked;
}

} // namespace

void draw_audit(Desk& desk) {
    const std::vector<Diagnostics::Problem>& problems = desk.bench.problems();
    const auto copy = [&](const std::string& text) {
        ImGui::SetClipboardText(text.c_str());
        desk.say("Copied");
    };
    if (button(desk, "Copy as a report")) {
        std::string report = problems.empty() ? "No problems.\n" : "";
        for (const Diagnostics::Problem& problem : problems) report += problem.text() + "\n";
        copy(report);
    }
    ImGui::SameLine();
    if (button(desk, "Copy as JSON")) copy(to_json(findings_as_value(problems)));
    ImGui::SameLine();
    words(problems.empty()        ? "No problems."
          : desk.bench.is_sound() ? ""
                                  : "The sandbox keeps the last good content.",
          hue::dim);
    ImGui::BeginChild("findings");
    for (std::size_t i = 0; i < problems.size(); ++i) {
        const Diagnostics::Problem& problem = problems[i];
        const std::optional<DefName> def = definition_in(problem.file);
        ImGui::PushID(static_cast<int>(i));
        if (finding_row((def ? def->text() : problem.file) + (problem.line > 0 ? fmt::format(":{}", problem.line) : ""),
                        problem.cause, problem.is_error ? hue::trouble : hue::overriding) &&
            def)
            desk.visit(*def, problem.cause.substr(0, problem.cause.find_first_of(" :")));
        desk.name_item(fmt::format("finding {}", i + 1));
        ImGui::PopID();
    }
    ImGui::EndChild();
}

void ChangeList::draw(Desk& desk) {
    if (std::exchange(revision_, desk.bench.revision()) != desk.bench.revision()) {
        lines_.clear();
        const auto shown = [](const Value& value) {
            return value.as<std::monostate>() != nullptr ? "(not set)" : inline_toml(value).substr(0, 120);
        };
        for (const auto& [file, before, after] : desk.bench.unsaved()) {
            const std::size_t count = lines_.size();
            if (!before || !after) lines_.push_back({file.def, "", after ? "is a new file" : "is to be removed"});
            for (const Difference& change :
                 after ? differences(parsed(before), parsed(after)) : std::vector<Difference>{})
                lines_.push_back(
                    {file.def, path_text(change.path),
                     fmt::format("{}:  {} → {}", path_text(change.path), shown(change.before), shown(change.after))});
            if (lines_.size() == count) lines_.push_back({file.def, "", "has changes to its text alone"});
        }
    }
    if (lines_.empty()) words("Everything is saved.", hue::dim);
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (finding_row(lines_[i].def.text(), lines_[i].words, hue::own)) desk.visit(lines_[i].def, lines_[i].field);
        ImGui::PopID();
    }
}

} // namespace totality
