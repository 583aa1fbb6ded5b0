#include "tests/support/zip_file.h"

#include <zip.h>

#include "tests/support/paths.h"

namespace kinelab::test {

std::string zipOf(const std::vector<std::pair<std::string, std::string>>& files) {
    const ScratchFolder folder;
    zip_t* archive = zip_open((folder / "a.zip").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, content] : files) {
        const zip_int64_t index =
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, content.data(), content.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);
    return readFile(folder / "a.zip");
}

}  // namespace kinelab::test
