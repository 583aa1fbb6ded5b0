#include "core/numerics/sundials_versions.h"

#include <cvode/cvode.h>

#include "core/numerics/sundials_vector.h"

namespace kinelab {

#if SUNDIALS_VERSION_MAJOR < 7

namespace {
void keepQuiet(int /*code*/, const char* /*module*/, const char* /*function*/, char* /*message*/, void* /*data*/) {}
}  // namespace

SUNContext newSundialsContext() {
    SUNContext context = nullptr;
    require(SUNContext_Create(nullptr, &context) == 0);
    return context;
}

void silenceArkode(void* memory) {
    ARKStepSetErrHandlerFn(memory, keepQuiet, nullptr);
}

void silenceCvode(void* memory) {
    CVodeSetErrHandlerFn(memory, keepQuiet, nullptr);
}

#else

SUNContext newSundialsContext() {
    SUNContext context = nullptr;
    require(SUNContext_Create(SUN_COMM_NULL, &context) == 0);
    SUNContext_ClearErrHandlers(context);
    // Warnings would go to standard output, among the data.
    SUNLogger logger = nullptr;
    SUNContext_GetLogger(context, &logger);
    SUNLogger_SetWarningFilename(logger, "/dev/null");
    return context;
}

void silenceArkode(void* /*memory*/) {}

void silenceCvode(void* /*memory*/) {}

#endif

void forgetEarlierSteps(void* memory) {
    // Version 7 deprecates this call, but its replacement is not in version 6.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
    ARKStepSetAdaptivityMethod(memory, ARK_ADAPT_I, 1, 0, nullptr);
#pragma GCC diagnostic pop
}

}  // namespace kinelab
