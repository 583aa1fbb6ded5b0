#include <algorithm>

#include "core/base/text.h"
#include "core/files/experiment/file_sections.h"
#include "core/files/toml/toml_writer.h"

namespace kinelab {
namespace {

void readLesson(const TomlNode& table, Document& document) {
    table.allowOnly({"title", "question", "sliders", "hide_results"});
    const auto hides = table.find("hide_results");
    Lesson& lesson = document.lesson;
    lesson = {.title = table.textOf("title"),
              .question = table.textOf("question"),
              .hidesResults = hides && hides->boolean()};
    const auto sliders = table.find("sliders");
    for (const TomlNode& slider : sliders ? sliders->items() : std::vector<TomlNode>()) {
        const std::string name = slider.text();
        slider.located([&] { return document.experiment.scenario->parameterIndex(name); });
        if (std::ranges::count(lesson.sliders, name) == 0) {
            lesson.sliders.push_back(name);
        }
    }
}

std::string writeLesson(const Document& document) {
    const Lesson& lesson = document.lesson;
    if (lesson == Lesson()) {
        return "";
    }
    std::vector<std::string> sliders(lesson.sliders.size());
    std::ranges::transform(lesson.sliders, sliders.begin(), tomlText);
    return "\n[lesson]\n" + tomlTextLine("title", lesson.title) + tomlTextLine("question", lesson.question) +
           (sliders.empty() ? "" : tomlLine("sliders", tomlList(sliders))) +
           (lesson.hidesResults ? tomlLine("hide_results", "true") : "");
}

}  // namespace

const FileSection lessonSection{"lesson", readLesson, writeLesson,
                                [](const Document& document) { return document.lesson != Lesson(); }};

}  // namespace kinelab
