#include "workshop/ui/toolbar.h"

#include "workshop/ui/kit.h"

#include <fmt/format.h>

namespace totality {

void save(Desk& desk) {
    const std::size_t count = desk.bench.unsaved().size();
    desk.bench.save();
    const bool sound = desk.bench.is_sound();
    desk.say(fmt::format("Saved {} file{}{}", count, count == 1 ? "" : "s",
                         sound ? "" : ". The game cannot load them until the errors under Audit are fixed"),
             !sound);
}

void step_history(Desk& desk, Toward way) {
    Workbench& bench = desk.bench;
    const std::string label = way == Toward::past ? "Undid " + bench.undo_label() : "Redid " + bench.redo_label();
    const std::optional<DefName> changed = way == Toward::past ? bench.undo() : bench.redo();
    if (!changed) return;
    desk.say(label);
    if (bench.directory().find(changed->kind, changed->id)) desk.visit(*changed);
}

void Toolbar::draw(Desk& desk) {
    constexpr double said_for = 12;
    Workbench& bench = desk.bench;
    if (button(desk, "Save", "Writes what has changed, and nothing else. (Ctrl+S)", !bench.unsaved().empty()))
        desk.later([&desk] { save(desk); });
    ImGui::SameLine();
    if (button(desk, "Undo", bench.undo_label() + " (Ctrl+Z)", !bench.undo_label().empty()))
        desk.later([&desk] { step_history(desk, Toward::past); });
    ImGui::SameLine();
    if (button(desk, "Redo", bench.redo_label() + " (Ctrl+Y)", !bench.redo_label().empty()))
        desk.later([&desk] { step_history(desk, Toward::future); });
    for (const auto& [label, dialog] :
         {std::pair{"New…", Dialog::create}, {"Import CSV…", Dialog::import}, {"Export CSV…", Dialog::export_table}}) {
        ImGui::SameLine(0, dialog == Dialog::create ? ems(1.2F) : -1);
        if (button(desk, label)) desk.wanted = dialog;
    }
    ImGui::SameLine(0, ems(1.2F));
    words("Writing into", hue::dim);
    ImGui::SameLine();
    std::vector<std::string> names;
    for (const Layer& layer : bench.draft().layers())
        names.push_back(names.empty() ? "the game's own" : layer.info.name);
    ImGui::SetNextItemWidth(ems(9));
    if (const auto picked = picker(desk, "target", names[bench.target()], [&] { return names; }))
        desk.later([&bench, layer = *picked] { bench.aim_at(layer); });
    explain_item(desk, bench.draft().layers()[bench.target()].folder.string());

    if (std::exchange(said_, desk.status) != desk.status) said_at_ = ImGui::GetTime();
    if (ImGui::GetTime() - said_at_ > said_for) desk.status.clear();
    ImGui::SameLine(0, ems(1.2F));
    if (!desk.status.empty())
        words(desk.status, desk.status_is_trouble ? hue::trouble : hue::own);
    else if (!bench.is_sound())
        words("There are errors: see Audit. The sandbox keeps the last good content.", hue::trouble);
    explain_item(desk, desk.status);
}

} // namespace totality
