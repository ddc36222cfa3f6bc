/// Writes exported CSV files. Exports are meant to be edited, so by default only an unmodified one is replaced.
#pragma once

#include "platform/output_policy.h"

#include <map>
#include <string>

namespace totality {

class CsvExporter {
public:
    /// Adds the byte order mark that spreadsheets need. Throws `FileError`.
    void write(const std::filesystem::path& file, std::string_view table, Overwrite overwrite);

private:
    std::map<std::filesystem::path, std::string> written_;
};

} // namespace totality
