#include "tests/support/mutation.h"

#include <array>
#include <string_view>

namespace kinelab::test {

std::string mutated(std::string bytes, std::mt19937& random) {
    static constexpr auto pieces = std::to_array<std::string_view>(
        {"\"", "'", "\n", "\r", ",", ";",  "\t",   " ",   ".",   "-", "#",      "=",        "[",      "]", "[[",
         "(",  ")", "{",  "}",  ":", "\\", "e999", "nan", "inf", "0", "\"\"\"", "\xff\xfe", "\ufeff", "°", "\u00a0"});
    for (unsigned faults = 1 + random() % 4; faults > 0 && !bytes.empty(); --faults) {
        const std::size_t at = random() % bytes.size();
        const std::size_t length = 1 + random() % 20;
        switch (random() % 12) {
            case 0:
                bytes[at] = static_cast<char>(random());
                break;
            case 1:
            case 2:
                bytes.erase(at, length);
                break;
            case 3:
            case 4:
                bytes.insert(random() % bytes.size(), bytes.substr(at, length));
                break;
            case 5:
                bytes.resize(at);
                break;
            default:
                bytes.insert(at, pieces.at(random() % pieces.size()));
        }
    }
    return bytes;
}

}  // namespace kinelab::test
