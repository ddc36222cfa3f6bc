#include "content/translation/po_file.h"

#include "content/translation/message_format.h"
#include "core/utf8.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace totality {
namespace {

constexpr std::string_view escape_letters = "abfnrtv\\\"";
constexpr std::string_view escaped_characters = "\a\b\f\n\r\t\v\\\"";

std::string_view without_blanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

class PoParser {
public:
    PoParser(SourceLocation file, Diagnostics& diagnostics) : location_(std::move(file)), diagnostics_(diagnostics) {}

    void read_line(std::string_view whole) {
        ++location_.line;
        line_ = whole;
        const std::string_view line = without_blanks(whole);
        if (line.empty()) return;
        const bool is_comment = line.starts_with('#');
        const std::string_view keyword = line.substr(0, line.find_first_of(" \t\""));
        if (part_ == Part::translation && (is_comment || keyword == "msgctxt" || keyword == "msgid")) end_entry();
        if (is_comment) return read_comment(line);
        if (!keyword.empty()) begin_part(keyword);
        if (const std::size_t valid = valid_utf8_length(line); valid < line.size())
            return fail(line.substr(valid), "this is not UTF-8 text; save the file as UTF-8");
        read_strings(without_blanks(line.substr(keyword.size())));
    }

    std::vector<PoEntry> finish() {
        if (part_ != Part::none && part_ != Part::translation) fail(line_, "the last entry has no msgstr");
        end_entry();
        return std::move(entries_);
    }

private:
    enum class Part : std::uint8_t { none, context, id, plural_id, translation };

    /// Only an entry's first error is reported.
    void fail(std::string_view at, std::string_view message) {
        const int column = static_cast<int>(at.data() - line_.data()) + 1;
        if (!std::exchange(is_broken_, true)) diagnostics_.error({location_.file, location_.line, column}, message);
    }

    void end_entry() {
        if (part_ == Part::translation && !is_broken_) entries_.push_back(std::move(entry_));
        entry_ = {};
        part_ = Part::none;
        is_broken_ = false;
    }

    void read_comment(std::string_view line) {
        if (line.starts_with("#~")) entry_ = {}; // the comments above belonged to an obsolete entry
        if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos) entry_.is_fuzzy = true;
        if (line.starts_with("#.")) entry_.notes.emplace_back(without_blanks(line.substr(2)));
    }

    void begin_part(std::string_view keyword) {
        if ((keyword == "msgctxt" && part_ != Part::none) || (keyword == "msgid" && part_ > Part::context)) {
            fail(keyword, "the entry before this one has no msgstr");
            end_entry();
        }
        if (keyword == "msgctxt") {
            part_ = Part::context;
        } else if (keyword == "msgid") {
            part_ = Part::id;
        } else if (keyword == "msgid_plural" && part_ == Part::id) {
            part_ = Part::plural_id;
        } else {
            begin_translation(keyword);
        }
    }

    void begin_translation(std::string_view keyword) {
        const std::string expected = part_ < Part::id            ? "msgid"
                                     : !entry_.plural_id.empty() ? fmt::format("msgstr[{}]", entry_.translations.size())
                                     : part_ == Part::id         ? "msgstr"
                                                                 : "msgid";
        if (keyword != expected) fail(keyword, fmt::format("expected {}, and not {}", expected, quote(keyword)));
        if (entry_.translations.empty()) entry_.location = {location_.file, location_.line, 1};
        entry_.translations.emplace_back();
        part_ = Part::translation;
    }

    std::string& open_text() {
        return part_ == Part::translation ? entry_.translations.back()
               : part_ == Part::plural_id ? entry_.plural_id
               : part_ == Part::id        ? entry_.id
                                          : entry_.context;
    }

    /// `rest` follows a backslash, and is advanced past the escape.
    void read_escape(std::string_view& rest) {
        if (const std::size_t known = escape_letters.find(rest.front()); known != std::string_view::npos) {
            open_text() += escaped_characters[known];
            return rest.remove_prefix(1);
        }
        const bool is_hex = rest.starts_with('x');
        const std::string_view digits = is_hex ? rest.substr(1, 2) : rest.substr(0, 3);
        unsigned char byte = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), byte, is_hex ? 16 : 8);
        if (error != std::errc{}) return fail(rest, R"(unknown escape; write \\ for a backslash itself)");
        open_text() += static_cast<char>(byte);
        rest.remove_prefix(end - rest.data());
    }

    void read_strings(std::string_view rest) {
        if (part_ == Part::none) {
            fail(rest, "this text has no msgid or msgstr before it");
            return end_entry();
        }
        while (!rest.empty() && !rest.starts_with('#')) {
            if (!rest.starts_with('"'))
                return fail(rest, R"(expected text in straight quotes; write \" for a quote within it)");
            for (rest.remove_prefix(1); !rest.starts_with('"');) {
                if (rest.size() < 2) return fail(rest, "the closing quote is missing");
                const char letter = rest.front();
                rest.remove_prefix(1);
                if (letter == '\\')
                    read_escape(rest);
                else
                    open_text() += letter;
            }
            rest = without_blanks(rest.substr(1));
        }
    }

    SourceLocation location_;
    Diagnostics& diagnostics_;
    std::string_view line_;
    std::vector<PoEntry> entries_;
    PoEntry entry_;
    Part part_ = Part::none;
    bool is_broken_ = false;
};

std::string po_string(std::string_view text) {
    std::string written = "\"";
    for (const char letter : text) {
        const std::size_t special = escaped_characters.find(letter);
        written += special == std::string_view::npos ? std::string{letter} : std::string{'\\', escape_letters[special]};
    }
    return written + "\"";
}

/// Poedit and Weblate check the arguments of a message that has this flag, but only if they are plain names.
bool has_brace_format(const PoEntry& entry) {
    const std::set<std::string> found = argument_names(entry.id + entry.plural_id).value_or(std::set<std::string>{});
    return !found.empty() && std::ranges::all_of(found, [](const std::string& name) {
        return !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos;
    });
}

} // namespace

std::vector<PoEntry> parse_po(std::string_view text, const SourceLocation& file, Diagnostics& diagnostics) {
    if (text.find('\0') != std::string_view::npos) {
        diagnostics.error(file, "is not UTF-8 text: it has zero bytes, as UTF-16 (\"Unicode\") and compiled .mo files "
                                "do; save it as a .po file in UTF-8");
        return {};
    }
    const std::string plain = normalize_newlines(text);
    PoParser parser{file, diagnostics};
    for (std::size_t start = 0, end = 0; start < plain.size(); start = end + 1) {
        end = std::min(plain.find('\n', start), plain.size());
        parser.read_line(std::string_view{plain}.substr(start, end - start));
    }
    return parser.finish();
}

std::vector<PoEntry> read_po(const std::filesystem::path& file, Diagnostics& diagnostics) {
    return parse_po(read_bytes(file, max_po_bytes, "a translation", diagnostics).value_or(""),
                    file_location(file.string()), diagnostics);
}

std::string header_value(const PoEntry& header, std::string_view key) {
    const std::string lines = "\n" + header.translations.front();
    const std::size_t at = lines.find(fmt::format("\n{}:", key));
    if (at == std::string::npos) return {};
    const std::string_view rest = std::string_view{lines}.substr(at + key.size() + 2);
    return std::string{without_blanks(rest.substr(0, rest.find('\n')))};
}

std::string pot_text(std::span<const PoEntry> entries, std::string_view project) {
    std::string text = std::string{pot_first_line} + "msgid \"\"\nmsgstr \"\"\n";
    for (const std::string& line :
         {fmt::format("Project-Id-Version: {}", project), std::string{"MIME-Version: 1.0"},
          std::string{"Content-Type: text/plain; charset=UTF-8"}, std::string{"Content-Transfer-Encoding: 8bit"}})
        text += po_string(line + "\n") + "\n";
    for (const PoEntry& entry : entries) {
        text += "\n";
        for (const std::string& note : entry.notes) text += fmt::format("#. {}\n", note);
        if (has_brace_format(entry)) text += "#, python-brace-format\n";
        if (!entry.context.empty()) text += fmt::format("msgctxt {}\n", po_string(entry.context));
        text += fmt::format("msgid {}\n", po_string(entry.id));
        text += entry.plural_id.empty()
                    ? "msgstr \"\"\n"
                    : fmt::format("msgid_plural {}\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", po_string(entry.plural_id));
    }
    return text;
}

} // namespace totality
