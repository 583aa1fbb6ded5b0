#include "tests/support/paths.h"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace kinelab::test {

std::filesystem::path sourcePath(std::string_view relative) {
    return std::filesystem::path(KINELAB_SOURCE_DIR) / relative;
}

std::filesystem::path programPath(std::string_view name) {
    return std::filesystem::path(KINELAB_BIN_DIR) / name;
}

std::string pathWithPrograms() {
    const char* inherited = std::getenv("PATH");
    return std::string(KINELAB_BIN_DIR ":") + (inherited != nullptr ? inherited : "/usr/bin");
}

std::string readFile(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + path.string());
    }
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

void writeFile(const std::filesystem::path& path, std::string_view bytes) {
    if (!(std::ofstream(path, std::ios::binary) << bytes)) {
        throw std::runtime_error("cannot write " + path.string());
    }
}

ScratchFolder::ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "kinelab-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot make " + pattern);
    }
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace kinelab::test
