#include "core/base/message.h"

#include <gmock/gmock.h>

#include "core/base/error.h"

namespace kinelab::test {
namespace {

Message slingRefusal() {
    return {KL_TEXT("{} = {} is too short. Lengthen it to at least {}{}"), Field{"sling_length"},
            Quantity{0.3048, units::meters}, atLeast("sling_length", 0.45, units::meters),
            PerFrontEnd{.commandLine = KL_TEXT(", with --set")}};
}

TEST(Message, TheCommandLineGetsNamesFlagsAndSi) {
    EXPECT_EQ(slingRefusal().english(),
              "sling_length = 0.3048 m is too short. Lengthen it to at least 0.4501 m, with --set");
    EXPECT_EQ(InputError(slingRefusal()).what(), slingRefusal().english());
}

TEST(Message, TheWindowGetsLabelsAndTheUsersUnits) {
    const Wording window{.forWindow = true, .units = UnitSystem::customary, .labelOf = [](const std::string& /*name*/) {
                             return Message(KL_TEXT("Sling"));
                         }};
    // 0.45 m is 1.47638 ft.
    EXPECT_EQ(slingRefusal().worded(window), "“Sling” = 1 ft is too short. Lengthen it to at least 1.477 ft");
    EXPECT_THAT(slingRefusal().withNames().worded(window), testing::StartsWith("sling_length = 1 ft"));
}

TEST(Message, ARemedyIsTheValueThatIsShown) {
    const auto remedies = slingRefusal().remedies(UnitSystem::customary);
    ASSERT_EQ(remedies.size(), 1);
    EXPECT_EQ(remedies[0].parameter, "sling_length");
    EXPECT_DOUBLE_EQ(remedies[0].value.value, 1.477 * 0.3048);
    EXPECT_EQ(Message(atMost("x", -2, units::meters)).english(), "-2.001 m");
}

TEST(Message, ATranslationMayReorderItsArgumentsAndMayBeFaulty) {
    const Message message(KL_TEXT("{} before {}"), "a", 2);
    const auto as = [&](const char* translation) {
        return message.worded({.translate = [translation](const char* /*english*/) { return translation; }});
    };
    EXPECT_EQ(as("{1} nach {0}"), "2 nach a");
    EXPECT_EQ(as("{7}{} und {"), "2 und ");
}

TEST(Message, WhatUsersWroteIsNeverTranslatedFilledInOrCapitalized) {
    const Wording shouting{.translate = [](const char* english) { return std::string(english) + "!"; },
                           .capitalize = [](std::string_view words) { return words.empty() ? "" : "Capital"; }};
    EXPECT_EQ(Message(KL_TEXT("{} is odd"), "{0} --flag").worded(shouting), "{0} --flag is odd!");
    EXPECT_EQ(Message(KL_TEXT("odd: {}"), "x").worded(shouting), "Capitalx!");
}

TEST(Message, AnyExceptionHasOne) {
    EXPECT_EQ(messageOf(std::bad_alloc()).english(), "there is not enough memory");
    EXPECT_EQ(messageOf(std::logic_error("odd")).english(), "odd");
}

}  // namespace
}  // namespace kinelab::test
