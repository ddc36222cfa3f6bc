#include "client/ui/rewards.h"

#include "client/palette.h"
#include "client/ui/book.h"
#include "client/ui/exhibits.h"
#include "client/ui/gallery.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::size_t most_rewards = 8;

void draw_reward(const Page& page, Id<AchievementDef> id, Box box) {
    Canvas& canvas = page.canvas;
    const AchievementDef& def = page.content.achievements[id];
    const Exhibit exhibit = exhibit_of(id, page.holdings.career, page.content);
    const float y = box.centre().y;
    canvas.fill(box, exhibit.attained ? rgb(0x43341F) : rgb(0x1E192B), 6);
    canvas.outline(box, {palette::gold, exhibit.attained ? 0.9F : 0.15F}, 1, 6);
    canvas.icon(page.icons.of(def.unlocks.empty() ? def.model : label_of_prize(page.content, def.unlocks.front()).icon),
                Box::about({box.low.x + 50, y}, {86, 86}), exhibit.attained ? Color{} : dim_tint);
    const float width = box.size().x - (exhibit.headway ? 230.0F : 116.0F);
    canvas.fitted_text(Font::heading, {box.low.x + 102, y - 27}, width, def.name,
                       exhibit.attained ? palette::parchment : palette::faded, Align::left);
    canvas.fitted_text(Font::note, {box.low.x + 102, y + 1}, box.size().x - 116, def.description, palette::faded,
                       Align::left);
    canvas.fitted_text(Font::figure, {box.low.x + 102, y + 27}, box.size().x - 116,
                       fmt::format("{}", fmt::join(exhibit.facts, "  •  ")),
                       exhibit.attained ? palette::growth : palette::faded, Align::left);
    if (exhibit.headway)
        draw_headway(canvas, {{box.high.x - 120, y - 36}, {box.high.x - 16, y - 31}}, *exhibit.headway);
}

/// Returns the unearned achievements that unlock something, closest to completion first.
std::vector<Id<AchievementDef>> within_reach(const Career& career, const Content& content) {
    std::vector<std::pair<float, Id<AchievementDef>>> left;
    for (const Id<AchievementDef> id : in_order(content.achievements)) {
        if (content.achievements[id].unlocks.empty() || career.achievements.contains(content.achievements.id_of(id)))
            continue;
        const Headway headway = headway_of(content.achievements[id].goal, career, content);
        left.emplace_back(
            -static_cast<float>(headway.done) / static_cast<float>(std::max<std::int64_t>(headway.needed, 1)), id);
    }
    std::ranges::stable_sort(left, {}, [](const auto& entry) { return entry.first; });
    std::vector<Id<AchievementDef>> ids(left.size());
    std::ranges::transform(left, ids.begin(), [](const auto& entry) { return entry.second; });
    return ids;
}

} // namespace

Panel rewards_panel(const Settlement& settlement, const Holdings& holdings) {
    // If an earlier ending finalized this run, the replay in the history is not of what was just played.
    const auto run = std::ranges::find_if(holdings.runs, [&](const RunRecord& record) {
        return !settlement.repeated && record.run == settlement.record.run && record.outcome != Ending::running;
    });
    const Control watch{.label = "Replay",
                        .intent = Intent::watch,
                        .subject = static_cast<int>(run - holdings.runs.begin()),
                        .locked = run == holdings.runs.end() || run->replay.empty()};
    return {.screen = Screen::rewards,
            .holds_pause = true,
            .controls = button_row(294, 196,
                                   {{"Play again", Intent::start},
                                    {"Another stage", Intent::open_stages},
                                    leaf_control("Keepsakes", Leaf::shop),
                                    watch,
                                    {"Title", Intent::to_title}}),
            .on_back = Intent::to_title,
            .deaf_for = 0.4F,
            .matter = settlement};
}

void draw_rewards(const Page& page, const Settlement& settlement) {
    Canvas& canvas = page.canvas;
    const Content& content = page.content;
    std::vector<Id<AchievementDef>> shown;
    std::int64_t coins = settlement.repeated ? 0 : settlement.record.coins;
    for (const std::string& id : settlement.achievements)
        coins += content.achievements[shown.emplace_back(content.achievements.find(id))].coins;
    std::ranges::stable_partition(shown,
                                  [&](Id<AchievementDef> id) { return !content.achievements[id].unlocks.empty(); });

    draw_plate(canvas, Box::about({}, {1080, 680}));
    draw_heading(canvas, -292, "What you bring home");
    draw_coins(page, {506, -292}, count_text(static_cast<double>(page.holdings.career.coins)));
    std::string line = settlement.repeated          ? "This run was counted when it ended before"
                       : settlement.deferred        ? "This run goes on in another save, and is paid when that ends"
                       : settlement.record.practice ? "A practice run earns nothing"
                                                    : count_text(static_cast<double>(coins)) + " coins";
    if (!shown.empty())
        line += shown.size() == 1 ? ", and an achievement" : fmt::format(", and {} achievements", shown.size());
    if (shown.size() > most_rewards) line += ". The rest are in your records";
    canvas.text(Font::heading, {0, -222}, line, palette::magic, Align::centre);

    // Upcoming achievements fill the remaining space, starting on a new row.
    shown.resize(std::min(shown.size() + shown.size() % 2, most_rewards));
    const std::size_t earned = shown.size();
    for (const Id<AchievementDef> id : within_reach(page.holdings.career, content))
        if (shown.size() < std::min(earned + 4, most_rewards)) shown.push_back(id);
    for (std::size_t i = 0; i < shown.size(); ++i) {
        const std::size_t row = i / 2;
        const bool alone = i % 2 == 0 && (i + 1 == shown.size() || !shown[i + 1]);
        const Vec2 corner{alone        ? -253.0F
                          : i % 2 == 0 ? -512.0F
                                       : 6.0F,
                          -190 + 104 * static_cast<float>(row) + (i >= earned ? 30.0F : 0.0F)};
        if (i == earned) canvas.text(Font::small, {0, corner.y - 16}, "WITHIN REACH", palette::faded, Align::centre);
        if (shown[i]) draw_reward(page, shown[i], {corner, corner + Vec2{506, 96}});
    }
}

} // namespace totality
