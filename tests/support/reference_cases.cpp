#include "tests/support/reference_cases.h"

#include <cmath>

#include "tests/support/paths.h"

namespace kinelab::test {

std::string ReferenceCase::source() const {
    return definition.contains("file") ? (sourcePath("tests/cases") / definition.at("file").get<std::string>()).string()
                                       : definition.at("scenario").get<std::string>();
}

std::vector<std::string> ReferenceCase::assignments() const {
    std::vector<std::string> all;
    for (const auto& [key, value] : definition.at("parameters").items()) {
        all.push_back(key + "=" + (value.is_string() ? value.get<std::string>() : value.dump()));
    }
    return all;
}

bool ReferenceCase::holds(const nlohmann::json& got, const nlohmann::json& expected) const {
    if (!expected.is_number() && !expected.is_object()) {
        return got == expected;
    }
    if (!got.is_number()) {
        return false;
    }
    if (expected.is_object()) {
        return expected.at("min") <= got && got <= expected.at("max");
    }
    const auto wanted = expected.get<double>();
    return std::abs(got.get<double>() - wanted) <=
           definition.at("atol").get<double>() + definition.at("rtol").get<double>() * std::abs(wanted);
}

void PrintTo(const ReferenceCase& reference, std::ostream* out) {
    *out << reference.name;
}

std::vector<ReferenceCase> referenceCases(bool ofTheCommandLine) {
    std::vector<ReferenceCase> cases;
    for (const auto& file : std::filesystem::directory_iterator(sourcePath("tests/cases"))) {
        if (file.path().extension() != ".json") {
            continue;
        }
        for (const auto& definition : nlohmann::json::parse(readFile(file.path()))) {
            std::string name = file.path().stem().string() + "_" + definition.at("name").get<std::string>();
            std::ranges::replace_if(name, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
            if ((definition.contains("arguments") || definition.contains("command")) == ofTheCommandLine) {
                cases.push_back({name, definition});
            }
        }
    }
    std::ranges::sort(cases, {}, &ReferenceCase::name);
    return cases;
}

}  // namespace kinelab::test
