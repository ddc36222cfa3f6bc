#include "content/translation/message_catalog.h"
#include "content/translation/translator.h"

#include <gmock/gmock.h>

namespace totality {
namespace {

const std::string russian_header = R"(msgid ""
msgstr "Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && "
"n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"
)";

struct LoadedPo {
    explicit LoadedPo(const std::string& text) {
        auto catalog = std::make_shared<MessageCatalog>();
        catalog->add(parse_po(text, file_location("x.po"), diagnostics), diagnostics);
        tr = {"xx", catalog};
    }

    Diagnostics diagnostics;
    Translator tr;
};

TEST(PoFiles, GiveContextsEscapesAndArgumentsInAnyOrder) {
    const LoadedPo po{R"(# A comment
msgid "Back"
msgstr "Zurück"

msgctxt "body"
msgid "Back"
msgstr ""
"R\303\xBC"   "cken\n"
msgid "{a} hits {b}"
msgstr "\"{b}\" von {a} {{!}}"
)"};
    EXPECT_THAT(po.diagnostics.lines(), testing::IsEmpty());
    EXPECT_EQ(po.tr("Back"), "Zurück");
    EXPECT_EQ(po.tr.in("body", "Back"), "Rücken\n");
    EXPECT_EQ(po.tr.in("other", "Back"), "Back");
    EXPECT_EQ(po.tr("{a} hits {b}", {{"a", "{b}"}, {"b", 7}}), "\"7\" von {b} {!}");
}

TEST(PoFiles, ReadTheSameAsWindowsAndOldMacsSaveThem) {
    for (const char* text : {"\xEF\xBB\xBFmsgid \"a\"\r\nmsgstr \"b\"\r\n", "msgid \"a\"\rmsgstr \"b\"",
                             "  msgid\t\"a\" \n\n msgstr \"b\"  \n\n\n"}) {
        const LoadedPo po{text};
        EXPECT_TRUE(po.diagnostics.ok()) << text;
        EXPECT_EQ(po.tr("a"), "b");
    }
}

TEST(PoFiles, ChoosePluralFormsByTheirOwnRule) {
    const LoadedPo po{russian_header + R"(msgid "a coin"
msgid_plural "{count} coins"
msgstr[0] "{count} монета"
msgstr[1] "{count} монеты"
msgstr[2] "{count} монет"
msgctxt "thousands separator"
msgid ","
msgstr "'"
)"};
    std::string all;
    for (const int count : {0, 1, 2, 5, 11, 21, 112, 1024}) all += po.tr.plural("a coin", "{count} coins", count) + ";";
    EXPECT_EQ(all, "0 монет;1 монета;2 монеты;5 монет;11 монет;21 монета;112 монет;1'024 монеты;");
    EXPECT_EQ(Translator{}.plural("a coin", "{count} coins", 1), "a coin");
    EXPECT_EQ(Translator{}.plural("a coin", "{count} coins", -1200), "-1,200 coins");
}

TEST(PoFiles, APluralRuleThatIsMalformedOrOutOfRangeIsRefused) {
    for (const std::string& rule :
         {std::string{"nplurals=2; plural=n;"}, std::string{"nplurals=INTEGER; plural=EXPRESSION;"},
          std::string{"nplurals=2; plural=(n > 1;"}, std::string{"nplurals=0; plural=0;"},
          "nplurals=1; plural=" + std::string(100000, '(')})
        EXPECT_FALSE(PluralRule::parse(rule)) << rule.substr(0, 40);
    EXPECT_EQ(PluralRule::parse("nplurals=2; plural=!(n-1) + 1/0").value().form_for(1), 1);
}

TEST(PoFiles, AFuzzyEmptyOrObsoleteEntryStaysInEnglishWithNoComplaint) {
    const LoadedPo po{R"(#, fuzzy, python-brace-format
msgid "a"
msgstr "x"

msgid "b"
msgstr ""

#, fuzzy
#~ msgid "c"
#~ msgstr "x"

msgid "d"
msgstr "x"
)"};
    EXPECT_EQ(po.diagnostics.count(), 0);
    EXPECT_EQ(po.tr("a") + po.tr("b") + po.tr("c") + po.tr("d"), "abcx");
}

TEST(PoFiles, ABrokenEntryIsNamedAndStaysInEnglishAndTheRestIsUsed) {
    for (const auto& [entry, problem] : std::initializer_list<std::pair<std::string, std::string>>{
             {"msgid \"{a}\"\nmsgstr \"{b}\"", R"(x.po:2:1: error: the translation of "{a}" has "{b}")"},
             {"msgid \"{a}\"\nmsgstr \"b\"", "lacks \"{a}\""},
             {"msgid \"{a}\"\nmsgstr \"{a\"", "never closed"},
             {"msgid \"{a}\"\nmsgstr \"{a}", "the closing quote is missing"},
             {"msgid \"{a}\"\nmsgstr “{a}”", "x.po:2:8: error: expected text in straight quotes"},
             {"msgid \"{a}\"\nmsgstr \"C:\\m{a}\"", "unknown escape"},
             {"msgid \"{a}\"\nmsgstr \"\xFC{a}\"", "x.po:2:9: error: this is not UTF-8"},
             {"msgid \"{a}\"\nmsgstring \"{a}!\"", "expected msgstr"},
             {"msgid \"{a}\"", "has no msgstr"},
             {"msgid \"{a}\"\nmsgid_plural \"{a}s\"\nmsgstr[0] \"{a}!\"", "no valid Plural-Forms"}}) {
        const LoadedPo po{entry + "\n\nmsgid \"good\"\nmsgstr \"gut\"\n"};
        EXPECT_THAT(po.diagnostics.lines(), testing::ElementsAre(testing::HasSubstr(problem)));
        EXPECT_EQ(po.tr("{a}", {{"a", 1}}) + po.tr("good"), "1gut") << entry;
    }
}

TEST(PoFiles, ATemplateReadsBackAsItWasWritten) {
    const std::vector<PoEntry> entries{{.context = "items", .id = "Say \"no\"\\\nnow"},
                                       {.id = "one", .plural_id = "{count}"}};
    Diagnostics diagnostics;
    const std::vector<PoEntry> read = parse_po(pot_text(entries, "A \"game\""), file_location("x.pot"), diagnostics);
    ASSERT_EQ(read.size(), 3);
    EXPECT_EQ(header_value(read[0], "Project-Id-Version"), "A \"game\"");
    EXPECT_EQ(read[1].context + read[1].id + read[2].plural_id, "itemsSay \"no\"\\\nnow{count}");
}

} // namespace
} // namespace totality
