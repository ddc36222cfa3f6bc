#include "workshop/csv_exporter.h"

#include "content/edits/file_change.h"
#include "platform/files.h"

namespace totality {

void CsvExporter::write(const std::filesystem::path& file, std::string_view table, Overwrite overwrite) {
    constexpr OutputKind unchanged_table{"an unchanged export of this workshop's",
                                         [](std::string_view) { return false; }};
    const std::string bytes = "\xEF\xBB\xBF" + std::string{table};
    std::string& last = written_[real_path(file)];
    if (overwrite == Overwrite::same_kind && is_regular_file(file)) {
        require_not_read_only(file);
        if (const std::optional<std::string> held = read_if_present(file); held == last || held == bytes)
            overwrite = Overwrite::anything;
    }
    write_atomic(Output{file, unchanged_table, overwrite}, bytes);
    last = bytes;
}

} // namespace totality
