#include "content/translation/content_text.h"
#include "game/screens/options_screen.h"
#include "game/screens/pause_screen.h"
#include "game/screens/screen_tour.h"
#include "game/test_game.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <regex>

namespace totality {
namespace {

const std::filesystem::path game_folder = SHIPPED_CONTENT;
const std::filesystem::path interface_translations = game_folder.parent_path() / translations_folder_name;

/// Has no ASCII letter outside its braces, and 40% more letters.
std::string pseudo_translation(std::string_view english) {
    constexpr std::array small{"á", "ƀ", "ç", "đ", "é", "ƒ", "ĝ", "ĥ", "í", "ĵ", "ķ", "ļ", "м",
                               "ñ", "ó", "þ", "ǫ", "ŕ", "š", "ţ", "ú", "ѵ", "ŵ", "х", "ý", "ž"};
    constexpr std::array capital{"Á", "В", "Ç", "Đ", "É", "Ƒ", "Ĝ", "Ĥ", "Í", "Ĵ", "Ķ", "Ļ", "М",
                                 "Ñ", "Ó", "Þ", "Ǫ", "Ŕ", "Š", "Ţ", "Ú", "Ѵ", "Ŵ", "Х", "Ý", "Ž"};
    std::string text;
    bool is_argument = false;
    int letters = 0;
    for (const char letter : english) {
        is_argument = letter == '{' || (is_argument && letter != '}');
        if (is_argument || std::isalpha(static_cast<unsigned char>(letter)) == 0) {
            text += letter == '\n' ? "\\n" : letter == '"' ? "\\\"" : std::string{letter};
            continue;
        }
        const char* accented = letter >= 'a' ? small.at(letter - 'a') : capital.at(letter - 'A');
        ++letters;
        text.append(accented).append(letters % 5 == 2 || letters % 5 == 4 ? accented : "");
    }
    return text;
}

/// It comes from the templates, so whatever they lack stays in English.
std::string pseudo_po() {
    Diagnostics diagnostics;
    std::vector<PoEntry> entries =
        content_messages(shipped_content(), read_po(interface_translations / "nouns.pot", diagnostics));
    std::ranges::copy_if(read_po(interface_translations / "interface.pot", diagnostics), std::back_inserter(entries),
                         std::not_fn(&PoEntry::is_header));
    std::string po = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=1; plural=0;\"\n";
    std::set<std::pair<std::string, std::string>> written;
    for (PoEntry& entry : entries) {
        if (!written.emplace(entry.context, entry.id).second) continue;
        const std::string source = pot_text({&entry, 1}, "");
        const std::size_t start = source.find("\n\n");
        po += source.substr(start, source.find("\nmsgstr", start) - start) +
              (entry.plural_id.empty() ? fmt::format("\nmsgstr \"{}\"", pseudo_translation(entry.id))
                                       : fmt::format("\nmsgstr[0] \"{}\"", pseudo_translation(entry.plural_id)));
    }
    return po;
}

bool has_english(const std::string& text) {
    // Keys, addresses, and the names of files, players and languages are the same in every language.
    static const std::regex untranslated{
        R"(WASD|^Bot$|\b(LB|RB|LT|RT|LS|RS|F11)\b|\S*(://|/tmp/|\.db)\S*|English \(XA\)|TESTROOM\w*|\w+\.test\S*)",
        std::regex::icase};
    const auto has_word = [](const std::string& letters) {
        return std::ranges::search_n(letters, 2, true, {}, [](unsigned char letter) {
                   return letter < 0x80 && std::isalpha(letter) != 0;
               }).size() == 2;
    };
    return has_word(text) && has_word(std::regex_replace(text, untranslated, ""));
}

void find_layout_faults(const TourFrame& frame, std::set<std::string>& faults) {
    // The serif's letters are small for its height.
    const auto least_height = [](Font font) { return font < Font::large_number ? 10.5F : 7.5F; };
    // Damage numbers and distances go wherever their subjects are.
    const auto is_in_the_world = [&](const DrawnText& text) {
        return frame.screen.starts_with("hud") && std::isdigit(static_cast<unsigned char>(text.text.front())) != 0 &&
               text.box.size().x < 48;
    };
    const Box bounds = frame.shape.bounds().grown(1);
    // The letters of a line fill only the middle of its height.
    const auto ink_of = [](const DrawnText& text) {
        return Box::centred_at(text.box.centre(), {text.box.size().x - 2, 0.55F * text.box.size().y});
    };
    for (const DrawnText& text : frame.texts) {
        const auto report = [&](std::string_view fault) {
            faults.insert(fmt::format("{}: {}: {}", frame.screen, fault, text.text));
        };
        if (is_in_the_world(text)) continue;
        const Box ink = ink_of(text);
        if (text.is_cut) report("cut short");
        if (text.box.size().y < least_height(text.font)) report("too small");
        // A compact screen scrolls.
        if (!bounds.contains(ink.low) && (ink.low.x < bounds.low.x || !frame.shape.is_compact()))
            report("off the screen");
        if (!bounds.contains(ink.high) && (ink.high.x > bounds.high.x || !frame.shape.is_compact()))
            report("off the screen");
        for (const DrawnText& other : frame.texts.first(&text - frame.texts.data())) {
            const Box second = ink_of(other);
            if (other.text != text.text && !is_in_the_world(other) && ink.low.x < second.high.x &&
                second.low.x < ink.high.x && ink.low.y < second.high.y && second.low.y < ink.high.y)
                report("overlaps " + other.text);
        }
    }
}

/// Set TOTALITY_SCREENS to a folder to get a picture of each screen.
std::set<std::string> faults_in_tour(const LanguageOptions& language, Size size) {
    const char* pictures = std::getenv("TOTALITY_SCREENS");
    std::set<std::string> faults;
    std::size_t lines = 0;
    tour_screens(language, size, pictures != nullptr ? pictures : "", [&](const TourFrame& frame) {
        lines += frame.texts.size();
        find_layout_faults(frame, faults);
        for (const DrawnText& text : frame.texts)
            if (language.requested == "en-XA" && has_english(text.text))
                faults.insert(frame.screen + ": untranslated: " + text.text);
    });
    EXPECT_GT(lines, 10000);
    return faults;
}

class TranslatedScreens : public testing::TestWithParam<std::tuple<std::string, int>> {};

TEST_P(TranslatedScreens, HaveNoTextThatIsClippedOrLeftInEnglish) {
    const auto& [code, width] = GetParam();
    const TestFolder mod;
    if (code == "en-XA") mod.write("translations/en-XA.po", pseudo_po());
    const Size size = width == 1280 ? Size{1280, 720} : width == 844 ? Size{844, 390} : Size{390, 844};
    const std::set<std::string> faults = faults_in_tour({interface_translations, {game_folder, mod.path}, code}, size);
    EXPECT_TRUE(faults.empty()) << fmt::format("{}", fmt::join(faults, "\n"));
}

INSTANTIATE_TEST_SUITE_P(, TranslatedScreens,
                         testing::Combine(testing::Values("en", "en-XA", "de", "es", "ru", "zh-Hans"),
                                          testing::Values(1280, 844, 390)),
                         [](const auto& test) {
                             std::string name = fmt::format("{}_{}", std::get<0>(test.param), std::get<1>(test.param));
                             std::erase(name, '-');
                             return name;
                         });

TEST(Language, ChangesAtOnceInOptionsAndLeavesTheRunAndItsContentAlone) {
    TestGame game{shipped_content()};
    game.launch({.skip_title = true,
                 .language = {interface_translations, {game_folder}, "", {"fr_FR", "de_DE"}},
                 .user_paths = {game.folder.path}});
    ASSERT_EQ(game.services().tr.language(), "de");
    const std::string german = game.services().tr("Resume");
    game.app->services().screens.open<PauseScreen>();
    game.app->services().screens.open<OptionsScreen>();
    const auto step = [&](int by) {
        game.frame({.menu = {.move_y = 1}});
        ASSERT_EQ(game.focus(), game.index_of(game.services().tr.in("option", "Language")));
        game.frame({.menu = {.move_x = by}});
        game.frame();
    };
    step(1);
    EXPECT_EQ(game.app->settings().language, "es");
    game.frame({.menu = {.back = true}});
    EXPECT_NO_THROW(game.index_of(game.services().tr("Resume")));
    EXPECT_THROW(game.index_of(german), std::runtime_error);
    EXPECT_NE(game.services().run_content().stages.defs.front().name, game.content.stages.defs.front().name);
    EXPECT_EQ(game.app->render_scene().content.get(), &game.content);

    game.app->services().screens.open<OptionsScreen>();
    step(-1);
    EXPECT_EQ(game.app->settings().language, "") << "it follows the system again";
}

TEST(Language, IsLoadedAgainWhenItsFileIsSavedAndAMistakeIsShown) {
    TestGame game{shipped_content()};
    const TestFolder mod;
    mod.write("translations/fr.po", "msgid \"Back\"\nmsgstr \"Retour\"\n");
    game.launch({.skip_title = true, .language = {interface_translations, {mod.path}, "fr"}});
    EXPECT_EQ(game.services().tr("Back"), "Retour");
    mod.write("translations/fr.po", "msgid \"Back\"\nmsgstr \"Reculer\"\nmsgid \"Seed {seed}\"\nmsgstr \"Graine\"\n");
    game.frame({}, 1.5F);
    EXPECT_EQ(game.services().tr("Back"), "Reculer");
    EXPECT_THAT(game.services().toast.text, testing::HasSubstr("fr.po:4:1"));
}

} // namespace
} // namespace totality
