/// Writes exported tables. A table is exported to be edited, so only one that is still as it was written is replaced.
#pragma once

#include "platform/output.h"

#include <map>
#include <string>

namespace totality {

class TableExports {
public:
    /// Adds the byte order mark that spreadsheets need. Throws BadFile.
    void write(const std::filesystem::path& file, std::string_view table, Overwrite overwrite);

private:
    std::map<std::filesystem::path, std::string> written_;
};

} // namespace totality
