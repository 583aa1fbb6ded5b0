#include "core/jobs/job.h"

#include <gmock/gmock.h>

#include <deque>
#include <latch>

#include "core/base/error.h"

namespace kinelab::test {
namespace {

using testing::ElementsAre;
using Work = std::function<int(const JobContext&)>;

/// The test's thread stands for the window's, and the queue for its event loop.
class JobTest : public testing::Test {
protected:
    Job<int>::Task task(Work work) {
        return {.work = std::move(work),
                .done = [this](int result) { note(std::to_string(result)); },
                .failed = [this](const std::exception& error) { note(messageOf(error).english()); },
                .progressed = [this](double part) { parts.push_back(part); }};
    }

    /// Work that tells `started`, and gives this result once it is stopped.
    static Work untilStopped(std::latch& started, int result) {
        return [&started, result](const JobContext& context) {
            started.count_down();
            while (!context.stop().stop_requested()) {
                context.checkPatience();
                std::this_thread::yield();
            }
            return result;
        };
    }

    void note(std::string answer) {
        EXPECT_EQ(std::this_thread::get_id(), owner);
        answers.push_back(std::move(answer));
    }

    void callNext() {
        std::unique_lock lock(mutex);
        posted.wait(lock, [this] { return !queue.empty(); });
        const auto call = std::move(queue.front());
        queue.pop_front();
        lock.unlock();
        call();
    }

    void settle() {
        while (job->busy()) {
            callNext();
        }
    }

    std::thread::id owner = std::this_thread::get_id();
    std::vector<std::string> answers;
    std::vector<double> parts;
    std::latch started{1};
    std::mutex mutex;
    std::condition_variable posted;
    std::deque<std::function<void()>> queue;
    std::optional<Job<int>> job{std::in_place, [this](std::function<void()> call) {
                                    const std::scoped_lock lock(mutex);
                                    queue.push_back(std::move(call));
                                    posted.notify_all();
                                }};
};

TEST_F(JobTest, PartsAndThenTheResultArriveOnTheOwnersThread) {
    job->start(task([this](const JobContext& context) {
        EXPECT_NE(std::this_thread::get_id(), owner);
        context.deliver([this] { note("first"); });
        context.deliver([this] { note("second"); });
        return 3;
    }));
    settle();
    EXPECT_THAT(answers, ElementsAre("first", "second", "3"));
}

TEST_F(JobTest, NothingThatIsThrownEscapes) {
    for (const Work& work : std::initializer_list<Work>{
             [](const JobContext&) -> int { throw InputError(KL_TEXT("refused")); },
             [](const JobContext&) -> int { throw std::bad_alloc(); }, [](const JobContext&) -> int { throw 7; },
             [](const JobContext&) -> int { throw Interrupted(); }, [](const JobContext&) { return 1; }}) {
        job->start(task(work));
        settle();
    }
    EXPECT_THAT(answers,
                ElementsAre("refused", "there is not enough memory", "the work ended for an unknown reason", "1"));
}

TEST_F(JobTest, OfAThousandStartsOnlyTheLastIsAnswered) {
    for (int i = 1; i <= 1000; ++i) {
        job->start(task([i](const JobContext&) { return i; }));
    }
    settle();
    EXPECT_THAT(answers, ElementsAre("1000"));
}

TEST_F(JobTest, WorkThatIsFollowedStillAnswers) {
    job->follow(task(untilStopped(started, 1)));
    started.wait();
    job->follow(task([](const JobContext&) { return 2; }), std::chrono::hours(1));
    job->follow(task([](const JobContext&) { return 3; }), std::chrono::milliseconds(5));
    settle();
    EXPECT_THAT(answers, ElementsAre("1", "3"));
}

TEST_F(JobTest, StoppedWorkAnswersAndWaitingWorkIsDropped) {
    job->follow(task(untilStopped(started, 1)));
    started.wait();
    job->follow(task([](const JobContext&) { return 2; }), std::chrono::hours(1));
    job->stop();
    settle();
    EXPECT_THAT(answers, ElementsAre("1"));
}

TEST_F(JobTest, CanceledWorkSaysNothing) {
    job->start(task(untilStopped(started, 1)));
    started.wait();
    job->cancel();
    EXPECT_FALSE(job->busy());
    callNext();
    EXPECT_THAT(answers, testing::IsEmpty());
}

TEST_F(JobTest, AnAnswerThatOutlivesItsJobIsDropped) {
    job->start(task(untilStopped(started, 1)));
    started.wait();
    job.reset();
    callNext();
    EXPECT_THAT(answers, testing::IsEmpty());
}

TEST_F(JobTest, ProgressDoesNotFloodTheOwner) {
    job->start(task([this](const JobContext& context) {
        for (int i = 1; i <= 100'000; ++i) {
            context.progress(i / 1e5);
        }
        started.count_down();
        return 0;
    }));
    started.wait();
    settle();
    EXPECT_THAT(parts, ElementsAre(1.0));
}

}  // namespace
}  // namespace kinelab::test
