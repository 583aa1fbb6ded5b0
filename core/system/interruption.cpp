#include "core/system/interruption.h"

#include <semaphore.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <mutex>

#include "core/system/output_file.h"

namespace kinelab {
namespace {

/// Posting a semaphore is one of the few things that a signal handler may do.
sem_t wakeUp;

std::atomic<int> terminalSignal = 0;

void postWakeUp(int signal, siginfo_t* origin, void* /*context*/) {
    if (origin->si_code == SI_KERNEL) {
        terminalSignal = signal;
    }
    sem_post(&wakeUp);
}

void watchForSignal(const std::stop_token& programEnds, const std::stop_source& work) {
    while (sem_wait(&wakeUp) != 0) {
    }
    work.request_stop();
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, programEnds, std::chrono::milliseconds(500), [] { return false; });
    if (!programEnds.stop_requested()) {
        abandonOutputAndExit(interruptedStatus, terminalSignal);
    }
}

}  // namespace

Interruption::Interruption() {
    sem_init(&wakeUp, 0, 0);
    struct sigaction action{};
    action.sa_sigaction = postWakeUp;
    action.sa_flags = SA_RESTART | SA_SIGINFO;
    sigaction(SIGINT, &action, nullptr);
    sigaction(SIGTERM, &action, nullptr);
    // Under nohup it is ignored, and stays so.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) {
        sigaction(SIGHUP, &action, nullptr);
    }
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    watcher_ = std::jthread(watchForSignal, source_);
}

void dieIfTheTerminalInterrupted() {
    if (terminalSignal != 0) {
        abandonOutputAndExit(interruptedStatus, terminalSignal);
    }
}

Interruption::~Interruption() {
    watcher_.request_stop();
    sem_post(&wakeUp);
}

}  // namespace kinelab
