#include "workshop/ui/plot.h"

#include "client/ui/widgets.h"
#include "workshop/ui/kit.h"

#include <fmt/format.h>

namespace totality {
namespace {

float total_of(const Stretch& stretch) {
    float total = 0;
    for (const Stretch::Share& share : stretch.shares) total += share.health;
    return total;
}

std::string account_of(const Stretch& stretch, const Onslaught& pressure) {
    std::string text = pressure.is_timed ? fmt::format("From {}: {:g} a second, up to {} alive.",
                                                       clock_text(ticks(stretch.from)), stretch.rate, stretch.target)
                                         : fmt::format("{}: {} enemies.", stretch.name, stretch.target);
    text += fmt::format(" {} health:", count_text(total_of(stretch)));
    for (const Stretch::Share& share : stretch.shares)
        text += fmt::format("  {} {:.0f}%", share.enemy, 100 * share.health / total_of(stretch));
    return text;
}

void go_to(Desk& desk, float seconds) {
    Setup setup = desk.sandbox.setup();
    setup.stage = desk.sandbox.content().stages.find(desk.open.id);
    if (!setup.stage) return;
    desk.sandbox.begin(setup);
    desk.sandbox.jump_to(ticks(seconds));
}

} // namespace

void draw_pressure(Desk& desk, const Onslaught& pressure) {
    float most_health = 1;
    int most_alive = 1;
    for (const Stretch& stretch : pressure.stretches) {
        most_health = std::max(most_health, total_of(stretch));
        most_alive = std::max(most_alive, stretch.target);
    }
    wrapped_words(fmt::format("Bars: the health sent {}, at most {} (log scale). Line: enemies, at most {}.",
                              pressure.is_timed ? "each second" : "in each wave", count_text(most_health),
                              count_text(most_alive)),
                  hue::dim);

    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0F), ems(9)};
    const float end = pressure.stretches.back().to;
    const auto at = [&](float time, float share) {
        return ImVec2{corner.x + size.x * time / end, corner.y + size.y * (1 - 0.92F * share)};
    };
    const bool clicked = ImGui::InvisibleButton("plot", size);
    desk.name_item("plot");
    const float pointed = ImGui::IsItemHovered() ? end * (ImGui::GetMousePos().x - corner.x) / size.x : -1;
    if (clicked && pressure.is_timed) desk.later([&desk, pointed] { go_to(desk, pointed); });

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, at(end, 0), ImGui::GetColorU32(ImGuiCol_FrameBg));
    std::vector<ImVec2> line;
    std::string account;
    for (const Stretch& stretch : pressure.stretches) {
        const bool is_pointed = pointed >= stretch.from && pointed < stretch.to;
        // Health grows a thousandfold during a run, so the bar height is logarithmic. It is split linearly by enemy
        // kind.
        const float height =
            std::log1p(total_of(stretch)) / std::log1p(most_health) / std::max(total_of(stretch), 1e-6F);
        float below = 0;
        for (const Stretch::Share& share : stretch.shares) {
            list.AddRectFilled(at(stretch.from, (below + share.health) * height), at(stretch.to, below * height),
                               packed(share.color, is_pointed ? 0.9F : 0.6F));
            below += share.health;
        }
        for (const float time : {stretch.from, stretch.to})
            line.push_back(at(time, static_cast<float>(stretch.target) / static_cast<float>(most_alive)));
        if (is_pointed) account = account_of(stretch, pressure);
    }
    for (std::size_t i = 1; i < line.size(); ++i) list.AddLine(line[i - 1], line[i], packed(palette::white), 2);
    for (const Onslaught::Mark& mark : pressure.marks) {
        const float x = at(mark.at, 0).x;
        list.AddTriangleFilled({x - 4, corner.y}, {x + 4, corner.y}, {x, corner.y + 8}, packed(palette::hostile));
        if (pointed >= 0 && std::abs(at(pointed, 0).x - x) < 5)
            account =
                pressure.is_timed ? fmt::format("At {}: {}.", clock_text(ticks(mark.at)), mark.words) : mark.words;
    }
    explain_item(desk, account + (pressure.is_timed ? "  Click to play from here." : ""));
    if (!pressure.is_timed) return;

    const Sandbox& sandbox = desk.sandbox;
    if (const float now = sandbox.session().view().now.seconds();
        sandbox.content().stages.id_of(sandbox.setup().stage) == desk.open.id && now <= end)
        list.AddLine(at(now, 0), at(now, 1), packed(palette::experience));
    const int minutes_apart = static_cast<int>(end / 60 / (size.x / ems(3))) + 1;
    for (int minute = 0; static_cast<float>(60 * minute) < 0.94F * end; minute += minutes_apart) {
        const ImVec2 foot = at(static_cast<float>(60 * minute), 0);
        list.AddLine(foot, {foot.x, foot.y + 5}, packed(hue::dim));
        list.AddText({foot.x + 2, foot.y}, packed(hue::dim), fmt::format("{}:00", minute).c_str());
    }
    ImGui::Dummy({1, ems(1)});
    std::set<std::string> named;
    for (const Stretch& stretch : pressure.stretches) {
        for (const Stretch::Share& share : stretch.shares) {
            if (!named.insert(share.enemy).second) continue;
            if (named.size() > 1 && ImGui::GetItemRectMax().x + ems(7) < corner.x + size.x) ImGui::SameLine();
            words("■ " + share.enemy, share.color);
        }
    }
}

} // namespace totality
