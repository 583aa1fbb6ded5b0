#include "core/base/units.h"

#include <gmock/gmock.h>

#include <numbers>

#include "core/base/text.h"
#include "core/model/parameter.h"

namespace kinelab {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Units, ConvertByTheirDefinitions) {
    EXPECT_DOUBLE_EQ(parseQuantity("30deg", units::radians), std::numbers::pi / 6);
    EXPECT_DOUBLE_EQ(parseQuantity("2ft", units::meters), 0.6096);
    EXPECT_DOUBLE_EQ(parseQuantity(" 4.5 lb ", units::kilograms), 2.041165665);
    EXPECT_DOUBLE_EQ(parseQuantity("300rpm", units::radiansPerSecond), 10 * std::numbers::pi);
    EXPECT_DOUBLE_EQ(parseQuantity("−36 km/h", units::metersPerSecond), -10);
    EXPECT_DOUBLE_EQ(parseQuantity("981 cm/s²", units::acceleration), 9.81);
    EXPECT_DOUBLE_EQ(parseQuantity("2 m s^-2", units::acceleration), 2);
    EXPECT_DOUBLE_EQ(parseQuantity("3 N/(cm/s)", units::linearDamping), 300);
    EXPECT_DOUBLE_EQ(parseQuantity("2 N m s", units::angularDamping), 2);
    EXPECT_DOUBLE_EQ(parseQuantity("+1e-3", units::seconds), 0.001);
}

TEST(Units, ReadAsBuildersAndTextbooksWriteThem) {
    EXPECT_DOUBLE_EQ(parseQuantity("18 1/2 in", units::meters), 18.5 * 0.0254);
    EXPECT_DOUBLE_EQ(parseQuantity("1ft 6in", units::meters), 18 * 0.0254);
    EXPECT_DOUBLE_EQ(parseQuantity("3 centimetres", units::meters), 0.03);
    EXPECT_DOUBLE_EQ(parseQuantity("12 N m^-1", units::newtonsPerMeter), 12);
}

TEST(Units, RefuseWhatIsNotAQuantityOfTheKind) {
    for (const char* text :
         {"", "nan", "inf", "1e999", "--1", "2kg", "2 furlongs", "1,5", "1 m/", "1 (m", "0x10", "1 2", "1e308 km"}) {
        EXPECT_THROW(parseQuantity(text, units::meters), InputError) << text;
    }
    EXPECT_THROW(parseQuantity("5 Hz", units::radiansPerSecond), InputError);
    EXPECT_THROW(parseQuantity("5 deg", units::none), InputError);
}

TEST(Units, ShowInEitherSystem) {
    EXPECT_EQ(formatQuantity(std::numbers::pi / 6, units::radians), "30°");
    EXPECT_EQ(formatQuantity(0.3048, units::meters, UnitSystem::customary), "1 ft");
    EXPECT_EQ(formatQuantity(22500, units::newtonsPerMeter), "22500 N/m");
    EXPECT_EQ(formatQuantity(2e-7, units::fraction), "2e-5%");
}

TEST(Parameter, RefusalNamesFieldValueAndRange) {
    const Parameter count{.name = "masses", .type = ParameterType::integer, .allowed = between(2, 5000)};
    EXPECT_THAT([&] { count.parse("5001"); },
                ThrowsMessage<InputError>(AllOf(HasSubstr("masses"), HasSubstr("5001"), HasSubstr("from 2 to 5000"))));
    EXPECT_THROW(count.parse("2.5"), InputError);
    EXPECT_THROW(count.parse("auto"), InputError);
    EXPECT_THROW(count.check(true), InputError);
    EXPECT_EQ(count.parse("1e3"), Value(1000.0));
}

TEST(Names, AMisspellingGetsTheNearest) {
    const std::vector<std::string> known{"spin_pattern", "spin_rate", "radius"};
    EXPECT_THAT(unknownName(KL_TEXT("parameter"), "spinrate", known).what(), HasSubstr("did you mean 'spin_rate'"));
    EXPECT_THAT(unknownName(KL_TEXT("parameter"), "qqqqqqqq", known).what(), testing::Not(HasSubstr("did you mean")));
}

TEST(Numbers, RoundDownToOneTwoOrFive) {
    EXPECT_EQ(roundNumberBelow(0.001), 0.001);
    EXPECT_EQ(roundNumberBelow(0.0049), 0.002);
    EXPECT_EQ(roundNumberBelow(999), 500);
}

}  // namespace
}  // namespace kinelab
