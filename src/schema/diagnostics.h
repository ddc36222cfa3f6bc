/// Problems found in a user's files, each with its place, gathered so that one pass reports them all.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace totality {

struct Place {
    std::shared_ptr<const std::string> file;
    int line = 0; ///< from 1; 0 for the file as a whole
    int column = 0;
};

Place whole_file(std::string name);

class Diagnostics {
public:
    struct Problem {
        std::string file;
        int line;
        int column;
        std::string cause;
        bool is_error = true;

        auto operator<=>(const Problem&) const = default;
        /// `file:line:column: error: cause`
        std::string text() const;
    };

    void error(const Place& place, std::string_view cause);
    /// Of what is valid, and probably a mistake.
    void warn(const Place& place, std::string_view cause);
    void add(const Diagnostics& others);
    void add(const Problem& problem) { found_.push_back(problem); }

    /// Whether there is no error.
    bool clean() const;
    std::size_t count() const { return found_.size(); }

    /// Whether that line has one already, so that a later check need not add what only follows from it.
    bool has_error_on(const Place& place) const;

    /// In order of place, and without repeats.
    std::vector<Problem> problems() const;
    /// The text of each of those.
    std::vector<std::string> lines() const;

private:
    std::vector<Problem> found_;
};

/// `; did you mean "x"?` for a near miss, or else `; expected one of ...`, or nothing when there are no choices.
std::string suggest(std::string_view typed, std::span<const std::string_view> choices);

/// Text from a file, in quotes, with control characters escaped and a long tail cut.
std::string quote(std::string_view text);

} // namespace totality
