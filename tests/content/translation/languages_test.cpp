#include "content/loading/content_hashes.h"
#include "content/text/card_text.h"
#include "content/translation/content_text.h"
#include "content/translation/languages.h"
#include "content/translation/message.h"
#include "content/translation/message_catalog.h"
#include "support/scenario.h"
#include "support/test_folder.h"

#include <gmock/gmock.h>

namespace totality {
namespace {

const std::filesystem::path translated_game_folder = SHIPPED_CONTENT;
const std::filesystem::path interface_folder = translated_game_folder.parent_path() / translations_folder_name;

Languages shipped_languages() {
    return {interface_folder, {&translated_game_folder, 1}};
}

TEST(Languages, FollowTheFirstOfTheUsersThatTheGameHas) {
    const auto best = [](const std::vector<std::string>& wanted) {
        return shipped_languages().best_for(wanted).value_or("none");
    };
    EXPECT_EQ(best({"de_AT.UTF-8@euro"}), "de");
    EXPECT_EQ(best({"fr-FR", "es-419", "de"}), "es");
    EXPECT_EQ(best({"en-GB", "ru"}), "en");
    EXPECT_EQ(best({"zh_CN.UTF-8"}), "zh-Hans");
    EXPECT_EQ(best({"ZH-hans-cn"}), "zh-Hans");
    EXPECT_EQ(best({"C.UTF-8", "POSIX", "", "../de", "ja"}), "none");
}

TEST(Languages, AModAddsLanguagesAndItsEntriesWinOverTheGames) {
    const TestFolder mod;
    mod.write("translations/de.po", "msgid \"Back\"\nmsgstr \"Retour\"\n");
    mod.write("translations/de_CH.po", "msgid \"Options\"\nmsgstr \"Iistellige\"\n");
    const Languages languages{interface_folder, std::array{translated_game_folder, mod.path}};
    Diagnostics diagnostics;
    const Translator tr = languages.load(languages.best_for(std::array{std::string{"de_CH"}}).value(), diagnostics);
    EXPECT_EQ(tr("Back") + tr("Options") + tr.decimal("2.5"), "RetourIistellige2,5");
    EXPECT_THAT((Languages{interface_folder, {&mod.path, 1}}.codes()), testing::ElementsAre("en", "de", "de-CH"));
}

TEST(Languages, EachShippedOneHasEveryMessageWithItsSourcesArguments) {
    const Languages languages = shipped_languages();
    ASSERT_THAT(languages.codes(), testing::ElementsAre("en", "de", "es", "ru", "zh-Hans"));
    Diagnostics diagnostics;
    std::vector<PoEntry> messages =
        content_messages(shipped_content(), read_po(interface_folder / "nouns.pot", diagnostics));
    std::ranges::copy(read_po(interface_folder / "interface.pot", diagnostics), std::back_inserter(messages));
    ASSERT_GT(messages.size(), 3000);
    for (const std::string& code : std::span{languages.codes()}.subspan(1)) {
        MessageCatalog catalog;
        for (const std::filesystem::path& file : languages.files_of(code))
            catalog.add(read_po(file, diagnostics), diagnostics);
        for (const PoEntry& message : messages)
            EXPECT_TRUE(message.is_header() || catalog.find(message.context, message.id) != nullptr)
                << code << " lacks " << message.id;
    }
    EXPECT_THAT(diagnostics.lines(), testing::IsEmpty());
}

TEST(Languages, NoneChangesTheRulesOrTheAssets) {
    const ContentHashes english = content_hashes(shipped_content());
    Diagnostics diagnostics;
    const ContentHashes russian =
        content_hashes(translated(shipped_content(), shipped_languages().load("ru", diagnostics)));
    EXPECT_EQ(russian.rules, english.rules);
    EXPECT_EQ(russian.assets, english.assets);
    EXPECT_NE(russian.text, english.text);
}

TEST(Languages, ACardsOwnTextKeepsItsFormulasAndGeneratedTextUsesTheGamesWords) {
    const Scenario run{R"([items.bell]
name = "Bell"
text = "Rings {2.5 * self.level} times."
tags = ["loud_thing"]
[items.purse]
name = "Purse"
triggers = [{ on = "level", do = [{ kind = "coins", amount = 2 }] }]
)"};
    const TestFolder mod;
    mod.write("translations/de.po", R"(msgid ""
msgstr "Plural-Forms: nplurals=2; plural=n != 1;"
msgctxt "items"
msgid "Rings {2.5 * self.level} times."
msgstr "{2.5 * self.level} Schläge."
msgctxt "tag"
msgid "loud thing"
msgstr "laut"
msgid "gain {amount} coin"
msgid_plural "gain {amount} coins"
msgstr[0] "{amount} Taler"
msgstr[1] "{amount} Talerchen"
)");
    Diagnostics diagnostics;
    const Content german = translated(run.content, Languages{interface_folder, {&mod.path, 1}}.load("de", diagnostics));
    const Build build = starting_build(german, Id<CharacterDef>::at(0));
    const CardText bell = offered_card(german, build, german.items.find("bell"));
    EXPECT_EQ(bell.title + ": " + bell.rules + " " + bell.tags, "Bell: 2,5 Schläge. laut");
    EXPECT_THAT(offered_card(german, build, german.items.find("purse")).rules,
                testing::AllOf(testing::HasSubstr("2 Talerchen"), testing::Not(testing::HasSubstr("level"))));
}

TEST(Languages, AScriptMayBeNamedAsGettextNamesIt) {
    EXPECT_EQ(language_code("sr_RS.UTF-8@latin"), "sr-Latn");
    EXPECT_EQ(language_code("de_AT@euro"), "de-AT");
}

TEST(Messages, APluralIsFilledInOnce) {
    EXPECT_EQ(Message::plural("{count} {{x}} {x}", "{count} {{x}}s {x}", 2, {{"x", "y"}}).text(), "2 {x}s y");
}

} // namespace
} // namespace totality
