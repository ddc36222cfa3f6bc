/// Defines a game's presentation: its title, colours, fonts, HUD and terminology. None of it affects the simulation.
#pragma once

#include "core/color.h"
#include "schema/asset_data.h"
#include "schema/field.h"

#include <string>
#include <vector>

namespace totality {

struct TitleDef {
    std::string name = "Untitled";
    std::string tagline;
    std::vector<std::string> credits;
    std::string logo;
    std::string icon;
    bool online = true;
    bool mods = true;
    bool files = true;
    AssetData logo_image;
    AssetData icon_image;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::name>("name",
                            {.help = "On the title screen, the window and the page.", .part = ContentPart::text}),
            field<&S::tagline>("tagline", {.help = "A line under the name.", .part = ContentPart::text}),
            field<&S::credits>(
                "credits",
                {.help = "The paragraphs of the credits screen.", .max_count = 64, .part = ContentPart::text}),
            field<&S::logo>("logo", {.help = "A PNG in the mod, shown in place of the name on the title screen."}),
            field<&S::icon>("icon", {.help = "A square PNG in the mod, for the window and the page."}),
            field<&S::online>("online", {.help = "Whether the menu has Host and Join."}),
            field<&S::mods>("mods", {.help = "Whether it has Mods."}),
            field<&S::files>("files", {.help = "Whether it has Files, which exports a profile and opens a replay."}),
            field<&S::logo_image>("logo_image", {.imported = true}),
            field<&S::icon_image>("icon_image", {.imported = true})};
    }
};

enum class ViewStyle : std::uint8_t { solid, flat };
constexpr auto names_of(ViewStyle /*tag*/) {
    return names("3d", "flat");
}

enum class SkyStyle : std::uint8_t { sun, eclipse, plain };
constexpr auto names_of(SkyStyle /*tag*/) {
    return names("sun", "eclipse", "plain");
}

struct ThemeDef {
    ViewStyle view = ViewStyle::solid;
    float pixels_per_metre = 16;
    SkyStyle sky = SkyStyle::sun;
    Color background = rgb(0x12161D);
    Color text = rgb(0xF2F4F8);
    Color faded = rgb(0x9AA5B5);
    Color accent = rgb(0x6FB4F0);
    Color highlight = rgb(0xFFD866);
    Color good = rgb(0x9BE38A);
    Color warning = rgb(0xF08A6A);
    Color health = rgb(0xE2453C);
    Color mana = rgb(0x7C94FF);
    Color experience = rgb(0x4FE3F2);
    bool ornaments = false;
    std::string text_font = "sans";
    std::string number_font = "sans";
    float font_scale = 1;
    AssetData text_font_file;
    AssetData number_font_file;

    bool is_flat() const { return view == ViewStyle::flat; }
    bool has_eclipse() const { return sky == SkyStyle::eclipse; }
    /// The fill of a button or a card, and of one that is selected.
    Color raised() const { return background * 0.95F + text * 0.05F; }
    Color selected() const { return background * 0.91F + text * 0.09F; }
    /// The fill of something that is earned or owned.
    Color earned() const { return background * 0.76F + accent * 0.24F; }

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::view>("view", {.help = "A flat view is unlit and from above, with no perspective, for sprites."}),
            field<&S::pixels_per_metre>(
                "pixels_per_metre", {.min = 1, .max = 512, .help = "The scale of a sprite that has none of its own."}),
            field<&S::sky>("sky", {.help = "With an eclipse, the sun is covered and night falls as a stage goes on."}),
            field<&S::background>("background", {.group = "Colours", .help = "Of panels and labels."}),
            field<&S::text>("text"), field<&S::faded>("faded", {.help = "Of less important text."}),
            field<&S::accent>("accent", {.help = "Of borders, and of the selected control."}),
            field<&S::highlight>("highlight", {.help = "Of rewards and prices."}),
            field<&S::good>("good", {.help = "Of gains."}),
            field<&S::warning>("warning", {.help = "Of costs and errors."}), field<&S::health>("health"),
            field<&S::mana>("mana"), field<&S::experience>("experience"),
            field<&S::ornaments>("ornaments", {.help = "Panels get a second border, and dividers a diamond."}),
            field<&S::text_font>("text_font",
                                 {.group = "Fonts", .help = R"("serif", "sans", or a .ttf or .otf file in the mod.)"}),
            field<&S::number_font>("number_font", {.help = "The same, for figures and small print."}),
            field<&S::font_scale>("font_scale", {.min = 0.5, .max = 1.5, .help = "Resizes the text font."}),
            // Font files are never stored or sent, since the library that draws them trusts what it reads.
            field<&S::text_font_file>("text_font_file", derived_lookup),
            field<&S::number_font_file>("number_font_file", derived_lookup)};
    }
};

struct HudDef {
    bool clock = true;
    bool level = true;
    bool kills = true;
    bool enemies = false;
    bool minimap = true;
    std::optional<bool> mana;
    std::optional<bool> coins;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::clock>("clock", {.help = "The time since the run began."}),
                          field<&S::level>("level", {.help = "The level, and the bar of experience."}),
                          field<&S::kills>("kills"),
                          field<&S::enemies>("enemies", {.help = "How many are alive."}),
                          field<&S::minimap>("minimap"),
                          field<&S::mana>("mana", {.help = "If not given, it is shown if any weapon costs it."}),
                          field<&S::coins>("coins", {.help = "If not given, they are shown if anything costs them."})};
    }
};

/// A noun in the case that it has within a sentence.
struct Noun {
    std::string one;
    std::string plural;

    std::string many() const {
        if (!plural.empty() || one.size() < 2) return plural.empty() ? one + "s" : plural;
        if (one.ends_with('y') && one.find_last_of("aeiou") != one.size() - 2)
            return one.substr(0, one.size() - 1) + "ies";
        return one +
               (one.ends_with('s') || one.ends_with('x') || one.ends_with("ch") || one.ends_with("sh") ? "es" : "s");
    }

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::one>("one", {.help = "A text in place of this table sets it.", .shorthand = true}),
                          field<&S::plural>("many", {.help = "If not given, the regular plural."})};
    }
};

struct WordsDef {
    Noun enemy{"enemy"};
    Noun coin{"coin"};
    Noun gem{"gem"};
    Noun chest{"chest"};
    Noun barrel{"barrel"};
    Noun shrine{"shrine"};
    Noun potion{"potion"};
    Noun pact{"pact"};
    Noun party_buff{"party bonus"};
    Noun meta_upgrade{"upgrade"};
    Noun stat_upgrade{"stat"};
    std::string mana = "energy";
    std::string objective = "the prize";
    std::string cauldron = "the workbench";
    std::string codex = "Collection";
    std::string kills = "defeated";
    std::string enemies_alive = "left";
    std::string choose_stage = "Choose a stage";
    std::string choose_character = "Choose a character";
    std::string choose_difficulty = "Choose a difficulty";
    std::string victory = "Victory";
    std::string defeat = "Defeat";
    std::string killed_by = "Defeated by";
    std::string rewards = "Rewards";
    std::string pact_offer = "Choose a pact";
    std::string survival = "Survival";
    std::string survival_goal = "Survive for {time}, then defeat the boss.";
    std::string endless = "Endless play";
    std::string dungeon = "Dungeon";
    std::string defense = "Defense";

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::enemy>("enemy", {.group = "Nouns"}),
            field<&S::coin>("coin"),
            field<&S::gem>("gem"),
            field<&S::chest>("chest"),
            field<&S::barrel>("barrel"),
            field<&S::shrine>("shrine"),
            field<&S::potion>("potion"),
            field<&S::pact>("decree"),
            field<&S::party_buff>("blessing"),
            field<&S::meta_upgrade>("keepsake"),
            field<&S::stat_upgrade>("upgrade", {.help = "The kind of card that raises a stat."}),
            field<&S::mana>("mana"),
            field<&S::objective>("ember", {.help = "What the players protect in a Vigil."}),
            field<&S::cauldron>("cauldron"),
            field<&S::codex>("codex", {.group = "Phrases", .help = "The menu that lists what has been met."}),
            field<&S::kills>("kills", {.help = "After the count of kills."}),
            field<&S::enemies_alive>("enemies_alive", {.help = "After the count of living enemies."}),
            field<&S::choose_stage>("choose_stage"),
            field<&S::choose_character>("choose_character"),
            field<&S::choose_difficulty>("choose_difficulty"),
            field<&S::victory>("victory",
                               {.help = "The heading of the results, for a stage that has none of its own."}),
            field<&S::defeat>("defeat"),
            field<&S::killed_by>("killed_by"),
            field<&S::rewards>("rewards", {.help = "The heading of the screen after the results."}),
            field<&S::pact_offer>("decree_offer"),
            field<&S::survival>("eclipse", {.help = "The name of that kind of stage."}),
            field<&S::survival_goal>("eclipse_goal", {.help = "For a stage with a boss. {time} is when it comes."}),
            field<&S::endless>("endless", {.help = "The banner when play goes on after a victory."}),
            field<&S::dungeon>("descent"),
            field<&S::defense>("vigil")};
    }
};

} // namespace totality
