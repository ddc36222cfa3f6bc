#include "workshop/ui/spawn_plot.h"

#include "client/ui/widgets.h"
#include "workshop/ui/widgets.h"

#include <fmt/format.h>

namespace totality {
namespace {

float total_health_of(const SpawnSegment& segment) {
    float total = 0;
    for (const SpawnSegment::EnemyHealth& portion : segment.by_enemy) total += portion.health;
    return total;
}

std::string describe_segment(const SpawnSegment& segment, const SpawnTimeline& timeline) {
    std::string text = timeline.is_timed ? fmt::format("From {}: {:g} a second, up to {} alive.",
                                                       clock_text(ticks(segment.from)), segment.rate, segment.target)
                                         : fmt::format("{}: {} enemies.", segment.name, segment.target);
    text += fmt::format(" {} health:", Translator{}.whole_number(total_health_of(segment)));
    for (const SpawnSegment::EnemyHealth& portion : segment.by_enemy)
        text += fmt::format("  {} {:.0f}%", portion.enemy, 100 * portion.health / total_health_of(segment));
    return text;
}

void play_stage_from(EditorState& editor, float seconds) {
    RunConfig config = editor.sandbox.config();
    config.stage = editor.sandbox.content().stages.find(editor.open.id);
    if (!config.stage) return;
    editor.sandbox.restart(config);
    editor.sandbox.jump_to(ticks(seconds));
}

} // namespace

void draw_spawn_plot(EditorState& editor, const SpawnTimeline& timeline) {
    float max_health = 1;
    int max_alive = 1;
    for (const SpawnSegment& segment : timeline.segments) {
        max_health = std::max(max_health, total_health_of(segment));
        max_alive = std::max(max_alive, segment.target);
    }
    wrapped_text(fmt::format("Bars: the health sent {}, at most {} (log scale). Line: enemies, at most {}.",
                             timeline.is_timed ? "each second" : "in each wave", Translator{}.whole_number(max_health),
                             Translator{}.whole_number(max_alive)),
                 editor_color::dim);

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0F), ems(9)};
    const float end = timeline.segments.back().to;
    const auto at = [&](float time, float portion) {
        return ImVec2{corner.x + size.x * time / end, corner.y + size.y * (1 - 0.92F * portion)};
    };
    const bool clicked = ImGui::InvisibleButton("plot", size);
    editor.register_control("plot");
    const float hovered_time = ImGui::IsItemHovered() ? end * (ImGui::GetMousePos().x - corner.x) / size.x : -1;
    if (clicked && timeline.is_timed) editor.defer([&editor, hovered_time] { play_stage_from(editor, hovered_time); });

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, at(end, 0), ImGui::GetColorU32(ImGuiCol_FrameBg));
    std::vector<ImVec2> line;
    std::string description;
    for (const SpawnSegment& segment : timeline.segments) {
        const bool is_hovered = hovered_time >= segment.from && hovered_time < segment.to;
        // Health grows a thousandfold during a run, so the bar height is logarithmic. It is split linearly by enemy
        // kind.
        const float height =
            std::log1p(total_health_of(segment)) / std::log1p(max_health) / std::max(total_health_of(segment), 1e-6F);
        float below = 0;
        for (const SpawnSegment::EnemyHealth& portion : segment.by_enemy) {
            list.AddRectFilled(at(segment.from, (below + portion.health) * height), at(segment.to, below * height),
                               to_imgui_color(portion.color, is_hovered ? 0.9F : 0.6F));
            below += portion.health;
        }
        for (const float time : {segment.from, segment.to})
            line.push_back(at(time, static_cast<float>(segment.target) / static_cast<float>(max_alive)));
        if (is_hovered) description = describe_segment(segment, timeline);
    }
    for (std::size_t i = 1; i < line.size(); ++i) list.AddLine(line[i - 1], line[i], to_imgui_color(palette::white), 2);
    for (const SpawnTimeline::Marker& marker : timeline.markers) {
        const float x = at(marker.at, 0).x;
        list.AddTriangleFilled({x - 4, corner.y}, {x + 4, corner.y}, {x, corner.y + 8},
                               to_imgui_color(palette::hostile));
        if (hovered_time >= 0 && std::abs(at(hovered_time, 0).x - x) < 5)
            description =
                timeline.is_timed ? fmt::format("At {}: {}.", clock_text(ticks(marker.at)), marker.text) : marker.text;
    }
    hover_help(editor, description + (timeline.is_timed ? "  Click to play from here." : ""));
    if (!timeline.is_timed) return;

    const Sandbox& sandbox = editor.sandbox;
    if (const float now = sandbox.session().view().now.seconds();
        sandbox.content().stages.id_of(sandbox.config().stage) == editor.open.id && now <= end)
        list.AddLine(at(now, 0), at(now, 1), to_imgui_color(palette::experience));
    const int minutes_apart = static_cast<int>(end / 60 / (size.x / ems(3))) + 1;
    for (int minute = 0; static_cast<float>(60 * minute) < 0.94F * end; minute += minutes_apart) {
        const ImVec2 tick_position = at(static_cast<float>(60 * minute), 0);
        list.AddLine(tick_position, {tick_position.x, tick_position.y + 5}, to_imgui_color(editor_color::dim));
        list.AddText({tick_position.x + 2, tick_position.y}, to_imgui_color(editor_color::dim),
                     fmt::format("{}:00", minute).c_str());
    }
    ImGui::Dummy({1, ems(1)});
    std::set<std::string> named;
    for (const SpawnSegment& segment : timeline.segments) {
        for (const SpawnSegment::EnemyHealth& portion : segment.by_enemy) {
            if (!named.insert(portion.enemy).second) continue;
            if (named.size() > 1 && ImGui::GetItemRectMax().x + ems(7) < corner.x + size.x) ImGui::SameLine();
            colored_text("■ " + portion.enemy, portion.color);
        }
    }
}

} // namespace totality
