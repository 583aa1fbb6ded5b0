// The window does not get stuck, and what it draws and writes is what other programs expect.

#include <QBuffer>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QDBusVirtualObject>
#include <QDockWidget>
#include <QMimeDatabase>
#include <QPainter>
#include <QScreen>
#include <QSplitter>
#include <QSvgGenerator>
#include <mutex>
#include <numeric>
#include <sstream>

#include "tests/window/program_test.h"
#include "tests/window/window_test.h"
#include "ui/views/scene_notes.h"

namespace kinelab::desktop {
namespace {

using Surprises = WindowTest;

TEST_F(Surprises, StopComputingStopsAPinToo) {
    const Scenario& tower = builtInScenarios().find("gyrotower");
    const Experiment hours(tower, {{"gyroscopes", 100.0}, {"rim_points", 500.0}, {"duration", 3600.0}});
    onUi([&] { lab->open({.experiment = Experiment(tower), .pins = {hours}}); });
    waitUntil("only the pin computes", [&] { return !lab->runs.computing() && !lab->runs.settled(); });
    keys("ctrl+period");
    waitUntil("nothing computes", [&] { return lab->runs.settled(); });
    keys("space");
    waitUntil("the pin goes on", [&] { return !lab->runs.settled(); });
}

TEST_F(Surprises, SpacePlaysAfterAStudyIsClosedWithItsCross) {
    load("square");
    keys("ctrl+t");
    click(child(child<QDockWidget>(window), "from"));
    click(child(window, "qt_dockwidget_closebutton"));
    keys("space");
    EXPECT_EQ(experiment().scenario->name, "square");
    EXPECT_TRUE(onUi([&] { return lab->playback.playing(); }));
}

TEST_F(Surprises, APanelDraggedShutHasAHandleAndAReset) {
    auto* columns = child<QSplitter>(window, "columns");
    QWidget* grip = onUi([&] { return columns->handle(1); });
    const auto formWidth = [&] { return onUi([&] { return columns->sizes().front(); }); };
    const int open = formWidth();
    const auto shut = [&] {
        drag(pointOf(grip), pointOf(columns, 0.002));
        ASSERT_EQ(formWidth(), 0);
    };
    shut();
    EXPECT_GE(onUi([&] { return columns->handleWidth(); }), 8);
    drag(pointOf(grip), pointOf(columns, 0.3));
    EXPECT_GT(formWidth(), 0);
    shut();
    chooseMenu(window, {"View", "Reset layout"});
    EXPECT_EQ(formWidth(), open);
}

TEST_F(Surprises, TheEnergyBarsGiveTheChartsValues) {
    load("square");
    const QByteArray notes = onUi([&] {
        const auto moment = ui::MomentSource().at(lab->runs.current(), {}, 0);
        ui::ScenarioView view = lab->view();
        view.energyBars = true;
        QBuffer buffer;
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        QPainter painter(&svg);
        ui::Camera camera;
        camera.size = {600, 400};
        ui::paintSceneNotes(painter, *moment, camera, {lab->options.theme(), view});
        painter.end();
        return buffer.data();
    });
    // The square starts at rest at y = 0, where gravity's energy is 0. Only the spring has any.
    EXPECT_EQ(notes.count(">0 J<"), 4) << notes.toStdString();
}

TEST(Arrows, ThePushIsToTheForceKeysScale) {
    for (const double force : {5.0, 50.0}) {
        const Experiment tower(builtInScenarios().find("gyrotower"), {{"push_force", force}, {"push_start", 0.0}});
        const auto model = tower.build();
        const auto stepper = model->stepper(model->initialState(), 0.1);
        while (stepper->advance(10 * model->plan().quantum, {}).kind == Arrival::Kind::event) {
        }
        const Scene scene = model->scene(stepper->state());
        const auto push = std::ranges::find(scene.arrows, Role::input, [](const Arrow& a) { return a.style.role; });
        ASSERT_NE(push, scene.arrows.end());
        const auto key = std::ranges::find(scene.arrowScales, Layer::force, &ArrowScale::layer);
        EXPECT_NEAR((push->to - push->from).norm() / key->meters, force, 1e-9);
    }
}

std::string probe(const std::filesystem::path& movie, const std::string& entries) {
    return test::runProgram({"ffprobe", "-v", "error", "-show_entries", entries, "-of", "csv=p=0", movie}).out;
}

TEST_F(Program, AFastGifHasDelaysThatBrowsersKeep) {
    ASSERT_EQ(withoutDisplay({"slinky", "--export-movie", "a.gif", "--speed", "1", "--fps", "100", "--size", "100x100"})
                  .status,
              0);
    std::istringstream lines(probe(scratch / "a.gif", "packet=duration_time"));
    const std::vector<double> delays{std::istream_iterator<double>(lines), {}};
    EXPECT_THAT(delays, testing::Each(testing::Ge(0.02)));
    EXPECT_NEAR(std::reduce(delays.begin(), delays.end()), 1, 0.021);  // The last frame shows the end.
}

TEST_F(Program, AnMp4NamesItsColorsAndAnSvgACssFont) {
    withoutDisplay({"slinky", "--export-movie", "a.mp4", "--speed", "1", "--fps", "2", "--size", "100x100"});
    EXPECT_EQ(probe(scratch / "a.mp4", "stream=color_space,color_transfer,color_primaries"), "bt709,bt709,bt709\n");
    withoutDisplay({"slinky", "--export-plot", "a.svg"});
    EXPECT_THAT(test::readFile(scratch / "a.svg"),
                testing::AllOf(HasSubstr(", sans-serif\""), testing::Not(HasSubstr("\"Sans Serif\""))));
}

TEST_F(Program, OpensWithinTheScreenAtTwiceTheScale) {
    const test::Process program(command({}), options({{"QT_SCALE_FACTOR", "2"}}));
    awaitTitle("Gyrotower");
    const std::string geometry = test::runProgram({"xdotool", "getwindowfocus", "getwindowgeometry"}).out;
    const auto size = QRegularExpression(R"(Geometry: (\d+)x(\d+))").match(ui::qString(geometry));
    const QSize screen = onUi([] { return QApplication::primaryScreen()->size(); });
    ASSERT_TRUE(size.hasMatch());
    EXPECT_LE(size.captured(1).toInt(), screen.width());
    EXPECT_LE(size.captured(2).toInt(), screen.height());
}

/// A desktop portal that says "dark" when it is told to.
class LatePortal : public QDBusVirtualObject {
public:
    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& /*bus*/) override {
        const std::scoped_lock lock(mutex_);
        if (message.member() == "Read") {
            questions_ << message;
        }
        return message.member() == "Read";
    }
    void answer(const QDBusConnection& bus) {
        const std::scoped_lock lock(mutex_);
        for (const QDBusMessage& question : std::as_const(questions_)) {
            bus.send(question.createReply(QVariant::fromValue(QDBusVariant(1U))));
        }
    }

private:
    std::mutex mutex_;
    QList<QDBusMessage> questions_;
};

TEST_F(Program, TurnsDarkWhenThePortalAnswersLate) {
    const std::string address = "unix:path=" + (home / "bus").string();
    const test::Process daemon({"dbus-daemon", "--session", "--nofork", "--address=" + address});
    ASSERT_TRUE(eventually([&] { return std::filesystem::exists(home / "bus"); }));
    QDBusConnection bus = onUi([&] { return QDBusConnection::connectToBus(ui::qString(address), "portal"); });
    const auto portal = onUi([] { return std::make_unique<LatePortal>(); });
    ASSERT_TRUE(bus.registerVirtualObject("/org/freedesktop/portal/desktop", portal.get()));
    ASSERT_TRUE(bus.registerService("org.freedesktop.portal.Desktop"));

    const test::Process program(command({}), options({{"DBUS_SESSION_BUS_ADDRESS", address}}));
    awaitTitle("Gyrotower");
    const WId id = std::stoul(test::runProgram({"xdotool", "getwindowfocus"}).out);
    const auto lightness = [&] {
        return onUi(
            [&] { return QApplication::primaryScreen()->grabWindow(id).toImage().pixelColor(900, 5).lightness(); });
    };
    ASSERT_TRUE(eventually([&] { return lightness() > 128; }));
    portal->answer(bus);
    EXPECT_TRUE(eventually([&] { return lightness() < 128; }));
    bus.unregisterObject("/org/freedesktop/portal/desktop");
    QDBusConnection::disconnectFromBus("portal");
}

TEST_F(Program, QtTakesOnlyExperimentsForExperimentsAfterAPrefixInstall) {
    const std::filesystem::path mime = home / "mime";
    std::filesystem::create_directories(mime / "packages");
    std::filesystem::copy(test::sourcePath("packaging/org.kinelab.Kinelab.xml"), mime / "packages");
    ASSERT_EQ(test::runProgram({"update-mime-database", mime}).status, 0);
    qputenv("XDG_DATA_DIRS", (home.path().string() + ":/usr/share").c_str());
    test::writeFile(scratch / "other.toml", "[package]\nname = \"other\"\n");
    const auto typeOf = [](const std::filesystem::path& path) {
        return QMimeDatabase().mimeTypeForFile(ui::qString(path.string())).name();
    };
    EXPECT_EQ(typeOf(scratch / "other.toml"), "application/toml");
    saveDocument(scratch / "own.toml", {.experiment = Experiment(builtInScenarios().find("square"))});
    EXPECT_EQ(typeOf(scratch / "own.toml"), "application/x-kinelab-experiment");
}

}  // namespace
}  // namespace kinelab::desktop
